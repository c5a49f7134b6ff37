//! Tests that already lie beside a source, as other tools and upsolve itself leave them.

use std::path::{Path, PathBuf};

use super::task::Task;
use crate::folder::{Given, find_examples};
use crate::inputs::ExtraTest;
use crate::{Result, file};

/// oj's, and atcoder-cli's.
const TEST_FOLDERS: [&str; 2] = ["test", "tests"];
const OWN_FILES: [&str; 2] = ["metadata.yaml", "format.txt"];

pub enum Beside {
    /// The source's own folder, which has a table of a function's examples.
    Examples(PathBuf),
    Cph(Given),
    Folder(PathBuf),
}

/// `is_function` says that the source has no use for tests other than a function's.
pub fn find(source: &Path, is_function: bool) -> Result<Option<Beside>> {
    let folder = source.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if (is_function || folder.join("examples.txt").is_file()) && find_examples(folder)?.is_some() {
        return Ok(Some(Beside::Examples(folder.into())));
    } else if let Some(given) = cph(source, folder)? {
        return Ok(Some(Beside::Cph(given)));
    }
    let is_own = OWN_FILES.iter().any(|name| folder.join(name).is_file());
    let tests =
        TEST_FOLDERS.map(|name| folder.join(name)).into_iter().find(|it| !inputs(it).is_empty());
    Ok(is_own.then(|| folder.into()).or(tests).map(Beside::Folder))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn inputs(folder: &Path) -> Vec<PathBuf> {
    let mut inputs = Vec::from_iter(
        entries(folder).filter(|path| path.extension().is_some_and(|it| it == "in")),
    );
    inputs.sort();
    inputs
}

/// CPH names its file by a hash of the source's path, which is another once the folder has moved.
fn cph(source: &Path, folder: &Path) -> Result<Option<Given>> {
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
            .map_err(|why| super::messages::bad_cph_file(&path, why))?;
        let is_current = std::path::absolute(source).ok() == task.src_path;
        found.push(((is_current, path.metadata().and_then(|it| it.modified()).ok()), path, task));
    }
    let Some((_, path, task)) = found.into_iter().max_by_key(|it| it.0) else { return Ok(None) };
    if task.is_interactive() {
        return Err(super::messages::cph_is_interactive(path));
    }
    Ok(Some(task.given(path)).filter(|given| !given.tests.is_empty()))
}

impl Beside {
    /// What the user knows them as.
    pub fn place(&self) -> PathBuf {
        match self {
            Beside::Examples(folder) => ["examples.txt", "README.md"]
                .map(|it| folder.join(it))
                .into_iter()
                .find(|it| it.is_file())
                .unwrap_or_default(),
            Beside::Cph(given) => given.path.with_file_name(""),
            Beside::Folder(folder) => folder.join(""),
        }
    }

    /// Each input with its name, and its answer if it has one, for running beside another problem's tests.
    pub fn tests(&self) -> Result<Vec<ExtraTest>> {
        let of_file = |path: PathBuf| {
            // `.out` is often the learner's own last output.
            let answer = ["ans", "out"]
                .map(|it| path.with_extension(it))
                .into_iter()
                .find(|it| it.is_file());
            Ok(ExtraTest {
                input: file::read_test(&path)?,
                answer: answer.as_deref().map(file::read_test).transpose()?,
                path,
            })
        };
        match self {
            Beside::Examples(_) => Ok(Vec::new()),
            Beside::Folder(folder) => inputs(folder).into_iter().map(of_file).collect(),
            Beside::Cph(given) => {
                let test = |it: &crate::folder::GivenTest| ExtraTest {
                    path: Path::new(".cph").join(&it.name),
                    input: it.input.clone(),
                    answer: Some(it.answer.clone()),
                };
                Ok(given.tests.iter().map(test).collect())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    const PROB: &str = r#"{"name":"Twice","timeLimit":1500,"memoryLimit":64,"srcPath":"C:\\old\\a",
        "tests":[{"id":1,"input":"2\r\n","output":"4"},{"id":2,"input":"","output":""}]}"#;

    #[test]
    fn cph_tests_are_found_after_a_move_and_bring_their_limits() {
        let desk = Desk::with(&[
            (".cph/.a_0f3c.prob", PROB),
            (".cph/.a_b_0f3c.prob", "{"),
            ("a", &printing("4")),
        ]);
        let report = desk.report("judge a");
        assert_verdict(&report, "AC");
        assert!(
            report["time_limit_ms"] == 1500
                && report["memory_limit_mb"] == 64
                && report["title"] == "Twice"
        );
        assert_eq!(report["cases"].as_array().unwrap().len(), 1);
        assert_has(&desk.run("judge a").ok(), &[".cph/", "--reference"]);
    }

    #[test]
    fn a_folder_of_tests_is_found_and_named() {
        for folder in ["test", "tests"] {
            let files = [
                (&*format!("{folder}/sample-1.in"), "1\n"),
                (&*format!("{folder}/sample-1.out"), "2\n"),
                ("a", ECHO),
            ];
            let ran = Desk::with(&files).run("judge a");
            assert_has(&ran.out, &["Wrong answer", &format!("{folder}/")]);
        }
    }

    #[test]
    fn a_problem_in_the_name_wins_and_the_tests_beside_run_too() {
        let desk = Desk::with(&[
            ("9517.sh", &learners::bomb(&[])),
            ("test/1.in", BOMB_INPUT),
            ("test/2.in", "junk\n"),
        ]);
        let report = desk.report("judge 9517.sh");
        assert!(report["problem"] == "birthday-bomb" && report["verdict"] == "AC");
        assert_has(&report["cases"].to_string(), &["test/1.in"]);
        assert_has(&report["notes"].to_string(), &["test/2.in"]);
    }
}
