//! From failures to one small counterexample.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::report::{Counterexample, Report, Shrinking};
use super::setup::Judge;
use super::shrink::shrink;
use super::submission::{Start, Submission};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::format::shapes::Scale;
use crate::inputs::Test;
use crate::{Cancel, ErrorKind, Result};

/// A failing input is run again this often, or for this long, to see whether the program is steady.
const RERUNS: usize = 6;
const RERUN_TIME: Duration = Duration::from_millis(150);

/// A larger input is neither run again nor shrunk: its copies would fill the memory.
const MAX_SHRUNK_BYTES: usize = 16 << 20;

/// Puts the failure into the report. `smallest` are the smallest failures that have the verdict of
/// `first`; with none, `first` is shown as it is.
pub fn report_failure(
    submission: &Submission,
    first: Arc<Trial>,
    smallest: &[Arc<Trial>],
    report: &mut Report,
    cancel: &Cancel,
) -> Result<()> {
    let mut starts = if first.verdict.is_over_a_limit() { Vec::new() } else { smallest.to_vec() };
    if first.stops_short() && !starts.is_empty() {
        starts.retain(|start| start.fails_like(&first));
        starts.extend(starts.is_empty().then(|| first.clone()));
    }
    let (trial, mut doubts) = (starts.first().unwrap_or(&first).clone(), Vec::new());
    if !starts.is_empty() {
        let problem = submission.judge.problem;
        doubts = cancel.catch(problem.cross_check(&trial.test, cancel))?.unwrap_or_default();
    }
    let (shrinking, other_outcome, explanation) = (Shrinking::NotTried, None, None);
    report.counterexample =
        Some(Counterexample { starts, trial, shrinking, other_outcome, doubts, explanation });
    (report.verdict, report.first_failure) = (first.verdict, Some(first));
    Ok(())
}

/// Makes the report's counterexample as small as it can. `last` is the last one, if that still fails.
pub fn improve(
    submission: &Submission,
    last: Option<&Arc<Trial>>,
    report: &mut Report,
    cancel: &Cancel,
) -> Result<()> {
    let Some(found) =
        report.counterexample.as_mut().filter(|it| !it.trial.verdict.is_over_a_limit())
    else {
        return Ok(());
    };
    let is_as_good = |last: &&Arc<Trial>| {
        let is_as_small = last.test.input.len() <= found.trial.test.input.len();
        last.fails_like(&found.trial) && is_as_small && !found.starts.is_empty()
    };
    let last = last.filter(is_as_good);
    if let Some(last) = last {
        (found.trial, found.starts) = (last.clone(), vec![last.clone()]);
    }
    // After Ctrl-C the user still gets the best so far.
    let is_fresh = last.is_none() && !submission.judge.options.fails_fast;
    cancel.catch(make_small(submission, is_fresh, found, cancel))?;
    if found.trial.run.is_warm {
        // Only an ordinary run is reported, even after Ctrl-C.
        match submission.confirm(&found.trial, &Cancel::on(Default::default()))? {
            Some(confirmed) => found.trial = confirmed,
            None => {
                found.starts.retain(|start| !start.run.is_warm);
                found
                    .starts
                    .extend(report.first_failure.clone().filter(|_| found.starts.is_empty()));
                found.trial = found.starts[0].clone();
                cancel.catch(make_small(submission, is_fresh, found, cancel))?;
            }
        }
    }
    let explain = submission.judge.problem.expertise().explain;
    found.explanation = explain.and_then(|explain| explain(&found.trial.test.input));
    Ok(())
}

/// The smallest failure that this one leads to.
pub fn smallest_from(
    submission: &Submission,
    failure: Arc<Trial>,
    cancel: &Cancel,
) -> Result<Arc<Trial>> {
    let mut report = Report::new(failure.verdict);
    report_failure(
        submission,
        failure.clone(),
        std::slice::from_ref(&failure),
        &mut report,
        cancel,
    )?;
    improve(submission, None, &mut report, cancel)?;
    Ok(report.counterexample.map_or(failure, |found| found.trial))
}

