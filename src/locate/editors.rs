//! The tests that editors' plug-ins keep for one source.

use std::path::{Path, PathBuf};

use super::messages;
use super::task::Task;
use crate::folder::{Given, GivenTest};
use crate::{Result, file};

/// CompetiTest's, or atcoder-tools'.
pub fn numbered_files(source: &Path, folder: &Path) -> Result<Option<Given>> {
    let stem = source.file_stem().unwrap_or_default().display();
    let competitest = [format!("{stem}_input"), format!("{stem}_output")];
    let atcoder_tools = ["in_".into(), "out_".into()];
    numbered(folder, &competitest)?
        .map_or_else(|| numbered(folder, &atcoder_tools), |it| Ok(Some(it)))
}

pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Pairs of files whose names are one of two starts, a number and `.txt`.
fn numbered(folder: &Path, [input, output]: &[String; 2]) -> Result<Option<Given>> {
    let number = |path: PathBuf| {
        let digits = path.file_name()?.to_str()?.strip_prefix(input)?.strip_suffix(".txt")?;
        Some((digits.parse::<u32>().ok()?, digits.to_owned()))
    };
    let mut numbers = Vec::from_iter(entries(folder).filter_map(number));
    numbers.sort();
    let mut given = Given::default();
    for (_, number) in numbers {
        let [input, output] =
            [input, output].map(|start| folder.join(format!("{start}{number}.txt")));
        // CompetiTest writes no file for an answer that has not been typed.
        if output.is_file() {
            let name = format!("examples/{number}");
            given.tests.push(GivenTest {
                name,
                input: file::read_test(&input)?,
                answer: file::read_test(&output)?,
            });
            given.path = input;
        }
    }
    Ok(Some(given).filter(|given| !given.tests.is_empty()))
}

/// CPH names its file by a hash of the source's path, which is another once the folder has moved.
pub fn cph(source: &Path, folder: &Path) -> Result<Option<Given>> {
    let start = format!(".{}_", source.file_name().unwrap_or_default().display());
    let is_its = |path: &PathBuf| {
        let hash = path
            .file_name()
            .and_then(|it| it.to_str()?.strip_prefix(&start)?.strip_suffix(".prob"));
        hash.is_some_and(|hash| hash.bytes().all(|it| it.is_ascii_hexdigit()))
    };
    let mut found = Vec::new();
    for path in entries(&folder.join(".cph")).filter(is_its) {
        let task = Task::parse(&file::read(&path, file::MAX_DATA_BYTES)?)
            .map_err(|why| messages::bad_cph_file(&path, why))?;
        let is_current = std::path::absolute(source).ok() == task.src_path;
        found.push(((is_current, path.metadata().and_then(|it| it.modified()).ok()), path, task));
    }
    let Some((_, path, task)) = found.into_iter().max_by_key(|it| it.0) else { return Ok(None) };
    if task.is_interactive() {
        return Err(messages::cph_is_interactive(path));
    }
    let saved = task.custom_checker_path.as_deref().map(str::trim).filter(|it| !it.is_empty());
    let find =
        |saved| within(folder, saved).ok_or_else(|| messages::checker_is_elsewhere(&path, saved));
    let checker = saved.map(find).transpose()?;
    Ok(Some(Given { checker, ..task.given(path) }).filter(|given| !given.tests.is_empty()))
}

/// The file below the folder that has the longest end of the saved path. A file that came with someone
/// else's tests must not make us run whatever it likes.
fn within(folder: &Path, saved: &str) -> Option<PathBuf> {
    let root = folder.canonicalize().ok()?;
    let parts = Vec::from_iter(saved.split(['/', '\\']));
    let ends = (0..parts.len()).map(|from| root.join(PathBuf::from_iter(&parts[from..])));
    ends.filter_map(|path| path.canonicalize().ok())
        .find(|path| path.starts_with(&root) && path.is_file())
}
