//! A function's examples, from the file that has them.

use std::path::{Path, PathBuf};

use super::messages;
use crate::folder::generator::GivenTest;
use crate::text::examples::{Example, Examples};
use crate::text::statement::Statement;
use crate::{Result, file};

const PASTED: &str = "examples.txt";
const STATEMENTS: [&str; 3] = ["README.md", "readme.md", "Readme.md"];

/// The file of the folder that has examples, and those.
pub fn find(folder: &Path, is_for_function: bool) -> Result<Option<(PathBuf, Examples)>> {
    let mut paths = [PASTED].iter().chain(&STATEMENTS).map(|name| folder.join(name));
    let Some(path) = paths.find(|path| path.is_file()) else { return Ok(None) };
    Ok(read(&path, is_for_function)?.map(|examples| (path, examples)))
}

/// From pasted examples, a statement, or the comments of a source.
pub fn read(path: &Path, is_for_function: bool) -> Result<Option<Examples>> {
    let text = text_of(path)?;
    let examples = match path.ends_with(PASTED) {
        true => Some(Examples::pasted(&text)),
        false => Examples::in_statement(&text, is_for_function),
    };
    examples.transpose().map_err(|why| messages::bad_examples(path, why))
}

/// Of a source, only its comments.
pub fn text_of(path: &Path) -> Result<String> {
    file::require_within(path, file::MAX_SOURCE_BYTES)?;
    let text = String::from_utf8_lossy(&file::read_test(path)?).into_owned();
    let is_prose = path.extension().is_some_and(|it| it == "md" || it == "txt");
    Ok(if is_prose { text } else { Statement::in_comments(&text) })
}

pub fn tests(examples: &Examples) -> Vec<GivenTest> {
    let numbered = examples.rows.iter().zip(1..);
    let test = |(row, number): (&Example, usize)| GivenTest {
        name: format!("examples/{number}"),
        input: row.input(),
        answer: format!("{}\n", row.result).into(),
    };
    numbered.map(test).collect()
}
