//! An input that is one step from the counterexample, and that the program gets right.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::sample::Sample;
use crate::judge::Trial;
use crate::program::lock;
use crate::{Cancel, Result, Text};

/// Two longer inputs cannot be compared at a glance.
const MAX_BYTES: usize = 1 << 10;
const MAX_TRIED: usize = 120;

pub struct Nearest {
    pub trial: Arc<Trial>,
    pub change: Text,
    pub has_same_answer: bool,
    /// Whether it shows a symmetry that the program breaks, or a condition. Other changes are mostly noise.
    pub teaches: bool,
}

/// A change that leaves the right answer alone says the most.
pub fn find(sample: &Sample, time: Duration, cancel: &Cancel) -> Result<Option<Nearest>> {
    let (submission, failing) = (sample.submission, &sample.failure.test);
    let format = sample.format.filter(|_| failing.input.len() <= MAX_BYTES && failing.has_answer());
    let Some(neighbours) = format.and_then(|it| it.neighbours(&failing.input)) else {
        return Ok(None);
    };
    let (steps, passing) =
        (Vec::from_iter(neighbours.all().take(MAX_TRIED)), Mutex::new(BTreeMap::new()));
    sample.for_at_most(time, steps.len(), cancel, |at, cancel| {
        let trial = sample.run(steps[at].input.clone(), cancel)?;
        let Some(trial) = trial.filter(|it| !it.has_failed() && !it.is_excused()) else {
            return Ok(true);
        };
        let has_other_answer = !trial.check.mode.matches(&failing.expected, &trial.test.expected);
        lock(&passing).insert((has_other_answer, at), trial);
        Ok(has_other_answer)
    })?;
    let best = lock(&passing).pop_first();
    let Some(((has_other_answer, at), trial)) = best else { return Ok(None) };
    let nearest = |trial| Nearest {
        trial,
        change: steps[at].change.clone(),
        has_same_answer: !has_other_answer,
        teaches: steps[at].is_rearranged && !has_other_answer,
    };
    Ok(submission.confirm(&trial, cancel)?.map(nearest))
}
