//! The top of a report: what was run, the table by group, and the verdict.

use std::path::Path;
use std::time::Duration;

use super::context::Context;
use super::messages;
use crate::Text;
use crate::cli::job::OpenJob;
use crate::cli::language::{local, say};
use crate::cli::render::{self, BAD, DIM, GOOD, styled};
use crate::cli::target::Target;
use crate::judge::{CaseResult, GroupResult, Report, Score, Searched, Verdict};
use crate::problem::Bound;
use crate::text::display::{self, clip, visible};
use crate::text::lang::{Count, bound, grouped};

/// A longer table leaves out groups that passed, or that were never reached.
const MAX_GROUPS: usize = 20;

pub fn heading(report: &Report, context: &Context) -> String {
    let named = named(context);
    let named = if context.job.is_by_name {
        local(messages::taken_from_name(named))
    } else if let Some(place) = &context.job.place {
        local(messages::found_beside(place))
    } else {
        visible(named.as_bytes())
    };
    let mut parts = vec![named, display::path(context.source.path())];
    parts.retain(|part| !part.is_empty());
    if let (Some(toolchain), Some(limits)) = (&report.toolchain, report.limits) {
        parts.push(local(messages::limits_for(toolchain, seconds(limits.time), limits.memory_mb)));
    }
    styled(DIM, &parts.join(" · ")) + "\n"
}

fn named(context: &Context) -> String {
    let problem = &context.opened.problem;
    Vec::from_iter([problem.name()].into_iter().chain(problem.title())).join(" ")
}

/// A program that gets nothing right may well be for another problem than the one inferred.
pub fn doubt_of_problem(report: &Report, context: &Context) -> Option<Text> {
    let cases = &context.opened.problem.suite().cases;
    let is_sample = |ran: &&CaseResult| {
        ran.name.starts_with("examples/")
            || cases.iter().any(|case| case.is_example && case.name == ran.name)
    };
    let mut samples = Vec::from_iter(report.cases.iter().filter(is_sample));
    if samples.is_empty()
        && !report.groups.is_empty()
        && report.last_verdict.is_none_or(|_| report.score.is_some())
    {
        samples = report.cases.iter().collect();
    }
    let fails_all =
        !samples.is_empty() && samples.iter().all(|case| case.verdict != Verdict::Accepted);
    if let Some(place) = context.job.place.as_ref().filter(|_| fails_all && samples.len() > 1) {
        return Some(messages::right_tests(place));
    }
    (context.job.is_by_name && fails_all).then(|| {
        messages::right_problem(named(context), display::shell_path(context.source.path()))
    })
}

pub fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

pub fn megabytes(kib: u64) -> String {
    format!("{:.1} MB", kib as f64 / 1024.0)
}

pub fn coloured(verdict: Verdict) -> String {
    styled(if verdict == Verdict::Accepted { GOOD } else { BAD }, &local(verdict.title()))
}

