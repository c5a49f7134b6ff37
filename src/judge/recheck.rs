//! The last counterexample for a source, which is run first the next time.

use std::path::Path;
use std::sync::Arc;

use super::report::Report;
use super::setup::Judge;
use super::submission::{Start, Submission};
use super::trial::Trial;
use crate::problem::{GUESS_GROUP, Origin, Test};
use crate::program::Key;
use crate::{Cancel, Result};

pub const NAME: &str = "last-counterexample";
/// A larger one would slow the loop down more than it helps.
const MAX_BYTES: usize = 4 << 20;

fn key(judge: &Judge, source: &Path) -> Key {
    let mut key = Key::of(&[NAME.as_bytes(), b"with its version and kind"]);
    for path in [source, Path::new(&judge.problem.name())] {
        key.add(path.canonicalize().unwrap_or(path.into()).as_os_str().as_encoded_bytes());
    }
    key
}

pub fn is_stored(judge: &Judge, source: &Path) -> bool {
    judge.tools.builder.cache.get(&key(judge, source)).is_some()
}

/// `None` if there is none, or the problem has changed so that it is no longer a test.
pub fn run(submission: &Submission, source: &Path, cancel: &Cancel) -> Result<Option<Arc<Trial>>> {
    let judge = submission.judge;
    let stored = judge.tools.builder.cache.recall(&key(judge, source)).unwrap_or_default();
    let Some((header, input)) = str::from_utf8(&stored).ok().and_then(|it| it.split_once('\n'))
    else {
        return Ok(None);
    };
    let ((version, has_validator), is_boundary) =
        (judge.problem.version(), header.contains(" limits"));
    let (is_guessed, group) = (header.contains(" guess"), judge.problem.boundary_tests(cancel)?);
    let is_guessing =
        group.as_ref().and_then(|it| it.random()).is_some_and(|(name, _)| name == GUESS_GROUP);
    if !has_validator && !header.starts_with(&version) {
        return Ok(None);
    }
    let is_left_out = (is_boundary && (group.is_none() || judge.options.no_limit_tests))
        || (is_guessed && !is_guessing);
    if is_left_out {
        return Ok(None);
    }
    let test = match judge.problem.test_from_file(Path::new(NAME), input.into(), cancel) {
        Err(error) if error.is_about_a_program() => return Ok(None),
        test => Test { origin: Origin::MadeUp, is_boundary, is_guessed, ..test? },
    };
    let trial = submission.run_test(|| Ok(test), Start::Ordinary, cancel)?;
    // Its answer was seen to be sound when it was found.
    let counts = !trial.has_failed()
        || header.starts_with(&version)
        || judge.problem.is_sound(&trial.test, cancel)?;
    Ok(counts.then_some(trial))
}

/// Keeps the report's counterexample, or forgets the last one if there is none.
pub fn remember(judge: &Judge, source: &Path, report: &Report) {
    let test = report.counterexample.as_ref().map(|failure| &failure.trial.test);
    let kind = match report.first_failure.as_ref().map(|first| &first.test) {
        Some(Test { is_boundary: true, .. }) => "limits",
        Some(Test { is_guessed: true, .. }) => "guess",
        _ => "own",
    };
    let stored = test // One that the reference was too slow for would only keep it busy again.
        .filter(|test| test.input.len() <= MAX_BYTES && !test.is_unanswered)
        .map(|test| {
            [format!("{} {kind}\n", judge.problem.version().0).as_bytes(), &test.input].concat()
        });
    judge.tools.builder.cache.remember(&key(judge, source), &stored.unwrap_or_default());
}
