//! The top of a report: what was run, and the verdict with what it rests on.

use std::path::Path;
use std::time::Duration;

use super::context::{Chosen, Context};
use super::document::{Item, Part, Section, Tone};
use super::doubts::{doubt_of_answer, doubt_of_input, doubt_of_problem, looser_comparison};
use super::{groups, messages};
use crate::Text;
use crate::format::Bound;
use crate::judge::{EXTRA_GROUP, Report, Score, Searched, Verdict};
use crate::text::lang::{Count, bound, grouped};

pub fn sections<'a>(report: &Report, context: &Context) -> Vec<Section<'a>> {
    let mut sections = Vec::from_iter(report.last_verdict.map(last_failure));
    sections.extend([
        Section::new(Part::DoubtOfProblem, doubt_of_problem(report, context).map(Item::Sentence)),
        Section::new(Part::Tests, [Item::Aside(heading(report, context))]),
        Section::new(Part::Tests, groups::table(report, context)),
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

pub fn named(context: &Context) -> String {
    let problem = context.problem;
    let name = problem.name_apart_from(context.source.path());
    Vec::from_iter(name.into_iter().chain(problem.title())).join(" ")
}

pub fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

pub fn megabytes(kib: u64) -> String {
    format!("{:.1} MB", kib as f64 / 1024.0)
}

pub fn tone(verdict: Verdict) -> Tone {
    if verdict == Verdict::Accepted { Tone::Good } else { Tone::Bad }
}

/// Rounded to what a person wants to read.
pub fn points(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

pub fn fraction(score: Score) -> String {
    format!("{}/{}", points(score.earned), points(score.max))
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
