//! Files that look as if they were meant to count, and do not. Each gets a note.

use std::collections::HashSet;
use std::path::Path;

use super::messages;
use super::parts::Contents;
use super::test_files::{is_answer, renamed_as_answer};
use crate::Text;
use crate::folder::generator::InputSource;
use crate::folder::helper::HelperFinder;
use crate::folder::listing::{Listing, file_name};
use crate::program::is_executable;
use crate::text::display;

pub fn notes(listing: &Listing, finder: &HelperFinder, contents: &Contents) -> Vec<Text> {
    let mut notes = Vec::new();
    let is_plain = !contents.is_package;
    for path in listing.within("") {
        let name = file_name(path).to_lowercase();
        let is_like = |starts: &[&str], is_missing: bool| {
            is_plain
                && is_missing
                && finder.is_source(path)
                && starts.iter().any(|start| name.starts_with(start))
        };
        let meant = [
            (is_like(&["gen"], contents.generators.seeded.is_empty()), "generator.*"),
            (is_like(&["valid", "val."], contents.validator.programs.is_empty()), "validator.*"),
            (is_like(&["check", "chk"], contents.checker.programs.is_empty()), "checker.*"),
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
        notes.extend(lone_answer(listing, contents));
    } else if contents.checker.programs.is_empty()
        && !listing.within("output_validators").is_empty()
    {
        notes.push(messages::output_validators_unused());
    }
    notes.extend(lone_inputs(listing, finder, contents));
    notes
}

/// An answer without an input most likely means a test whose input is misnamed.
fn lone_answer(listing: &Listing, contents: &Contents) -> Option<Text> {
    let used: HashSet<_> =
        contents.cases.iter().filter_map(|files| files.answer.as_ref()).collect();
    let is_lone = |path: &Path| {
        let name = file_name(path);
        let is_known = name == "a.out" || used.contains(&path.with_extension("ans"));
        is_answer(&name) && !is_known && !used.contains(&path.to_owned())
    };
    let mut paths = listing.files.iter().map(|path| listing.root.join(path));
    let path = paths.find(|path| is_lone(path))?;
    Some(messages::answer_without_input(path))
}

/// Files that look like inputs, but that no case runs.
fn lone_inputs(listing: &Listing, finder: &HelperFinder, contents: &Contents) -> Option<Text> {
    let inputs = contents.cases.iter().filter_map(|files| match &files.input {
        InputSource::File(path) => Some(path),
        _ => None,
    });
    let extensions: HashSet<_> = inputs.clone().map(|path| path.extension()).collect();
    let used: HashSet<_> =
        inputs.chain(contents.cases.iter().flat_map(|files| &files.answer)).collect();
    let looks_like_one = |path: &Path| {
        let name = file_name(path).to_lowercase();
        if contents.is_package {
            // The format keeps data for testing its validators in folders such as `invalid_input`.
            let is_for_validators = path.iter().nth(1).is_some_and(|folder| {
                ["valid", "bad", "fuzz", "testing_tool"]
                    .iter()
                    .any(|word| folder.to_string_lossy().contains(word))
            });
            return path.starts_with("data") && name.ends_with(".in") && !is_for_validators;
        }
        let is_numbered = name.contains(|c: char| c.is_ascii_digit());
        let says_input =
            !renamed_as_answer(path).is_empty() && (is_numbered || !name.contains(' '));
        !finder.is_source(path)
            && !is_answer(&name)
            && !is_executable(&listing.root.join(path))
            && (says_input || (is_numbered && extensions.contains(&path.extension())))
    };
    let candidates = listing
        .files
        .iter()
        .filter(|path| !used.contains(&listing.root.join(path)) && looks_like_one(path));
    let names: Vec<_> = candidates.map(|path| display::path(&listing.root.join(path))).collect();
    let more = if names.len() > 3 { format!(", … ({})", names.len()) } else { String::new() };
    (!names.is_empty())
        .then(|| messages::files_not_run(names[..names.len().min(3)].join(", ") + &more))
}
