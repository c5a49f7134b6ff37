//! The built-in problems. A new one is a folder here and an entry in [`ALL`].

pub mod birthday_bomb;
mod builtin;
pub mod cases;
#[cfg(test)]
mod conformance;
mod judged;
mod random;
pub mod round_of_16;
mod statement;
pub mod stone_game;

pub use builtin::{Builtin, Detail, Reader};
pub use judged::Judged;

use crate::text::display::visible;
use crate::text::error::Result;
use crate::text::lang::closest;
use crate::tr;

pub static ALL: [&Builtin; 3] =
    [&round_of_16::PROBLEM, &stone_game::PROBLEM, &birthday_bomb::PROBLEM];

/// The problem with this name, number or alias.
pub fn find(name: &str) -> Result<&'static Builtin> {
    let wanted = name.replace('_', "-");
    let is_wanted = |known: &str| known.eq_ignore_ascii_case(&wanted);
    if let Some(problem) = ALL.iter().find(|problem| problem.names().any(is_wanted)) {
        return Ok(problem);
    }
    let known = ALL.map(|problem| format!("{} ({})", problem.name, problem.number)).join(", ");
    let shown = visible(name.as_bytes());
    Err(match closest(name, ALL.iter().flat_map(|problem| problem.names())) {
        Some(near) => tr!(
            "there is no problem `{shown}`\nhint: did you mean `{near}`?",
            "`{shown}` 문제는 없습니다\n도움말: 혹시 `{near}` 아닌가요?"
        ),
        None => tr!(
            "there is no problem `{shown}`\nhint: the built-in problems are {known}",
            "`{shown}` 문제는 없습니다\n도움말: 내장된 문제는 {known}입니다"
        ),
    }
    .into())
}
