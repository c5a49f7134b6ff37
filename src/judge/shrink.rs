//! The search loop that every problem's shrinking runs in: its memory, budget and progress.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use super::report::Shrinking;
use super::submission::Submission;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::program::Stage;
use crate::shrink::search::{Offer, Search};
use crate::{Cancel, Result, format};

struct Shrinker<'a> {
    submission: &'a Submission<'a>,
    cancel: &'a Cancel<'a>,
    current: Arc<Trial>,
    best: Arc<Trial>,
    /// The hashes of the inputs that were invalid, or did not fail in the same way.
    refused: HashSet<u64>,
    hasher: RandomState,
    runs: usize,
    /// Whether each smaller input must be one whose answer is sound.
    is_wary: bool,
}

/// Shrinks from the smallest failures, of which there is at least one, and gives the best result.
pub fn shrink(
    submission: &Submission,
    smallest: &[Arc<Trial>],
    cancel: &Cancel,
) -> Result<(Arc<Trial>, Shrinking)> {
    let usual_time = Duration::from_secs(if smallest[0].is_always_slow() { 4 } else { 10 });
    let time = submission.judge.options.shrink_time.unwrap_or(usual_time);
    let (best, shrinking) = attempt(submission, smallest, false, time, cancel)?;
    if !best.test.provenance.is_made_up() {
        return Ok((best, shrinking));
    }
    // Asking at every step is slow, and seldom needed.
    match cancel.catch(submission.is_sound(&best.test, cancel))? {
        Some(false) => attempt(submission, smallest, true, time, cancel),
        _ => Ok((best, shrinking)),
    }
}

/// The smallest input found, whether or not a failure on it would count.
pub fn shrink_unweighed(
    submission: &Submission,
    start: &Arc<Trial>,
    time: Duration,
    cancel: &Cancel,
) -> Result<Arc<Trial>> {
    attempt(submission, std::slice::from_ref(start), false, time, cancel).map(|(best, _)| best)
}

fn attempt(
    submission: &Submission,
    smallest: &[Arc<Trial>],
    is_wary: bool,
    time: Duration,
    cancel: &Cancel,
) -> Result<(Arc<Trial>, Shrinking)> {
    let judge = submission.judge;
    // Moves that know no grammar get stuck more easily, so they try every start.
    let (moves, starts) = match judge.problem.expertise().shrinker {
        Some(moves) => (moves, &smallest[..1]),
        None => (crate::shrink::shrink as _, smallest),
    };
    let mut shrinker = Shrinker {
        submission,
        cancel: &cancel.after(time),
        current: smallest[0].clone(),
        best: smallest[0].clone(),
        refused: HashSet::new(),
        hasher: RandomState::new(),
        runs: 0,
        is_wary,
    };
    let outcome = starts.iter().try_for_each(|start| {
        shrinker.current = start.clone();
        if let Some(format) = judge.format(&start.test, shrinker.cancel)? {
            format::shrink(&format.without_rules(), &mut shrinker)?;
        }
        moves(&mut shrinker)
    });
    let cut_short = match outcome {
        Err(error) if !error.is_cancellation() => return Err(error),
        _ => outcome.err().map(|error| error.kind),
    };
    Ok((shrinker.best, Shrinking::Tried { runs: shrinker.runs, cut_short }))
}

impl Shrinker<'_> {
    /// `None` if the input is not valid.
    fn run(&mut self, input: Vec<u8>) -> Result<Option<Arc<Trial>>> {
        let (bytes, runs) = (self.best.test.input.len(), self.runs);
        (self.submission.judge.tools.progress)(Stage::Shrinking { bytes, runs });
        let trial = self.submission.try_input(input, &self.current, self.cancel)?;
        self.runs += usize::from(trial.is_some());
        Ok(trial)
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
        self.cancel.check()?;
        let hash = self.hasher.hash_one(&candidate);
        if (candidate.len(), &candidate[..]) >= self.current.size() || self.refused.contains(&hash)
        {
            return Ok(Offer::Ignored);
        }
        match self.run(candidate)? {
            Some(trial)
                if trial.fails_like(&self.current)
                    && (!self.is_wary || self.submission.is_sound(&trial.test, self.cancel)?) =>
            {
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
        let wrong = self.run(input)?.filter(|trial| trial.verdict == Verdict::WrongAnswer);
        Ok(wrong.map(|trial| right_tokens(&trial)))
    }
}
