//! All that judging has found.

use std::sync::Arc;
use std::time::Duration;

use super::examiner::Trial;
use super::verdict::Verdict;
use crate::problem::Explanation;
use crate::program::Limits;
use crate::text::lang::Text;

pub struct Report {
    /// That of the first failing case.
    pub verdict: Verdict,
    pub score: Option<Score>,
    pub toolchain: Option<String>,
    pub limits: Option<Limits>,
    pub compiler_message: Option<Text>,
    pub cases: Vec<CaseResult>,
    pub groups: Vec<GroupResult>,
    pub searched: Option<Searched>,
    pub first_failure: Option<Arc<Trial>>,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Vec<Finding>,
    pub notes: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub earned: f64,
    pub most: f64,
}

#[derive(Clone, Debug)]
pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kib: u64,
    pub is_scored: bool,
}

/// A group that has cases of its own.
pub struct GroupResult {
    pub name: String,
    /// Those that were run.
    pub cases: Vec<CaseResult>,
    pub skipped: usize,
    /// If the group is worth points by itself.
    pub score: Option<Score>,
}

/// How far a random search went.
#[derive(Clone, Copy, Debug)]
pub struct Searched {
    pub seed: u64,
    pub runs: usize,
    pub time: Duration,
    pub was_interrupted: bool,
}

pub struct Counterexample {
    pub trial: Arc<Trial>,
    /// How many runs of the program shrinking took, if it was tried.
    pub shrinking_runs: Option<usize>,
    pub explanation: Option<Explanation>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub id: &'static str,
    pub message: Text,
    pub hint: Text,
}

impl Report {
    pub(super) fn new(verdict: Verdict) -> Report {
        Report {
            verdict,
            score: None,
            toolchain: None,
            limits: None,
            compiler_message: None,
            cases: Vec::new(),
            groups: Vec::new(),
            searched: None,
            first_failure: None,
            counterexample: None,
            diagnosis: Vec::new(),
            notes: Vec::new(),
        }
    }
}

impl CaseResult {
    pub(super) fn of(trial: &Trial) -> CaseResult {
        CaseResult {
            name: trial.test.name.clone(),
            // What is never held against a program is never shown as its failure either.
            verdict: if trial.has_failed() { trial.verdict } else { Verdict::Accepted },
            cpu: trial.run.cpu,
            wall: trial.run.wall,
            memory_kib: trial.run.memory_kib,
            is_scored: !trial.test.is_contested,
        }
    }
}

impl GroupResult {
    /// That of its first failing case; none if no case was run.
    pub fn verdict(&self) -> Option<Verdict> {
        let verdicts = || self.cases.iter().map(|case| case.verdict);
        verdicts().find(|verdict| *verdict != Verdict::Accepted).or(verdicts().next())
    }
}
