//! The statement that lies beside a source.

use std::path::{Path, PathBuf};

use super::beside::folder_of;
use crate::file;
use crate::text::statement::Statement;

const NAMES: [&str; 6] =
    ["statement.md", "statement.txt", "problem.md", "problem.txt", "problem.html", "README.md"];
/// A README without one of these is about the repository.
const HEADINGS: [&str; 6] =
    ["문제 설명", "입출력 예", "제한사항", "Example 1", "Constraints", "# Input"];

/// Its file, and its text.
pub fn beside(source: &Path) -> Option<(PathBuf, Statement)> {
    let folder = folder_of(source);
    let own = Path::new(source.file_name()?).with_extension("md");
    let places = [folder.join(&own), folder.join("../Readme").join(&own)];
    places.into_iter().chain(NAMES.map(|name| folder.join(name))).find_map(|path| {
        file::require_within(&path, file::MAX_SETTINGS_BYTES).ok()?;
        let saved = String::from_utf8_lossy(&file::read_test(&path).ok()?).into_owned();
        let is_named =
            path.file_stem().is_some_and(|stem| stem == "statement" || stem == "problem");
        (is_named || HEADINGS.iter().any(|it| saved.contains(it)))
            .then(|| (path, Statement::of(&saved)))
    })
}
