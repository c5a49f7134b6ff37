//! Two players take ever more stones from a row.

mod input;
#[cfg(test)]
mod oracle;
#[warn(missing_docs)]
pub mod solver;
mod stream;
#[cfg(test)]
mod tests;

use super::Builtin;
use crate::text::lang::Text;

pub static PROBLEM: Builtin = Builtin {
    name: "stone-game",
    number: "31541",
    aliases: &[],
    title: Text::new("One-Dimensional Stone Game", "1차원 돌 게임 1"),
    seconds: 1,
    memory_mb: 1024,
    subtasks: &input::SUBTASKS,
    solve: |input, sink| stream::solve(input, sink),
    validate: input::validate,
};
