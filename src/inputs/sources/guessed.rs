//! Inputs from a format that is guessed from the samples, or read from a statement. They are small.

use std::sync::Arc;

use super::{SEEDS, seed_of_attempt, small_requests};
use crate::format::Guess;
use crate::inputs::{Draft, Inputs, Maker, Request, Source, Test, messages};
use crate::{Cancel, Result};

const GROUP: &str = "guess";
const STATED_GROUP: &str = "small";
const EDGE_CASES_GROUP: &str = "edge-cases";
const EDGE_CASES: u64 = 48;
/// A validator beside the guess may have further rules.
const ATTEMPTS: u64 = 20;

pub struct Guessed(pub Arc<Guess>);

impl Guessed {
    fn group(&self) -> &'static str {
        if self.0.constraints.is_some() { STATED_GROUP } else { GROUP }
    }
}

impl Source for Guessed {
    fn maker(&self) -> Maker {
        Maker::Guess
    }

    fn blank(&self, request: Request, inputs: &Inputs) -> Option<Test> {
        let (group, seed) = match request {
            Request::Small { seed, .. } => (self.group(), seed),
            Request::EdgeCase(seed) => (EDGE_CASES_GROUP, seed),
            _ => return None,
        };
        Some(inputs.blank(format!("{group}/{seed}"), Maker::Guess, messages::from_guess(seed)))
    }

    fn draft(
        &self,
        request: Request,
        attempt: u64,
        _: &Inputs,
        _: &Cancel,
    ) -> Result<Option<Draft>> {
        let input = match request {
            Request::Small { seed, .. } => self.0.input(seed_of_attempt(seed, attempt)),
            Request::EdgeCase(seed) => self.0.edge_case(seed_of_attempt(seed, attempt)),
            _ => None,
        };
        Ok(input.map(Draft::from))
    }

    fn attempts(&self, _: Request) -> u64 {
        ATTEMPTS
    }

    fn groups(&self, _: &Inputs, _: &Cancel) -> Result<Vec<(&'static str, Vec<Request>)>> {
        let edge_cases = (1..=EDGE_CASES).map(Request::EdgeCase).collect();
        Ok(vec![(self.group(), small_requests(SEEDS)), (EDGE_CASES_GROUP, edge_cases)])
    }
}
