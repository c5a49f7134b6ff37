//! A bomb goes round a circle of quiz players.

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
    name: "birthday-bomb",
    number: "9517",
    aliases: &["volim"],
    title: Text::new("Birthday Bomb", "아이 러브 크로아티아"),
    seconds: 1,
    memory_mb: 128,
    subtasks: &[],
    solve: |input, sink| stream::solve(input, sink),
    validate: |tokens, _| input::Input::read(tokens).map(drop),
};
