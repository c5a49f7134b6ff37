//! The last counterexample for a source, which is run first the next time.

use std::path::Path;
use std::sync::Arc;

use super::report::Report;
use super::setup::Judge;
use super::submission::Submission;
use super::trial::Trial;
use crate::problem::{Origin, Test};
use crate::program::Key;
use crate::{Cancel, Result};

pub const NAME: &str = "last-counterexample";
/// A larger one would slow the loop down more than it helps.
const MAX_BYTES: usize = 4 << 20;

fn key(judge: &Judge, source: &Path) -> Key {
    let mut key = Key::of(&[NAME.as_bytes()]);
    for path in [source, Path::new(&judge.problem.name())] {
        key.add(path.canonicalize().unwrap_or(path.into()).as_os_str().as_encoded_bytes());
    }
    key
}

/// `None` if there is none, or the problem has changed so that it is no longer a test.
pub fn run(submission: &Submission, source: &Path, cancel: &Cancel) -> Result<Option<Arc<Trial>>> {
    let judge = submission.judge;
    let stored = judge.tools.builder.cache.recall(&key(judge, source)).unwrap_or_default();
    let Some((is_boundary, input)) = stored.split_first() else { return Ok(None) };
    let is_boundary = *is_boundary == 1;
    if is_boundary && judge.problem.boundary_tests(cancel)?.is_none() {
        return Ok(None);
    }
    let test = match judge.problem.test_from_file(Path::new(NAME), input.into(), cancel) {
        Err(error) if error.is_about_a_program() => return Ok(None),
        test => Test { origin: Origin::MadeUp, is_boundary, ..test? },
    };
    submission.run_test(|| Ok(test), cancel).map(Some)
}

/// Keeps the report's counterexample, or forgets the last one if there is none.
pub fn remember(judge: &Judge, source: &Path, report: &Report) {
    let test = report.counterexample.as_ref().map(|failure| &failure.trial.test);
    let is_boundary = report.first_failure.as_ref().is_some_and(|first| first.test.is_boundary);
    let stored = test
        .filter(|test| test.input.len() <= MAX_BYTES)
        .map(|test| [&[is_boundary.into()], &test.input[..]].concat());
    judge.tools.builder.cache.remember(&key(judge, source), &stored.unwrap_or_default());
}
