//! A function's bounds, from constraints that are pasted into its `format.txt` or stand in its statement.

use std::path::Path;

use super::contents::table::text_of;
use super::{messages, prepared};
use crate::Text;
use crate::format::{Guess, from_constraints, lost_powers, seems_pasted};
use crate::text::examples::Examples;
use crate::text::statement::Statement;

/// With what may be amiss in them.
pub type Bounds = (Guess, Vec<Text>);

/// `file` has the examples.
pub fn in_statement(file: &Path, examples: &Examples) -> Option<Bounds> {
    let beside =
        ["README.md", prepared::STATEMENT, "statement.txt"].map(|name| file.with_file_name(name));
    [file.into()]
        .into_iter()
        .chain(beside)
        .find_map(|path| read(&path, &text_of(&path).ok()?, examples, false))
}

pub fn pasted(path: &Path, examples: &Examples) -> Option<Bounds> {
    read(path, &text_of(path).ok().filter(|text| seems_pasted(text))?, examples, true)
}

fn read(path: &Path, saved: &str, examples: &Examples, is_pasted: bool) -> Option<Bounds> {
    let text = Statement::of(saved).text;
    let guess = from_constraints(&text, examples, is_pasted)?;
    // A copy from a web page drops the raising, which a saved page keeps.
    let is_bound = |line: usize| {
        text == saved && saved.lines().nth(line - 1).is_some_and(|it| it.contains(['<', '≤']))
    };
    let powers = lost_powers(&text).into_iter().filter(|(line, ..)| is_bound(*line)).take(1);
    Some((
        guess,
        powers
            .map(|(line, number, power)| messages::lost_power(path, line, number, power))
            .collect(),
    ))
}
