//! What a program's failures have in common. These are observations on the inputs that were tried,
//! and never a cause.

mod conditions;
mod facts;
mod messages;
mod nearest;
mod output;
mod refute;
mod sample;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use self::nearest::Nearest;
pub use self::refute::{Observed, Tally};
use self::sample::Sample;
use crate::diagnose::Finding;
use crate::judge::{Report, Submission, Verdict};
use crate::program::Stage;
use crate::{Cancel, ErrorKind, Result, Text};

/// For the nearest input that passes, for fresh inputs, and for trying to refute the conditions.
const TIMES: [Duration; 3] =
    [Duration::from_millis(350), Duration::from_millis(350), Duration::from_millis(700)];

pub struct Pattern {
    pub conditions: Vec<Observed>,
    /// How the wrong outputs are wrong: its id, and that in words.
    pub output: Option<(&'static str, Text)>,
    pub nearest: Option<Nearest>,
}

/// `None` if nothing was seen, or a cause with a line says more. After Ctrl-C there is what had been seen by then.
pub fn find(
    submission: Option<&Submission>,
    report: &Report,
    findings: &[Finding],
    cancel: &Cancel,
) -> Result<Option<Pattern>> {
    let has_line = findings.iter().any(|it| !it.is_note() && it.line.is_some());
    let Some(submission) = submission.filter(|_| !has_line) else { return Ok(None) };
    let found = report.counterexample.as_ref().filter(|it| it.other_outcome.is_none());
    let Some(failure) = found.map(|it| &it.trial).filter(|_| !report.is_single_input) else {
        return Ok(None);
    };
    if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    let judge = submission.judge;
    (judge.tools.progress)(Stage::Diagnosing);
    let (mut conditions, mut nearest) = (Vec::new(), None);
    let reference = match judge.problem.reference(&failure.test, cancel) {
        Err(error) if error.kind == ErrorKind::Unavailable || error.is_cancellation() => None,
        reference => judge.forgive(reference.map(Some), None)?,
    };
    if let Some(reference) = reference.filter(|_| !failure.is_always_slow()) {
        let mut experiment = || {
            let strict = judge.strict_format(&failure.test, cancel)?;
            let format = judge.format(&failure.test, cancel)?;
            let (format, strict) = (format.as_ref(), strict.as_ref());
            let sample = Sample { submission, reference, failure, format, strict };
            let [near, fresh, refuting] = TIMES;
            nearest = nearest::find(&sample, near, cancel)?;
            sample.add_fresh(fresh, cancel)?;
            conditions = refute::survivors(&sample, refuting, cancel)?;
            Ok(())
        };
        cancel.catch(experiment())?;
    }
    let output = output::common_to(&sample::tried(submission));
    let is_empty = conditions.is_empty() && output.is_none() && nearest.is_none();
    Ok((!is_empty).then_some(Pattern { conditions, output, nearest }))
}
