//! What an input is made of, and what can be wrong with it.

use std::io;
use std::ops::Range;

/// Where a fault lies, with the part of its line around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
    pub excerpt: Vec<u8>,
    /// The faulty bytes within `excerpt`.
    pub mark: Range<usize>,
}

/// The largest count that the forgiving reader takes, whatever the statement allows.
pub const MAX_COUNT: u64 = 100_000_000;
/// The longest token that any reader takes, in bytes.
pub const MAX_TOKEN: usize = 64;

/// A whole number of the input. The statement, the readers and the generators share its bounds.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub en: &'static str,
    pub ko: &'static str,
    pub min: u64,
    pub max: u64,
}

impl Field {
    /// The value of `token`, if it is all digits and within bounds.
    pub fn parse(&self, token: &[u8]) -> Option<u64> {
        let mut value = 0u64;
        for byte in token {
            let digit = char::from(*byte).to_digit(10)?;
            value = value.checked_mul(10)?.checked_add(u64::from(digit))?;
        }
        (!token.is_empty() && (self.min..=self.max).contains(&value)).then_some(value)
    }
}

/// A word of the input, from a fixed list.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub en: &'static str,
    pub ko: &'static str,
    pub words: &'static [&'static str],
}

/// What a reader wanted next.
#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Number(Field),
    Word(Choice),
    Space,
    LineEnd,
    End,
}

#[derive(Debug)]
pub enum Fault {
    /// The input holds no value at all.
    Empty,
    /// The input ends too soon.
    Missing(Expected),
    /// Something else stands there.
    Unexpected(Expected),
    /// Each value is fine, but together they break a rule of the problem.
    Rule { en: String, ko: String },
}

/// A fault and where it lies.
#[derive(Debug)]
pub struct InputError {
    pub fault: Fault,
    pub place: Place,
    /// Which item of a counted list was being read, from 1, and the count.
    pub item: Option<(u64, u64)>,
}

/// Why an input got no complete answer.
#[derive(Debug)]
pub enum StreamError {
    Input(Box<InputError>),
    Read(io::Error),
    Write(io::Error),
}

impl StreamError {
    pub fn at(place: Place, fault: Fault) -> StreamError {
        StreamError::Input(Box::new(InputError { fault, place, item: None }))
    }

    /// Records that the fault came after `done` of `count` items.
    pub fn after_items(mut self, done: u64, count: u64) -> StreamError {
        if let StreamError::Input(error) = &mut self {
            error.item = Some((done + 1, count));
        }
        self
    }
}

/// Named, bounded reads. A problem describes its input once against this, layout included;
/// the forgiving reader then skips the layout and the strict one enforces it.
pub trait Tokens {
    fn number(&mut self, field: Field) -> Result<u64, StreamError>;
    /// A number that says how many items follow.
    fn count(&mut self, field: Field) -> Result<u64, StreamError>;
    /// The index of the next word among the choices.
    fn word(&mut self, choice: Choice) -> Result<usize, StreamError>;
    fn space(&mut self) -> Result<(), StreamError>;
    fn line_end(&mut self) -> Result<(), StreamError>;
    fn finish(&mut self) -> Result<(), StreamError>;
    /// An error that points at the token last read.
    fn reject(&self, fault: Fault) -> StreamError;
}
