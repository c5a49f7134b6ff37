//! Korea's place in a World Cup group, goal by goal.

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
    name: "round-of-16",
    number: "27077",
    aliases: &[],
    title: Text::new("Round of 16", "16강과 쿼리"),
    seconds: 1,
    memory_mb: 512,
    subtasks: &[],
    solve: |input, sink| stream::solve(input, sink),
    validate: |tokens, _| input::Input::read(tokens).map(drop),
};
