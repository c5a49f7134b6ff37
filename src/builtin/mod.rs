//! The built-in problems. A new one is a folder here and an entry in [`ALL`].

pub mod birthday_bomb;

pub mod cases;
#[cfg(test)]
mod conformance;
mod definition;
pub mod messages;
mod problem;
pub mod round_of_16;
mod statement;
pub mod stone_game;

pub use self::definition::{Builtin, Detail, Reader};
pub use self::problem::BuiltinProblem;
use crate::Result;
use crate::text::lang::closest;
use crate::text::messages::did_you_mean;

pub static ALL: &[&Builtin] =
    &[&round_of_16::PROBLEM, &stone_game::PROBLEM, &birthday_bomb::PROBLEM];

/// The problem with this name, number or alias.
pub fn find(name: &str) -> Result<&'static Builtin> {
    let wanted = name.replace('_', "-");
    let is_wanted = |known: &str| known.eq_ignore_ascii_case(&wanted);
    if let Some(problem) = ALL.iter().find(|problem| problem.names().any(is_wanted)) {
        return Ok(problem);
    }
    let known = ALL.iter().map(|problem| format!("{} ({})", problem.name, problem.number));
    let near = closest(name, ALL.iter().flat_map(|problem| problem.names()));
    let hint = near.map_or(messages::builtins_are(Vec::from_iter(known).join(", ")), did_you_mean);
    Err(messages::no_such_problem(name).with_hint(hint))
}
