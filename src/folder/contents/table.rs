//! A function's examples, from a file that has them as a table.

use std::path::{Path, PathBuf};

use super::messages;
use crate::folder::generator::GivenTest;
use crate::text::examples::Examples;
use crate::{Result, file};

const PASTED: &str = "examples.txt";
const STATEMENT: &str = "README.md";

/// The file that has them, and the examples.
pub fn find(folder: &Path) -> Result<Option<(PathBuf, Examples)>> {
    let read = |path: &Path| {
        file::require_within(path, file::MAX_SOURCE_BYTES)?;
        file::read_test(path).map(|it| String::from_utf8_lossy(&it).into_owned())
    };
    let [pasted, statement] = [PASTED, STATEMENT].map(|name| folder.join(name));
    let (path, examples) = match () {
        () if pasted.is_file() => (&pasted, Some(Examples::pasted(&read(&pasted)?))),
        () if statement.is_file() => (&statement, Examples::in_statement(&read(&statement)?)),
        () => return Ok(None),
    };
    let examples = examples.transpose().map_err(|why| messages::bad_examples(path, why))?;
    Ok(examples.map(|it| (path.clone(), it)))
}

pub fn tests(examples: &Examples) -> Vec<GivenTest> {
    let numbered = examples.rows.iter().zip(1..);
    let test = |(row, number): (&crate::text::examples::Example, usize)| GivenTest {
        name: format!("examples/{number}"),
        input: row.input(),
        answer: format!("{}\n", row.result).into(),
    };
    numbered.map(test).collect()
}
