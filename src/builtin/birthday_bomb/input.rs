//! A whole input of the bomb, held in memory.

use std::fmt;

use super::solver::{FUSE_SECONDS, Player, Question};
use super::stream::{self, REPLY};
use crate::text::input::{StreamError, Tokens};
use crate::text::strict::Strict;

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub first: Player,
    pub questions: Vec<Question>,
}

impl Input {
    pub fn parse(bytes: &[u8]) -> Option<Input> {
        Input::read(&mut Strict::new(bytes)).ok()
    }

    pub fn read(tokens: &mut dyn Tokens) -> Result<Input, StreamError> {
        let mut questions = Vec::new();
        let (first, _) = stream::read(tokens, |question| questions.push(question))?;
        Ok(Input { first, questions })
    }

    /// The running time at the end of each question.
    pub fn clock(&self) -> impl Iterator<Item = u32> {
        self.questions.iter().scan(0u32, |elapsed, question| {
            *elapsed = elapsed.saturating_add(question.seconds);
            Some(*elapsed)
        })
    }

    /// Whether an answer ends just as the bomb explodes. Right solutions disagree about that.
    pub fn is_contested(&self) -> bool {
        self.clock().any(|elapsed| elapsed == FUSE_SECONDS)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", self.first.number(), self.questions.len())?;
        self.questions.iter().try_for_each(|Question { seconds, reply }| {
            writeln!(out, "{seconds} {}", REPLY.words[*reply as usize])
        })
    }
}
