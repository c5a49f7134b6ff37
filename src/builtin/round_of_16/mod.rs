//! Korea's place in a World Cup group, goal by goal.

mod cases;
mod explain;
mod input;
mod mistakes;
#[cfg(test)]
mod oracle;
mod shrink;
#[warn(missing_docs)]
pub mod solver;
mod statement;
mod stream;
#[cfg(test)]
mod tests;

use self::input::Input;
use super::definition::{Builtin, Sources};
use crate::Text;

pub static PROBLEM: Builtin = Builtin {
    name: "round-of-16",
    number: "27077",
    aliases: &[],
    title: Text::new("Round of 16", "16강과 쿼리"),
    seconds: 1,
    memory_mb: 512,
    subtasks: &[],
    fields: &[
        ("GOALS_FOR", stream::GOALS_FOR),
        ("GOALS_AGAINST", stream::GOALS_AGAINST),
        ("POINTS", stream::POINTS),
        ("GOALS", stream::GOALS),
    ],
    statement: statement::statement,
    examples: &[
        "2 3 1\n0 2 1\n5 5 3\n5 2 6\n5\nportugal\nuruguay\nuruguay\nkorea\nkorea\n",
        "0 0 2\n0 0 2\n0 0 2\n0 0 2\n1\nkorea\n",
    ],
    solve: |input, sink| stream::solve(input, sink),
    validate: |tokens, _| Input::read(tokens).map(drop),
    explain: Some(|tokens, detail| Ok(explain::explain(&Input::read(tokens)?, detail))),
    is_contested: |_| false,
    profiles: &cases::PROFILES,
    groups: cases::groups,
    shrink: Some(shrink::shrink),
    mistakes: Some(mistakes::MISTAKES),
    dimensions: &[],
    sources: Sources {
        solver: include_str!("solver.rs"),
        stream: include_str!("stream.rs"),
        reference: include_str!("reference.c"),
        validator: include_str!("validator.cpp"),
    },
};
