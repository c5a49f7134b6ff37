//! A class's results: as a table and what to teach, as JSON, and for a spreadsheet.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Row;
use super::batch::Doubtful;
use crate::cli::language::{local, say};
use crate::cli::messages;
use crate::cli::render::{self, BAD, BOLD, DIM, GOOD, styled};
use crate::text::display::{self, clip, visible};
use crate::text::lines::one_line;

const NAME_COLUMNS: usize = 20;
const PROBLEM_COLUMNS: usize = 14;
/// Of the groups of failures, and of the files that were not judged.
const MAX_LISTED: usize = 15;

fn shown(text: &str, columns: usize) -> String {
    clip(&visible(text.as_bytes()), columns)
}

pub fn text(rows: &[Row], doubtful: &[Doubtful]) -> String {
    let sections = [tables(rows), doubts(doubtful), failures(rows), not_judged(rows)];
    Vec::from_iter(sections.into_iter().filter(|it| !it.is_empty())).join("\n")
}

/// Students by problems. Problems that do not fit the width go on in a further table.
fn tables(rows: &[Row]) -> String {
    let mut cells = BTreeMap::<&str, BTreeMap<&str, Vec<&str>>>::new();
    for Row { student, problem, grade, .. } in rows {
        let cell = problem.iter().map(|it| (it, grade.verdict.as_deref().unwrap_or("?")));
        cell.for_each(|(problem, verdict)| {
            cells.entry(problem).or_default().entry(student).or_default().push(verdict)
        });
    }
    let mut problems = Vec::from_iter(cells.keys().copied());
    problems.sort_by(|a, b| natord::compare(a, b));
    let widest = problems
        .iter()
        .map(|it| render::width(&shown(it, PROBLEM_COLUMNS)))
        .max()
        .unwrap_or(0)
        .max(7);
    let table = |problems: &[&str]| {
        let mut students = Vec::from_iter(problems.iter().flat_map(|it| cells[it].keys().copied()));
        students.sort_by(|a, b| natord::compare(a, b).then(a.cmp(b)));
        students.dedup();
        let line = |first: String, cell: &dyn Fn(&str) -> String| {
            Vec::from_iter([first].into_iter().chain(problems.iter().map(|it| cell(it))))
        };
        let mut lines =
            vec![line(say("student", "학생").into(), &|it| shown(it, PROBLEM_COLUMNS))];
        lines.extend(
            students.iter().map(|student| {
                line(shown(student, NAME_COLUMNS), &|it| cell(cells[it].get(student)))
            }),
        );
        let accepted = |it: &str| {
            format!(
                "{}/{}",
                cells[it].values().filter(|it| it.contains(&"AC")).count(),
                cells[it].len()
            )
        };
        lines.push(line(styled(DIM, say("accepted", "맞은 학생")), &|it| {
            styled(DIM, &accepted(it))
        }));
        render::table(&lines, "  ")
    };
    Vec::from_iter(
        problems
            .chunks(((render::line_width() - NAME_COLUMNS - 4) / (widest + 2)).max(1))
            .map(table),
    )
    .join("\n")
}

/// A student may have several files for one problem.
fn cell(verdicts: Option<&Vec<&str>>) -> String {
    let Some(mut verdicts) = verdicts.cloned() else { return styled(DIM, "-") };
    verdicts.sort();
    verdicts.dedup();
    Vec::from_iter(
        verdicts.iter().take(2).map(|it| styled(if *it == "AC" { GOOD } else { BAD }, it)),
    )
    .join("/")
}

