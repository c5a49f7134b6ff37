//! Tests that already lie beside a source, as other tools and upsolve itself leave them.

use std::path::{Path, PathBuf};

use super::editors;
use super::infer::reads_input;
use crate::folder::{About, Given, GivenTest, find_examples, read_examples};
use crate::inputs::ExtraTest;
use crate::{Result, file};

/// oj's, and atcoder-cli's.
const TEST_FOLDERS: [&str; 2] = ["test", "tests"];
const OWN_FILES: [&str; 2] = ["metadata.yaml", "format.txt"];

pub enum Beside {
    /// The file that has a function's examples. It may be the source itself.
    Examples(PathBuf),
    /// What an editor keeps for this source.
    Given(Given),
    Folder(PathBuf),
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `is_function` says that the source has no use for tests other than a function's.
pub fn find(source: &Path, is_function: bool) -> Result<Option<Beside>> {
    let folder = folder_of(source);
    let text = |path: &Path| {
        String::from_utf8_lossy(&file::read(path, file::MAX_SOURCE_BYTES).unwrap_or_default())
            .into_owned()
    };
    let mentions_leetcode = |path: &Path| text(path).contains("leetcode");
    // The samples of a program that reads its input may be labelled as LeetCode's examples are.
    let is_program = reads_input(&text(source));
    let is_of_leetcode = mentions_leetcode(&folder.join("README.md"));
    if (is_function || is_of_leetcode || folder.join("examples.txt").is_file())
        && let Some((path, examples)) = find_examples(folder, !is_program)?
        && !(examples.is_labelled && is_program && !is_of_leetcode)
    {
        return Ok(Some(Beside::Examples(path)));
    } else if let Some(given) = editors::cph(source, folder)? {
        return Ok(Some(Beside::Given(given)));
    }
    // Some keep the statement under the source's own name, and editors' plug-ins put it in its comments.
    let statement = Path::new(source.file_name().unwrap_or_default()).with_extension("md");
    let places =
        [folder.join(&statement), folder.join("../Readme").join(&statement), source.into()];
    for path in places.into_iter().filter(|path| path.is_file() && !is_program) {
        if (is_function || mentions_leetcode(&path)) && read_examples(&path, true)?.is_some() {
            return Ok(Some(Beside::Examples(path)));
        }
    }
    let is_own = OWN_FILES.iter().any(|name| folder.join(name).is_file());
    let tests =
        TEST_FOLDERS.map(|name| folder.join(name)).into_iter().find(|it| !inputs(it).is_empty());
    match is_own.then(|| folder.into()).or(tests) {
        Some(folder) => Ok(Some(Beside::Folder(folder))),
        None => Ok(editors::numbered_files(source, folder)?.map(Beside::Given)),
    }
}

fn inputs(folder: &Path) -> Vec<PathBuf> {
    let mut inputs = Vec::from_iter(
        editors::entries(folder).filter(|path| path.extension().is_some_and(|it| it == "in")),
    );
    inputs.sort();
    inputs
}

impl Beside {
    /// Of the problem's page, if the tool that saved the tests has kept it.
    pub fn address(&self) -> Option<String> {
        let saved = match self {
            Beside::Examples(_) => None,
            Beside::Given(given) => given.address.clone(),
            Beside::Folder(folder) => About::read(folder).ok()?.external_link,
        };
        saved.filter(|address| address.starts_with("http"))
    }

    /// What the user knows them as.
    pub fn place(&self) -> PathBuf {
        match self {
            Beside::Examples(file) => file.clone(),
            Beside::Given(given) => given.path.with_file_name(""),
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
            Beside::Given(given) => {
                let test = |it: &GivenTest| ExtraTest {
                    path: self.place().join(&it.name),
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
    fn a_saved_address_outweighs_a_number_in_the_name() {
        let prob = |url: &str| PROB.replacen('{', &format!("{{\"url\":\"{url}\","), 1);
        let desk = Desk::with(&[("9517.sh", &printing("4")), ("a", &learners::bomb(&[]))]);
        desk.write(".cph/.9517.sh_0f.prob", prob("https://codeforces.com/contest/9517/problem/A"));
        assert_eq!(desk.report("judge 9517.sh")["title"], "Twice");
        desk.write(".cph/.a_0f.prob", prob("https://www.acmicpc.net/problem/9517"));
        assert_eq!(desk.report("judge a")["problem"], "birthday-bomb");
    }

    #[test]
    fn the_comments_of_a_program_are_no_examples() {
        let desk = Desk::with(&[
            ("test/1.in", "1"),
            ("a.py", "# Input: 1\n# Output: 2\ndef solution(): input()"),
        ]);
        let found = super::find(&desk.path("a.py"), true).unwrap();
        assert!(matches!(found, Some(super::Beside::Folder(_))));
        desk.write("a.py", "# Input: n = 1\n# Output: 2\ndef solution(n): pass");
        let found = super::find(&desk.path("a.py"), true).unwrap();
        assert!(matches!(found, Some(super::Beside::Examples(_))));
    }

    #[test]
    fn an_empty_answer_is_an_answer() {
        let prob = PROB.replace(r#""input":"","#, r#""input":"1","#);
        let desk = Desk::with(&[(".cph/.a_0f.prob", &prob), ("a", &printing("4"))]);
        assert_verdict(&desk.report("judge a"), "WA");
    }

    #[test]
    fn cphs_checker_is_run_but_only_from_within_the_sources_folder() {
        let prob =
            |path: &str| PROB.replacen('{', &format!("{{\"customCheckerPath\":{path:?},"), 1);
        let takes_any = program(|call| exits(i32::from(call.arguments.len() != 2)));
        let desk = Desk::with(&[
            ("p/a", &printing("5")),
            ("p/tools/check", &takes_any),
            ("other", &takes_any),
        ]);
        desk.write("p/.cph/.a_0f.prob", prob("C:\\old\\tools\\check"));
        assert_verdict(&desk.report("judge p/a"), "AC");
        for outside in ["../other", desk.path("other").to_str().unwrap()] {
            desk.write("p/.cph/.a_0f.prob", prob(outside));
            desk.run("judge p/a").fails(2, &["checker"]);
        }
    }

    #[test]
    fn numbered_files_are_found_and_only_for_their_own_source() {
        for names in [["a_input0.txt", "a_output0.txt"], ["in_1.txt", "out_1.txt"]] {
            let desk =
                Desk::with(&[("p/a", ECHO), ("p/b_input0.txt", "1"), ("p/b_output0.txt", "2")]);
            names.iter().for_each(|name| desk.write(&format!("p/{name}"), "7\n"));
            assert_eq!(desk.report("judge p/a")["answers_checked"], 1);
            let all_of_the_folder = desk.report("judge p p/a");
            assert_verdict(
                &all_of_the_folder,
                if names[0].starts_with("a_") { "AC" } else { "WA" },
            );
        }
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
