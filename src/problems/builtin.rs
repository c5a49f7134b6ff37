//! All that a built-in problem declares about itself.

use std::io::{Read, Write};

use crate::text::input::{StreamError, Tokens};
use crate::text::lang::Text;
use crate::text::scan::Scanner;

pub type Reader<'a> = Scanner<Box<dyn Read + 'a>>;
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
    /// The largest size that each subtask allows, and its points. Each includes those before it.
    pub subtasks: &'static [(u64, u32)],
    pub solve: fn(&mut Reader, &mut (dyn Write + Send)) -> Streamed<()>,
    /// Reads a whole input, held to a subtask (counted from 0) if one is given.
    pub validate: fn(&mut dyn Tokens, Option<usize>) -> Streamed<()>,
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
