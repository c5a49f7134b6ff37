//! All that judging has found.

use std::sync::Arc;
use std::time::Duration;

use super::trial::Trial;
use super::verdict::Verdict;
use crate::format::Bound;
use crate::inputs::Evidence;
use crate::problem::Explanation;
use crate::program::Limits;
use crate::{ErrorKind, Text};

#[derive(Default)]
pub struct Report {
    /// That of the first failing case.
    pub verdict: Verdict,
    pub is_single_input: bool,
    pub largest_input_bytes: usize,
    pub distinct_inputs: usize,
    /// How many of them had an answer to compare with, and how many had none.
    pub answers_checked: usize,
    pub unchecked: usize,
    /// Whether any answer was a reference's, and not a file's.
    pub has_used_reference: bool,
    /// Failures that change no verdict, the smallest first.
    pub doubtful: Vec<Arc<Trial>>,
    /// How far the tests took each number of the input.
    pub bounds: Vec<Bound>,
    /// Whether the last counterexample for this source now passes, if there was one.
    pub is_mended: Option<bool>,
    /// Its verdict, if it does not.
    pub last_verdict: Option<Verdict>,
    /// Why some cases were not run, other than that a limit had settled the score.
    pub cut_short: Option<CutShort>,
    pub score: Option<Score>,
    pub toolchain: Option<String>,
    pub limits: Option<Limits>,
    pub compiler_message: Option<Text>,
    pub notes: Vec<Text>,
    pub cases: Vec<CaseResult>,
    pub groups: Vec<GroupResult>,
    pub searched: Option<Searched>,
    pub first_failure: Option<Arc<Trial>>,
    pub counterexample: Option<Counterexample>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub earned: f64,
    pub max: f64,
}

#[derive(Clone, Debug)]
pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kib: u64,
    pub is_scored: bool,
    /// False if it neither passed nor failed, for want of an answer that can be relied on.
    pub is_decided: bool,
    pub is_warm: bool,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CutShort {
    Interrupted,
    /// Failures took long, and the rest could not change the score.
    SlowFailures,
    /// Every case had failed slowly. The rest might have earned points.
    NothingPassed,
    /// A slow case was left out, since a failure had settled the score.
    SlowCase,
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
    /// The smallest failures like the first, for shrinking to start from.
    pub(super) starts: Vec<Arc<Trial>>,
    pub trial: Arc<Trial>,
    pub shrinking: Shrinking,
    /// A run on the same input that came out differently.
    pub other_outcome: Option<Arc<Trial>>,
    /// What is odd about the failing test itself.
    pub doubts: Vec<Text>,
    pub explanation: Option<Explanation>,
}

pub enum Shrinking {
    NotTried,
    TooLarge,
    /// With the reason.
    Impossible(Text),
    /// With how many runs of the program it took, and why it was cut short, if it was.
    Tried {
        runs: usize,
        cut_short: Option<ErrorKind>,
    },
}

impl Shrinking {
    pub fn runs(&self) -> Option<usize> {
        if let Shrinking::Tried { runs, .. } = self { Some(*runs) } else { None }
    }
}

impl Report {
    pub(super) fn new(verdict: Verdict) -> Report {
        Report { verdict, ..Report::default() }
    }

    /// Takes an ordinary run on the first failure in place of a warm one.
    pub(super) fn confirm(&mut self, first: Arc<Trial>) {
        let cases =
            self.groups.iter_mut().flat_map(|group| &mut group.cases).chain(&mut self.cases);
        cases.filter(|it| it.name == first.test.name).for_each(|it| *it = CaseResult::of(&first));
        let shown = self
            .counterexample
            .iter_mut()
            .flat_map(|it| it.starts.iter_mut().chain([&mut it.trial]));
        shown.filter(|it| it.test.input == first.test.input).for_each(|it| *it = first.clone());
        self.first_failure = Some(first);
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
            is_warm: trial.run.is_warm,
            is_scored: !trial.test.is_contested && trial.doubt().is_none() || trial.has_failed(),
            is_decided: trial.evidence == Evidence::Sound,
        }
    }
}

impl GroupResult {
    /// That of its first failing case; none if no case has passed or failed.
    pub fn verdict(&self) -> Option<Verdict> {
        let verdicts = || self.cases.iter().filter(|case| case.is_decided).map(|case| case.verdict);
        verdicts().find(|verdict| *verdict != Verdict::Accepted).or(verdicts().next())
    }
}
