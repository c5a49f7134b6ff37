//! Running a checked build where the plain one has passed.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::counterexample::report_failure;
use super::messages;
use super::report::{CaseResult, Report};
use super::submission::{CHECKED, Submission};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::format::shapes::Scale;
use crate::inputs::{Evidence, Test};
use crate::problem::{Check, Problem};
use crate::runtime::Fault;
use crate::{Cancel, Result};

/// Of the suite, and of each scale of the `limits` group, an accepted program is checked on this many tests.
const TESTS_CHECKED: usize = 4;

/// The suite's first and slowest cases, and then some at the limits.
pub fn tests_to_check(
    problem: &dyn Problem,
    report: &Report,
    cancel: &Cancel,
) -> Result<Vec<Test>> {
    let cases = &problem.suite().cases;
    let mut slowest: Vec<_> = report.cases.iter().collect();
    slowest.sort_by_key(|case| Reverse(case.cpu));
    let slowest = slowest.iter().filter_map(|ran| cases.iter().position(|it| it.name == ran.name));
    let chosen: BTreeSet<_> =
        (0..cases.len()).take(TESTS_CHECKED / 2).chain(slowest.take(TESTS_CHECKED / 2)).collect();
    let mut tests: Vec<_> =
        chosen.into_iter().map(|case| problem.load(case, cancel)).collect::<Result<_>>()?;
    for scale in [Scale::Small, Scale::Large] {
        tests.extend(problem.inputs().at_limits(scale, TESTS_CHECKED, cancel)?);
    }
    Ok(tests)
}

/// With no answers to go by, a fault that the checked build catches is the only sign of a wrong one.
pub fn run_without_answers(
    submission: &Submission,
    report: &mut Report,
    cancel: &Cancel,
) -> Result<()> {
    let Some(checked) = submission.instrumented(|build| build.checked(), cancel)? else {
        return Ok(());
    };
    let tests = tests_to_check(submission.judge.problem, report, cancel)?;
    let faulty = submission.judge.tools.runner.find(tests.len(), |at| {
        let run = checked.execute(&tests[at].input, CHECKED, cancel)?;
        let fault = (checked.runtime.fault)(&checked.program.stderr(&run), &checked.program.shown);
        let is_sure = fault.is_some_and(|(fault, line)| {
            line.is_some() && !matches!(fault, Fault::StackOverflow(_) | Fault::Other)
        });
        Ok(is_sure.then(|| Trial {
            test: tests[at].clone(),
            run,
            verdict: Verdict::RuntimeError,
            check: Check::default(),
            evidence: Evidence::Sound,
            stderr: String::new(),
        }))
    })?;
    let Some(trial) = faulty.map(Arc::new) else { return Ok(()) };
    report.cases.push(CaseResult::of(&trial));
    report.score.iter_mut().for_each(|score| score.earned = 0.0);
    report_failure(submission, trial, &[], report, cancel)?;
    report
        .counterexample
        .iter_mut()
        .for_each(|it| it.doubts.push(messages::only_in_checked_build()));
    Ok(())
}
