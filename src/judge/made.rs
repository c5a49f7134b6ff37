//! Running the tests of our own making, after the problem's own cases.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::cases::add_group;
use super::messages;
use super::report::Report;
use super::submission::{Start, Submission, start_of};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::format::Bound;
use crate::format::shapes::Scale;
use crate::inputs::{Group, LIMITS_GROUP, Maker, Request, Test};
use crate::program::{Stage, lock};
use crate::text::display::shell_path;
use crate::text::fingerprint;
use crate::{Cancel, Result};

/// No further input of a group of random ones is made after this long.
const RANDOM_TIME: Duration = Duration::from_secs(20);
/// The same, for a group that only looks where the usual inputs do not.
const EXPLORING_TIME: Duration = Duration::from_secs(4);
/// A program may well hang on an input that breaks a promise. So many such runs end a group.
const MAX_DOUBTFUL_HANGS: usize = 2;

/// Adds the groups to a report, until one has a failure.
pub fn run(submission: &Submission, report: &mut Report, cancel: &Cancel) -> Result<()> {
    let inputs = submission.judge.problem.inputs();
    let progress = &submission.judge.tools.progress;
    let problem = &shell_path(Path::new(&submission.judge.problem.name()));
    let mut all = Vec::new();
    let tell_passes = |report: &Report| {
        let passed = report.cases.iter().filter(|case| case.is_decided).count();
        progress(Stage::SmallTestsPass { passed });
    };
    tell_passes(report);
    progress(Stage::MakingBoundaryTests);
    for group in inputs.groups(cancel)? {
        // A search has drawn enough of those.
        if report.searched.is_some() && group.is_usual {
            continue;
        }
        tell_passes(report);
        let (trials, skipped) = run_group(submission, &group, cancel)?;
        if !trials.is_empty() {
            add_group(submission, group.name, &trials, skipped, report, cancel)?;
        } else if let Some(why) = inputs.last_drop().filter(|_| group.is_usual) {
            report.notes.push(messages::nothing_survived(why, problem));
        }
        all.extend(trials);
        if report.verdict != Verdict::Accepted {
            break;
        }
    }
    progress(Stage::SmallTestsPass { passed: 0 });
    report.bounds = bounds_reached(submission, &all, report.verdict, cancel)?;
    Ok(())
}

/// The trials up to the first failure, each input once, and how many tests were left.
fn run_group(
    submission: &Submission,
    Group { name, members, is_usual }: &Group,
    cancel: &Cancel,
) -> Result<(Vec<Arc<Trial>>, usize)> {
    let tools = submission.judge.tools;
    let is_at_limits = *name == LIMITS_GROUP;
    let time = if *is_usual { RANDOM_TIME } else { EXPLORING_TIME };
    let began = Instant::now();
    let trials = Mutex::new(BTreeMap::<usize, Arc<Trial>>::new());
    let is_earlier = |index, is_wanted: &dyn Fn(&Trial) -> bool| {
        lock(&trials).range(..index).any(|(_, trial)| is_wanted(trial))
    };
    tools.runner.each_while(members.len(), |index| {
        (tools.progress)(Stage::Judging { done: index, total: members.len() });
        let cancel = cancel.when(|| is_earlier(index, &Trial::has_failed));
        let run = || {
            // Making an input is work too, and must pause while a time verdict is confirmed.
            let shared = tools.runner.machine.read().unwrap_or_else(PoisonError::into_inner);
            let test = submission.judge.problem.inputs().make(members[index], &cancel)?;
            drop(shared);
            let is_new = |test: &Test| !is_earlier(index, &|trial| trial.test.input == test.input);
            let run = |test: Test| {
                let is_large = is_at_limits && !is_small_shape(members[index].request);
                submission.run_test(
                    || Ok(test),
                    if is_large { Start::Ordinary } else { start_of(index) },
                    &cancel,
                )
            };
            test.filter(is_new).map(run).transpose()
        };
        let Some(trial) = cancel.catch(run())? else { return Ok(false) };
        let trials = &mut *lock(&trials);
        trials.extend(trial.map(|trial| (index, trial)));
        let hangs = trials.values().filter(|trial| trial.verdict.is_over_a_limit()).count();
        let has_time = (is_at_limits || began.elapsed() < time) && hangs < MAX_DOUBTFUL_HANGS;
        Ok(has_time && !trials.values().any(|trial| trial.has_failed()))
    })?;
    let trials = std::mem::take(&mut *lock(&trials));
    let failure = trials.iter().find(|(_, trial)| trial.has_failed());
    let end = failure.map_or(members.len(), |(index, _)| index + 1);
    let mut seen = HashSet::new();
    let trials = trials.range(..end).map(|(_, trial)| trial.clone());
    let trials = trials.filter(|trial| seen.insert(fingerprint(&trial.test.input)));
    Ok((trials.collect(), members.len() - end))
}

fn is_small_shape(request: Request) -> bool {
    matches!(request, Request::AtLimits(shape) if shape.scale == Scale::Small)
}

/// The bounds that the `limits` group knows of, and how far the tests with an answer have taken each.
fn bounds_reached(
    submission: &Submission,
    made: &[Arc<Trial>],
    verdict: Verdict,
    cancel: &Cancel,
) -> Result<Vec<Bound>> {
    let problem = submission.judge.problem;
    let at_limits = made.iter().filter(|trial| trial.test.provenance.maker == Maker::Limits);
    if !at_limits.clone().any(|trial| trial.test.has_answer()) {
        return Ok(Vec::new());
    }
    let mut bounds = BTreeMap::<usize, Bound>::new();
    for bound in at_limits.flat_map(|trial| &trial.test.bounds) {
        let known = bounds.entry(bound.site).or_insert(Bound { tested: 0, ..bound.clone() });
        known.max = known.max.max(bound.max);
    }
    let checked = made.iter().rev().filter(|it| it.is_checked()).map(|it| Ok(it.test.clone()));
    let own = if verdict == Verdict::Accepted { problem.suite().cases.len() } else { 0 };
    for test in checked.chain((0..own).rev().map(|case| problem.load(case, cancel))) {
        if bounds.values().all(|bound| bound.tested >= bound.max) {
            break;
        }
        let test = test?;
        if test.has_answer() {
            problem.inputs().measure(&test, &mut bounds, cancel)?;
        }
    }
    Ok(bounds.into_values().collect())
}
