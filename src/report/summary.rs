//! The top of a report: what was run, the table by group, and the verdict.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use super::context::{Chosen, Context, Kind};
use super::document::{Item, Part, Section, Tone};
use super::messages;
use crate::Text;
use crate::format::Bound;
use crate::inputs::{Maker, Voucher, is_internal_name};
use crate::judge::{CaseResult, EXTRA_GROUP, GroupResult, Report, Score, Searched, Trial, Verdict};
use crate::text::compare::{CompareMode, Spacing};
use crate::text::display::{self, clip, visible};
use crate::text::lang::{Count, bound, grouped};

/// A longer table leaves out groups that passed, or that were never reached.
const MAX_GROUPS: usize = 20;

pub fn sections<'a>(report: &Report, context: &Context) -> Vec<Section<'a>> {
    let mut sections = Vec::from_iter(report.last_verdict.map(last_failure));
    sections.extend([
        Section::new(Part::DoubtOfProblem, doubt_of_problem(report, context).map(Item::Sentence)),
        Section::new(Part::Tests, [Item::Aside(heading(report, context))]),
        Section::new(Part::Tests, groups(report, context)),
        Section::new(Part::Verdict, verdict(report, context)),
    ]);
    sections
}

pub fn last_failure<'a>(verdict: Verdict) -> Section<'a> {
    Section::new(
        Part::LastFailure,
        [Item::Verdict {
            words: verdict.title(),
            tone: Tone::Bad,
            detail: Some(messages::last_still_fails()),
        }],
    )
}

pub fn heading(report: &Report, context: &Context) -> Text {
    let problem = match context.chosen {
        Chosen::ByUser => Text::of(named(context)),
        Chosen::BySourceName => messages::taken_from_name(named(context)),
        Chosen::Beside(place) => messages::found_beside(place),
    };
    let parts = [Some(problem), Some(Text::of(context.source.path())), limits(report)];
    Text::each(|lang| {
        Vec::from_iter(parts.iter().flatten().map(|it| it.get(lang)).filter(|it| !it.is_empty()))
            .join(" · ")
    })
}

fn limits(report: &Report) -> Option<Text> {
    let (toolchain, limits) = report.toolchain.as_ref().zip(report.limits)?;
    Some(messages::limits_for(toolchain, seconds(limits.time), limits.memory_mb))
}

/// For a reader who is not at the user's machine: the problem and the verdict.
pub fn title(report: &Report, context: &Context) -> Text {
    let name =
        Path::new(&context.problem.name()).file_name().map(|it| it.to_string_lossy().into_owned());
    let name = Vec::from_iter(name.into_iter().chain(context.problem.title())).join(" ");
    messages::question_title(name, headline(report, context))
}

/// For the same reader: what the verdict rests on.
pub fn small_print(report: &Report) -> Vec<Text> {
    let inputs = Count(report.distinct_inputs, "different input");
    let tested = limits(report).map(|it| {
        messages::what_was_tested(inputs, grouped(report.largest_input_bytes as u64), it)
    });
    let is_ours =
        report.first_failure.as_ref().is_some_and(|it| it.test.provenance.may_be_unfair());
    tested.into_iter().chain(is_ours.then(messages::input_is_ours)).collect()
}

fn named(context: &Context) -> String {
    let problem = context.problem;
    let name = problem.name_apart_from(context.source.path());
    Vec::from_iter(name.into_iter().chain(problem.title())).join(" ")
}

/// A program that gets nothing right may well be for another problem than the one inferred.
pub fn doubt_of_problem(report: &Report, context: &Context) -> Option<Text> {
    let cases = &context.problem.suite().cases;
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
    // A program for another problem fails at once, and a slow one may be right.
    let fails_at_once =
        |case: &&CaseResult| case.verdict != Verdict::Accepted && !case.verdict.is_over_a_limit();
    let fails_all = !samples.is_empty() && samples.iter().all(fails_at_once);
    // Passing something, or printing the answer among other text, shows that the problem is the right one.
    let has_answer_in_output = |trial: &Trial| {
        let (answer, output) = (trial.test.expected.trim_ascii(), trial.run.output.trim_ascii());
        !answer.is_empty() && (output.starts_with(answer) || output.ends_with(answer))
    };
    let passes_some =
        report.cases.iter().any(|it| it.is_decided && it.verdict == Verdict::Accepted);
    let fails_all = fails_all
        && !passes_some
        && !report.first_failure.as_deref().is_some_and(has_answer_in_output);
    match context.chosen {
        Chosen::Beside(place) if fails_all && samples.len() > 1 => {
            Some(messages::right_tests(place))
        }
        Chosen::BySourceName if fails_all => Some(messages::right_problem(
            named(context),
            display::shell_path(context.source.path()),
        )),
        _ => None,
    }
}

