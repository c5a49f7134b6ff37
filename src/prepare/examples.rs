//! A prepared folder's examples. They are all that ties its programs to the real problem.

use std::collections::BTreeMap;

use super::{Files, messages};
use crate::Result;
use crate::text::examples::Examples;

const PASTED: &str = "examples.txt";
const MAX_SAMPLES: usize = 20;

/// Those that lie beside the source.
pub enum Known {
    /// With the name and the text of a file from which a folder reads them again.
    Function(Examples, &'static str, String),
    FunctionWithNone,
    /// Inputs and their answers.
    Samples(Vec<[Vec<u8>; 2]>),
}

impl Known {
    /// One that is only in the reply counts only if its text stands in the statement.
    pub(super) fn files(&self, parts: &BTreeMap<String, String>, statement: &str) -> Result<Files> {
        let files = match self {
            Known::Function(_, name, text) => {
                Files::from([(name.to_string(), text.clone().into())])
            }
            Known::FunctionWithNone => {
                let pasted = parts.get(PASTED).and_then(|text| Examples::pasted(text).ok());
                Files::from_iter(
                    pasted
                        .and_then(|it| stated_table(&it, statement))
                        .map(|it| (PASTED.into(), it.into())),
                )
            }
            Known::Samples(known) => {
                let mut samples = known.clone();
                for sample in stated_samples(parts, statement) {
                    let is_new =
                        |known: &[Vec<u8>; 2]| known[0].trim_ascii() != sample[0].trim_ascii();
                    samples.extend(samples.iter().all(is_new).then_some(sample));
                }
                let named = samples.into_iter().zip(1..).flat_map(|([input, answer], number)| {
                    [
                        (format!("sample_{number}.in"), input),
                        (format!("sample_{number}.out"), answer),
                    ]
                });
                named.collect()
            }
        };
        // BaekjoonHub saves a statement without its samples, and only the user can add those.
        let offers_one = parts.keys().any(|name| name == PASTED || name.starts_with("sample_"));
        match files.is_empty() {
            true if offers_one => Err(messages::has_no_example()),
            true => Err(messages::needs_a_sample()),
            false => Ok(files),
        }
    }
}

fn stated_samples(parts: &BTreeMap<String, String>, statement: &str) -> Vec<[Vec<u8>; 2]> {
    let sample = |number: usize| {
        let part =
            |kind| parts.get(&format!("sample_{number}.{kind}")).map(|it| it.trim_matches('\n'));
        let pair = [part("in")?, part("out")?];
        stand_in_turn(&pair.map(marked_words), &marked_words(statement))
            .then(|| pair.map(|text| format!("{text}\n").into()))
    };
    (1..=MAX_SAMPLES).filter_map(sample).collect()
}

/// The rows whose values stand in the statement, as `Input:` and `Output:` lines.
fn stated_table(examples: &Examples, statement: &str) -> Option<String> {
    let stated = Vec::from_iter(statement.lines().filter(|it| !is_heading(it)).flat_map(words));
    let mut table = String::new();
    for row in &examples.rows {
        let texts =
            Vec::from_iter(row.arguments.iter().chain([&row.result]).map(ToString::to_string));
        if stand_in_turn(&Vec::from_iter(texts.iter().map(|text| words(text))), &stated) {
            let named =
                examples.names.iter().zip(&texts).map(|(name, value)| format!("{name} = {value}"));
            table +=
                &format!("Input: {}\nOutput: {}\n\n", Vec::from_iter(named).join(", "), row.result);
        }
    }
    Some(table).filter(|table| !table.is_empty())
}

/// As in "Example 1:", whose number is no value.
fn is_heading(line: &str) -> bool {
    let line = line.trim_matches(|it: char| !it.is_alphanumeric()).to_lowercase();
    let title = line.trim_end_matches(|it: char| it.is_ascii_digit() || " #".contains(it));
    ["example", "sample input", "sample output", "입출력 예"].contains(&title)
}

/// A statement may lay a value out in its own way.
fn words(text: &str) -> Vec<&str> {
    text.split(|it: char| it.is_whitespace() || "[],\"`|".contains(it))
        .filter(|it| !it.is_empty())
        .collect()
}

/// With marks around each line, table's cell or label, so that only whole ones can match.
fn marked_words(text: &str) -> Vec<&str> {
    let cells = text.split(['\n', '\t', '|']).flat_map(|cell| cell.split(": ")).map(words);
    let marked = |cell| [vec!["["], cell, vec!["]"]].concat();
    cells.filter(|cell| !cell.is_empty()).flat_map(marked).collect()
}

/// Whether each run of words stands in the statement, soon after the one before it.
fn stand_in_turn(runs: &[Vec<&str>], statement: &[&str]) -> bool {
    /// As many as a heading such as "Sample output 1 (copy)" has, with its marks.
    const MAX_WORDS_BETWEEN: usize = 12;
    fn follow(runs: &[Vec<&str>], rest: &[&str], reach: usize) -> bool {
        let [run, later @ ..] = runs else { return true };
        let starts = (0..=rest.len().min(reach)).filter(|at| rest[*at..].starts_with(run));
        starts.map(|at| &rest[at + run.len()..]).any(|rest| follow(later, rest, MAX_WORDS_BETWEEN))
    }
    runs.iter().any(|run| !run.is_empty()) && follow(runs, statement, usize::MAX)
}
