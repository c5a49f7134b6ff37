//! Generator profiles, and the named cases that a fixed suite is made of.

use crate::Text;
use crate::random::Random;

/// The name of the first group of every suite.
pub const EXAMPLES: &str = "examples";

/// A kind of random input.
pub struct Profile {
    pub name: &'static str,
    pub about: Text,
    /// Whether its inputs take so long to run that a search should seldom draw one.
    pub is_large: bool,
    pub(super) generate: fn(&mut Random) -> String,
}

impl Profile {
    pub fn input(&self, seed: u64) -> String {
        (self.generate)(&mut Random::new(seed))
    }
}

pub struct CaseGroup {
    pub name: String,
    pub cases: Vec<LazyCase>,
}

/// A case, made only when it is needed.
pub struct LazyCase {
    /// With its group's name in front, as in `corners/seat-8`.
    pub name: String,
    pub(super) make: Box<dyn Fn() -> String + Sync>,
}

impl LazyCase {
    pub fn input(&self) -> String {
        (self.make)()
    }
}

impl CaseGroup {
    pub(super) fn new(name: impl Into<String>) -> CaseGroup {
        CaseGroup { name: name.into(), cases: Vec::new() }
    }

    pub(super) fn add(
        &mut self,
        name: impl AsRef<str>,
        make: impl Fn() -> String + Sync + 'static,
    ) {
        self.cases.push(LazyCase {
            name: format!("{}/{}", self.name, name.as_ref()),
            make: Box::new(make),
        });
    }

    /// Adds the profile's inputs for the seeds from 1 to `seeds`.
    pub(super) fn add_seeds(&mut self, profile: &'static Profile, seeds: u64) {
        for seed in 1..=seeds {
            self.add(format!("{}-{seed}", profile.name), move || profile.input(seed));
        }
    }
}
