//! The random search for a failing input.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::examiner::{Examiner, Trial};
use super::failures::Failures;
use super::investigate::investigate;
use super::report::{CaseResult, Report, Searched};
use super::verdict::Verdict;
use crate::program::{Stage, lock};
use crate::text::error::{Error, Result};

/// Where shrinking gains from several starts, the search goes on after its first failure to find
/// smaller ones: up to this round, unless the programs are so slow that this time runs out.
const GLEANING_ROUNDS: usize = 100;
const GLEANING_TIME: Duration = Duration::from_secs(10);

/// How far to search.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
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

pub fn search(examiner: &Examiner, extent: Extent) -> Result<Report> {
    examiner.problem.check_itself()?;
    let (start, tally) = (Instant::now(), Mutex::new(Tally::default()));
    let searched = examiner.workshop.in_parallel(extent.runs.unwrap_or(usize::MAX), |round| {
        // A run that has begun is finished, or a program that hangs would never be seen to.
        if round > 0 && extent.time.is_some_and(|time| start.elapsed() >= time) {
            return Ok(false);
        }
        let draw = || examiner.problem.draw(extent.seed, round);
        let is_needless = || lock(&tally).has_failed_before(round);
        let Some(trial) = examiner.judge(draw, &is_needless)? else { return Ok(false) };
        let mut tally = lock(&tally);
        tally.runs += 1;
        (examiner.workshop.progress)(Stage::Searching { runs: tally.runs });
        if trial.has_failed() && !tally.has_failed_before(round) {
            tally.first = Some((round, trial));
        } else if tally.slowest.as_ref().is_none_or(|slowest| trial.run.cpu > slowest.cpu) {
            tally.slowest = Some(CaseResult::of(&trial));
        }
        Ok(tally.first.is_none())
    });
    let was_interrupted = is_interruption(searched)?;
    let Tally { runs, first, slowest } = std::mem::take(&mut *lock(&tally));
    let mut report = Report::new(Verdict::Accepted);
    // Rounds that other threads had begun by then do not count.
    let runs = first.as_ref().map_or(runs, |(round, _)| round + 1);
    report.searched =
        Some(Searched { seed: extent.seed, runs, time: start.elapsed(), was_interrupted });
    match first {
        Some((round, first)) => {
            report.cases.push(CaseResult::of(&first));
            let smallest = glean(examiner, extent, round, &first)?;
            investigate(examiner, first, smallest, &mut report)?;
        }
        None => report.cases.extend(slowest),
    }
    Ok(report)
}

/// The smallest failures like `first`, from its round on.
fn glean(
    examiner: &Examiner,
    extent: Extent,
    first_round: usize,
    first: &Arc<Trial>,
) -> Result<Vec<Arc<Trial>>> {
    let failures = Mutex::new(Failures::default());
    lock(&failures).add(first_round, first.clone());
    let is_worthwhile = examiner.problem.shrinking_starts() > 1 && !first.verdict.is_over_a_limit();
    let end =
        if is_worthwhile { extent.runs.unwrap_or(usize::MAX).min(GLEANING_ROUNDS) } else { 0 };
    let try_round = |later: usize| {
        let round = first_round + 1 + later;
        (examiner.workshop.progress)(Stage::Searching { runs: round });
        let most_bytes = lock(&failures).longest_worth_keeping(first.verdict);
        if let Some(test) = examiner.problem.draw_within(extent.seed, round, most_bytes)? {
            let trial = examiner.retry(test, first)?;
            if trial.verdict == first.verdict {
                lock(&failures).add(round, trial);
            }
        }
        Ok(true)
    };
    is_interruption(examiner.workshop.until(Some(Instant::now() + GLEANING_TIME), || {
        examiner.workshop.in_parallel(end.saturating_sub(first_round + 1), try_round)
    }))?;
    Ok(lock(&failures).smallest_like(first, |_| true))
}

/// Passes on any other error.
fn is_interruption(result: Result<()>) -> Result<bool> {
    match result {
        Err(Error::Interrupted) => Ok(true),
        other => other.map(|()| false),
    }
}
