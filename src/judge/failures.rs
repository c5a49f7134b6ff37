//! The failures worth keeping out of many: the first, and the smallest of each verdict.

use std::sync::Arc;

use super::examiner::Trial;

const SMALLEST_KEPT: usize = 3;

/// Each failure comes with its place in the order of the cases, or of the rounds.
#[derive(Default)]
pub struct Failures {
    first: Option<(usize, Arc<Trial>)>,
    smallest: Vec<(usize, Arc<Trial>)>,
}

impl Failures {
    pub fn add(&mut self, place: usize, trial: Arc<Trial>) {
        if self.first_place().is_none_or(|first| place < first) {
            self.first = Some((place, trial.clone()));
        }
        let verdict = trial.verdict;
        self.smallest.push((place, trial));
        self.smallest.sort_by(|a, b| (a.1.size(), a.0).cmp(&(b.1.size(), b.0)));
        self.smallest.dedup_by(|a, b| a.1.size() == b.1.size() && a.1.verdict == b.1.verdict);
        let mut alike = 0;
        self.smallest.retain(|(_, other)| {
            alike += usize::from(other.verdict == verdict);
            other.verdict != verdict || alike <= SMALLEST_KEPT
        });
    }

    pub fn first_place(&self) -> Option<usize> {
        self.first.as_ref().map(|(place, _)| *place)
    }

    /// The first failure, and the smallest ones with its verdict among those whose place counts.
    pub fn finish(self, counts: impl Fn(usize) -> bool) -> Option<(Arc<Trial>, Vec<Arc<Trial>>)> {
        let (_, first) = self.first?;
        let alike = self
            .smallest
            .into_iter()
            .filter(|(place, trial)| trial.verdict == first.verdict && counts(*place));
        let smallest: Vec<_> = alike.map(|(_, trial)| trial).collect();
        let smallest = if smallest.is_empty() { vec![first.clone()] } else { smallest };
        Some((first, smallest))
    }
}
