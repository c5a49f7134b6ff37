//! The middle of a report: the first failure, the counterexample, and how its answer comes about.

use std::path::Path;

use super::context::Context;
use super::document::{Item, Part, Section};
use super::messages;
use super::summary::{megabytes, seconds};
use crate::inputs::{Maker, Origin, is_internal_name};
use crate::judge::{Counterexample, Report, Trial, Verdict};
use crate::program::{End, Limits};
use crate::text::compare::tokens;
use crate::text::display::clip;
use crate::text::lang::grouped;
use crate::text::lines::{first_line, line_of};
use crate::{Text, file};

/// How many of the first and of the last lines are shown. A traceback ends with its cause, and a Java one begins with it.
const ERROR_LINES: (usize, usize) = (3, 7);
/// The first errors are the ones to mend, and a hint of ours comes last.
const COMPILER_LINES: (usize, usize) = (30, 1);

pub fn sections<'a>(report: &'a Report, context: &Context) -> Vec<Section<'a>> {
    if let Some(message) = &report.compiler_message {
        let text = Text::each(|lang| abridged(message.get(lang).lines(), COMPILER_LINES, 400));
        return vec![Section::new(
            Part::Compiler,
            [Item::Log { title: messages::compiler_says(), text }],
        )];
    }
    let Some(limits) = report.limits else { return Vec::new() };
    let Some((first, counterexample)) =
        report.first_failure.as_ref().zip(report.counterexample.as_ref())
    else {
        return Vec::from_iter(
            report.doubtful.first().map(|trial| doubtful(trial, limits, context)),
        );
    };
    let trial = &counterexample.trial;
    let name = &first.test.name;
    let own_heading = match report.is_single_input {
        true => Path::new(name).file_name().map(|it| file::name(Path::new(it))),
        false => (!is_internal_name(name)).then(|| messages::first_failure(name)),
    };
    let mut sections = Vec::new();
    let mut items = Vec::new();
    let heading = if trial.test.input == first.test.input {
        items.extend(shape(first));
        own_heading.unwrap_or_else(|| {
            if trial.verdict.is_over_a_limit() {
                messages::failing_input()
            } else {
                messages::shrunk_input()
            }
        })
    } else {
        let about = shape(first).into_iter().chain(first_difference(first).map(Item::Sentence));
        let about = about.chain(origin(first).map(Item::Aside));
        sections.extend(own_heading.map(|it| Section::new(Part::FirstFailure, about).under(it)));
        title(counterexample)
    };
    items.extend(input_and_outcome(trial, limits, context));
    sections.push(Section::new(Part::Counterexample, items).under(heading));
    // After a crash it is the error message that must stay on the screen.
    let explanation =
        counterexample.explanation.as_ref().filter(|_| trial.verdict == Verdict::WrongAnswer);
    sections.push(
        Section::new(Part::Explanation, explanation.map(|it| Item::Blocks(&it.blocks)))
            .under(messages::explanation_heading()),
    );
    sections
}

/// The smallest doubtful input, where no failure says more.
fn doubtful<'a>(trial: &'a Trial, limits: Limits, context: &Context) -> Section<'a> {
    let reason = trial.doubt().cloned().map(Item::Sentence);
    Section::new(
        Part::Counterexample,
        reason.into_iter().chain(input_and_outcome(trial, limits, context)),
    )
    .under(messages::doubtful_heading(trial.verdict.title()))
}

/// What an input at the limits is like.
fn shape<'a>(trial: &Trial) -> Option<Item<'a>> {
    match &trial.test.provenance.origin {
        Origin::Generated { label, .. } if trial.test.provenance.maker == Maker::Limits => {
            Some(Item::Sentence(label.clone()))
        }
        _ => None,
    }
}

