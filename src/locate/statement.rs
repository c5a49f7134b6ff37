//! The statement that lies beside a source.

use std::path::Path;

use super::beside::folder_of;
use crate::folder::prepared;
use crate::{Result, file};

const NAMES: [&str; 6] =
    ["statement.md", "statement.txt", "problem.md", "problem.txt", "problem.html", "README.md"];
/// A README without one of these is about the repository.
const HEADINGS: [&str; 6] =
    ["문제 설명", "입출력 예", "제한사항", "Example 1", "Constraints", "# Input"];

/// Its text as it was saved.
pub fn beside(source: &Path) -> Option<String> {
    let folder = folder_of(source);
    let own = Path::new(source.file_name()?).with_extension("md");
    let places = [folder.join(&own), folder.join("../Readme").join(&own)];
    let kept = prepared::place(source).join(prepared::STATEMENT);
    let mut places = places.into_iter().chain(NAMES.map(|name| folder.join(name))).chain([kept]);
    places.find_map(|path| {
        let saved = read(&path).ok()?;
        let is_named =
            path.file_stem().is_some_and(|stem| stem == "statement" || stem == "problem");
        (is_named || HEADINGS.iter().any(|it| saved.contains(it))).then_some(saved)
    })
}

pub fn read(path: &Path) -> Result<String> {
    file::require_within(path, file::MAX_SETTINGS_BYTES)?;
    Ok(String::from_utf8_lossy(&file::read_test(path)?).into_owned())
}
