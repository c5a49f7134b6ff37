//! Running a problem's fixed cases.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::counterexample::report_failure;
use super::failures::Failures;
use super::messages;
use super::report::{CaseResult, CutShort, GroupResult, Report, Score};
use super::score::{self, FullPoints, Mark};
use super::setup::Judge;
use super::submission::{Start, Submission};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::inputs::Test;
use crate::problem::suite::{Case, Suite};
use crate::problem::{Check, Points};
use crate::program::{Stage, lock};
use crate::{Cancel, Result};

/// Once failing runs have taken this long, cases that cannot change the score are skipped. A slow
/// run counts four times, since the search for a counterexample will need many like it.
const FAILING_TIME: Duration = Duration::from_secs(6);
/// If nothing has passed after failing for this long, no further case is run.
const HOPELESS_TIME: Duration = Duration::from_secs(9);

/// A case that takes much longer waits for the others. After a few such, all the rest wait.
const QUICK_TIME: Duration = Duration::from_millis(500);
const MAX_SLOW_INPUTS: usize = 3;

struct Tally {
    results: Vec<Option<(CaseResult, Mark)>>,
    /// Cases that are not worth their cost.
    is_skipped: Vec<bool>,
    failures: Failures,
    /// Spent on failing runs; and the same with the slow ones weighted.
    failing_time: [Duration; 2],
    cut_short: Option<CutShort>,
    done: usize,
    /// The lengths of those that were not quick.
    slow_inputs: Vec<usize>,
}

impl Tally {
    fn add(&mut self, suite: &Suite, case: usize, trial: Arc<Trial>, jobs: usize) {
        self.results[case] = Some((CaseResult::of(&trial), mark(&suite.cases[case], &trial)));
        if !trial.has_failed() {
            return;
        }
        let spent = trial.run.wall / jobs as u32;
        self.failing_time[0] += spent;
        self.failing_time[1] += if trial.is_slow() { 4 * spent } else { spent };
        if trial.verdict.is_over_a_limit() {
            score::moot_after(suite, case)
                .into_iter()
                .for_each(|moot| self.is_skipped[moot] = true);
        } else if self.failing_time[1] > FAILING_TIME {
            self.skip_unrun(score::moot_after(suite, case), CutShort::SlowFailures);
        }
        let has_passed_any = self.results.iter().flatten().any(|(_, mark)| mark.has_passed);
        if self.failing_time[0] > HOPELESS_TIME && !has_passed_any {
            self.skip_unrun(case + 1..suite.cases.len(), CutShort::NothingPassed);
        }
        self.failures.add(case, trial);
    }

    fn skip_the_rest(&mut self) {
        (0..self.results.len())
            .for_each(|case| self.is_skipped[case] |= self.results[case].is_none());
        self.cut_short = self.cut_short.or(self.slow_inputs.first().map(|_| CutShort::SlowCase));
    }

    fn skip_unrun(&mut self, cases: impl IntoIterator<Item = usize>, reason: CutShort) {
        for case in cases {
            if self.results[case].is_none() && !std::mem::replace(&mut self.is_skipped[case], true)
            {
                self.cut_short = Some(reason);
            }
        }
    }
}

