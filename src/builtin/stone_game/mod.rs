//! Two players take ever more stones from a row.

mod bands;
mod cases;
mod explain;
mod input;
mod mistakes;
#[cfg(test)]
mod oracle;
mod play;
mod shrink;
#[warn(missing_docs)]
pub mod solver;
mod statement;
mod stream;
#[cfg(test)]
mod tests;

use super::definition::{Builtin, Sources};
use crate::Text;

pub static PROBLEM: Builtin = Builtin {
    name: "stone-game",
    number: "31541",
    aliases: &[],
    title: Text::new("One-Dimensional Stone Game", "1차원 돌 게임 1"),
    seconds: 1,
    memory_mb: 1024,
    subtasks: &input::SUBTASKS,
    fields: &[("QUERIES", stream::QUERIES), ("STONES", stream::STONES)],
    statement: statement::statement,
    examples: &["3\n1\n4\n8\n"],
    solve: |input, sink| stream::solve(input, sink),
    validate: input::validate,
    explain: Some(explain::explain),
    is_contested: |_| false,
    profiles: &cases::PROFILES,
    groups: cases::groups,
    shrink: Some(shrink::shrink),
    mistakes: Some(mistakes::MISTAKES),
    dimensions: &[
        ("n", stream::STONES.max, |n| format!("1\n{n}\n")),
        ("T", stream::QUERIES.max, cases::queries),
    ],
    sources: Sources {
        solver: include_str!("solver.rs"),
        stream: include_str!("stream.rs"),
        reference: include_str!("reference.c"),
        validator: include_str!("validator.cpp"),
    },
};