/// Takes the first of other programs' counterexamples on which this one fails in the same way, and
/// else shrinks its own.
pub fn share_or_shrink(
    submission: &Submission,
    known: &[Test],
    report: &mut Report,
    cancel: &Cancel,
) -> Result<()> {
    let Some(found) = report.counterexample.as_mut().filter(|it| !it.starts.is_empty()) else {
        return Ok(());
    };
    for test in known {
        let trial = submission.retry(test.clone(), &found.trial, cancel)?;
        if trial.verdict == found.trial.verdict
            && submission.is_sound(test, cancel)?
            && let Some(confirmed) = submission.confirm(&trial, cancel)?
        {
            found.other_outcome = other_outcome(submission, &confirmed, cancel)?;
            found.trial = confirmed;
            return Ok(());
        }
    }
    improve(submission, None, report, cancel)
}

/// A failure that `is_fresh` has not been shrunk before, and is worth some more starts.
fn make_small(
    submission: &Submission,
    is_fresh: bool,
    found: &mut Counterexample,
    cancel: &Cancel,
) -> Result<()> {
    let Judge { problem, options, .. } = submission.judge;
    let Some(start) = found.starts.first().cloned() else { return Ok(()) };
    if start.test.input.len() > MAX_SHRUNK_BYTES {
        found.shrinking = Shrinking::TooLarge;
        return Ok(());
    }
    found.other_outcome = other_outcome(submission, &start, cancel)?;
    if found.other_outcome.is_some() || options.shrink_time == Some(Duration::ZERO) {
        return Ok(());
    }
    match problem.inputs().prepare_for_changes(&start.test, cancel) {
        Err(error) if error.kind == ErrorKind::Unavailable => {
            found.shrinking = Shrinking::Impossible(error.message);
            return Ok(());
        }
        prepared => prepared?,
    }
    let count = found.starts.partition_point(|trial| trial.test.input.len() <= MAX_SHRUNK_BYTES);
    (found.trial, found.shrinking) = shrink(submission, &found.starts[..count], cancel)?;
    if is_fresh && !found.trial.is_always_slow() {
        let mut others = small_failures(submission, &found.trial, cancel)?;
        others.sort_by(|a, b| a.size().cmp(&b.size()));
        if let (Some(other), Some(runs)) = (others.get(..1), found.shrinking.runs()) {
            (found.trial, found.shrinking) = shrink(submission, other, cancel)?;
            if let Shrinking::Tried { runs: further, .. } = &mut found.shrinking {
                *further += runs;
            }
        }
    }
    if found.trial.test.input != start.test.input || start.run.is_warm {
        found.trial = submission.confirm(&found.trial, cancel)?.unwrap_or(found.trial.clone());
        found.other_outcome = other_outcome(submission, &found.trial, cancel)?;
    }
    Ok(())
}

/// An ordinary run on the same input that came out differently, if there is one.
fn other_outcome(
    submission: &Submission,
    trial: &Trial,
    cancel: &Cancel,
) -> Result<Option<Arc<Trial>>> {
    if trial.run.is_warm {
        return Ok(None);
    }
    let (start, least) = (Instant::now(), usize::from(!trial.is_slow()));
    for _ in (0..RERUNS)
        .take_while(|done| *done < least || start.elapsed() + trial.run.wall < RERUN_TIME)
    {
        let again = submission.retry_by(Start::Ordinary, trial.test.clone(), trial, cancel)?;
        // A checker may allow any order, and what is printed before a crash is no answer.
        let has_one_answer = trial.verdict == Verdict::WrongAnswer && !trial.check.is_by_checker;
        let answers_otherwise =
            has_one_answer && !trial.check.mode.matches(&trial.run.output, &again.run.output);
        if !again.verdict.is_over_a_limit() && (again.verdict != trial.verdict || answers_otherwise)
        {
            return Ok(Some(again));
        }
    }
    Ok(None)
}

/// Failures on the small inputs, from which shrinking may get further than from the suite's.
fn small_failures(
    submission: &Submission,
    like: &Trial,
    cancel: &Cancel,
) -> Result<Vec<Arc<Trial>>> {
    let mut failures = Vec::new();
    let tests = submission.judge.problem.inputs().at_limits(Scale::Small, usize::MAX, cancel)?;
    for test in tests.into_iter().filter(|test| test.input.len() <= like.test.input.len()) {
        let trial = submission.retry(test, like, cancel)?;
        if trial.size() < like.size()
            && trial.fails_like(like)
            && submission.is_sound(&trial.test, cancel)?
        {
            failures.push(trial);
        }
    }
    Ok(failures)
}
