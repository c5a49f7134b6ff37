//! A problem folder as test files or as a package, with all its generated inputs written out.

use std::collections::HashSet;

use super::package::{self, Format, uuid};
use super::scripted::scripted;
use super::write::Files;
use super::{answers, latex, messages, test_files};
use crate::folder::{Folder, Part};
use crate::format::Blanks;
use crate::inputs::Test;
use crate::judge::{Judge, Options, Task, Verdict};
use crate::problem::{Needed, Problem};
use crate::program::{BuildPlan, Limits, Source, Tools};
use crate::text::compare::{Spacing, has_layout};
use crate::text::decode::without_stray_blanks;
use crate::text::fingerprint;
use crate::{Cancel, Result, Text, file};

const STATEMENTS: [&str; 3] = ["problem.en.tex", "problem.tex", "statement.tex"];
/// The only ones that DOMjudge shows.
const READY_STATEMENTS: [&str; 3] = ["problem.pdf", "problem.html", "problem.txt"];
const MAX_SAMPLES: usize = 3;
const MAX_SAMPLE_BYTES: usize = 2 << 10;

/// The files, and what the author should know about them.
pub type Exported = (Files, Vec<Text>);

/// Every test that `judge` runs and has an answer for, each input once.
fn all_tests(
    folder: &Folder,
    tools: &Tools,
    notes: &mut Vec<Text>,
    cancel: &Cancel,
) -> Result<Vec<Test>> {
    if folder.inputs().layout.examples.is_some() {
        return Err(messages::functions_stay(folder.name()));
    }
    folder.prepare(Needed::ForTheSuite, cancel)?;
    let mut tests =
        tools.runner.map(folder.suite().cases.len(), |case| folder.load(case, cancel))?;
    tests.extend(folder.made_tests(cancel)?.tests);
    let mut seen = HashSet::new();
    tests.retain(|test| seen.insert(fingerprint(&test.input)));
    let unanswered = tests.extract_if(.., |test| !test.has_answer()).count();
    notes.extend((unanswered > 0).then(|| messages::unanswered_left_out(unanswered)));
    for Test { input, expected, .. } in &mut tests {
        // The folder forgives stray blanks, and the package's validator does not.
        if folder.stated_format().is_some_and(|it| it.check(input, Blanks::Exact).is_err()) {
            *input = without_stray_blanks(input);
        }
        expected.extend((!expected.ends_with(b"\n")).then_some(b'\n'));
    }
    if tests.is_empty() { Err(messages::nothing_to_export(folder.name())) } else { Ok(tests) }
}

pub fn tests(folder: &Folder, tools: &Tools, cancel: &Cancel) -> Result<Exported> {
    let mut notes = Vec::from_iter(
        folder.programs(Part::Checker).first().map(|it| messages::tests_need_checker(&it.0)),
    );
    let tests = all_tests(folder, tools, &mut notes, cancel)?;
    Ok((test_files::numbered(tests), notes))
}

