//! The tests that edits are sifted with.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use crate::inputs::{Mix, Test};
use crate::judge::{Submission, Trial};
use crate::program::lock;
use crate::{Cancel, Result};

const MAX_FAILING: usize = 24;
const MAX_FROM_SUITE: usize = 60;
const MAX_BYTES: usize = 16 << 10;

pub struct Probe {
    pub test: Test,
    /// How many edits it has been the end of.
    pub kills: AtomicUsize,
}

pub type Probes = [Arc<Probe>];

impl Probe {
    pub fn new(test: Test) -> Arc<Probe> {
        Arc::new(Probe { test, kills: AtomicUsize::new(0) })
    }
}

/// The counterexample; and then by turns the program's other small failures, and small cases from
/// all over the suite. Random inputs fill up a short suite.
pub fn first(
    submission: &Submission,
    counterexample: &Trial,
    cancel: &Cancel,
) -> Result<Vec<Arc<Probe>>> {
    let problem = submission.judge.problem;
    let is_fit = |test: &Test| test.input.len() <= MAX_BYTES && !test.is_contested;
    let failures = failures(submission);
    let mut failing =
        failures.iter().map(|trial| &trial.test).filter(|test| is_fit(test)).take(MAX_FAILING);
    let (mut tests, count) = (vec![counterexample.test.clone()], problem.suite().cases.len());
    for case in (0..count).step_by(count.div_ceil(MAX_FROM_SUITE).max(1)) {
        tests.extend(failing.next().cloned());
        tests.extend(Some(problem.load(case, cancel)?).filter(is_fit));
    }
    tests.extend(failing.cloned());
    for round in count..MAX_FROM_SUITE {
        let fresh = problem.inputs().fresh(Mix::Usual, (1, round), MAX_BYTES, cancel);
        let Some(test) = submission.judge.forgive(fresh, None)? else { continue };
        if test.provenance.may_be_unfair() || !test.has_answer() {
            break;
        }
        tests.push(test);
    }
    let mut seen = HashSet::new();
    Ok(tests.into_iter().filter(|test| seen.insert(test.input.clone())).map(Probe::new).collect())
}

/// The problem's own tests that the program has failed, other than by a limit, smallest first.
pub fn failures(submission: &Submission) -> Vec<Arc<Trial>> {
    let is_own = |test: &Test| !test.provenance.may_be_unfair() && !test.provenance.is_made_up();
    let mut trials = lock(&submission.history).trials();
    trials.retain(|trial| trial.has_failed() && is_own(&trial.test));
    trials
}
