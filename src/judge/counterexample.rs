//! From failures to one small counterexample.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::report::{Counterexample, Report, Shrinking};
use super::shrink::shrink;
use super::submission::Submission;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::problem::Scale;
use crate::{Cancel, ErrorKind, Result};

/// A failing input is run again this often, or for this long, to see whether the program is steady.
const RERUNS: usize = 6;
const RERUN_TIME: Duration = Duration::from_millis(400);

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
    let is_over_a_limit = first.verdict.is_over_a_limit();
    let mut found = Counterexample {
        trial: first.clone(),
        shrinking: Shrinking::NotTried,
        other_outcome: None,
        doubts: Vec::new(),
        explanation: None,
    };
    if let (Some(start), false) = (smallest.first(), is_over_a_limit) {
        found.trial = start.clone();
        // After Ctrl-C the user still gets the best so far.
        cancel.catch(improve(submission, smallest, &mut found, cancel))?;
    }
    if !is_over_a_limit {
        found.explanation = submission.judge.problem.explain(&found.trial.test.input);
    }
    report.verdict = first.verdict;
    (report.first_failure, report.counterexample) = (Some(first), Some(found));
    Ok(())
}

fn improve(
    submission: &Submission,
    smallest: &[Arc<Trial>],
    found: &mut Counterexample,
    cancel: &Cancel,
) -> Result<()> {
    let problem = submission.judge.problem;
    found.doubts = problem.cross_check(&found.trial.test, cancel)?;
    if found.trial.test.input.len() > MAX_SHRUNK_BYTES {
        found.shrinking = Shrinking::TooLarge;
        return Ok(());
    }
    found.other_outcome = other_outcome(submission, &found.trial, cancel)?;
    if found.other_outcome.is_some() || submission.judge.options.shrink_time == Some(Duration::ZERO)
    {
        return Ok(());
    }
    match problem.reference(&found.trial.test, cancel) {
        Ok(reference) => {
            let count =
                smallest.partition_point(|trial| trial.test.input.len() <= MAX_SHRUNK_BYTES);
            (found.trial, found.shrinking) =
                shrink(submission, reference, &smallest[..count], cancel)?;
            if !submission.judge.options.is_watching && !found.trial.is_always_slow() {
                let mut others = small_failures(submission, &found.trial, cancel)?;
                others.sort_by(|a, b| a.size().cmp(&b.size()));
                if let (Some(other), Some(runs)) = (others.get(..1), found.shrinking.runs()) {
                    (found.trial, found.shrinking) = shrink(submission, reference, other, cancel)?;
                    if let Shrinking::Tried { runs: further, .. } = &mut found.shrinking {
                        *further += runs;
                    }
                }
            }
            found.other_outcome = other_outcome(submission, &found.trial, cancel)?;
        }
        Err(error) if error.kind == ErrorKind::Unavailable => {
            found.shrinking = Shrinking::Impossible(error.message)
        }
        Err(error) => return Err(error),
    }
    Ok(())
}

/// A run on the same input that came out differently, if there is one.
fn other_outcome(
    submission: &Submission,
    trial: &Trial,
    cancel: &Cancel,
) -> Result<Option<Arc<Trial>>> {
    let (start, least) = (Instant::now(), if trial.is_slow() { 0 } else { 2 });
    for _ in (0..RERUNS)
        .take_while(|done| *done < least || start.elapsed() + trial.run.wall < RERUN_TIME)
    {
        let again = submission.retry(trial.test.clone(), trial, cancel)?;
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
    let Some(group) = submission.judge.problem.boundary_tests(cancel)? else {
        return Ok(Vec::new());
    };
    let mut failures = Vec::new();
    let (tests, _) = group.tests(Scale::Small, cancel)?;
    for test in tests.into_iter().filter(|test| test.input.len() <= like.test.input.len()) {
        let trial = submission.retry(test, like, cancel)?;
        if trial.size() < like.size()
            && trial.verdict == like.verdict
            && submission.judge.problem.is_sound(&trial.test, cancel)?
        {
            failures.push(trial);
        }
    }
    Ok(failures)
}