/// By their cause, or else by their counterexample, and the largest group first.
fn failures(rows: &[Row]) -> String {
    let mut groups = BTreeMap::<_, Vec<&Row>>::new();
    for row @ Row { problem, grade, .. } in
        rows.iter().filter(|it| it.grade.verdict.as_ref().is_some_and(|it| it != "AC"))
    {
        let input = grade.counterexample.as_ref().filter(|_| grade.cause.is_none());
        let verdict = grade.verdict.as_ref().filter(|_| grade.cause.is_none());
        groups.entry((problem, &grade.cause, verdict, input)).or_default().push(row);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let describe = |group: &Vec<&Row>| {
        let Row { problem, grade, student, .. } = group[0];
        let what = grade.cause.as_ref().or(grade.verdict.as_ref()).cloned().unwrap_or_default();
        let students =
            Vec::from_iter(group.iter().map(|it| shown(&it.student, NAME_COLUMNS))).join(", ");
        let lead = format!(
            "  {}  {} ({}): ",
            shown(problem.as_deref().unwrap_or_default(), PROBLEM_COLUMNS),
            styled(BOLD, &what),
            group.len()
        );
        let detail = match (&grade.cause, &grade.counterexample) {
            (None, Some([input, answer])) => messages::shared_input(
                one_line(input.as_bytes(), 48),
                one_line(answer.as_bytes(), 20),
            ),
            _ => messages::for_example(student, grade.reason.clone().unwrap_or_default()),
        };
        render::wrap(&lead, &students) + &render::wrap("    ", &local(detail))
    };
    listed(local(messages::failures_heading()), groups.iter().map(describe).collect())
}

/// The smallest input of each problem.
fn doubts(doubtful: &[Doubtful]) -> String {
    let describe = |of_problem: &[Doubtful]| {
        let Doubtful { problem, input, reason } = &of_problem[0];
        let lead = format!("  {}  ", shown(problem, PROBLEM_COLUMNS));
        render::wrap(&lead, &one_line(input.as_bytes(), 48)) + &render::wrap("    ", reason)
    };
    let items = doubtful.chunk_by(|a, b| a.problem == b.problem).map(describe);
    listed(local(messages::doubtful_heading()), items.collect())
}

fn not_judged(rows: &[Row]) -> String {
    let describe = |Row { source, grade, .. }: &Row| {
        let (path, reason) = (display::path(source), grade.reason.clone().unwrap_or_default());
        render::wrap(
            "  ",
            &if reason.contains(&path) { reason } else { format!("{path}: {reason}") },
        )
    };
    listed(
        local(messages::not_judged_heading()),
        rows.iter().filter(|it| it.grade.verdict.is_none()).map(describe).collect(),
    )
}

fn listed(heading: String, items: Vec<String>) -> String {
    let more = items.len().checked_sub(MAX_LISTED).filter(|it| *it > 0);
    let more = more.map(|it| render::wrap("  ", &local(messages::more_in_csv(it))));
    let heading = items.first().map(|_| styled(BOLD, &heading) + "\n");
    heading.into_iter().chain(items.into_iter().take(MAX_LISTED)).chain(more).collect()
}

pub fn json(rows: &[Row], doubtful: &[Doubtful]) -> Value {
    let result = |Row { student, problem, source, grade }: &Row| {
        let counterexample = grade
            .counterexample
            .as_ref()
            .map(|[input, expected]| json!({ "input": input, "expected": expected }));
        json!({
            "student": student, "problem": problem, "source": source.to_string_lossy(), "verdict": grade.verdict,
            "reason": grade.reason, "cause": grade.cause, "counterexample": counterexample,
        })
    };
    let doubt =
        |it: &Doubtful| json!({ "problem": it.problem, "input": it.input, "reason": it.reason });
    json!({
        "results": Vec::from_iter(rows.iter().map(result)),
        "doubtful": Vec::from_iter(doubtful.iter().map(doubt)),
    })
}

/// Excel takes a file for UTF-8 only if it begins with the byte order mark.
pub fn csv(rows: &[Row]) -> std::io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(Vec::from("\u{FEFF}"));
    writer.write_record(["student", "problem", "source", "verdict", "reason"])?;
    for Row { student, problem, source, grade } in rows {
        let [problem, verdict, reason] =
            [problem, &grade.verdict, &grade.reason].map(|it| it.as_deref().unwrap_or_default());
        writer.write_record(
            [student, problem, &source.to_string_lossy(), verdict, reason].map(as_text),
        )?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// A cell that begins with one of these signs would be worked out as a formula. Excel also turns `007`
/// into 7, `3-12` into a date and a long number into a rounded one.
fn as_text(cell: &str) -> String {
    let cell = visible(cell.as_bytes());
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_plain_number =
        cell.len() < 12 && cell.parse::<u64>().is_ok_and(|it| it.to_string() == cell);
    let is_like_number = cell.starts_with(|it: char| it.is_ascii_digit())
        && cell.chars().all(|it| it.is_ascii_digit() || "-/:.,%eE ".contains(it));
    if is_formula || is_like_number && !is_plain_number { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::Grade;
    use crate::testing::*;

    fn row(student: &str, verdict: &str, cause: Option<&str>, input: &str) -> Row {
        let (verdict, cause) = (Some(verdict.into()), cause.map(String::from));
        let grade = Grade {
            verdict,
            cause,
            reason: Some("why".into()),
            counterexample: Some([input.into(), "9".into()]),
            ..Grade::default()
        };
        Row {
            student: student.into(),
            problem: Some("p".into()),
            source: format!("{student}.py").into(),
            grade,
        }
    }

    #[test]
    fn failures_are_grouped_by_cause_and_else_by_counterexample() {
        let overflow = Some("integer-overflow");
        let rows = [
            row("a", "WA", None, "1"),
            row("b", "WA", overflow, "1"),
            row("c", "RE", overflow, "2"),
            row("d", "WA", None, "1"),
            row("e", "WA", None, "2"),
            row("f", "AC", None, ""),
        ];
        let text = anstream::adapter::strip_str(&text(&rows, &[])).to_string();
        assert_has(
            &text,
            &["accepted 1/6", "p WA (2): a, d", "p integer-overflow (2): b, c", "p WA (1): e"],
        );
    }

    #[test]
    fn no_cell_can_become_a_formula_and_korean_names_stay() {
        let rows =
            ["=1+1", " @a", "-\"b\",", "\t=1", "김철수"].map(|name| row(name, "AC", None, ""));
        let written = csv(&rows).unwrap();
        let records =
            csv::Reader::from_reader(written.strip_prefix("\u{FEFF}".as_bytes()).unwrap())
                .into_records();
        let students = Vec::from_iter(records.map(|it| it.unwrap()[0].to_owned()));
        assert_eq!(
            [&students[..3], &students[4..]].concat(),
            ["'=1+1", "' @a", "'-\"b\",", "김철수"]
        );
        assert_eq!(["007", "3-12", "1e5", "1753"].map(as_text), ["'007", "'3-12", "'1e5", "1753"]);
        assert!(!students[3].trim_start().starts_with('='));
    }
}
