//! The small edits that could be made to a source. `kinds.toml` lists the kinds.

mod edit;
mod moves;
mod operands;
mod statements;
mod words;

use std::collections::HashSet;

use crate::{Cancel, Result};
use serde::Deserialize;

pub use self::edit::Edit;
pub use self::statements::deleted;
use crate::syntax::{Outline, TokenRole};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    kinds: Vec<Kind>,
}

#[derive(Deserialize)]
struct Kind {
    mends: f64,
    changes: Vec<Change>,
}

#[derive(Deserialize)]
struct Change {
    languages: Option<Vec<String>>,
    roles: Option<Vec<TokenRole>>,
    #[serde(flatten)]
    rewrite: Rewrite,
}

#[derive(Deserialize)]
#[serde(tag = "rewrite", rename_all = "lowercase")]
enum Rewrite {
    /// Any member of a set, for any other.
    Twins {
        sets: Vec<Vec<String>>,
    },
    Replace {
        from: String,
        to: Vec<String>,
    },
    Number(words::Amounts),
    /// Another variable in scope, or another member.
    Name,
    /// Another of the source's literals, or the same one spelt as in the expected output.
    Literal,
    /// After an operand.
    Append {
        texts: Vec<String>,
    },
    /// What stands on the two sides of these symbols, and two indices.
    Exchange {
        around: Vec<String>,
    },
    /// `f(x)` becomes `x`.
    Unwrap,
    Delete,
    /// A statement goes into or out of a block.
    Move,
}

/// All the edits, the likeliest first. `expected` is the output that the program failed to give.
pub fn all(outline: &Outline, expected: &str, cancel: &Cancel) -> Result<Vec<Edit>> {
    let table: Table = toml::from_str(include_str!("kinds.toml")).expect("the table is tested");
    let (mut edits, mut seen) = (Vec::new(), HashSet::new());
    for kind in table.kinds {
        let made: Vec<_> = kind
            .changes
            .iter()
            .map(|change| change.edits(outline, expected, cancel))
            .collect::<Result<_>>()?;
        let made = made.into_iter().flatten();
        let new: Vec<_> = made
            .filter(|edit| edit.is_sound(outline) && seen.insert(edit.splices.clone()))
            .collect();
        let chance = kind.mends / new.len() as f64;
        edits.extend(new.into_iter().map(|edit| Edit { chance, ..edit }));
    }
    edits.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    Ok(edits)
}

impl Change {
    fn edits(&self, outline: &Outline, expected: &str, cancel: &Cancel) -> Result<Vec<Edit>> {
        cancel.check()?;
        let lists_ours = |those: &Vec<String>| those.iter().any(|it| it == outline.syntax.name);
        if !self.languages.as_ref().is_none_or(lists_ours) {
            return Ok(Vec::new());
        }
        let roles = self.roles.as_deref().unwrap_or(&[TokenRole::Code]);
        let sites: Vec<_> =
            (0..outline.tokens.len()).filter(|at| roles.contains(&outline.roles[*at])).collect();
        Ok(match &self.rewrite {
            Rewrite::Twins { sets } => {
                let pairs = sets.iter().flat_map(|set| set.iter().map(move |from| (from, set)));
                pairs.flat_map(|(from, to)| words::replaced(outline, &sites, from, to)).collect()
            }
            Rewrite::Replace { from, to } => words::replaced(outline, &sites, from, to),
            Rewrite::Number(amounts) => words::numbers(outline, &sites, amounts),
            Rewrite::Name => words::names(outline, &sites, cancel)?,
            Rewrite::Literal => words::literals(outline, &sites, expected),
            Rewrite::Append { texts } => operands::appended(outline, &sites, texts),
            Rewrite::Exchange { around } => operands::exchanged(outline, &sites, around),
            Rewrite::Unwrap => operands::unwrapped(outline, &sites),
            Rewrite::Delete => statements::deleted(outline),
            Rewrite::Move => moves::all(outline),
        })
    }
}

#[cfg(test)]
mod tests;
