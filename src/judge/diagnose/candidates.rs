//! The models of a program that no evidence has ruled out yet.

use std::sync::Arc;

use super::views::{VIEWS, View, Vocabulary};
use crate::judge::{Trial, Verdict};
use crate::problem::mistakes::{Cause, Mistakes, Simulator};

/// A program with more faults than this could be matched by chance.
const MOST_FAULTS: usize = 4;

#[derive(Clone)]
pub struct Candidate {
    /// A variant from each family.
    pub model: Vec<usize>,
    faults: usize,
    /// A bit for each of `VIEWS` through which the model has matched so far.
    views: u16,
}

impl Candidate {
    pub fn view(&self) -> View {
        VIEWS[self.views.trailing_zeros() as usize]
    }
}

/// A trial, ready for models to be run on its input.
pub struct Witness {
    trial: Arc<Trial>,
    simulate: Simulator,
}

impl Witness {
    pub fn new(mistakes: &Mistakes, trial: &Arc<Trial>) -> Option<Witness> {
        Some(Witness { simulate: (mistakes.simulator)(&trial.test.input)?, trial: trial.clone() })
    }

    /// Those of `views` through which the model gives what the program gave.
    fn allows(&self, model: &[usize], views: u16, vocabulary: &Vocabulary) -> u16 {
        let prediction = (self.simulate)(model);
        if self.trial.verdict == Verdict::RuntimeError {
            return if prediction.may_crash { views } else { 0 };
        }
        let fits = |index: &usize| {
            views >> index & 1 == 1
                && VIEWS[*index].fits(
                    prediction.output.as_bytes(),
                    &self.trial.run.output,
                    vocabulary,
                )
        };
        (0..VIEWS.len()).filter(fits).map(|index| 1 << index).sum()
    }
}

/// Kept in order: the fewest faults first.
pub struct Candidates {
    pub list: Vec<Candidate>,
    vocabulary: Vocabulary,
}

impl Candidates {
    pub fn all(families: &[Vec<Option<Cause>>], vocabulary: Vocabulary) -> Candidates {
        let mut list =
            vec![Candidate { model: Vec::new(), faults: 0, views: (1 << VIEWS.len()) - 1 }];
        for family in families {
            let extend = |stem: &Candidate, variant: usize| {
                let faults = stem.faults + usize::from(family[variant].is_some());
                (faults <= MOST_FAULTS).then(|| Candidate {
                    model: [&stem.model[..], &[variant]].concat(),
                    faults,
                    ..*stem
                })
            };
            list = list
                .iter()
                .flat_map(|stem| (0..family.len()).filter_map(|variant| extend(stem, variant)))
                .collect();
        }
        Candidates { list, vocabulary }
    }

    pub fn rule_out(&mut self, mut witnesses: Vec<Witness>) {
        self.list.retain_mut(|candidate| {
            let refutes = |witness: &Witness| {
                candidate.views =
                    witness.allows(&candidate.model, candidate.views, &self.vocabulary);
                candidate.views == 0
            };
            let refuter = witnesses.iter().position(refutes);
            // What has refuted one model is likely to refute the next.
            refuter.inspect(|at| witnesses[..=*at].rotate_right(1)).is_none()
        });
        self.sort();
    }

    /// Holds only the best candidate to witnesses that are costly to run models on. Returns
    /// whether it has stood; if not, it is ruled out.
    pub fn best_stands(&mut self, witnesses: &[Witness]) -> bool {
        let Some(best) = self.list.first_mut() else { return false };
        let view = 1 << best.views.trailing_zeros();
        let stands = witnesses
            .iter()
            .all(|witness| witness.allows(&best.model, view, &self.vocabulary) != 0);
        if !stands {
            best.views &= !view;
            self.list.retain(|candidate| candidate.views != 0);
            self.sort();
        }
        stands
    }

    fn sort(&mut self) {
        self.list.sort_by_key(|candidate| {
            (
                candidate.faults + usize::from(candidate.view() != View::Exact),
                candidate.views.trailing_zeros(),
            )
        });
    }
}