pub fn package(
    folder: &Folder,
    format: Format,
    tools: &Tools,
    cancel: &Cancel,
) -> Result<Exported> {
    if folder.is_package() {
        return Err(messages::is_a_package(folder.name()));
    }
    let (mut files, mut notes, is_modern) = (Files::new(), Vec::new(), format == Format::Modern);
    let mut put = |under: &str, all: Files| {
        files.extend(all.into_iter().map(|(name, bytes)| (format!("{under}/{name}"), bytes)))
    };
    let checker = folder
        .programs(Part::Checker)
        .pop()
        .map(|it| scripted(&it.1?, include_str!("run_checker.sh")))
        .transpose()?;
    let has_checker = checker.is_some();
    put(
        if is_modern { "output_validator" } else { "output_validators/checker" },
        checker.unwrap_or_default(),
    );
    put("input_validators", validators(folder, &mut notes)?);
    let reference = folder.programs(Part::Reference).into_iter().find_map(|it| it.1.ok());
    let code = reference
        .as_ref()
        .and_then(Source::code)
        .ok_or_else(|| messages::package_needs_reference(folder.name()))?;
    let plan = BuildPlan::new(code, Vec::new())?;
    put("submissions/accepted", Files::from([(plan.name, plan.text)]));
    put("submissions", wrong_solutions(folder, tools, &mut notes, cancel)?);

    let tests = all_tests(folder, tools, &mut notes, cancel)?;
    let output_mb =
        tests.iter().map(|it| it.output_limit.div_ceil(1 << 20)).max().unwrap_or(0).max(8);
    let flags = if has_checker { Vec::new() } else { compare_flags(folder, &tests) };
    // BAPCtools fails a package that has none.
    let for_answers = is_modern.then(|| ("shape.py".into(), answers::validator(&tests).into()));
    put("answer_validators", Files::from_iter(for_answers));
    let [samples, secret] = split(folder, tests);
    for (group, tests) in [("data/sample", samples), ("data/secret", secret)] {
        let renamed = test_files::numbered(tests).into_iter().map(|(name, bytes)| {
            (name.strip_suffix(".out").map_or(name.clone(), |it| format!("{it}.ans")), bytes)
        });
        put(group, renamed.collect());
        if is_modern && !has_checker {
            put(
                group,
                package::group_settings(&flags)
                    .map(|(name, text)| (name.into(), text.into()))
                    .into(),
            );
        }
    }
    let title = folder.title().unwrap_or_else(|| own_name(folder));
    let own = STATEMENTS.iter().map(|it| folder.path().join(it)).find(|it| it.is_file());
    notes.extend(own.is_none().then(|| messages::no_statement(STATEMENTS[1])));
    let placeholder = || {
        include_str!("placeholder.tex").replace("TITLE", &latex::prose(&Text::of(&title))).into()
    };
    let statement = own.map(|it| file::read_test(&it)).transpose()?.unwrap_or_else(placeholder);
    put(
        if is_modern { "statement" } else { "problem_statement" },
        Files::from([(STATEMENTS[0].into(), statement)]),
    );

    for name in READY_STATEMENTS.into_iter().filter(|name| folder.path().join(name).is_file()) {
        files.insert(name.into(), file::read(&folder.path().join(name), file::MAX_DATA_BYTES)?);
    }
    let has_ready = READY_STATEMENTS.iter().any(|name| files.contains_key(*name));
    notes.extend((!has_ready).then(messages::no_ready_statement));

    // A package's limits hold for every language, so they must be those that its reference has had.
    let stated = folder.limits(cancel)?;
    let Limits { time, memory_mb, .. } = code.toolchain.extend(Limits {
        time: stated.time,
        memory_mb: stated.memory_mb,
        ..Limits::generous(0)
    });
    notes.push(messages::limits_for_all(time.as_secs_f64(), memory_mb));
    let (head, time_limit) = match format {
        Format::Modern => (
            "problem_format_version: 2025-09\n".into(),
            format!(
                "  time_limit: {:?}\n  time_resolution: {:?}\n",
                time.as_secs_f64(),
                resolution(time)
            ),
        ),
        Format::Legacy if has_checker => ("validation: custom\n".into(), String::new()),
        Format::Legacy => (format!("validator_flags: {}\n", flags.join(" ")), String::new()),
    };
    let (name, uuid) = (serde_json::json!(title.replace(char::is_control, " ")), uuid(&title));
    let settings = format!(
        "name: {name}\nuuid: {uuid}\ntype: pass-fail\nlicense: unknown\n{head}limits:\n{time_limit}  memory: {memory_mb}\n  output: {output_mb}\n"
    );
    files.insert("problem.yaml".into(), settings.into());
    files.extend((!is_modern).then(|| {
        ("domjudge-problem.ini".into(), format!("timelimit = {}\n", time.as_secs_f64()).into())
    }));
    Ok((files, notes))
}

