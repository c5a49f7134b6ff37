//! Running the tests of our own making, after the problem's own cases.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::cases::add_group;
use super::report::Report;
use super::submission::{Start, Submission, start_of};
use super::trial::Trial;
use crate::problem::{Bound, Scale, Test};
use crate::program::{Stage, lock};
use crate::{Cancel, Result};

/// A brute force may be slow even on small inputs. No further one is made after this long.
const RANDOM_TIME: Duration = Duration::from_secs(20);

/// Adds the small random tests of a format to a report that has no failure yet.
pub fn run_random(submission: &Submission, report: &mut Report, cancel: &Cancel) -> Result<()> {
    let Some(group) = submission.judge.problem.boundary_tests(cancel)? else { return Ok(()) };
    let (Some((name, seeds)), start) = (group.random(), Instant::now()) else { return Ok(()) };
    let make = |at: usize, cancel: &Cancel| match start.elapsed() < RANDOM_TIME {
        true => group.generate(at as u64 + 1, cancel),
        false => Ok(None),
    };
    let (trials, skipped) = run_all(submission, seeds as usize, make, cancel)?;
    if trials.is_empty() {
        Ok(())
    } else {
        add_group(submission, name, &trials, skipped, report, cancel)
    }
}

/// Adds the group to a report that has no failure yet. The large inputs wait for the small ones to pass.
pub fn run(submission: &Submission, report: &mut Report, cancel: &Cancel) -> Result<()> {
    let Some(group) = submission.judge.problem.boundary_tests(cancel)? else { return Ok(()) };
    let (mut trials, mut skipped, mut bounds) = (Vec::new(), 0, BTreeMap::<usize, Bound>::new());
    for scale in [Scale::Small, Scale::Large] {
        if trials.iter().any(|trial: &Arc<Trial>| trial.has_failed()) {
            break;
        }
        (submission.judge.tools.progress)(Stage::MakingBoundaryTests);
        let (tests, reached) = group.tests(scale, cancel)?;
        let (total, tests) = (tests.len(), Mutex::new(tests));
        let take = |at: usize, _: &Cancel| Ok(Some(std::mem::take(&mut lock(&tests)[at])));
        let (ran, left) = run_all(submission, total, take, cancel)?;
        trials.extend(ran);
        skipped += left;
        for bound in reached {
            let known = bounds.entry(bound.site).or_insert(bound.clone());
            (known.tested, known.max) = (known.tested.max(bound.tested), known.max.max(bound.max));
        }
    }
    if trials.is_empty() {
        return Ok(());
    }
    if trials.iter().any(|trial| !trial.test.is_unanswered) {
        report.bounds = bounds.into_values().collect();
    }
    add_group(submission, "limits", &trials, skipped, report, cancel)
}

/// The trials up to the first failure, and how many tests were left. One whose answer is in doubt is dropped.
fn run_all(
    submission: &Submission,
    total: usize,
    make: impl Fn(usize, &Cancel) -> Result<Option<Test>> + Sync,
    cancel: &Cancel,
) -> Result<(Vec<Arc<Trial>>, usize)> {
    let tools = submission.judge.tools;
    let trials = Mutex::new(BTreeMap::<usize, Arc<Trial>>::new());
    tools.runner.each_while(total, |index| {
        (tools.progress)(Stage::Judging { done: index, total });
        let cancel =
            cancel.when(|| lock(&trials).range(..index).any(|(_, trial)| trial.has_failed()));
        let Some(made) = cancel.catch(make(index, &cancel))? else { return Ok(false) };
        let Some(test) = made else { return Ok(true) };
        let start = if test.is_boundary { Start::Ordinary } else { start_of(index) };
        let Some(trial) = cancel.catch(submission.run_test(|| Ok(test), start, &cancel))? else {
            return Ok(false);
        };
        let has_failed = trial.has_failed();
        let counts = !has_failed
            || cancel.catch(submission.judge.problem.is_sound(&trial.test, &cancel))? == Some(true);
        lock(&trials).extend(counts.then_some((index, trial)));
        Ok(!(has_failed && counts))
    })?;
    let trials = std::mem::take(&mut *lock(&trials));
    let last =
        trials.iter().find(|(_, trial)| trial.has_failed()).map_or(total, |(index, _)| index + 1);
    Ok((trials.range(..last).map(|(_, trial)| trial.clone()).collect(), total - last))
}
