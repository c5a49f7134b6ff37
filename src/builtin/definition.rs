//! All that a built-in problem declares about itself.

use std::io::{Read, Write};

use super::cases::{CaseGroup, Profile};
use super::statement::Statement;
use crate::problem::Explanation;
use crate::problem::mistakes::Mistakes;
use crate::problem::search::Moves;
use crate::text::input::{Field, StreamError, Tokens};
use crate::text::lang::Text;
use crate::text::scan::Scanner;

pub type Reader<'a> = Scanner<Box<dyn Read + 'a>>;
type SizedInput = fn(u64) -> String;
type Explain = fn(&mut dyn Tokens, Detail) -> Streamed<Explanation>;
type Streamed<T> = Result<T, StreamError>;

pub struct Builtin {
    pub name: &'static str,
    /// Its number on Baekjoon Online Judge.
    pub number: &'static str,
    pub aliases: &'static [&'static str],
    /// In Korean, the original title.
    pub title: Text,
    pub seconds: u32,
    pub memory_mb: u32,
    /// The largest `n` that each subtask allows, and its points. Each includes those before it.
    pub subtasks: &'static [(u64, u32)],
    /// The input's numbers, each with the name that the C++ validator knows its bounds by.
    pub fields: &'static [(&'static str, Field)],
    pub statement: fn() -> Statement,
    pub examples: &'static [&'static str],

    pub solve: fn(&mut Reader, &mut dyn Write) -> Streamed<()>,
    /// Reads a whole input, held to a subtask (counted from 0) if one is given.
    pub validate: fn(&mut dyn Tokens, Option<usize>) -> Streamed<()>,
    pub explain: Option<Explain>,
    /// Whether right solutions disagree about this valid input.
    pub is_contested: fn(&[u8]) -> bool,

    /// From the smallest inputs to the largest.
    pub profiles: &'static [Profile],
    /// The groups of the suite after the examples; one for each subtask, if there are any.
    pub groups: fn() -> Vec<CaseGroup>,
    /// Without moves of its own, it gets those that need no grammar.
    pub shrink: Option<Moves>,
    pub mistakes: Option<Mistakes>,
    /// Ways in which its input grows: a name, the largest size, and the input of a size.
    pub dimensions: &'static [(&'static str, u64, SizedInput)],
    pub sources: Sources,
}

/// Files that are exported as they stand.
pub struct Sources {
    pub solver: &'static str,
    pub stream: &'static str,
    /// A right solution in C, which every contest system can build.
    pub reference: &'static str,
    /// The body of an input validator in C++.
    pub validator: &'static str,
}

/// How much of a long explanation to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Enough to stand under a counterexample.
    Brief,
    Usual,
    Everything,
}

impl Builtin {
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name, self.number].into_iter().chain(self.aliases.iter().copied())
    }

    pub fn max_score(&self) -> u32 {
        self.subtasks.iter().map(|(_, points)| *points).reduce(|a, b| a + b).unwrap_or(100)
    }

    pub fn answer(&self, input: &[u8]) -> Streamed<Vec<u8>> {
        let mut output = Vec::new();
        (self.solve)(&mut Scanner::new(Box::new(input)), &mut output)?;
        Ok(output)
    }
}
