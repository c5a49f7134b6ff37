//! What the unit tests share: above all, a way to judge with no process.

mod checks;
mod desk;
mod fake;
pub mod learners;

use proptest::test_runner::{Config, RngSeed};

pub use self::checks::*;
pub use self::desk::{Desk, with_tests};
pub use self::fake::*;

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9517), failure_persistence: None, ..Config::default() }
}