/// `has_failed` says that the program is known to fail on some other input.
pub fn run_suite(submission: &Submission, has_failed: bool, cancel: &Cancel) -> Result<Report> {
    let (problem, tools) = (submission.judge.problem, submission.judge.tools);
    let (suite, full_points) = (problem.suite(), full_points(submission.judge, cancel)?);
    let total = suite.cases.len();
    let tally = Mutex::new(Tally {
        results: vec![None; total],
        is_skipped: vec![false; total],
        failures: Failures::default(),
        failing_time: Default::default(),
        cut_short: None,
        done: 0,
        slow_inputs: Vec::new(),
    });
    (tools.progress)(Stage::Judging { done: 0, total });
    let mut judged = Ok(());
    if suite.is_pass_fail() {
        judged = run_cases(submission, &tally, true, cancel);
        let tally = &mut *lock(&tally);
        if has_failed || tally.failures.first().is_some_and(|it| !it.verdict.is_over_a_limit()) {
            tally.skip_the_rest();
        }
    }
    let judged = judged.and_then(|()| run_cases(submission, &tally, false, cancel));
    let Tally { mut results, is_skipped, failures, mut cut_short, .. } =
        tally.into_inner().unwrap_or_else(|poison| poison.into_inner());
    // After Ctrl-C, a failure that has been found is still reported.
    if failures.first().is_none() {
        judged?;
    } else if cancel.catch(judged)?.is_none() {
        cut_short = Some(CutShort::Interrupted);
    }
    // Whether a skipped case had already been run is chance, and must not show.
    (0..total).filter(|case| is_skipped[*case]).for_each(|case| results[case] = None);
    let mut report = Report { cut_short, ..summarise(suite, &results, &full_points) };
    if let (Some(Score { earned, .. }), Some(most)) = (report.score, suite.max_score)
        && earned > most + 1e-6
    {
        return Err(messages::score_above_maximum(problem.name(), earned, most));
    }
    if let Some(first) = failures.first() {
        let smallest = failures.smallest_like(first, |case| !is_skipped[case]);
        report_failure(submission, first.clone(), &smallest, &mut report, cancel)?;
    }
    Ok(report)
}

/// Runs the cases that are left. With `only_quick`, slow ones are put off, so that a time-out on a large
/// input hides no wrong answer on a small one.
fn run_cases(
    submission: &Submission,
    tally: &Mutex<Tally>,
    only_quick: bool,
    cancel: &Cancel,
) -> Result<()> {
    let Judge { problem, tools, options, .. } = submission.judge;
    let (suite, groups) = (problem.suite(), problem.suite().root.walk());
    let is_wanted = |case: &usize| {
        lock(tally).results[*case].is_none() && !(only_quick && suite.cases[*case].is_costly)
    };
    let cases = Vec::from_iter((0..suite.cases.len()).filter(is_wanted));
    tools.runner.each_while(cases.len(), |at| {
        let case = cases[at];
        let cancel = cancel.when(|| lock(tally).is_skipped[case]);
        let load = || cancel.check().and_then(|()| problem.load(case, &cancel));
        let is_first = groups.iter().any(|group| group.own_cases().next() == Some(case));
        let start =
            if is_first || suite.cases[case].is_example { Start::Ordinary } else { Start::Warm };
        let run_if_quick = |test: Test| {
            let bytes = test.input.len();
            if lock(tally).slow_inputs.iter().any(|slow| *slow <= bytes) {
                return Ok(None);
            }
            let trial = submission.run_if_quick(test, start, QUICK_TIME, &cancel)?;
            lock(tally).slow_inputs.extend(trial.is_none().then_some(bytes));
            Ok(trial)
        };
        let trial = match only_quick {
            true => cancel.catch(load().and_then(run_if_quick))?.flatten(),
            false => cancel.catch(submission.run_test(load, start, &cancel))?,
        };
        let mut tally = lock(tally);
        if let Some(trial) = trial {
            tally.add(suite, case, trial, tools.runner.jobs);
            tally.done += 1;
        }
        (tools.progress)(Stage::Judging { done: tally.done, total: suite.cases.len() });
        // An earlier case that is still running may yet be the first failure.
        if options.fails_fast && tally.results[case].as_ref().is_some_and(|it| !it.1.has_passed) {
            tally.is_skipped[case + 1..].fill(true);
        }
        Ok(!only_quick || tally.slow_inputs.len() < MAX_SLOW_INPUTS)
    })
}

