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
mod unchanged;
mod unreached;

use std::time::Duration;

pub use self::nearest::Nearest;
pub use self::refute::{Observed, Tally};
use self::sample::Sample;
use crate::diagnose::Finding;
use crate::format::Format;
use crate::judge::{Report, Submission, Verdict};
use crate::program::Stage;
use crate::{Cancel, ErrorKind, Result, Text};

/// What the search may take, unless the user says. Half of it goes to refuting the conditions.
pub const USUAL_TIME: Duration = Duration::from_millis(1400);

pub struct Pattern {
    pub conditions: Vec<Observed>,
    /// How the wrong outputs are wrong: its id, and that in words.
    pub output: Option<(&'static str, Text)>,
    pub nearest: Option<Nearest>,
    /// Notes on lines of the source.
    pub lines: Vec<Finding>,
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
    let can_change = match judge.problem.inputs().prepare_for_changes(&failure.test, cancel) {
        Err(error) if error.kind == ErrorKind::Unavailable || error.is_cancellation() => false,
        prepared => judge.forgive(prepared.map(|()| true), false)?,
    };
    if can_change && !failure.is_always_slow() {
        let mut experiment = || {
            let strict = judge.format(&failure.test, cancel)?;
            let format = strict.clone().map(Format::without_rules);
            let sample =
                Sample { submission, failure, format: format.as_ref(), strict: strict.as_ref() };
            let time = judge.options.pattern_time;
            nearest = nearest::find(&sample, time / 4, cancel)?;
            sample.add_fresh(time / 4, cancel)?;
            conditions = refute::survivors(&sample, time / 2, cancel)?;
            if let Some((nearest, format)) = nearest.as_mut().zip(sample.format) {
                nearest.teaches |=
                    conditions.iter().any(|it| !it.is_met_by(format, &nearest.trial.test));
            }
            Ok(())
        };
        cancel.catch(experiment())?;
    }
    let mut lines = Vec::new();
    let time = judge.options.pattern_time;
    if !time.is_zero() && !failure.is_slow() && findings.iter().all(Finding::is_note) {
        lines.extend(cancel.catch(unchanged::find(submission, failure, cancel))?.flatten());
        lines.extend(cancel.catch(unreached::find(submission, time / 2, cancel))?.flatten());
    }
    let output = output::common_to(&sample::tried(submission));
    let is_empty =
        conditions.is_empty() && output.is_none() && nearest.is_none() && lines.is_empty();
    Ok((!is_empty).then_some(Pattern { conditions, output, nearest, lines }))
}