/// Rounded to what a person wants to read.
pub fn points(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

fn fraction(score: Score) -> String {
    format!("{}/{}", points(score.earned), points(score.max))
}

pub fn groups(report: &Report) -> String {
    if report.groups.is_empty() {
        return String::new();
    }
    let mut header = vec![
        say("group", "그룹"),
        say("verdict", "결과"),
        say("passed", "통과"),
        say("time", "시간"),
        say("memory", "메모리"),
    ];
    header.extend(
        report.groups.iter().any(|group| group.score.is_some()).then_some(say("points", "점수")),
    );
    let mut rows = vec![header.into_iter().map(String::from).collect::<Vec<_>>()];
    let mut failing = 0;
    for (index, group) in report.groups.iter().enumerate() {
        let has_failed = group.verdict().is_some_and(|verdict| verdict != Verdict::Accepted);
        failing += usize::from(has_failed);
        if index < MAX_GROUPS || (has_failed && failing <= MAX_GROUPS / 2) {
            rows.push(row(group));
        } else if rows.last().is_some_and(|row| !row.is_empty()) {
            rows.push(Vec::new());
        }
    }
    format!("\n{}", render::table(&rows, "  "))
}

fn row(group: &GroupResult) -> Vec<String> {
    let name = clip(&visible(group.name.as_bytes()), 28);
    let Some(verdict) = group.verdict() else {
        let blank = String::new;
        let cells = [name, styled(DIM, say("not run", "건너뜀")), blank(), blank(), blank()];
        return cells.into_iter().chain(group.score.map(fraction)).collect();
    };
    let is_scored = group.cases.iter().any(|case| case.is_scored);
    let passed = group.cases.iter().filter(|case| case.verdict == Verdict::Accepted).count();
    let mut cells = vec![
        name,
        if is_scored { coloured(verdict) } else { styled(DIM, say("not scored", "채점 제외")) },
        if is_scored {
            format!("{passed}/{}", group.cases.len() + group.skipped)
        } else {
            String::new()
        },
        format!("{} ms", group.cases.iter().map(|case| case.cpu.as_millis()).max().unwrap_or(0)),
        megabytes(group.cases.iter().map(|case| case.memory_kib).max().unwrap_or(0)),
    ];
    cells.extend(group.score.map(fraction));
    cells
}

pub fn verdict(report: &Report, context: &Context) -> String {
    let verdict = coloured(report.verdict);
    // On a folder without subtasks, "0/100 points" would read as a count of tests.
    let has_points = matches!(context.job.target, Target::Builtin(_))
        || !context.opened.problem.suite().is_pass_fail();
    let line = match (report.searched, report.score) {
        (Some(searched), _) => search(searched, report),
        (_, Some(score)) if has_points => {
            format!("{verdict}  {}{}\n", fraction(score), say(" points", "점"))
        }
        _ => format!("{verdict}\n"),
    };
    let last = (report.is_mended == Some(true)).then(messages::last_is_mended);
    let remarks = [
        last,
        doubt_of_input(report, context.opened),
        how_far(report).or_else(|| rests_on(report, context)),
    ];
    remarks.into_iter().flatten().fold(line, |all, text| all + &render::wrap("", &local(text)))
}

/// For a failure on an input that may break a promise of the statement.
pub fn doubt_of_input(report: &Report, opened: &OpenJob) -> Option<Text> {
    let test = &report.first_failure.as_ref()?.test;
    let guessed = || messages::from_guess(display::shell_path(Path::new(&opened.problem.name())));
    test.is_guessed.then(guessed).or(test.is_boundary.then(messages::from_limits))
}

/// For an AC with no tests at known bounds, where no note says so.
fn rests_on(report: &Report, context: &Context) -> Option<Text> {
    let is_bare = report.verdict == Verdict::Accepted
        && !report.is_single_input
        && matches!(context.job.target, Target::Folder(_))
        && !context.opened.problem.has_only_small_tests();
    let (inputs, bytes) = (
        Count(report.distinct_inputs, "different input"),
        grouped(report.largest_input_bytes as u64),
    );
    let problem = &context.opened.problem;
    let is_of_samples = context.job.place.is_some() || problem.examples().is_some();
    let has_only_samples = report.answered.unwrap_or(report.cases.len())
        <= problem.suite().cases.iter().filter(|it| it.is_example).count();
    if is_bare && is_of_samples && has_only_samples && !context.job.arguments.has_reference() {
        return Some(messages::only_examples(Count(
            report.answered.unwrap_or(report.cases.len()),
            "example",
        )));
    }
    let rests_on = report.answered.map(|tests| messages::rests_on_answers(Count(tests, "test")));
    is_bare.then(|| rests_on.unwrap_or_else(|| messages::rests_on(inputs, bytes)))
}

fn how_far(report: &Report) -> Option<Text> {
    let each = report.bounds.iter().take(4).map(|Bound { name, tested, max, .. }| {
        local(messages::up_to(name, bound(*tested), bound(*max)))
    });
    let each = Vec::from_iter(each).join("; ");
    (report.verdict == Verdict::Accepted && !each.is_empty()).then(|| messages::tested(each))
}

fn search(Searched { seed, runs, time, was_interrupted }: Searched, report: &Report) -> String {
    let (inputs, time, verdict) =
        (Count(runs, "input"), format!("{:.1}", time.as_secs_f64()), report.verdict);
    let searched = match report.distinct_inputs {
        distinct if distinct < runs => {
            messages::searched_with_repeats(inputs, grouped(distinct as u64), time, seed)
        }
        _ => messages::searched(inputs, time, seed),
    };
    let (outcome, extent) = match verdict {
        Verdict::Accepted if was_interrupted => (local(messages::search_interrupted()), searched),
        Verdict::Accepted => (styled(GOOD, &local(messages::no_counterexample())), searched),
        _ => (coloured(verdict), messages::found_on_input(grouped(runs as u64), seed)),
    };
    format!("{outcome}  ({})\n", local(&extent))
}
