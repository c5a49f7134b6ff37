//! Files that look as if they were meant to count, and do not. Each gets a note.

use std::collections::HashSet;
use std::path::Path;

use super::test_files::is_answer;
use super::{Layout, messages};
use crate::folder::helper::HelperFinder;
use crate::folder::listing::{Listing, file_name};
use crate::text::lang::Text;

pub fn notes(listing: &Listing, finder: &HelperFinder, layout: &Layout) -> Vec<Text> {
    let mut notes = Vec::new();
    let is_plain = !layout.is_package;
    for path in listing.within("") {
        let name = file_name(path).to_lowercase();
        let is_like = |starts: &[&str], is_missing: bool| {
            is_plain
                && is_missing
                && finder.is_source(path)
                && starts.iter().any(|start| name.starts_with(start))
        };
        let meant = [
            (is_like(&["gen"], layout.generators.seeded.is_empty()), "generator.*"),
            (is_like(&["valid", "val."], layout.validator.programs.is_empty()), "validator.*"),
            (is_like(&["check", "chk"], layout.checker.programs.is_empty()), "checker.*"),
            (name == "metadata.yml", "metadata.yaml"),
            (name == "problem.yml", "problem.yaml"),
        ];
        notes.extend(
            meant
                .iter()
                .find(|(applies, _)| *applies)
                .map(|(_, name)| messages::misnamed(listing.root.join(path), name)),
        );
    }
    if is_plain {
        notes.extend(lone_answer(listing, layout));
    } else if layout.checker.programs.is_empty() && !listing.within("output_validators").is_empty()
    {
        notes.push(messages::output_validators_unused());
    }
    notes
}

/// An answer without an input most likely means a test whose input is misnamed.
fn lone_answer(listing: &Listing, layout: &Layout) -> Option<Text> {
    let used: HashSet<_> = layout.cases.iter().filter_map(|files| files.answer.as_ref()).collect();
    let is_lone = |path: &Path| {
        let name = file_name(path);
        let is_known = name == "a.out" || used.contains(&path.with_extension("ans"));
        is_answer(&name) && !is_known && !used.contains(&path.to_owned())
    };
    let mut paths = listing.files.iter().map(|path| listing.root.join(path));
    let path = paths.find(|path| is_lone(path))?;
    Some(messages::answer_without_input(path))
}
