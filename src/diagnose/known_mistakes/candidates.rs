//! The models of a program that no evidence has ruled out yet.

use std::cell::RefCell;
use std::sync::Arc;

use crate::diagnose::output_shape::{OutputShape, SHAPES, Vocabulary};
use crate::judge::{Trial, Verdict};
use crate::problem::mistakes::{Cause, Mistakes, Prediction, Simulator};
use crate::text::compare::tokens;

/// A program with more faults than this could be matched by chance.
const MAX_FAULTS: usize = 4;
const MAX_KNOWN: usize = 64;

#[derive(Clone)]
pub struct Candidate {
    /// A variant from each family.
    pub model: Vec<usize>,
    faults: usize,
    /// A bit for each of `SHAPES` through which the model has matched so far.
    shapes: u16,
}

impl Candidate {
    pub fn shape(&self) -> OutputShape {
        SHAPES[self.shapes.trailing_zeros() as usize]
    }
}

/// A trial, ready for models to be run on its input.
pub struct Observation {
    trial: Arc<Trial>,
    simulate: Simulator,
    /// The shapes that fit each prediction met so far. Very many models predict the same.
    known: RefCell<Vec<(Prediction, u16)>>,
}

impl Observation {
    pub fn new(mistakes: &Mistakes, trial: &Arc<Trial>) -> Option<Observation> {
        let simulate = (mistakes.simulator)(&trial.test.input)?;
        Some(Observation { simulate, known: RefCell::default(), trial: trial.clone() })
    }

    /// Those of `shapes` through which the model gives what the program gave.
    fn allows(&self, model: &[usize], shapes: u16, vocabulary: &Vocabulary) -> u16 {
        let (prediction, mut known) = ((self.simulate)(model), self.known.borrow_mut());
        if let Some((_, fitting)) = known.iter().find(|(other, _)| *other == prediction) {
            return shapes & fitting;
        }
        let fitting = self.shapes_for(&prediction, vocabulary);
        if known.len() < MAX_KNOWN {
            known.push((prediction, fitting));
        }
        shapes & fitting
    }

    fn shapes_for(&self, prediction: &Prediction, vocabulary: &Vocabulary) -> u16 {
        let shapes = (1 << SHAPES.len()) - 1;
        if self.trial.verdict == Verdict::RuntimeError {
            return if prediction.may_crash { shapes } else { 0 };
        }
        // An accepted output has no extra text, so none may make up for what a fault leaves out.
        if self.trial.verdict == Verdict::Accepted {
            let is_right = tokens(prediction.output.as_bytes()).eq(tokens(&self.trial.run.output));
            return if is_right { shapes } else { 0 };
        }
        let (answer, output) = (prediction.output.as_bytes(), &self.trial.run.output);
        let fits = |at: &usize| SHAPES[*at].fits(answer, output, vocabulary);
        (0..SHAPES.len()).filter(fits).map(|index| 1 << index).sum()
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
            vec![Candidate { model: Vec::new(), faults: 0, shapes: (1 << SHAPES.len()) - 1 }];
        for family in families {
            let extend = |stem: &Candidate, variant: usize| {
                let faults = stem.faults + usize::from(family[variant].is_some());
                let model = || [&stem.model[..], &[variant]].concat();
                (faults <= MAX_FAULTS).then(|| Candidate { model: model(), faults, ..*stem })
            };
            list = list
                .iter()
                .flat_map(|stem| (0..family.len()).filter_map(|variant| extend(stem, variant)))
                .collect();
        }
        Candidates { list, vocabulary }
    }

    pub fn rule_out(&mut self, mut observations: Vec<Observation>) {
        self.list.retain_mut(|candidate| {
            let refutes = |observation: &Observation| {
                candidate.shapes =
                    observation.allows(&candidate.model, candidate.shapes, &self.vocabulary);
                candidate.shapes == 0
            };
            let refuter = observations.iter().position(refutes);
            // What has refuted one model is likely to refute the next.
            refuter.inspect(|at| observations[..=*at].rotate_right(1)).is_none()
        });
        self.sort();
    }

    /// Holds only the best candidate to observations that are costly to run models on. Returns
    /// whether it has stood; if not, it is ruled out.
    pub fn best_stands(&mut self, observations: &[Observation]) -> bool {
        let Some(best) = self.list.first_mut() else { return false };
        let shape = 1 << best.shapes.trailing_zeros();
        let stands = observations
            .iter()
            .all(|observation| observation.allows(&best.model, shape, &self.vocabulary) != 0);
        if !stands {
            best.shapes &= !shape;
            self.list.retain(|candidate| candidate.shapes != 0);
            self.sort();
        }
        stands
    }

    fn sort(&mut self) {
        self.list.sort_by_cached_key(|candidate| {
            let faults = candidate.faults + usize::from(candidate.shape() != OutputShape::Exact);
            (faults, candidate.shapes.trailing_zeros())
        });
    }
}