/// Each under the verdict that it gets, since a contest system holds it to that.
fn wrong_solutions(
    folder: &Folder,
    tools: &Tools,
    notes: &mut Vec<Text>,
    cancel: &Cancel,
) -> Result<Files> {
    let options = Options { fails_fast: true, is_batch: true, ..Options::default() };
    let judge = Judge::new(tools, folder, options);
    let mut files = Files::new();
    for (path, source) in folder.wrong_solutions()? {
        let source = source?;
        let place = match judge.judge(&source, Task::Suite, cancel)?.0.verdict {
            Verdict::WrongAnswer => Some("wrong_answer"),
            Verdict::TimeLimit => Some("time_limit_exceeded"),
            Verdict::RuntimeError | Verdict::MemoryLimit => Some("run_time_error"),
            Verdict::Accepted | Verdict::CompileError | Verdict::OutputLimit => None,
        };
        let Some((place, code)) = place.zip(source.code()) else {
            notes.push(messages::wrong_left_out(&path));
            continue;
        };
        // In a folder of its own, it can have the name that its language wants.
        let plan = BuildPlan::new(code, Vec::new())?;
        files.insert(format!("{place}/{}/{}", files.len() + 1, plan.name), plan.text);
    }
    Ok(files)
}

/// The format wants a time limit to be a multiple of it.
fn resolution(time: std::time::Duration) -> f64 {
    if time.subsec_nanos() == 0 { 1.0 } else { time.as_secs_f64() }
}

fn own_name(folder: &Folder) -> String {
    let path = folder.path().canonicalize().unwrap_or_default();
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn validators(folder: &Folder, notes: &mut Vec<Text>) -> Result<Files> {
    let mut files = Files::new();
    if let Some(format) = folder.stated_format() {
        // JSON has three quotes in a row only where the first is escaped, and then so has a raw string.
        let script = include_str!("format_validator.py")
            .replace("r\"\"\"{}\"\"\"", &format!("r\"\"\"{}\"\"\"", format.to_json()));
        files.insert("format.py".into(), script.into());
    }
    for (_, source) in folder.programs(Part::Validator) {
        let own = scripted(&source?, include_str!("run_validator.sh"))?;
        files.extend(own.into_iter().map(|(name, bytes)| (format!("validator/{name}"), bytes)));
    }
    if files.is_empty() {
        notes.push(messages::no_validator());
        files.insert("text.py".into(), include_str!("text_validator.py").into());
    }
    Ok(files)
}

fn compare_flags(folder: &Folder, tests: &[Test]) -> Vec<String> {
    let mode = folder.compare_mode();
    let is_picture =
        mode.spacing == Spacing::Exact || tests.iter().any(|it| has_layout(&it.expected));
    let tolerance = mode
        .absolute_tolerance
        .into_iter()
        .flat_map(|it| ["float_tolerance".into(), format!("{it:e}")]);
    ["case_sensitive".into()]
        .into_iter()
        .chain(is_picture.then(|| "space_change_sensitive".into()))
        .chain(tolerance)
        .collect()
}

/// Contestants see the samples, so only tests that are named as such are taken for them, or else the first.
fn split(folder: &Folder, mut tests: Vec<Test>) -> [Vec<Test>; 2] {
    let is_short = |test: &Test| {
        test.input.len() <= MAX_SAMPLE_BYTES && test.expected.len() <= MAX_SAMPLE_BYTES
    };
    let is_sample = |test: &Test| {
        folder.suite().cases.iter().any(|it| it.is_example && it.name == test.name)
            && (test.name.contains("sample") || test.name.contains("example"))
    };
    let mut samples =
        Vec::from_iter(tests.extract_if(.., |it| is_short(it) && is_sample(it)).take(MAX_SAMPLES));
    if samples.is_empty() {
        samples.extend(tests.extract_if(.., |it| is_short(it)).take(1));
    }
    let secret = if tests.is_empty() { samples.clone() } else { tests };
    [samples, secret]
}
