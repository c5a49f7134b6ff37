//! An ICPC/Kattis problem package.

use std::collections::BTreeSet;
use std::path::Path;

use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use super::test_files::scored_tests;
use super::write::Files;
use super::{latex, messages};
use crate::builtin::Builtin;
use crate::builtin::cases::EXAMPLES;
use crate::inputs::Test;
use crate::text::compare::tokens;
use crate::text::display::hex;
use crate::text::document::Block;
use crate::text::lang::Lang;
use crate::{Result, Text};

const VALIDATOR_FRAME: &str = include_str!("validator_frame.cpp");
/// The place in the frame where a problem's own part goes.
const VALIDATOR_BODY: &str = "static void validate(unsigned long long subtask_bound);\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Legacy,
    /// 2025-09, as pass/fail.
    Modern,
}

/// Whether contest systems would accept the name that a package at `path` has.
pub fn is_short_name(path: &Path) -> bool {
    let is_plain = |stem: &std::ffi::OsStr| {
        stem.as_encoded_bytes()
            .iter()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    path.file_stem().is_none_or(is_plain)
}

/// Fails if a package written over `folder` would keep tests or group settings that are not its own.
pub fn require_no_other_data(folder: &Path, package: &Files) -> Result<()> {
    let is_other = |entry: &DirEntry| {
        let name = entry
            .path()
            .strip_prefix(folder)
            .unwrap_or(entry.path())
            .to_string_lossy()
            .replace('\\', "/");
        !entry.file_type().is_dir() && !package.contains_key(&name)
    };
    let Some(other) =
        WalkDir::new(folder.join("data")).sort_by_file_name().into_iter().flatten().find(is_other)
    else {
        return Ok(());
    };

    Err(messages::foreign_test(other.path()))
}

pub fn package(problem: &'static Builtin, format: Format) -> Result<Files> {
    let is_scoring = format == Format::Legacy && !problem.subtasks.is_empty();
    let mut tree = Files::new();
    let tests = scored_tests(problem)?;
    let longest_answer = tests.iter().map(|(_, test)| test.output_limit).max().unwrap_or(0);
    if format == Format::Modern {
        // Not part of the format, but BAPCtools fails a package that has none.
        tree.insert(
            "answer_validators/validate_answer.cpp".into(),
            answer_validator(&tests).into(),
        );
    }
    for ((group, test), number) in tests.into_iter().zip(1..) {
        let name = test.name.trim_start_matches(&format!("{group}/"));
        let stem = match is_scoring {
            _ if group == EXAMPLES => format!("data/sample/{name}"),
            true => format!("data/secret/{group}/{number:02}-{name}"),
            false => format!("data/secret/{number:02}-{group}-{name}"),
        };
        tree.extend([(format!("{stem}.in"), test.input), (format!("{stem}.ans"), test.expected)]);
    }
    let mut files = vec![
        (
            "problem.yaml".into(),
            settings(problem, format, is_scoring, longest_answer.div_ceil(1 << 20)),
        ),
        ("input_validators/validate.cpp".into(), validator(problem)),
        ("submissions/accepted/reference.c".into(), problem.sources.reference.into()),
    ];
    // DOMjudge takes a statement only as `problem.pdf`, `.html` or `.txt`.
    files.push(("problem.txt".into(), plain_statement(problem, is_scoring)));
    let statement = latex::statement(problem, is_scoring);
    match format {
        Format::Legacy => {
            files.push(("problem_statement/problem.en.tex".into(), statement));
            // The legacy format leaves the time limit to the contest system. This tells DOMjudge.
            files.push((
                "domjudge-problem.ini".into(),
                format!("timelimit = {}\n", problem.seconds),
            ));
            files.extend(if is_scoring { subtask_settings(problem) } else { Vec::new() });
        }
        Format::Modern => {
            files.push(("statement/problem.en.tex".into(), statement));
            for group in ["sample", "secret"] {
                let settings = group_settings(&["case_sensitive".into()]);
                files.extend(settings.map(|(name, text)| (format!("data/{group}/{name}"), text)));
            }
        }
    }
    tree.extend(files.into_iter().map(|(name, text): (String, String)| (name, text.into())));
    Ok(tree)
}

/// The format has the first file. DOMjudge reads only the older key, which BAPCtools refuses in that file.
pub fn group_settings(flags: &[String]) -> [(&'static str, String); 2] {
    [
        ("test_group.yaml", format!("output_validator_args: {}\n", serde_json::json!(flags))),
        ("testdata.yaml", format!("output_validator_flags: {}\n", flags.join(" "))),
    ]
}

fn plain_statement(problem: &Builtin, has_subtasks: bool) -> String {
    let english = |text: &Text| text.get(Lang::En).replace('≤', "<=");
    let row = |cells: &Vec<Text>| Vec::from_iter(cells.iter().map(english)).join("\t");
    let mut blocks = [vec![Block::Heading(problem.title.clone())], problem.rules()].concat();
    blocks.extend(problem.subtask_table().into_iter().filter(|_| has_subtasks));
    blocks.push(Block::Paragraph(problem.credit()));
    let paragraphs = blocks.iter().map(|block| match block {
        Block::Heading(text) | Block::Paragraph(text) => english(text),
        Block::Verbatim(lines) => lines.clone(),
        Block::Table(rows) => Vec::from_iter(rows.iter().map(row)).join("\n"),
    });
    Vec::from_iter(paragraphs).join("\n\n") + "\n"
}

fn settings(problem: &Builtin, format: Format, is_scoring: bool, output_mb: u64) -> String {
    let (title, source, url) =
        (problem.title.get(Lang::En), problem.source(), problem.source_url());
    let kind = if is_scoring { "scoring" } else { "pass-fail" };
    let grading = if is_scoring { "grading:\n  show_test_data_groups: true\n" } else { "" };
    let (head, time) = match format {
        Format::Legacy => (
            format!(
                "source: \"{source}\"\nsource_url: {url}\nvalidator_flags: case_sensitive\n{grading}"
            ),
            String::new(),
        ),
        Format::Modern => (
            format!(
                "problem_format_version: 2025-09\nsource:\n  name: \"{source}\"\n  url: {url}\n"
            ),
            format!("  time_limit: {}.0\n", problem.seconds),
        ),
    };
    format!(
        "# The problem belongs to its authors, and this package claims no licence over it.\n\
         # The wording of the statement and the test data are upsolve's own.\n\
         name: {title}\nuuid: {}\ntype: {kind}\nlicense: unknown\n{head}\
         limits:\n{time}  memory: {}\n  output: {}\n",
        uuid(problem.name),
        problem.memory_mb,
        // The usual limit of 8 MiB is less than some right answers.
        output_mb.max(8),
    )
}

/// Made from the name, as a version 8 UUID (RFC 9562), so that every export has the same one.
pub fn uuid(name: &str) -> String {
    let mut bytes = Sha256::digest(format!("upsolve/{name}"));
    (bytes[6], bytes[8]) = (0x80 | bytes[6] & 0x0F, 0x80 | bytes[8] & 0x3F);
    [0..4, 4..6, 6..8, 8..10, 10..16].map(|part| hex(&bytes[part])).join("-")
}

/// Judging stops at the first group that fails, because each subtask includes those before it.
fn subtask_settings(problem: &Builtin) -> Vec<(String, String)> {
    let total = problem.max_score();
    let mut files = vec![
        ("data/testdata.yaml".into(), format!("on_reject: break\nrange: 0 {total}\n")),
        ("data/sample/testdata.yaml".into(), "accept_score: 0\nrange: 0 0\n".into()),
        (
            "data/secret/testdata.yaml".into(),
            format!("on_reject: break\ngrader_flags: accept_if_any_accepted\nrange: 0 {total}\n"),
        ),
    ];
    files.extend(problem.subtasks.iter().zip(1..).map(|((most, points), number)| {
        let settings = format!("on_reject: break\ngrader_flags: min\naccept_score: {points}\nrange: 0 {points}\ninput_validator_flags: \"{most}\"\n");
        (format!("data/secret/subtask{number}/testdata.yaml"), settings)
    }));
    files
}

fn validator(problem: &Builtin) -> String {
    let bounds = problem.fields.iter().map(|(name, field)| {
        format!("static const Bounds {name} = {{{}, {}}};\n", field.min, field.max)
    });
    VALIDATOR_FRAME.replace(
        VALIDATOR_BODY,
        &format!("{}\n{}", bounds.collect::<String>(), problem.sources.validator),
    )
}

/// Holds an answer to the shape of those in the tests: lines of one known word each.
fn answer_validator(tests: &[(String, Test)]) -> String {
    let words: BTreeSet<_> = tests.iter().flat_map(|(_, test)| tokens(&test.expected)).collect();
    let words: Vec<_> =
        words.into_iter().map(|word| format!("{:?}", String::from_utf8_lossy(word))).collect();
    let most_lines =
        tests.iter().map(|(_, test)| tokens(&test.expected).count()).max().unwrap_or(1);
    let body = format!(
        "static void validate(unsigned long long /* no subtasks */) {{\n    \
             const std::vector<std::string> answers = {{{}}};\n    \
             do word(answers, '\\n');\n    \
             while (line < {most_lines} && std::ungetc(std::getchar(), stdin) != EOF);\n\
         }}\n",
        words.join(", ")
    );
    VALIDATOR_FRAME.replace(VALIDATOR_BODY, &body)
}