/// Adds trials from outside the suite to a report that has no failure yet.
pub fn add_group(
    submission: &Submission,
    name: &str,
    trials: &[Arc<Trial>],
    skipped: usize,
    report: &mut Report,
    cancel: &Cancel,
) -> Result<()> {
    let cases: Vec<_> = trials.iter().map(|trial| CaseResult::of(trial)).collect();
    report.cases.extend(cases.clone());
    report.groups.push(GroupResult { name: name.into(), cases, skipped, score: None });
    let mut failures = Failures::default();
    for (place, trial) in trials.iter().enumerate().filter(|(_, trial)| trial.has_failed()) {
        failures.add(place, trial.clone());
    }
    let Some(first) = failures.first() else { return Ok(()) };
    if let (Some(score), true) =
        (&mut report.score, submission.judge.problem.suite().is_pass_fail())
    {
        score.earned = 0.0;
    }
    let smallest = failures.smallest_like(first, |_| true);
    report_failure(submission, first.clone(), &smallest, report, cancel)
}

pub fn run_one(submission: &Submission, test: Test, cancel: &Cancel) -> Result<Report> {
    let trial = submission.run_test(|| Ok(test), Start::Ordinary, cancel)?;
    let cases = vec![CaseResult::of(&trial)];
    let mut report = Report { cases, is_single_input: true, ..Report::new(Verdict::Accepted) };
    if trial.has_failed() {
        report_failure(submission, trial, &[], &mut report, cancel)?;
    }
    Ok(report)
}

/// What a checker gives the answer files tells the full score, which no contestant's run may move.
pub fn full_points(judge: &Judge, cancel: &Cancel) -> Result<Vec<(f64, bool)>> {
    let suite = judge.problem.suite();
    if !suite.has_scoring_checker {
        return Ok(suite.cases.iter().map(|case| (case.points, false)).collect());
    }
    judge.tools.runner.map(suite.cases.len(), |case| {
        let test = judge.problem.load(case, cancel)?;
        // An answer file need not be an output. If the checker refuses it, only a stated range can tell.
        Ok(match judge.problem.check(&test, &test.expected, cancel) {
            Ok(check) => {
                (points(&suite.cases[case], &check), check.points.is_some() || !check.is_right)
            }
            Err(error) if error.is_about_a_program() => (suite.cases[case].points, true),
            Err(error) => return Err(error),
        })
    })
}

fn points(case: &Case, check: &Check) -> f64 {
    match check.points {
        Some(Points::Absolute(points)) => points,
        Some(Points::Fraction(fraction)) => fraction * case.points,
        None => case.points,
    }
}

fn mark(case: &Case, trial: &Trial) -> Mark {
    let points =
        if trial.has_failed() { case.points_if_failed } else { points(case, &trial.check) };
    Mark { has_passed: !trial.has_failed(), points }
}

fn summarise(
    suite: &Suite,
    results: &[Option<(CaseResult, Mark)>],
    full_points: &FullPoints,
) -> Report {
    let case_mark = |case: usize| match &results[case] {
        Some((_, mark)) => *mark,
        None => Mark { has_passed: false, points: suite.cases[case].points_if_failed },
    };
    let marks = score::marks(suite, &case_mark);
    let result = |case: usize| results[case].as_ref().map(|(result, _)| result.clone());
    let with_cases =
        suite.root.walk().into_iter().filter(|group| group.own_cases().next().is_some());
    let groups = with_cases.map(|group| {
        let cases: Vec<_> = group.own_cases().filter_map(result).collect();
        let mark = marks.iter().find(|(name, _)| *name == group.name);
        let (earned, max) =
            (mark.map_or(0.0, |(_, mark)| mark.points), score::full_of(group, full_points));
        GroupResult {
            name: group.name.clone(),
            skipped: group.own_cases().count() - cases.len(),
            cases,
            score: (max > 0.0).then_some(Score { earned, max }),
        }
    });
    let earned = score::total(&marks);
    Report {
        score: Some(Score { earned, max: score::full(suite, full_points) }),
        cases: (0..results.len()).filter_map(result).collect(),
        groups: groups.collect(),
        ..Report::new(Verdict::Accepted)
    }
}
