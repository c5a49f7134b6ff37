//! The small edits that could be made to a source. `kinds.toml` lists the kinds.

mod moves;
mod operands;
mod statements;
mod words;

use std::collections::HashSet;
use std::ops::Range;

use serde::Deserialize;

use super::syntax::{Outline, Purpose};
use crate::program::Language;

/// Pieces of the text, in order, each with what replaces it. No line is added or taken away.
#[derive(Clone, Debug, Default)]
pub struct Edit {
    pub splices: Vec<(Range<usize>, String)>,
    /// How likely it is to mend the program, beside the other edits.
    pub chance: f64,
}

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
    languages: Option<Vec<Language>>,
    purposes: Option<Vec<Purpose>>,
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

impl Edit {
    fn of(bytes: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { splices: vec![(bytes, text.into())], chance: 0.0 }
    }

    pub fn apply(&self, text: &str) -> String {
        self.apply_within(text, 0..text.len())
    }

    /// What becomes of a piece of the text that holds the whole edit.
    pub fn apply_within(&self, text: &str, piece: Range<usize>) -> String {
        let mut edited = text[piece.clone()].to_owned();
        for (bytes, new) in self.splices.iter().rev() {
            edited.replace_range(bytes.start - piece.start..bytes.end - piece.start, new);
        }
        edited
    }

    /// How many characters it changes.
    pub fn size(&self, text: &str) -> usize {
        self.splices.iter().map(|(bytes, new)| strsim::levenshtein(&text[bytes.clone()], new)).sum()
    }

    /// The index of the one fragment that it changes, if it keeps to one.
    pub fn fragment(&self, outline: &Outline) -> Option<usize> {
        outline.fragment_around(&(self.splices.first()?.0.start..self.splices.last()?.0.end))
    }

    /// Whether it changes code, and neither a comment nor the numbers of the lines.
    fn is_sound(&self, outline: &Outline) -> bool {
        let changes = |(bytes, new): &(Range<usize>, String)| outline.text[bytes.clone()] != *new;
        let is_plain = |(bytes, new): &(Range<usize>, String)| {
            let old = &outline.text[bytes.clone()];
            let has_comment = outline.language != Language::Python && old.contains("/*");
            !has_comment && !old.contains('\n') && !new.contains('\n')
        };
        self.splices.iter().any(changes) && self.splices.iter().all(is_plain)
    }
}

/// All the edits, the likeliest first. `expected` is the output that the program failed to give.
pub fn all(outline: &Outline, expected: &str) -> Vec<Edit> {
    let table: Table = toml::from_str(include_str!("kinds.toml")).expect("the table is tested");
    let (mut edits, mut seen) = (Vec::new(), HashSet::new());
    for kind in table.kinds {
        let made = kind.changes.iter().flat_map(|change| change.edits(outline, expected));
        let new: Vec<_> = made
            .filter(|edit| edit.is_sound(outline) && seen.insert(edit.splices.clone()))
            .collect();
        let chance = kind.mends / new.len() as f64;
        edits.extend(new.into_iter().map(|edit| Edit { chance, ..edit }));
    }
    edits.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    edits
}

impl Change {
    fn edits(&self, outline: &Outline, expected: &str) -> Vec<Edit> {
        if self.languages.as_ref().is_some_and(|those| !those.contains(&outline.language)) {
            return Vec::new();
        }
        let purposes = self.purposes.as_deref().unwrap_or(&[Purpose::Code]);
        let sites: Vec<_> = (0..outline.tokens.len())
            .filter(|at| purposes.contains(&outline.purposes[*at]))
            .collect();
        match &self.rewrite {
            Rewrite::Twins { sets } => {
                let pairs = sets.iter().flat_map(|set| set.iter().map(move |from| (from, set)));
                pairs.flat_map(|(from, to)| words::replaced(outline, &sites, from, to)).collect()
            }
            Rewrite::Replace { from, to } => words::replaced(outline, &sites, from, to),
            Rewrite::Number(amounts) => words::numbers(outline, &sites, amounts),
            Rewrite::Name => words::names(outline, &sites),
            Rewrite::Literal => words::literals(outline, &sites, expected),
            Rewrite::Append { texts } => operands::appended(outline, &sites, texts),
            Rewrite::Exchange { around } => operands::exchanged(outline, &sites, around),
            Rewrite::Unwrap => operands::unwrapped(outline, &sites),
            Rewrite::Delete => statements::deleted(outline),
            Rewrite::Move => moves::all(outline),
        }
    }
}

#[cfg(test)]
mod tests;
