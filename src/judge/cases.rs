//! Running a problem's fixed cases.

use std::sync::Mutex;

use super::examiner::{Examiner, Trial};
use super::failures::Failures;
use super::investigate::{investigate, present};
use super::report::{CaseResult, GroupResult, Report, Score};
use super::score::{self, Mark};
use super::verdict::Verdict;
use crate::problem::suite::{Case, Suite};
use crate::problem::{Points, Test};
use crate::program::{Stage, lock};
use crate::text::display::visible;
use crate::text::error::Result;
use crate::tr;

struct Tally {
    results: Vec<Option<(CaseResult, Mark)>>,
    /// Cases that are not worth their cost, after the program has run into a limit.
    is_skipped: Vec<bool>,
    failures: Failures,
    done: usize,
}

pub fn run_suite(examiner: &Examiner) -> Result<Report> {
    let suite = examiner.problem.suite();
    let total = suite.cases.len();
    let tally = Mutex::new(Tally {
        results: vec![None; total],
        is_skipped: vec![false; total],
        failures: Failures::default(),
        done: 0,
    });
    (examiner.workshop.progress)(Stage::Judging { done: 0, total });
    examiner.workshop.in_parallel(total, |case| {
        let is_skipped = || lock(&tally).is_skipped[case];
        let trial = if is_skipped() {
            None
        } else {
            examiner.judge(|| examiner.problem.load(case), &is_skipped)?
        };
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
        (examiner.workshop.progress)(Stage::Judging { done: tally.done, total });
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
        let name = visible(examiner.problem.name().as_bytes());
        return Err(tr!(
"the tests of {name} gave {earned} points, more than its stated full score of {most}\nThis is a fault of the problem, not of the program being judged.",
"{name}: 테스트 점수의 합({earned}점)이 정해진 만점({most}점)을 넘습니다\n채점할 프로그램이 아니라 문제 쪽의 잘못입니다."
).into());
    }
    if let Some(first) = failures.first() {
        let smallest = failures.smallest_like(first, |case| !is_skipped[case]);
        investigate(examiner, first.clone(), smallest, &mut report)?;
    }
    Ok(report)
}

pub fn run_one(examiner: &Examiner, test: Test) -> Result<Report> {
    let mut report = Report::new(Verdict::Accepted);
    if let Some(trial) = examiner.judge(|| Ok(test), &|| false)? {
        report.cases.push(CaseResult::of(&trial));
        if trial.has_failed() {
            report.verdict = trial.verdict;
            report.counterexample = Some(present(examiner, trial.clone(), None));
            report.first_failure = Some(trial);
        }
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
                    score: (most > 0.0).then_some(Score { earned, most: most.max(earned) }),
                }
            },
        );
    let earned = score::total(&marks);
    Report {
        score: Some(Score { earned, most: score::full(suite).max(earned) }),
        cases: (0..results.len()).filter_map(result).collect(),
        groups: groups.collect(),
        ..Report::new(Verdict::Accepted)
    }
}
