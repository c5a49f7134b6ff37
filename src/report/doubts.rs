//! Why a failure may not be the program's fault: the problem, the input, the comparison or the answer.

use std::path::Path;

use super::context::{Chosen, Context, Kind};
use super::messages;
use super::summary::named;
use crate::Text;
use crate::inputs::{Maker, Voucher};
use crate::judge::{CaseResult, Report, Trial, Verdict};
use crate::text::compare::{CompareMode, Spacing};
use crate::text::display;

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
pub fn looser_comparison(report: &Report, context: &Context) -> Option<Text> {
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
