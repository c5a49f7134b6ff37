//! A bomb goes round a circle of quiz players.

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
use crate::text::input::Field;

pub static PROBLEM: Builtin = Builtin {
    name: "birthday-bomb",
    number: "9517",
    aliases: &["volim"],
    title: Text::new("Birthday Bomb", "아이 러브 크로아티아"),
    seconds: 1,
    memory_mb: 128,
    subtasks: &[],
    // Fewer than three questions cannot use up the fuse.
    fields: &[
        ("FIRST", stream::FIRST),
        ("QUESTIONS", Field { min: 3, ..stream::QUESTIONS }),
        ("SECONDS", stream::SECONDS),
    ],
    statement: statement::statement,
    examples: &[
        "1\n5\n20 T\n50 T\n80 T\n50 T\n30 T\n",
        "3\n5\n100 T\n100 N\n100 T\n100 T\n100 N\n",
        "5\n6\n70 T\n50 P\n30 N\n50 T\n30 P\n80 T\n",
    ],
    solve: |input, sink| stream::solve(input, sink),
    validate: |tokens, _| Input::read(tokens).map(drop),
    explain: Some(|tokens, detail| Ok(explain::explain(&Input::read(tokens)?, detail))),
    is_contested: |bytes| Input::parse(bytes).is_some_and(|input| input.is_contested()),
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
