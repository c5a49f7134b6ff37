//! A whole input of the stone game, held in memory.

use std::collections::HashMap;
use std::fmt;

use super::stream::{QUERIES, STONES};
use crate::text::input::{Fault, Field, StreamError, Tokens};
use crate::text::strict::Strict;

/// The largest `n` of each subtask, and its points.
pub const SUBTASKS: [(u64, u32); 4] = [(20, 28), (1000, 34), (500_000, 133), (STONES.max, 155)];

pub fn read_each(
    tokens: &mut dyn Tokens,
    stones: Field,
    mut take: impl FnMut(u64) -> Result<(), Fault>,
) -> Result<(), StreamError> {
    let count = tokens.count(QUERIES)?;
    tokens.line_end()?;
    for done in 0..count {
        let n = tokens.number(stones).map_err(|error| error.after_items(done, count))?;
        take(n).map_err(|fault| tokens.reject(fault))?;
        tokens.line_end()?;
    }
    tokens.finish()
}

/// The number of stones in each query.
#[derive(Clone, Debug)]
pub struct Input(pub Vec<u64>);

impl Input {
    pub fn parse(bytes: &[u8]) -> Option<Input> {
        let mut rows = Vec::new();
        let keep = |n| {
            rows.push(n);
            Ok(())
        };
        read_each(&mut Strict::new(bytes), STONES, keep).ok().map(|()| Input(rows))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.0.len())?;
        self.0.iter().try_for_each(|n| writeln!(out, "{n}"))
    }
}

/// Also holds `n` to the bound of a subtask (counted from 0), and to being different each time.
pub fn validate(tokens: &mut dyn Tokens, subtask: Option<usize>) -> Result<(), StreamError> {
    let max = subtask.map_or(STONES.max, |index| SUBTASKS[index].0);
    let mut lines = HashMap::new();
    read_each(tokens, Field { max, ..STONES }, |n| match lines.insert(n, lines.len() + 2) {
        None => Ok(()),
        Some(line) => Err(Fault::Rule {
            en: format!("every n must be different, but {n} is on line {line} too"),
            ko: format!("n은 모두 달라야 하는데, {line}번째 줄에도 같은 값({n})이 있습니다"),
        }),
    })
}
