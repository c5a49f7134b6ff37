//! What a program's runs have shown, kept as evidence for a diagnosis.

use std::collections::HashSet;
use std::sync::Arc;

use super::trial::Trial;
use super::verdict::Verdict;
use crate::problem::fingerprint;

const MAX_SMALL_PASSES: usize = 2000;
/// How many bytes of trials are kept.
const MAX_BYTES: usize = 256 << 20;

/// A name is that of the first case, by name, in which a thing was seen.
#[derive(Default)]
pub struct History {
    pub has_passed_any: bool,
    pub largest_input_bytes: usize,
    /// The hashes of those that were judged.
    pub inputs: HashSet<u64>,
    /// How many runs were on a test with an answer, and on one without.
    pub answered: usize,
    pub unanswered: usize,
    pub other_layout: Option<String>,
    pub contested: Option<String>,
    pub flushing: Option<String>,
    /// Right answers are evidence only where there are known mistakes to compare them with.
    keeps_passes: bool,
    /// Those that ended by themselves.
    trials: Vec<Arc<Trial>>,
    bytes: usize,
    /// Those that passed on a small input, for telling what the failures have in common.
    pub small_passes: Vec<Arc<Trial>>,
}

/// Whether the run made about one write call for each of very many lines.
pub fn flushes_every_line(Trial { run, .. }: &Trial) -> bool {
    run.writes >= 100_000
        && run.writes <= 4 * run.output.iter().filter(|byte| **byte == b'\n').count() as u64
}

impl History {
    pub fn new(keeps_passes: bool) -> History {
        History { keeps_passes, ..History::default() }
    }

    /// For one of the tests that the verdict rests on.
    pub(super) fn add(&mut self, trial: Trial) -> Arc<Trial> {
        self.notice(&trial);
        self.keep(trial)
    }

    pub(super) fn forget_warm(&mut self) {
        self.trials.retain(|trial| !trial.run.is_warm);
        self.small_passes.retain(|trial| !trial.run.is_warm);
    }

    fn notice(&mut self, trial: &Trial) {
        let is_accepted = trial.verdict == Verdict::Accepted;
        self.inputs.insert(fingerprint(&trial.test.input));
        *if trial.test.is_unanswered { &mut self.unanswered } else { &mut self.answered } += 1;
        self.has_passed_any |= is_accepted;
        self.largest_input_bytes = self.largest_input_bytes.max(trial.test.input.len());
        for (seen, first) in [
            (trial.check.has_other_layout, &mut self.other_layout),
            (trial.is_excused(), &mut self.contested),
            (is_accepted && flushes_every_line(trial), &mut self.flushing),
        ] {
            if seen && first.as_ref().is_none_or(|first| trial.test.name < *first) {
                *first = Some(trial.test.name.clone());
            }
        }
    }

    pub(super) fn keep(&mut self, trial: Trial) -> Arc<Trial> {
        let Trial { test, run, verdict, .. } = &trial;
        let is_telling = trial.has_failed() || (self.keeps_passes && !test.is_contested);
        let size = size_of::<Trial>() + test.input.len() + test.expected.len() + run.output.len();
        // Small failures are the best evidence, so room is held back for them.
        let room = if trial.has_failed() && size < 1 << 16 { 2 * MAX_BYTES } else { MAX_BYTES };
        let is_kept = is_telling && !verdict.is_over_a_limit() && self.bytes + size <= room;
        let trial = Arc::new(trial);
        let is_small_pass = trial.verdict == Verdict::Accepted && size < 1 << 14;
        if is_small_pass && self.small_passes.len() < MAX_SMALL_PASSES {
            self.small_passes.push(trial.clone());
        }
        if is_kept {
            self.bytes += size;
            self.trials.push(trial.clone());
        }
        trial
    }

    /// Every trial that was kept, smallest input first. An input may come more than once.
    pub fn trials(&self) -> Vec<Arc<Trial>> {
        let mut trials = self.trials.clone();
        trials.sort_by(|a, b| a.size().cmp(&b.size()));
        trials
    }
}
