//! The random search for a failing input.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::counterexample::report_failure;
use super::failures::Failures;
use super::report::{CaseResult, Report, Searched};
use super::setup::Judge;
use super::submission::{Submission, start_of};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::inputs::Mix;
use crate::program::{Stage, lock};
use crate::{Cancel, Result};

/// Shrinking without a grammar gains from several starts, so the search goes on after its first failure to find
/// smaller ones: up to this round, unless the programs are so slow that this time runs out.
const LAST_ROUND_AFTER_FAILURE: usize = 100;
const TIME_AFTER_FAILURE: Duration = Duration::from_secs(10);

/// How far to search.
#[derive(Clone, Copy, Debug)]
pub struct StressBudget {
    pub seed: u64,
    pub runs: Option<usize>,
    pub time: Option<Duration>,
}

#[derive(Default)]
struct Tally {
    runs: usize,
    /// The earliest round that has failed.
    first: Option<(usize, Arc<Trial>)>,
    slowest: Option<CaseResult>,
}

impl Tally {
    fn has_failed_before(&self, round: usize) -> bool {
        self.first.as_ref().is_some_and(|(first, _)| *first < round)
    }
}

pub fn search(submission: &Submission, budget: StressBudget, cancel: &Cancel) -> Result<Report> {
    let Judge { problem, tools, .. } = submission.judge;
    let cases = &problem.suite().cases;
    // Loading an example makes sure that the problem's own programs agree with it.
    let examples: Vec<_> = (0..cases.len()).filter(|case| cases[*case].is_example).collect();
    tools.runner.map(examples.len(), |at| problem.load(examples[at], cancel).map(drop))?;
    let (start, tally) = (Instant::now(), Mutex::new(Tally::default()));
    let searched = tools.runner.each_while(budget.runs.unwrap_or(usize::MAX), |round| {
        // A run that has begun is finished, or a program that hangs would never be seen to.
        if round > 0 && budget.time.is_some_and(|time| start.elapsed() >= time) {
            return Ok(false);
        }
        let cancel = cancel.when(|| lock(&tally).has_failed_before(round));
        let generate = || problem.inputs().usual(budget.seed, round, &cancel);
        let Some(trial) = cancel.catch(submission.run_test(generate, start_of(round), &cancel))?
        else {
            return Ok(false);
        };
        let mut tally = lock(&tally);
        tally.runs += 1;
        (tools.progress)(Stage::Searching { runs: tally.runs });
        if trial.has_failed() && !tally.has_failed_before(round) {
            tally.first = Some((round, trial));
        } else if tally.slowest.as_ref().is_none_or(|slowest| trial.run.cpu > slowest.cpu) {
            tally.slowest = Some(CaseResult::of(&trial));
        }
        Ok(tally.first.is_none())
    });
    let was_interrupted = cancel.catch(searched)?.is_none();
    let Tally { runs, first, slowest } = std::mem::take(&mut *lock(&tally));
    let mut report = Report::new(Verdict::Accepted);
    // Rounds that other threads had begun by then do not count.
    let runs = first.as_ref().map_or(runs, |(round, _)| round + 1);
    report.searched =
        Some(Searched { seed: budget.seed, runs, time: start.elapsed(), was_interrupted });
    match first {
        Some((round, first)) => {
            report.cases.push(CaseResult::of(&first));
            let smallest = find_smaller_failures(submission, budget, round, &first, cancel)?;
            report_failure(submission, first, &smallest, &mut report, cancel)?;
        }
        None => report.cases.extend(slowest),
    }
    Ok(report)
}

/// The smallest failures like `first`, from its round on.
fn find_smaller_failures(
    submission: &Submission,
    budget: StressBudget,
    first_round: usize,
    first: &Arc<Trial>,
    cancel: &Cancel,
) -> Result<Vec<Arc<Trial>>> {
    let Judge { problem, tools, .. } = submission.judge;
    let in_time = cancel.after(TIME_AFTER_FAILURE);
    let failures = Mutex::new(Failures::default());
    lock(&failures).add(first_round, first.clone());
    let is_worthwhile = problem.expertise().shrinker.is_none()
        && !first.verdict.is_over_a_limit()
        && !first.is_always_slow();
    let end = if is_worthwhile {
        budget.runs.unwrap_or(usize::MAX).min(LAST_ROUND_AFTER_FAILURE)
    } else {
        0
    };
    let try_round = |later: usize| {
        let round = first_round + 1 + later;
        (tools.progress)(Stage::Searching { runs: round });
        let max_bytes = lock(&failures).longest_worth_keeping(first.verdict);
        if let Some(test) =
            problem.inputs().fresh(Mix::Usual, (budget.seed, round), max_bytes, &in_time)?
        {
            let trial = submission.retry(test, first, &in_time)?;
            if trial.verdict == first.verdict && submission.is_sound(&trial.test, &in_time)? {
                lock(&failures).add(round, trial);
            }
        }
        Ok(true)
    };
    cancel.catch(tools.runner.each_while(end.saturating_sub(first_round + 1), try_round))?;
    Ok(lock(&failures).smallest_like(first, |_| true))
}
