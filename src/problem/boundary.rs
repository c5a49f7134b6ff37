//! Tests at a problem's bounds, and inputs that grow towards them.

use std::time::Duration;

use super::test::Test;
use crate::{Cancel, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Small,
    Large,
}

/// The name of the tests that come from a guessed format.
pub const GUESS_GROUP: &str = "guess";

pub trait BoundaryTests: Sync {
    /// If they stand in for a generator: the name of their group, and how many seeds `judge` runs.
    fn random(&self) -> Option<(&'static str, u64)> {
        None
    }

    /// Also says how far each of them takes each number of the input.
    fn tests(&self, scale: Scale, cancel: &Cancel) -> Result<(Vec<Test>, Vec<Bound>)>;
    /// A small random test, for when a problem's own generators have no more to give.
    fn generate(&self, seed: u64, cancel: &Cancel) -> Result<Option<Test>>;
    /// A random test with sizes past those of a usual generator, and values over their whole range.
    fn generate_medium(&self, seed: u64, cancel: &Cancel) -> Result<Option<Test>>;
    /// Ways to grow an input of the failing test's shape, the likeliest to matter first.
    fn dimensions(&self, failing: &Test, cancel: &Cancel) -> Result<Vec<Dimension<'_>>>;
}

/// How far one number of the input was tested.
#[derive(Clone, Debug)]
pub struct Bound {
    /// Tells apart numbers of the same name, and orders them.
    pub site: usize,
    pub name: String,
    pub tested: u64,
    pub max: u64,
}

/// The test of a size, with the time that the reference took on it; `None` if there is no valid one.
pub type MakeSized<'a> = Box<dyn Fn(u64, &Cancel) -> Result<Option<(Test, Duration)>> + 'a>;

pub struct Dimension<'a> {
    /// The size, and any others that grow along with it.
    pub names: Vec<String>,
    pub max: u64,
    pub make: MakeSized<'a>,
}
