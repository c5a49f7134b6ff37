//! Finding plain test files, and pairing each input with its answer.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::CaseFiles;
use crate::error::Result;
use crate::file;
use crate::folder::generator::InputSource;
use crate::folder::helper::HelperFinder;
use crate::folder::listing::{Listing, file_name};
use crate::program::is_executable;

const NOT_TESTS: [&str; 6] = [".bak", ".orig", ".swp", "~", ".md", ".zip"];
/// Where there are several, `.out` is often the learner's own last output.
const ANSWER_KINDS: [&str; 3] = ["ans", "out", "sol"];

/// Named groups of named cases.
pub type Groups = Vec<(String, Vec<(String, CaseFiles)>)>;

/// The tests in natural order, with a group for each folder.
pub fn find(listing: &Listing, finder: &HelperFinder) -> Result<Groups> {
    let lower_case = |path: &Path| path.as_os_str().to_ascii_lowercase();
    let by_lower_case: HashMap<_, _> =
        listing.files.iter().map(|path| (lower_case(path), path)).collect();
    let existing = |wanted: PathBuf| {
        let found =
            listing.files.get(&wanted).or(by_lower_case.get(&lower_case(&wanted)).copied())?;
        // A compiler calls what it makes `a.out`.
        Some(listing.root.join(found))
            .filter(|path| !(path.ends_with("a.out") && is_executable(path)))
    };
    let mut cases = Vec::new();
    for path in listing.files.iter().filter(|path| !finder.is_source(path)) {
        let (name, folder) = (file_name(path), path.parent().unwrap_or(path));
        if is_answer(&name) || NOT_TESTS.iter().any(|ending| name.ends_with(ending)) {
            continue;
        }
        let parts = split_at_in(&name).or(name.starts_with("testcase").then_some((&name, "")));
        let beside = parts.iter().flat_map(|(stem, rest)| {
            ANSWER_KINDS.map(|kind| folder.join(format!("{stem}.{kind}{rest}")))
        });
        let polygon = path.with_added_extension("a");
        let answer = beside.chain(as_output(path)).chain([polygon]).find_map(existing);
        // A file of any other name is an input only if it has an answer.
        if parts.is_none() && answer.is_none() {
            continue;
        }
        let input = listing.root.join(path);
        answer
            .iter()
            .chain([&input])
            .try_for_each(|path| file::require_within(path, file::MAX_DATA_BYTES))?;
        let shown = folder.join(if let Some((stem, "")) = parts { stem } else { &name });
        let files = CaseFiles::new(InputSource::File(input), answer);
        cases.push((folder.to_string_lossy(), shown.to_string_lossy().into_owned(), files));
    }
    cases.sort_by(|a, b| {
        natord::compare(&a.0, &b.0).then(a.0.cmp(&b.0)).then(natord::compare(&a.1, &b.1))
    });
    let mut groups = Groups::new();
    for (folder, name, files) in cases {
        let group = if folder.is_empty() { "tests" } else { &folder };
        match groups.last_mut() {
            Some((last, cases)) if last == group => cases.push((name, files)),
            _ => groups.push((group.into(), vec![(name, files)])),
        }
    }
    Ok(groups)
}

/// The name around its first part that is `in`: ("a", ".3") for `a.in.3`.
fn split_at_in(name: &str) -> Option<(&str, &str)> {
    let at = format!("{}.", name.to_ascii_lowercase()).find(".in.")?;
    Some((&name[..at], &name[at + 3..]))
}

pub fn is_answer(name: &str) -> bool {
    name.split('.')
        .skip(1)
        .any(|part| ANSWER_KINDS.iter().any(|kind| part.eq_ignore_ascii_case(kind)))
}

/// The path with the words `in` and `input` made `out` and `output`, if it has any.
fn as_output(path: &Path) -> Option<PathBuf> {
    let path = path.to_str()?;
    let mut changed = String::new();
    for piece in path.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        let is_input =
            ["in", "input", "inputs"].iter().any(|known| word.eq_ignore_ascii_case(known));
        changed.extend(if is_input { ["out", &piece[2..]] } else { ["", piece] });
    }
    (changed != path).then(|| changed.into())
}
