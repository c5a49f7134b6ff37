//! The last counterexample for a source, which is run first the next time.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::report::Report;
use super::setup::Judge;
use super::submission::{Start, Submission};
use super::trial::Trial;
use crate::inputs::{Maker, Origin, Provenance};
use crate::program::Key;
use crate::{Cancel, Result};

pub const NAME: &str = "last-counterexample";
/// A larger one would slow the loop down more than it helps.
const MAX_BYTES: usize = 4 << 20;

fn key(judge: &Judge, source: &Path) -> Key {
    let mut key = Key::of(&[NAME.as_bytes(), b"as JSON"]);
    for path in [source, Path::new(&judge.problem.name())] {
        key.add(path.canonicalize().unwrap_or(path.into()).as_os_str().as_encoded_bytes());
    }
    key
}

pub fn is_stored(judge: &Judge, source: &Path) -> bool {
    judge.tools.builder.cache.get(&key(judge, source)).is_some()
}

#[derive(Serialize, Deserialize)]
struct Last {
    /// Of the problem, when this was found.
    version: String,
    maker: Maker,
    input: String,
}

/// `None` if there is none, or the problem has changed so that it is no longer a test.
pub fn run(submission: &Submission, source: &Path, cancel: &Cancel) -> Result<Option<Arc<Trial>>> {
    let problem = submission.judge.problem;
    let stored = submission.judge.tools.builder.cache.recall(&key(submission.judge, source));
    let last = stored.and_then(|stored| serde_json::from_slice::<Last>(&stored).ok());
    let is_still_valid =
        |last: &Last| problem.inputs().layout.has_validator || last.version == problem.version();
    let last = last.filter(|last| problem.inputs().makes(last.maker)).filter(is_still_valid);
    let Some(Last { maker, input, .. }) = last else { return Ok(None) };
    let mut test = match problem.test_from_file(Path::new(NAME), input.into(), cancel) {
        Err(error) if error.is_about_a_program() => return Ok(None),
        test => test?,
    };
    test.provenance = Provenance { maker, origin: Origin::MadeUp, ..test.provenance };
    let trial = submission.run_test(|| Ok(test), Start::Ordinary, cancel)?;
    Ok(trial.doubt().is_none().then_some(trial))
}

/// Keeps the report's counterexample, or forgets the last one if there is none.
pub fn remember(judge: &Judge, source: &Path, report: &Report) {
    let test = report.counterexample.as_ref().map(|failure| &failure.trial.test);
    // One that the reference was too slow for would only keep it busy again.
    let test = test.filter(|test| test.input.len() <= MAX_BYTES && test.has_answer());
    let last = test.zip(report.first_failure.as_ref()).and_then(|(test, first)| {
        let least_trusted = if test.provenance.may_be_unfair() { test } else { &first.test };
        let input = String::from_utf8(test.input.clone()).ok()?;
        let last =
            Last { version: judge.problem.version(), maker: least_trusted.provenance.maker, input };
        serde_json::to_vec(&last).ok()
    });
    judge.tools.builder.cache.remember(&key(judge, source), &last.unwrap_or_default());
}
