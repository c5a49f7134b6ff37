//! Looking for the line of a slip, by trying small edits on a copy.

mod messages;

use crate::error::Result;
use crate::program::{Language, Source};

pub fn editable(source: &Source) -> Result<()> {
    match source.language() {
        Some(Language::Python | Language::C | Language::Cpp | Language::Java) => Ok(()),
        _ => Err(messages::cannot_edit(source.path())),
    }
}
