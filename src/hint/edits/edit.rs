//! One edit of a source.

use std::ops::Range;

use crate::syntax::Outline;

/// Pieces of the text, in order, each with what replaces it. No line is added or taken away.
#[derive(Clone, Debug, Default)]
pub struct Edit {
    pub splices: Vec<(Range<usize>, String)>,
    /// How likely it is to mend the program, beside the other edits.
    pub chance: f64,
}

impl Edit {
    pub(super) fn of(bytes: Range<usize>, text: impl Into<String>) -> Edit {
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
    pub fn is_sound(&self, outline: &Outline) -> bool {
        let changes = |(bytes, new): &(Range<usize>, String)| outline.text[bytes.clone()] != *new;
        let is_plain = |(bytes, new): &(Range<usize>, String)| {
            let old = &outline.text[bytes.clone()];
            let has_comment = !outline.syntax.is_indented && old.contains("/*");
            !has_comment && !old.contains('\n') && !new.contains('\n')
        };
        self.splices.iter().any(changes) && self.splices.iter().all(is_plain)
    }
}
