//! The search loop that every problem's shrinking runs in: its memory, budget and progress.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Instant;

use super::examiner::{Examiner, Trial};
use super::verdict::Verdict;
use crate::problem::search::{Offer, Search};
use crate::program::Stage;
use crate::text::error::{Error, Result};

pub struct Shrunk {
    pub best: Arc<Trial>,
    pub runs: usize,
    /// False if the time ran out, or the user stopped it.
    pub is_finished: bool,
}

struct Shrinker<'a> {
    examiner: &'a Examiner<'a>,
    current: Arc<Trial>,
    best: Arc<Trial>,
    /// The hashes of the inputs that were invalid, or did not fail in the same way.
    refused: HashSet<u64>,
    hasher: RandomState,
    runs: usize,
}

/// Shrinks from each start in turn, `first` and then `others`, and keeps the best.
pub fn shrink(examiner: &Examiner, first: &Arc<Trial>, others: &[Arc<Trial>]) -> Result<Shrunk> {
    let (current, best) = (first.clone(), first.clone());
    let mut shrinker = Shrinker {
        examiner,
        current,
        best,
        refused: HashSet::new(),
        hasher: RandomState::new(),
        runs: 0,
    };
    let deadline = Instant::now().checked_add(examiner.options.shrink_time);
    let outcome = examiner.workshop.until(deadline, || {
        [first].into_iter().chain(others).try_for_each(|start| {
            shrinker.current = start.clone();
            examiner.problem.shrink(&mut shrinker)
        })
    });
    match outcome {
        Ok(()) | Err(Error::Interrupted) => {
            Ok(Shrunk { best: shrinker.best, runs: shrinker.runs, is_finished: outcome.is_ok() })
        }
        Err(error) => Err(error),
    }
}

impl Shrinker<'_> {
    /// `None` if the input is not valid.
    fn run(&mut self, input: Vec<u8>) -> Result<Option<Arc<Trial>>> {
        (self.examiner.workshop.progress)(Stage::Shrinking {
            bytes: self.best.test.input.len(),
            runs: self.runs,
        });
        let Some(test) = self.examiner.problem.admit(input, self.current.test.rules)? else {
            return Ok(None);
        };
        self.runs += 1;
        self.examiner.retry(test, &self.current).map(Some)
    }
}

fn right_tokens(trial: &Trial) -> usize {
    trial.difference().map_or(0, |difference| difference.token)
}

impl Search for Shrinker<'_> {
    fn current(&self) -> &[u8] {
        &self.current.test.input
    }

    fn right_tokens(&self) -> usize {
        right_tokens(&self.current)
    }

    fn offer(&mut self, candidate: Vec<u8>) -> Result<Offer> {
        self.examiner.workshop.check_stop()?;
        let hash = self.hasher.hash_one(&candidate);
        if (candidate.len(), &candidate[..]) >= self.current.size() || self.refused.contains(&hash)
        {
            return Ok(Offer::Ignored);
        }
        match self.run(candidate)? {
            Some(trial) if trial.verdict == self.current.verdict => {
                if trial.size() < self.best.size() {
                    self.best = trial.clone();
                }
                self.current = trial;
                Ok(Offer::Taken)
            }
            trial => {
                self.refused.insert(hash);
                Ok(if trial.is_none() { Offer::Invalid } else { Offer::Useless })
            }
        }
    }

    fn probe(&mut self, input: Vec<u8>) -> Result<Option<usize>> {
        Ok(self
            .run(input)?
            .filter(|trial| trial.verdict == Verdict::WrongAnswer)
            .map(|trial| right_tokens(&trial)))
    }
}
