//! A problem as Competitive Companion sends it, and as CPH keeps it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value;

use super::messages;
use crate::Text;
use crate::folder::{GUESS_MARK, Given, GivenTest, may_be_chance};
use crate::text::decode::unix_lines;
use crate::text::lang::Lang;

const MAX_NAME_LETTERS: usize = 48;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub name: String,
    group: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    #[serde(default)]
    input: Value,
    #[serde(default)]
    output: Value,
    #[serde(default)]
    batch: Value,
    pub src_path: Option<PathBuf>,
    pub custom_checker_path: Option<String>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

impl Task {
    pub fn parse(json: &[u8]) -> Result<Task, String> {
        serde_json::from_slice(json).map_err(|error| error.to_string())
    }

    pub fn is_interactive(&self) -> bool {
        self.interactive == Some(true)
    }

    /// A new problem in CPH has one empty test. An empty answer to a real input counts, as it does there.
    pub fn given(&self, path: PathBuf) -> Given {
        let text = |text: &str| {
            let mut bytes = unix_lines(text.as_bytes()).to_vec();
            bytes.extend(bytes.last().is_some_and(|it| *it != b'\n').then_some(b'\n'));
            bytes
        };
        let tests = self
            .tests
            .iter()
            .zip(1..)
            .filter(|(it, _)| !(it.input.trim().is_empty() && it.output.trim().is_empty()));
        let test = |(it, number): (&Sample, usize)| GivenTest {
            name: format!("examples/{number}"),
            input: text(&it.input),
            answer: text(&it.output),
        };
        let time_ms = self.time_limit.filter(|it| (1.0..=3.6e6).contains(it));
        let memory_mb = self.memory_limit.filter(|it| (1.0..=1e6).contains(it));
        Given {
            path,
            title: Some(self.name.clone()),
            address: self.url.clone(),
            checker: None,
            tests: tests.map(test).collect(),
            time_ms,
            memory_mb,
        }
    }

    /// Relative, and of letters, digits and dashes alone. A contest's problems share a folder.
    pub fn folder(&self) -> PathBuf {
        let contest = self.group.as_deref().filter(|_| self.batch["size"].as_u64() > Some(1));
        contest.into_iter().chain([&*self.name]).map(plain_name).collect()
    }

    /// What cannot be judged.
    pub fn note(&self) -> Option<Text> {
        let is_file =
            |place: &Value| place["type"].as_str().is_some_and(|it| !it.starts_with("std"));
        if self.is_interactive() {
            Some(messages::saved_interactive())
        } else if is_file(&self.input) || is_file(&self.output) {
            Some(messages::saved_with_files())
        } else {
            self.given(PathBuf::new()).tests.is_empty().then(messages::saved_without_samples)
        }
    }

    pub fn files(&self, lang: Lang) -> BTreeMap<String, Vec<u8>> {
        let Given { tests, time_ms, memory_mb, .. } = self.given(PathBuf::new());
        // JSON's values are YAML's too, once they have no control characters.
        let text = |text: &str| Value::from(text.replace(char::is_control, " "));
        let settings = [
            ("title", Some(text(&self.name))),
            ("externalLink", self.url.as_deref().map(text)),
            ("timeLimitMs", time_ms.map(|it| (it as u64).into())),
            ("memoryLimitMb", memory_mb.map(|it| (it as u64).into())),
            ("interactive", self.is_interactive().then_some(true.into())),
        ];
        let settings =
            settings.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?)));
        let mut files =
            BTreeMap::from([("metadata.yaml".into(), String::from_iter(settings).into())]);
        let inputs = Vec::from_iter(tests.iter().map(|it| (it.input.clone(), Vec::new())));
        if let Some(guess) = crate::format::guess(&inputs, may_be_chance().get(lang))
            .filter(|_| !self.is_interactive())
        {
            let text = format!("{GUESS_MARK} {}\n{}", messages::guess_mark().get(lang), guess.text);
            files.insert("format.txt".into(), text.into());
        }
        files.extend(
            self.note().map(|note| ("NOTE.txt".into(), format!("{}\n", note.get(lang)).into())),
        );
        for (test, number) in tests.into_iter().zip(1..) {
            files.extend([
                (format!("sample_{number}.in"), test.input),
                (format!("sample_{number}.out"), test.answer),
            ]);
        }
        files
    }
}

fn plain_name(name: &str) -> String {
    let words =
        Vec::from_iter(name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()));
    let name = String::from_iter(words.join("-").to_lowercase().chars().take(MAX_NAME_LETTERS));
    if name.is_empty() { "problem".into() } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::*;

    fn task(more: &str) -> Task {
        let tests =
            r#"[{"input":"2\n1 5\n","output":"6\n"},{"input":"3\n4 4 2\n","output":"10\n"}]"#;
        Task::parse(format!(r#"{{"tests":{tests},"timeLimit":1000,{more}}}"#).as_bytes()).unwrap()
    }

    fn saved(task: &Task) -> Desk {
        let desk = Desk::new();
        task.files(Lang::En).iter().for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
        desk
    }

    #[test]
    fn no_name_leaves_the_folder() {
        let hostile = task(r#""name":"../../.ssh/\u0000a","group":"/","batch":{"size":2}"#);
        assert_eq!(hostile.folder(), PathBuf::from("problem/ssh-a"));
        assert_eq!(task(r#""name":"A. 두 수","group":"x""#).folder(), PathBuf::from("a-두-수"));
    }

    #[test]
    fn a_saved_guess_makes_inputs_only_with_a_reference_and_says_that_it_is_a_guess() {
        let desk = saved(&task(r#""name":"a: \"b\"""#));
        let sum = |call: &Call| call.numbers()[1..].iter().sum::<i64>();
        desk.write(
            "p/a",
            program(
                move |call| if [6, 10].contains(&sum(call)) { prints(sum(call)) } else { exits(1) },
            ),
        );
        desk.write("right", program(move |call| prints(sum(call))));
        let report = desk.report("judge p/a");
        assert!(
            report["verdict"] == "AC"
                && report["title"] == "a: \"b\""
                && report["time_limit_ms"] == 1000
        );
        assert_eq!(desk.report("judge p/a --reference right")["first_failure"]["from_guess"], true);
    }

    #[test]
    fn an_interactive_problem_is_saved_but_not_judged() {
        let desk = saved(&task(r#""name":"a","interactive":true"#));
        desk.write("a", ECHO);
        desk.run("judge p a").fails(2, &["nteractive"]);
        assert!(task(r#""name":"a","input":{"type":"file"}"#).note().is_some());
    }
}
