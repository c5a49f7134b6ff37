//! What a program's runs have shown, kept as evidence for a diagnosis.

use std::collections::HashSet;
use std::sync::Arc;

use super::trial::Trial;
use super::verdict::Verdict;
use crate::inputs::Voucher;
use crate::text::fingerprint;

const MAX_DOUBTFUL: usize = 1000;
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
    /// Of those, the ones with an answer to compare with, and the ones without.
    pub checked: HashSet<u64>,
    pub unchecked: HashSet<u64>,
    /// Whether any answer was a reference's, and not a file's.
    pub has_used_reference: bool,
    pub doubtful: Vec<Arc<Trial>>,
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
        let trial = self.keep(trial);
        if trial.doubt().is_some() && self.doubtful.len() < MAX_DOUBTFUL {
            self.doubtful.push(trial.clone());
        }
        trial
    }

    pub(super) fn forget_warm(&mut self) {
        self.trials.retain(|trial| !trial.run.is_warm);
        self.small_passes.retain(|trial| !trial.run.is_warm);
    }

    fn notice(&mut self, trial: &Trial) {
        let is_accepted = trial.verdict == Verdict::Accepted;
        let input = fingerprint(&trial.test.input);
        self.inputs.insert(input);
        if trial.is_checked() {
            self.checked.insert(input);
            self.has_used_reference |= trial.test.provenance.voucher != Voucher::Author;
        } else if !trial.test.has_answer() {
            self.unchecked.insert(input);
        }
        self.has_passed_any |= is_accepted;
        self.largest_input_bytes = self.largest_input_bytes.max(trial.test.input.len());
        for (seen, first) in [
            (trial.check.has_other_layout, &mut self.other_layout),
            (trial.test.is_contested && trial.is_excused(), &mut self.contested),
            (is_accepted && flushes_every_line(trial), &mut self.flushing),
        ] {
            if seen && first.as_ref().is_none_or(|first| trial.test.name < *first) {
                *first = Some(trial.test.name.clone());
            }
        }
    }

    pub(super) fn keep(&mut self, trial: Trial) -> Arc<Trial> {
        let Trial { test, run, verdict, .. } = &trial;
        let is_telling = trial.has_failed()
            || (self.keeps_passes && !test.is_contested && trial.doubt().is_none());
        let size = size_of::<Trial>() + test.input.len() + test.expected.len() + run.output.len();
        // Small failures are the best evidence, so room is held back for them.
        let room = if trial.has_failed() && size < 1 << 16 { 2 * MAX_BYTES } else { MAX_BYTES };
        let is_kept = is_telling && !verdict.is_over_a_limit() && self.bytes + size <= room;
        let trial = Arc::new(trial);
        let is_small_pass =
            trial.verdict == Verdict::Accepted && trial.is_checked() && size < 1 << 14;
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
