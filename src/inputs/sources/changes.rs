//! The problem's own tests, changed by a few steps. Only a validator can tell which are still valid.

use std::sync::OnceLock;

use super::{EXPLORING_SEEDS, seed_of_attempt, small_requests};
use crate::format::Format;
use crate::inputs::{Draft, Inputs, Maker, Request, Source, Test, messages};
use crate::random::Random;
use crate::{Cancel, Result};

const GROUP: &str = "changed";
const MAX_START_BYTES: usize = 4 << 10;
const MAX_STEPS: u64 = 6;
const ATTEMPTS: u64 = 4;

#[derive(Default)]
pub struct Changes {
    /// The inputs to start from, and the format that reads them.
    starts: OnceLock<Option<(Vec<Test>, Format)>>,
}

impl Changes {
    fn starts(&self, inputs: &Inputs, cancel: &Cancel) -> Result<&Option<(Vec<Test>, Format)>> {
        if let Some(starts) = self.starts.get() {
            return Ok(starts);
        }
        let mut samples = inputs.jury.samples(cancel)?;
        samples.retain(|test| test.input.len() <= MAX_START_BYTES);
        let shortest = samples.iter().min_by_key(|test| test.input.len());
        let format = shortest.map(|test| inputs.format(test, cancel)).transpose()?.flatten();
        Ok(self.starts.get_or_init(|| format.map(|format| (samples, format.without_rules()))))
    }
}

impl Source for Changes {
    fn maker(&self) -> Maker {
        Maker::Exploration
    }

    fn blank(&self, request: Request, inputs: &Inputs) -> Option<Test> {
        let Request::Small { seed, .. } = request else { return None };
        Some(inputs.blank(format!("{GROUP}/{seed}"), self.maker(), messages::from_changes()))
    }

    fn draft(
        &self,
        request: Request,
        attempt: u64,
        inputs: &Inputs,
        cancel: &Cancel,
    ) -> Result<Option<Draft>> {
        let Request::Small { seed, .. } = request else { return Ok(None) };
        let Some((starts, format)) = self.starts(inputs, cancel)? else { return Ok(None) };
        let mut random = Random::new(seed_of_attempt(seed, attempt));
        let start = &starts[seed as usize % starts.len()].input;
        let mut input = start.clone();
        // Each step may break a rule, so later attempts take fewer.
        for _ in 0..random.between(1, (MAX_STEPS >> attempt).max(1)) {
            let next = format.neighbours(&input).and_then(|all| all.any(&mut random));
            input = next.unwrap_or(input);
        }
        Ok((input != *start).then(|| input.into()))
    }

    fn attempts(&self, _: Request) -> u64 {
        ATTEMPTS
    }

    fn groups(&self, _: &Inputs, _: &Cancel) -> Result<Vec<(&'static str, Vec<Request>)>> {
        Ok(vec![(GROUP, small_requests(EXPLORING_SEEDS))])
    }
}
