//! The random search for a failing input.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::examiner::Examiner;
use super::failures::Failures;
use super::investigate::investigate;
use super::report::{CaseResult, Report, Searched};
use super::verdict::Verdict;
use crate::program::{Stage, lock};
use crate::text::error::{Error, Result};

/// Where shrinking gains from several starts, the search goes on after its first failure to find
/// smaller ones: up to this round, and for this long.
const GLEANING_ROUNDS: usize = 100;
const GLEANING_TIME: Duration = Duration::from_secs(2);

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
    failures: Failures,
    /// The last round worth running, once one has failed, and when to stop in any case.
    end: Option<(usize, Instant)>,
    slowest: Option<CaseResult>,
}

pub fn search(examiner: &Examiner, extent: Extent) -> Result<Report> {
    examiner.problem.check_itself()?;
    let (start, tally) = (Instant::now(), Mutex::new(Tally::default()));
    let is_needless = |round: usize| {
        let tally = lock(&tally);
        let is_after_first = tally.failures.first_place().is_some_and(|first| round > first);
        is_after_first
            && tally.end.is_some_and(|(last, until)| round > last || Instant::now() >= until)
    };
    let searched = examiner.workshop.in_parallel(extent.runs.unwrap_or(usize::MAX), |round| {
        // A run that has begun is finished, or a program that hangs would never be seen to.
        if is_needless(round)
            || (round > 0 && extent.time.is_some_and(|time| start.elapsed() >= time))
        {
            return Ok(false);
        }
        let draw = || examiner.problem.draw(extent.seed, round);
        let Some(trial) = examiner.judge(draw, &|| is_needless(round))? else { return Ok(false) };
        let mut tally = lock(&tally);
        tally.runs += 1;
        (examiner.workshop.progress)(Stage::Searching { runs: tally.runs });
        if trial.has_failed() {
            let gleans =
                examiner.problem.shrinking_starts() > 1 && !trial.verdict.is_over_a_limit();
            let last = if gleans { GLEANING_ROUNDS - 1 } else { 0 };
            let until = tally.end.map_or(Instant::now() + GLEANING_TIME, |(_, until)| until);
            tally.end = Some((tally.end.map_or(last, |(other, _)| other.min(last)), until));
            tally.failures.add(round, trial);
        } else if tally.slowest.as_ref().is_none_or(|slowest| trial.run.cpu > slowest.cpu) {
            tally.slowest = Some(CaseResult::of(&trial));
        }
        Ok(true)
    });
    let was_interrupted = matches!(searched, Err(Error::Interrupted));
    if !was_interrupted {
        searched?;
    }
    let Tally { runs, failures, end, slowest } = std::mem::take(&mut *lock(&tally));
    let last = failures.first_place().max(end.map(|(last, _)| last));
    let mut report = Report::new(Verdict::Accepted);
    // Rounds that other threads had begun by then do not count.
    let runs = failures.first_place().map_or(runs, |first| first + 1);
    report.searched =
        Some(Searched { seed: extent.seed, runs, time: start.elapsed(), was_interrupted });
    match failures.finish(|round| Some(round) <= last) {
        Some((first, smallest)) => {
            report.cases.push(CaseResult::of(&first));
            investigate(examiner, first, smallest, &mut report)?;
        }
        None => report.cases.extend(slowest),
    }
    Ok(report)
}