fn input_and_outcome<'a>(trial: &'a Trial, limits: Limits, context: &Context) -> Vec<Item<'a>> {
    let mut items = vec![Item::Input {
        bytes: context.named(&trial.test.input),
        whole: origin(trial).unwrap_or_else(messages::save_tip),
    }];
    let shows_outputs = match trial.verdict {
        Verdict::WrongAnswer => true,
        Verdict::RuntimeError | Verdict::OutputLimit => trial.test.has_answer(),
        _ => false,
    };
    items.extend(shows_outputs.then_some(Item::Outputs(trial)));
    items.extend(what_happened(trial, limits).map(Item::Sentence));
    let said =
        abridged(trial.stderr.lines().filter(|line| !line.trim().is_empty()), ERROR_LINES, 200);
    if !said.is_empty() {
        items.extend(
            (trial.verdict == Verdict::WrongAnswer)
                .then(|| Item::Sentence(messages::stderr_heading())),
        );
        items.push(Item::Log { title: messages::standard_error(), text: Text::verbatim(said) });
    }
    items
}

fn title(counterexample: &Counterexample) -> Text {
    let name = &counterexample.trial.test.name;
    let is_shrunk = counterexample.trial.test.provenance.is_made_up();
    if is_shrunk || is_internal_name(name) || counterexample.trial.test.provenance.may_be_unfair() {
        messages::shrunk_input()
    } else {
        messages::smallest_test(name)
    }
}

fn first_difference(trial: &Trial) -> Option<Text> {
    let is_by_tokens = !trial.check.is_by_checker && !trial.differs_only_in_blanks();
    let difference =
        trial.difference().filter(|_| trial.verdict == Verdict::WrongAnswer && is_by_tokens)?;
    let rest_of_line = |bytes: &[u8], offset: usize| match tokens(&bytes[offset..]).next() {
        Some(_) => Text::verbatim(format!("`{}`", first_line(&bytes[offset..], 28))),
        None => messages::nothing(),
    };
    let expected = rest_of_line(&trial.test.expected, difference.expected_offset);
    let actual = rest_of_line(&trial.run.output, difference.actual_offset);
    let line = grouped(line_of(&trial.run.output, difference.actual_offset) as u64 + 1);
    Some(messages::first_difference(line, expected, actual))
}

fn origin(trial: &Trial) -> Option<Text> {
    match &trial.test.provenance.origin {
        Origin::MadeUp => None,
        Origin::File(path) => Some(messages::its_input(path)),
        Origin::Generated { command, .. } => Some(messages::its_input(command)),
    }
}

fn what_happened(trial: &Trial, limits: Limits) -> Option<Text> {
    let (end, limit, memory) = (trial.run.end.describe(), seconds(limits.time), limits.memory_mb);
    let (cpu, wall, used) =
        (seconds(trial.run.cpu), seconds(trial.run.wall), megabytes(trial.run.memory_kib));
    Some(match (trial.verdict, trial.run.end) {
        (Verdict::TimeLimit, End::WallCutoff) if trial.run.cpu <= limits.time => {
            messages::stopped_while_waiting(wall, cpu)
        }
        (Verdict::TimeLimit, End::CpuCutoff | End::WallCutoff) => {
            messages::stopped_while_computing(cpu, limit)
        }
        (Verdict::TimeLimit, _) => messages::took_too_long(cpu, limit),
        (Verdict::MemoryLimit, _) if trial.run.memory_kib > memory << 10 => {
            messages::used_too_much_memory(used, memory)
        }
        (Verdict::MemoryLimit, _) => messages::asked_for_too_much_memory(memory),
        (Verdict::OutputLimit, _) => {
            let [printed, expected] =
                [trial.run.output.len().saturating_sub(1), trial.test.expected.len()]
                    .map(|bytes| grouped(bytes as u64));
            messages::printed_too_much(printed, expected)
        }
        // A checked build goes on after some faults.
        (Verdict::RuntimeError, End::Exited(0)) => return None,
        (Verdict::RuntimeError, End::Exited(status)) if !trial.stderr.is_empty() => {
            messages::stopped_with_error(status)
        }
        (Verdict::RuntimeError, _) => messages::program_ended(end),

        _ if trial.check.message.is_empty() => return None,
        _ => messages::checker_says(clip(&trial.check.message, 400)),
    })
}

fn abridged<'a>(
    lines: impl Iterator<Item = &'a str>,
    (head, tail): (usize, usize),
    columns: usize,
) -> String {
    let mut lines = Vec::from_iter(lines.map(|line| clip(line, columns)));
    if lines.len() > head + tail + 1 {
        lines.splice(head..lines.len() - tail, ["…".into()]);
    }
    lines.join("\n")
}
