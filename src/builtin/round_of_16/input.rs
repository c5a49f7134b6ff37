//! A whole input of the group, held in memory.

use std::fmt;

use super::solver::{Record, Team};
use super::stream::{SCORER, read_goals, read_table};
use crate::text::input::{StreamError, Tokens};
use crate::text::strict::Strict;

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub table: [Record; 4],
    pub goals: Vec<Team>,
}

impl Input {
    pub fn parse(bytes: &[u8]) -> Option<Input> {
        Input::read(&mut Strict::new(bytes)).ok()
    }

    pub fn read(tokens: &mut dyn Tokens) -> Result<Input, StreamError> {
        let table = read_table(tokens)?;
        let mut goals = Vec::new();
        read_goals(tokens, |scorer| {
            goals.push(scorer);
            Ok(())
        })?;
        Ok(Input { table, goals })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for Record { goals_for, goals_against, points } in self.table {
            writeln!(out, "{goals_for} {goals_against} {points}")?;
        }
        writeln!(out, "{}", self.goals.len())?;
        self.goals.iter().try_for_each(|scorer| writeln!(out, "{}", SCORER.words[*scorer as usize]))
    }
}
