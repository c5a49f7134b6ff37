//! The sources that need no generator, one file each. `folder/sources.rs` chooses among them.

mod changes;
mod formatted;
mod guessed;
pub mod reversed;

use std::ops::Range;

pub use self::changes::Changes;
pub use self::formatted::{FORMAT_GROUP, Formatted};
pub use self::guessed::Guessed;
pub use self::reversed::Reversed;
use super::Inputs;
use super::provenance::Maker;
use super::source::{LIMITS_GROUP, Request};
use super::test::Test;
use crate::format::{self, shapes};

/// How many small random inputs `judge` runs from a source that stands in for a generator, and from
/// one that looks where the generator does not.
const SEEDS: u64 = 100;
const EXPLORING_SEEDS: u64 = 60;
const MEDIUM_SIZES: Range<u64> = 16..128;

fn small_requests(count: u64) -> Vec<Request> {
    (1..=count).map(Request::small).collect()
}

fn medium_size(seed: u64) -> u64 {
    MEDIUM_SIZES.start + seed % (MEDIUM_SIZES.end - MEDIUM_SIZES.start)
}

/// The first attempt has the seed itself, and no other attempt has another input's.
fn seed_of_attempt(seed: u64, attempt: u64) -> u64 {
    seed.wrapping_add(attempt << 40)
}

/// For a request of the `limits` group.
fn blank_at_limits(request: Request, inputs: &Inputs) -> Option<Test> {
    let (name, shape) = match request {
        Request::Medium(seed) => (format!("medium-{seed}"), shapes::LARGEST_RANDOM),
        Request::AtLimits(shape) => (shape.name.into(), shape),
        _ => return None,
    };
    let label = format::describe(shape.name, std::iter::empty());
    Some(inputs.blank(format!("{LIMITS_GROUP}/{name}"), Maker::Limits, label))
}
