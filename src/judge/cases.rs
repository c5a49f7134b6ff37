//! Running a problem's fixed cases.

use std::sync::Mutex;

use super::counterexample::report_failure;
use super::failures::Failures;
use super::messages;
use super::report::{CaseResult, GroupResult, Report, Score};
use super::score::{self, Mark};
use super::submission::Submission;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::problem::suite::{Case, Suite};
use crate::problem::{Points, Test};
use crate::program::{Stage, lock};

struct Tally {
    results: Vec<Option<(CaseResult, Mark)>>,
    /// Cases that are not worth their cost, after the program has run into a limit.
    is_skipped: Vec<bool>,
    failures: Failures,
    done: usize,
}

pub fn run_suite(submission: &Submission, cancel: &Cancel) -> Result<Report> {
    let (problem, tools) = (submission.judge.problem, submission.judge.tools);
    let suite = problem.suite();
    let total = suite.cases.len();
    let tally = Mutex::new(Tally {
        results: vec![None; total],
        is_skipped: vec![false; total],
        failures: Failures::default(),
        done: 0,
    });
    (tools.progress)(Stage::Judging { done: 0, total });
    tools.runner.in_parallel(total, |case| {
        let cancel = cancel.when(|| lock(&tally).is_skipped[case]);
        let load = || cancel.check().and_then(|()| problem.load(case, &cancel));
        let trial = cancel.catch(submission.run_test(load, &cancel))?;
        let mut tally = lock(&tally);
        if let Some(trial) = trial {
            tally.results[case] = Some((CaseResult::of(&trial), mark(&suite.cases[case], &trial)));
            if trial.has_failed() {
                if trial.verdict.is_over_a_limit() {
                    score::moot_after(suite, case)
                        .into_iter()
                        .for_each(|moot| tally.is_skipped[moot] = true);
                }
                tally.failures.add(case, trial);
            }
        }
        tally.done += 1;
        (tools.progress)(Stage::Judging { done: tally.done, total });
        Ok(true)
    })?;
    let Tally { mut results, is_skipped, failures, .. } =
        tally.into_inner().unwrap_or_else(|poison| poison.into_inner());
    // Whether a skipped case had already been run is chance, and must not show.
    (0..total).filter(|case| is_skipped[*case]).for_each(|case| results[case] = None);
    let mut report = summarise(suite, &results);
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

pub fn run_one(submission: &Submission, test: Test, cancel: &Cancel) -> Result<Report> {
    let trial = submission.run_test(|| Ok(test), cancel)?;
    let cases = vec![CaseResult::of(&trial)];
    let mut report = Report { cases, is_single_input: true, ..Report::new(Verdict::Accepted) };
    if trial.has_failed() {
        report_failure(submission, trial, &[], &mut report, cancel)?;
    }
    Ok(report)
}

fn mark(case: &Case, trial: &Trial) -> Mark {
    let points = match trial.check.points {
        _ if trial.has_failed() => case.points_if_failed,
        Some(Points::Absolute(points)) => points,
        Some(Points::Fraction(fraction)) => fraction * case.points,
        None => case.points,
    };
    Mark { has_passed: !trial.has_failed(), points }
}

fn summarise(suite: &Suite, results: &[Option<(CaseResult, Mark)>]) -> Report {
    let case_mark = |case: usize| match &results[case] {
        Some((_, mark)) => *mark,
        None => Mark { has_passed: false, points: suite.cases[case].points_if_failed },
    };
    let (marks, full_marks) = (score::marks(suite, &case_mark), score::full_marks(suite));
    let points = |marks: &[(&str, Mark)], name: &str| {
        marks.iter().find(|(other, _)| *other == name).map_or(0.0, |(_, mark)| mark.points)
    };
    let result = |case: usize| results[case].as_ref().map(|(result, _)| result.clone());
    let groups =
        suite.root.walk().into_iter().filter(|group| group.own_cases().next().is_some()).map(
            |group| {
                let cases: Vec<_> = group.own_cases().filter_map(result).collect();
                let (earned, most) =
                    (points(&marks, &group.name), points(&full_marks, &group.name));
                GroupResult {
                    name: group.name.clone(),
                    skipped: group.own_cases().count() - cases.len(),
                    cases,
                    score: (most > 0.0).then_some(Score { earned, max: most.max(earned) }),
                }
            },
        );
    let earned = score::total(&marks);
    Report {
        score: Some(Score { earned, max: score::full(suite).max(earned) }),
        cases: (0..results.len()).filter_map(result).collect(),
        groups: groups.collect(),
        ..Report::new(Verdict::Accepted)
    }
}
