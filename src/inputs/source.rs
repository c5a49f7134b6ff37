//! The one trait that every source of inputs has.

use super::Inputs;
use super::provenance::Maker;
use super::test::Test;
use crate::format::Bound;
use crate::format::shapes::Shape;
use crate::{Cancel, Result, Text};

pub const LIMITS_GROUP: &str = "limits";

#[derive(Clone, Copy, Debug)]
pub enum Request {
    /// A small random input. A source may make them larger as the rounds of a search go by.
    Small {
        seed: u64,
        round: usize,
    },
    /// With sizes past those of a usual generator, and values over their whole range.
    Medium(u64),
    /// One of the usual hidden cases, though no sample is like it.
    EdgeCase(u64),
    AtLimits(Shape),
}

/// An input that nothing has validated yet.
#[derive(Default)]
pub struct Draft {
    pub input: Vec<u8>,
    pub bounds: Vec<Bound>,
    /// Says more than the label that its source gave beforehand.
    pub label: Option<Text>,
}

pub trait Source: Send + Sync {
    fn maker(&self) -> Maker;

    /// The test's name and provenance. `None` if it makes no such input.
    fn blank(&self, request: Request, inputs: &Inputs) -> Option<Test>;

    /// While the draft is `None` or is not valid, the next attempt is made.
    fn draft(
        &self,
        request: Request,
        attempt: u64,
        inputs: &Inputs,
        cancel: &Cancel,
    ) -> Result<Option<Draft>>;

    fn attempts(&self, _request: Request) -> u64 {
        1
    }

    /// What `judge` runs after the suite, in named groups.
    fn groups(&self, _: &Inputs, _: &Cancel) -> Result<Vec<(&'static str, Vec<Request>)>> {
        Ok(Vec::new())
    }

    /// How far an input from elsewhere takes the numbers whose bounds it knows.
    fn measure(&self, _input: &[u8], _: &Inputs, _: &Cancel) -> Result<Vec<Bound>> {
        Ok(Vec::new())
    }

    /// Ways to grow an input of this shape, the likeliest to matter first.
    fn dimensions(&self, _: Shape, _: &Inputs, _: &Cancel) -> Result<Vec<Dimension<'_>>> {
        Ok(Vec::new())
    }
}

/// An input that has not been made yet.
#[derive(Clone, Copy)]
pub struct Planned<'a> {
    pub(super) source: &'a dyn Source,
    pub request: Request,
}

pub struct Group<'a> {
    pub name: &'static str,
    /// Whether it stands in for a generator, so that a search draws the same inputs.
    pub is_usual: bool,
    pub members: Vec<Planned<'a>>,
}

/// The input of a size, if there is one.
pub type MakeSized<'a> = Box<dyn Fn(u64, &Cancel) -> Result<Option<Vec<u8>>> + 'a>;

pub struct Dimension<'a> {
    /// The size, and any others that grow along with it.
    pub names: Vec<String>,
    pub max: u64,
    pub make: MakeSized<'a>,
}

impl Request {
    pub fn small(seed: u64) -> Request {
        Request::Small { seed, round: 0 }
    }
}

impl From<Vec<u8>> for Draft {
    fn from(input: Vec<u8>) -> Draft {
        Draft { input, ..Draft::default() }
    }
}
