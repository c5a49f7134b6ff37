//! Another text of the student's program, judged as any source is, but confined.

use std::time::Duration;

use super::messages;
use crate::inputs::Test;
use crate::judge::{Judge, Options, Submission};
use crate::program::{Built, Confinement, Variant};
use crate::runtime::Build;
use crate::{Cancel, Result, Text};

/// There may be several failures to shrink.
const SHRINK_TIME: Duration = Duration::from_secs(2);

/// What `work` makes of it, or the compiler's complaint.
pub fn with_text<T>(
    unchanged: &Submission,
    text: &str,
    cancel: &Cancel,
    work: impl FnOnce(&Submission) -> Result<T>,
) -> Result<std::result::Result<T, Text>> {
    let code =
        unchanged.source.code().ok_or_else(|| messages::has_no_source(unchanged.source.path()))?;
    let Judge { tools, problem, options, extra_tests, .. } = *unchanged.judge;
    let source = code.edited(text);
    let program = match tools.builder.build(&source, &Variant::PLAIN, cancel)? {
        Built::Ready(program) => program,
        Built::Rejected(said) => return Ok(Err(said)),
    };
    let shrink_time = options.shrink_time.or(Some(SHRINK_TIME));
    let judge =
        Judge { extra_tests, ..Judge::new(tools, problem, Options { shrink_time, ..options }) };
    let mut submission = Submission::new(&judge, &source, program, cancel)?;
    submission.confinement = Some(Confinement::STRICT);
    work(&submission).map(Ok)
}

/// In C and C++, a change may only move what a bad index or an unset variable happens to read. This gives
/// the first test that shows it.
pub fn passes_by_luck(
    edited: &Submission,
    tests: &[&Test],
    cancel: &Cancel,
) -> Result<Option<Test>> {
    if tests.is_empty() || !edited.runtime.has_undefined_behaviour {
        return Ok(None);
    }
    let fill =
        |build: Build| Ok((edited.runtime.unset_variables)(build)?.map(|it| it.with(None, 0xFE)));
    let build = |at| match at {
        0 => edited.instrumented(|build| build.checked(), cancel),
        _ => edited.instrumented(fill, cancel),
    };
    let runner = &edited.judge.tools.runner;
    let builds = runner.map(2, build)?;
    let shows_luck = |at: usize| {
        let fault = builds[0].as_ref().map(|it| it.first_fault(&tests[at].input, cancel));
        let filled = builds[1].as_ref().map(|it| it.run(tests[at].clone(), it.limits.time, cancel));
        let is_wrong =
            filled.transpose()?.is_some_and(|it| it.has_failed() && !it.verdict.is_over_a_limit());
        Ok((fault.transpose()?.flatten().is_some() || is_wrong).then(|| tests[at].clone()))
    };
    runner.find(tests.len(), shows_luck)
}
