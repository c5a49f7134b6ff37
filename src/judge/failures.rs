//! The failures worth keeping out of many: the first, and the smallest of each verdict.

use std::sync::Arc;

use super::trial::Trial;
use super::verdict::Verdict;

const SMALLEST_KEPT: usize = 3;

/// Each failure comes with its place in the order of the cases, or of the rounds.
#[derive(Default)]
pub struct Failures {
    first: Option<(usize, Arc<Trial>)>,
    smallest: Vec<(usize, Arc<Trial>)>,
}

impl Failures {
    pub fn add(&mut self, place: usize, trial: Arc<Trial>) {
        if self.first.as_ref().is_none_or(|(first, _)| place < *first) {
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

    pub fn first(&self) -> Option<&Arc<Trial>> {
        self.first.as_ref().map(|(_, trial)| trial)
    }

    /// A failure with this verdict on a longer input would be dropped at once.
    pub fn longest_worth_keeping(&self, verdict: Verdict) -> usize {
        let mut alike = self.smallest.iter().filter(|(_, trial)| trial.verdict == verdict);
        alike.nth(SMALLEST_KEPT - 1).map_or(usize::MAX, |(_, trial)| trial.test.input.len())
    }

    /// The smallest failures with the verdict of `first`, among those whose place counts; or else
    /// `first` itself.
    pub fn smallest_like(
        &self,
        first: &Arc<Trial>,
        counts: impl Fn(usize) -> bool,
    ) -> Vec<Arc<Trial>> {
        let alike = self
            .smallest
            .iter()
            .filter(|(place, trial)| trial.verdict == first.verdict && counts(*place));
        let smallest: Vec<_> = alike.map(|(_, trial)| trial.clone()).collect();
        if smallest.is_empty() { vec![first.clone()] } else { smallest }
    }
}