pub fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

pub fn megabytes(kib: u64) -> String {
    format!("{:.1} MB", kib as f64 / 1024.0)
}

fn tone(verdict: Verdict) -> Tone {
    if verdict == Verdict::Accepted { Tone::Good } else { Tone::Bad }
}

/// Rounded to what a person wants to read.
pub fn points(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

fn fraction(score: Score) -> String {
    format!("{}/{}", points(score.earned), points(score.max))
}

/// Where the groups are not the user's own, and have no points, a failure says all that their table would.
fn groups<'a>(report: &Report, context: &Context) -> Option<Item<'a>> {
    let has_scores = report.groups.iter().any(|group| group.score.is_some());
    let is_own =
        !matches!(context.kind, Kind::OfCollection) && !context.problem.expertise().is_prepared;
    if report.groups.is_empty() || !(is_own || has_scores || report.verdict == Verdict::Accepted) {
        return None;
    }
    let header = [
        messages::group(),
        messages::verdict(),
        messages::passed(),
        messages::time(),
        messages::memory(),
    ];
    let header = header.into_iter().chain(has_scores.then(messages::points));
    let mut rows = vec![Vec::from_iter(header.map(|text| (text, Tone::Plain)))];
    let mut failing = 0;
    for (index, (name, group)) in named_groups(report, is_own).into_iter().enumerate() {
        let has_failed = group.verdict().is_some_and(|verdict| verdict != Verdict::Accepted);
        failing += usize::from(has_failed);
        if index < MAX_GROUPS || (has_failed && failing <= MAX_GROUPS / 2) {
            rows.push(row(name, &group, has_only_examples(report, context)));
        } else if rows.last().is_some_and(|row| !row.is_empty()) {
            rows.push(Vec::new());
        }
    }
    Some(Item::Table(rows))
}

/// Others' generators count as one group.
fn named_groups(report: &Report, is_own: bool) -> Vec<(Text, GroupResult)> {
    let mut groups = BTreeMap::<usize, (Text, GroupResult)>::new();
    let is_merged = |group: &GroupResult| !is_own && is_internal_name(&group.name);
    let first_merged = report.groups.iter().position(is_merged);
    for (at, group) in report.groups.iter().enumerate() {
        let (place, name) = match first_merged.filter(|_| is_merged(group)) {
            Some(first) => (first, messages::generated()),
            None => (at, Text::verbatim(clip(&visible(group.name.as_bytes()), 28))),
        };
        let empty =
            GroupResult { name: String::new(), cases: Vec::new(), skipped: 0, score: group.score };
        let (_, merged) = groups.entry(place).or_insert((name, empty));
        merged.cases.extend(group.cases.iter().cloned());
        merged.skipped += group.skipped;
    }
    groups.into_values().collect()
}

fn row(name: Text, group: &GroupResult, is_examples: bool) -> Vec<(Text, Tone)> {
    let is_scored = group.cases.iter().any(|case| case.is_scored);
    let decided = Vec::from_iter(group.cases.iter().filter(|case| case.is_decided));
    let passed = decided.iter().filter(|case| case.verdict == Verdict::Accepted).count();
    let count = format!("{passed}/{}", decided.len() + group.skipped);
    let (verdict, count) = match group.verdict() {
        _ if group.cases.is_empty() => ((messages::not_run(), Tone::Faint), String::new()),
        _ if !is_scored => ((messages::not_scored(), Tone::Faint), String::new()),
        None => ((messages::not_checked(), Tone::Faint), String::new()),
        Some(_) if is_examples => ((messages::passed(), Tone::Plain), count),
        Some(verdict) => ((verdict.title(), tone(verdict)), count),
    };
    let time = group.cases.iter().map(|case| case.cpu.as_millis()).max();
    let memory = group.cases.iter().map(|case| case.memory_kib).max();
    let figures = [
        count,
        time.map_or(String::new(), |time| format!("{time} ms")),
        memory.map_or(String::new(), megabytes),
    ];
    let figures = figures.into_iter().chain(group.score.map(fraction));
    [(name, Tone::Plain), verdict]
        .into_iter()
        .chain(figures.map(|it| (Text::verbatim(it), Tone::Plain)))
        .collect()
}

/// Whether an AC rests on nothing but a statement's examples.
pub fn has_only_examples(report: &Report, context: &Context) -> bool {
    let problem = context.problem;
    let mut answered = problem.suite().cases.iter().filter(|case| case.is_example).peekable();
    let is_sample = |name: String| name.contains("sample") || name.contains("example");
    let are_examples = answered.peek().is_some()
        && (matches!(context.chosen, Chosen::Beside(_))
            || answered.all(|it| is_sample(it.name.to_lowercase())));
    // Where the problem has no answers, the samples beside the source may be all that was checked.
    let mut checked = report.groups.iter().filter(|group| group.verdict().is_some()).peekable();
    let are_beside = checked.peek().is_some() && checked.all(|group| group.name == EXTRA_GROUP);
    report.verdict == Verdict::Accepted
        && !report.has_used_reference
        && !report.is_single_input
        && report.searched.is_none()
        && context.is_folder()
        && (are_examples || are_beside)
}

/// The verdict in words.
fn headline(report: &Report, context: &Context) -> Text {
    if has_only_examples(report, context) {
        messages::passes_examples()
    } else {
        report.verdict.title()
    }
}

fn verdict<'a>(report: &Report, context: &Context) -> Vec<Item<'a>> {
    let tone = if has_only_examples(report, context) { Tone::Strong } else { tone(report.verdict) };
    // On a folder without subtasks, "0/100 points" would read as a count of tests.
    let has_points = !context.is_folder() || !context.problem.suite().is_pass_fail();
    let detail = report.score.filter(|_| has_points).map(|score| messages::score(fraction(score)));
    let line = match report.searched {
        Some(searched) => Some(search(searched, report)),
        None if detail.is_none() && report.last_verdict == Some(report.verdict) => None,
        None => Some(Item::Verdict { words: headline(report, context), tone, detail }),
    };
    let remarks = [
        (report.is_mended == Some(true)).then(messages::last_is_mended),
        doubt_of_input(report, context),
        looser_comparison(report, context).or_else(|| doubt_of_answer(report, context)),
        how_far(report).or_else(|| rests_on(report, context)),
    ];
    line.into_iter().chain(remarks.into_iter().flatten().map(Item::Sentence)).collect()
}

/// For a failure on an input that may break a promise of the statement.
pub fn doubt_of_input(report: &Report, context: &Context) -> Option<Text> {
    let test = &report.first_failure.as_ref()?.test;
    let problem = context.problem;
    match test.provenance.maker {
        _ if problem.expertise().is_prepared || !test.provenance.may_be_unfair() => None,
        _ if problem.inputs().layout.constraints().is_some() => {
            Some(messages::from_constraints(display::shell_path(Path::new(&problem.name()))))
        }
        Maker::Guess => Some(messages::from_guess(display::shell_path(Path::new(&problem.name())))),
        Maker::Limits | Maker::Exploration => Some(messages::from_limits()),
        Maker::Author | Maker::Format => None,
    }
}

/// For wrong answers that a looser comparison would accept, where the problem does not say how to compare.
fn looser_comparison(report: &Report, context: &Context) -> Option<Text> {
    let is_open = matches!(context.kind, Kind::OwnFolder);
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
    let has_one_answer = first.check.is_by_checker || matches!(context.kind, Kind::OfCollection);
    (first.test.provenance.voucher == Voucher::LoneReference).then(|| match has_one_answer {
        true => messages::lone_reference(),
        false => messages::lone_reference_or_checker(messages::lone_reference()),
    })
}

/// For an AC with no tests at known bounds, where no note says so.
fn rests_on(report: &Report, context: &Context) -> Option<Text> {
    let is_bare = report.verdict == Verdict::Accepted
        && !report.is_single_input
        && context.is_folder()
        && !context.problem.expertise().has_only_small_tests;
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
    let each =
        report.bounds.iter().take(4).map(|Bound { name, tested, max, .. }| {
            messages::up_to(name, bound(*tested), bound(*max))
        });
    let each = Vec::from_iter(each);
    let all = Text::each(|lang| Vec::from_iter(each.iter().map(|it| it.get(lang))).join("; "));
    (report.verdict == Verdict::Accepted && !each.is_empty()).then(|| messages::tested(all))
}

fn search<'a>(
    Searched { seed, runs, time, was_interrupted }: Searched,
    report: &Report,
) -> Item<'a> {
    let inputs = Count(runs, "input");
    let time = format!("{:.1}", time.as_secs_f64());
    let searched = match report.distinct_inputs {
        distinct if distinct < runs => {
            messages::searched_with_repeats(inputs, grouped(distinct as u64), time, seed)
        }
        _ => messages::searched(inputs, time, seed),
    };
    let (words, tone, extent) = match report.verdict {
        Verdict::Accepted if was_interrupted => {
            (messages::search_interrupted(), Tone::Plain, searched)
        }
        Verdict::Accepted => (messages::no_counterexample(), Tone::Good, searched),
        verdict => {
            (verdict.title(), Tone::Bad, messages::found_on_input(grouped(runs as u64), seed))
        }
    };
    Item::Verdict { words, tone, detail: Some(messages::in_brackets(extent)) }
}
