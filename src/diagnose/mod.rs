//! From a report to its causes. Each analyser is one file, and one row of [`ANALYSERS`].

mod advice;
mod carried_over;
mod context;
mod exception;
mod exit_status;
mod extra_output;
mod file_io;
mod finding;
mod flushing;
mod format_mismatch;
mod invisible;
mod known_mistakes;
mod layout;
mod margin;
mod messages;
mod nondeterministic;
mod notes;
mod output_shape;
mod recursion;
#[cfg(test)]
mod tests;
mod too_slow;
mod undefined;
mod uninitialised;
mod unread_input;
mod wrapped;
mod wrong_output;

use self::context::Context;
pub use self::finding::Finding;
use crate::judge::{Report, Submission};
use crate::program::{Source, Stage};
use crate::runtime::{self, Build};
use crate::{Cancel, Result};

type Analyser = fn(&Context, &Cancel) -> Result<Vec<Finding>>;

/// In the order in which they run, which is that of their findings.
const ANALYSERS: &[Analyser] = &[
    file_io::analyse,
    exception::analyse,
    recursion::analyse,
    exit_status::analyse,
    layout::analyse,
    format_mismatch::analyse,
    known_mistakes::analyse,
    wrong_output::analyse,
    undefined::analyse,
    uninitialised::analyse,
    invisible::analyse,
    nondeterministic::analyse,
    wrapped::analyse,
    unread_input::analyse,
    carried_over::analyse,
    flushing::analyse,
    too_slow::analyse,
    margin::analyse,
    advice::analyse,
    notes::analyse,
];

/// Makes the builds that the analysers are likely to want.
pub fn build_ahead(build: Build, has_failed_before: bool) -> Result<()> {
    let runtime = runtime::of(build.code.toolchain.language);
    if has_failed_before || runtime.has_undefined_behaviour {
        build.checked()?;
    }
    if has_failed_before {
        (runtime.unset_variables)(build)?;
    }
    Ok(())
}

/// After Ctrl-C, the analysers that run no program still have their say.
pub fn diagnose(
    source: &Source,
    report: &Report,
    submission: Option<&Submission>,
    cancel: &Cancel,
) -> Result<Vec<Finding>> {
    if let (Some(submission), Some(_)) = (submission, &report.counterexample) {
        (submission.judge.tools.progress)(Stage::Diagnosing);
    }
    let mut found = Vec::new();
    for analyse in ANALYSERS {
        let findings = analyse(&Context { source, report, submission, found: &found }, cancel);
        found.extend(cancel.catch(findings)?.unwrap_or_default());
    }
    let context = Context { source, report, submission, found: &[] };
    for finding in found.iter_mut().filter(|it| it.cause == Some("extra-output")) {
        cancel.catch(extra_output::locate(finding, &context, cancel))?;
    }
    Ok(found)
}
