//! From a failure to a small counterexample and its cause.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::diagnose::{self, symptoms};
use super::examiner::{Examiner, Trial};
use super::report::{Counterexample, Report};
use super::shrink::shrink;
use crate::program::Stage;
use crate::text::error::{Error, Result};
use crate::text::lang::Text;

/// A failing input is run again this often, or for this long, to see whether the program is steady.
const RERUNS: usize = 6;
const RERUN_TIME: Duration = Duration::from_millis(400);

/// `smallest` are the smallest failures that have the verdict of `first`; there is at least one.
pub fn investigate(
    examiner: &Examiner,
    first: Arc<Trial>,
    smallest: Vec<Arc<Trial>>,
    report: &mut Report,
) -> Result<()> {
    report.verdict = first.verdict;
    report.first_failure = Some(first.clone());
    if first.verdict.is_over_a_limit() {
        report.diagnosis.extend(symptoms::flushing(&first));
        report.counterexample = Some(present(examiner, first, None));
        return Ok(());
    }
    let mut found = (smallest[0].clone(), None);
    match look_closer(examiner, &smallest, &mut found, report) {
        // After Ctrl-C the user still gets the best so far.
        Ok(()) | Err(Error::Interrupted) => {
            report.counterexample = Some(present(examiner, found.0, found.1))
        }
        Err(error) => return Err(error),
    }
    Ok(())
}

fn look_closer(
    examiner: &Examiner,
    smallest: &[Arc<Trial>],
    found: &mut (Arc<Trial>, Option<usize>),
    report: &mut Report,
) -> Result<()> {
    report.notes.extend(examiner.problem.vouch_for(&found.0.test)?);
    let mut unsteady = other_behaviour(examiner, &found.0)?;
    if unsteady.is_none() && !examiner.options.shrink_time.is_zero() {
        match examiner.problem.shrinking_obstacle(&found.0.test)? {
            Some(obstacle) => report.notes.push(obstacle),
            None => {
                let starts = &smallest[..smallest.len().min(examiner.problem.shrinking_starts())];
                let shrunk = shrink(examiner, &starts[0], &starts[1..])?;
                *found = (shrunk.best, Some(shrunk.runs));
                report.notes.extend((!shrunk.is_finished).then(|| why_unfinished(examiner)));
                unsteady = other_behaviour(examiner, &found.0)?;
            }
        }
    }
    (examiner.workshop.progress)(Stage::Diagnosing);
    report.diagnosis = match unsteady {
        Some(other) => vec![symptoms::unsteadiness(&found.0, &other)],
        None => diagnose::diagnose(examiner, &found.0)?,
    };
    Ok(())
}

fn why_unfinished(examiner: &Examiner) -> Text {
    match examiner.workshop.is_interrupted() {
        true => Text::new(
            "Shrinking was interrupted; this is the smallest failing input so far.",
            "반례 줄이기를 중단했습니다. 지금까지 찾은 가장 작은 반례입니다.",
        ),
        false => Text::new(
            "Shrinking ran out of time; this is the smallest failing input so far. `--shrink-seconds` allows more.",
            "반례 줄이기에 쓸 시간이 다 되어, 지금까지 찾은 가장 작은 반례를 보여 드립니다. `--shrink-seconds`로 시간을 늘릴 수 있습니다.",
        ),
    }
}

/// A run on the same input that came out differently, if there is one.
fn other_behaviour(examiner: &Examiner, trial: &Trial) -> Result<Option<Arc<Trial>>> {
    let start = Instant::now();
    for _ in (0..RERUNS).take_while(|done| *done < 2 || start.elapsed() < RERUN_TIME) {
        let again = examiner.retry(trial.test.clone(), trial)?;
        if !again.verdict.is_over_a_limit()
            && (again.verdict, &again.run.output) != (trial.verdict, &trial.run.output)
        {
            return Ok(Some(again));
        }
    }
    Ok(None)
}

pub fn present(
    examiner: &Examiner,
    trial: Arc<Trial>,
    shrinking_runs: Option<usize>,
) -> Counterexample {
    let explanation = if trial.verdict.is_over_a_limit() {
        None
    } else {
        examiner.problem.explain(&trial.test.input)
    };
    Counterexample { trial, shrinking_runs, explanation }
}
