//! Deleting a statement.

use super::edit::Edit;
use crate::syntax::{Outline, Span, Usage};

pub fn deleted(outline: &Outline) -> Vec<Edit> {
    let statements = outline.fragments.iter().filter(|fragment| fragment.usage == Usage::Statement);
    statements.filter_map(|fragment| deleting(outline, &fragment.span)).collect()
}

fn deleting(outline: &Outline, statement: &Span) -> Option<Edit> {
    let (bytes, start) = (outline.bytes(statement), statement.start);
    match outline.syntax.is_indented {
        true => Some(Edit::of(bytes, "pass")),
        // A function that returns nothing where it should is undefined, and may pass by luck.
        _ if outline.word(start) == "return" && statement.len() > 2 => None,
        _ if [";", "{", "}"].contains(&outline.before(start)) => Some(Edit::of(bytes, "")),
        _ => Some(Edit::of(bytes, "{}")),
    }
}
