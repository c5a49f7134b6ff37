//! The top of a report: what was run, the table by group, and the verdict.

use std::path::Path;
use std::time::Duration;

use super::context::Context;
use super::messages;
use crate::Text;
use crate::cli::job::OpenJob;
use crate::cli::language::{local, say};
use crate::cli::render::{self, BAD, BOLD, DIM, GOOD, styled};
use crate::cli::target::Target;
use crate::format::Bound;
use crate::inputs::{Maker, Voucher};
use crate::judge::{CaseResult, GroupResult, Report, Score, Searched, Verdict};
use crate::text::compare::{CompareMode, Spacing};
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

pub fn groups(report: &Report, context: &Context) -> String {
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
            rows.push(row(group, has_only_examples(report, context)));
        } else if rows.last().is_some_and(|row| !row.is_empty()) {
            rows.push(Vec::new());
        }
    }
    format!("\n{}", render::table(&rows, "  "))
}

fn row(group: &GroupResult, is_examples: bool) -> Vec<String> {
    let is_scored = group.cases.iter().any(|case| case.is_scored);
    let decided = Vec::from_iter(group.cases.iter().filter(|case| case.is_decided));
    let passed = decided.iter().filter(|case| case.verdict == Verdict::Accepted).count();
    let count = format!("{passed}/{}", decided.len() + group.skipped);
    let (verdict, count) = match group.verdict() {
        _ if group.cases.is_empty() => (styled(DIM, say("not run", "건너뜀")), String::new()),
        _ if !is_scored => (styled(DIM, say("not scored", "채점 제외")), String::new()),
        None => (styled(DIM, say("not checked", "확인 못 함")), String::new()),
        Some(_) if is_examples => (say("passed", "통과").into(), count),
        Some(verdict) => (coloured(verdict), count),
    };
    let time = group.cases.iter().map(|case| case.cpu.as_millis()).max();
    let memory = group.cases.iter().map(|case| case.memory_kib).max();
    let mut cells = vec![
        clip(&visible(group.name.as_bytes()), 28),
        verdict,
        count,
        time.map_or(String::new(), |time| format!("{time} ms")),
        memory.map_or(String::new(), megabytes),
    ];
    cells.extend(group.score.map(fraction));
    cells
}

/// Whether an AC rests on nothing but a statement's examples.
pub fn has_only_examples(report: &Report, context: &Context) -> bool {
    let problem = &context.opened.problem;
    let mut answered = problem.suite().cases.iter().filter(|case| case.is_example).peekable();
    let is_sample = |name: String| name.contains("sample") || name.contains("example");
    let are_examples = answered.peek().is_some()
        && (context.job.place.is_some() || answered.all(|it| is_sample(it.name.to_lowercase())));
    report.verdict == Verdict::Accepted
        && !report.has_used_reference
        && !report.is_single_input
        && report.searched.is_none()
        && matches!(context.job.target, Target::Folder(_))
        && are_examples
}

/// The verdict in words.
pub fn headline(report: &Report, context: &Context) -> Text {
    if has_only_examples(report, context) {
        messages::passes_examples()
    } else {
        report.verdict.title()
    }
}

pub fn verdict(report: &Report, context: &Context) -> String {
    let verdict = match has_only_examples(report, context) {
        true => styled(BOLD, &local(headline(report, context))),
        false => coloured(report.verdict),
    };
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
        looser_comparison(report, context).or_else(|| doubt_of_answer(report, context)),
        how_far(report).or_else(|| rests_on(report, context)),
    ];
    remarks.into_iter().flatten().fold(line, |all, text| all + &render::wrap("", &local(text)))
}

/// For a failure on an input that may break a promise of the statement.
pub fn doubt_of_input(report: &Report, opened: &OpenJob) -> Option<Text> {
    let test = &report.first_failure.as_ref()?.test;
    let problem = &opened.problem;
    match test.provenance.maker {
        _ if problem.expertise().is_prepared || !test.provenance.may_be_unfair() => None,
        _ if problem.inputs().layout.constraints().is_some() => {
            Some(messages::from_constraints(display::shell_path(Path::new(&problem.name()))))
        }
        Maker::Guess => {
            Some(messages::from_guess(display::shell_path(Path::new(&opened.problem.name()))))
        }
        Maker::Limits | Maker::Exploration => Some(messages::from_limits()),
        Maker::Author | Maker::Format => None,
    }
}

/// For wrong answers that a looser comparison would accept, where the problem does not say how to compare.
fn looser_comparison(report: &Report, context: &Context) -> Option<Text> {
    let target = &context.job.target;
    let is_open = matches!(target, Target::Folder(_)) && !target.is_fetched();
    let first = report.first_failure.as_ref().filter(|it| it.verdict == Verdict::WrongAnswer)?;
    let smallest =
        &report.counterexample.as_ref().filter(|_| is_open && !first.check.is_by_checker)?.trial;
    let accepts = |mode: CompareMode| {
        [first, smallest].iter().all(|it| mode.matches(&it.test.expected, &it.run.output))
    };
    if accepts(CompareMode { spacing: Spacing::Free, ..first.check.mode }) {
        None
    } else if accepts(CompareMode { ignore_case: true, ..first.check.mode }) {
        Some(messages::try_any_case())
    } else {
        accepts(CompareMode { any_order: true, ..first.check.mode }).then(messages::try_any_order)
    }
}

/// For a wrong answer that only one program vouches for.
pub fn doubt_of_answer(report: &Report, context: &Context) -> Option<Text> {
    let first = report.first_failure.as_ref().filter(|it| it.verdict == Verdict::WrongAnswer)?;
    let has_one_answer = first.check.is_by_checker || context.job.target.is_fetched();
    (first.test.provenance.voucher == Voucher::LoneReference).then(|| match has_one_answer {
        true => messages::lone_reference(),
        false => messages::lone_reference_or_checker(messages::lone_reference()),
    })
}

/// For an AC with no tests at known bounds, where no note says so.
fn rests_on(report: &Report, context: &Context) -> Option<Text> {
    let is_bare = report.verdict == Verdict::Accepted
        && !report.is_single_input
        && matches!(context.job.target, Target::Folder(_))
        && !context.opened.problem.expertise().has_only_small_tests;
    let checked = |noun| Count(report.answers_checked, noun);
    if has_only_examples(report, context) {
        Some(messages::only_examples(checked("example")))
    } else if report.unchecked > 0 {
        is_bare.then(|| messages::rests_on_answers(checked("test")))
    } else {
        let bytes = grouped(report.largest_input_bytes as u64);
        is_bare.then(|| messages::rests_on(checked("different input"), bytes))
    }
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
