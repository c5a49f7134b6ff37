//! The middle of a report: the first failure, the counterexample, and how its answer comes about.

use std::path::Path;

use super::context::Context;
use super::summary::{megabytes, seconds};
use super::{excerpt, messages};
use crate::cli::language::{local, say};
use crate::cli::render::{self, BOLD, DIM, styled};
use crate::inputs::{Maker, Origin};
use crate::judge::{Counterexample, Report, Trial, Verdict};
use crate::program::{End, Limits};
use crate::text::compare::tokens;
use crate::text::display::{self, clip, visible};
use crate::text::lang::{Count, grouped};
use crate::{Text, file};

/// How many lines of standard error are shown. A traceback ends with its cause, a Java one begins with it.
const ERROR_LINES: (usize, usize) = (3, 7);

pub fn describe(report: &Report, context: &Context) -> String {
    let (Some(first), Some(counterexample), Some(limits)) =
        (&report.first_failure, &report.counterexample, report.limits)
    else {
        return String::new();
    };
    let trial = &counterexample.trial;
    let name = &first.test.name;
    let heading = if report.is_single_input {
        file::name(Path::new(name))
    } else {
        messages::first_failure(name)
    };
    let mut text = format!("{}\n", styled(BOLD, &local(heading)));
    if let (Origin::Generated { label, .. }, true) =
        (&first.test.provenance.origin, first.test.provenance.maker == Maker::Limits)
    {
        text += &render::wrap("  ", &local(label));
    }
    if trial.test.input != first.test.input {
        text += &first_difference(first);
        text += &origin(first);
        text += &format!("\n{}\n", styled(BOLD, &local(title(first, counterexample))));
    }
    text += &input_and_outcome(trial, limits, context);
    // After a crash it is the error message that must stay on the screen.
    if let Some(explanation) =
        counterexample.explanation.as_ref().filter(|_| trial.verdict == Verdict::WrongAnswer)
    {
        let heading = styled(BOLD, &local(messages::explanation_heading()));
        text += &format!("\n{heading}\n{}", render::document(&explanation.blocks, "  "));
    }
    text
}

/// The smallest doubtful input, where no failure says more.
pub fn doubtful(report: &Report, context: &Context) -> String {
    let trial = report.doubtful.first().filter(|_| report.verdict == Verdict::Accepted);
    let Some((trial, limits)) = trial.zip(report.limits) else { return String::new() };
    let heading = styled(BOLD, &local(messages::doubtful_heading(trial.verdict.title())));
    let reason = String::from_iter(trial.doubt().map(|reason| render::wrap("  ", &local(reason))));
    format!("{heading}\n{reason}{}", input_and_outcome(trial, limits, context))
}

fn input_and_outcome(trial: &Trial, limits: Limits, context: &Context) -> String {
    let (input, is_cut) = excerpt::input(&context.named(&trial.test.input));
    let mut text = format!("  {}\n{input}", say("Input", "입력"));
    if is_cut {
        text += &origin(trial);
    }
    match (trial.verdict, trial.test.has_answer()) {
        (Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimit, true) => {
            text += &format!("  {}\n{}", say("Output", "출력"), excerpt::outputs(trial));
        }
        (Verdict::WrongAnswer, false) => {
            let heading =
                say("Your output, which the checker rejects", "체커가 틀렸다고 한 내 출력");
            text += &format!("  {heading}\n{}", excerpt::input(&trial.run.output).0);
        }
        _ => {}
    }
    text.extend(what_happened(trial, limits).map(|sentence| render::wrap("  ", &local(sentence))));
    if trial.verdict == Verdict::WrongAnswer && !trial.stderr.is_empty() {
        text += &render::wrap("  ", &local(messages::stderr_heading()));
    }
    text + &stderr(&trial.stderr)
}

fn title(first: &Trial, counterexample: &Counterexample) -> Text {
    let [from, to] =
        [first, &counterexample.trial].map(|trial| grouped(trial.test.input.len() as u64));
    match counterexample.shrinking.runs().filter(|runs| *runs > 0) {
        Some(runs) => messages::shrunk_input(to, from, Count(runs, "run")),
        None => messages::smallest_test(&counterexample.trial.test.name),
    }
}

fn first_difference(trial: &Trial) -> String {
    let is_by_tokens = !trial.check.is_by_checker && !trial.differs_only_in_blanks();
    let is_shown = trial.verdict == Verdict::WrongAnswer && is_by_tokens;
    let Some(difference) = trial.difference().filter(|_| is_shown) else { return String::new() };
    let rest_of_line = |bytes: &[u8], offset: usize| match tokens(&bytes[offset..]).next() {
        Some(_) => Text::verbatim(format!("`{}`", excerpt::first_line(&bytes[offset..], 28))),
        None => messages::nothing(),
    };
    let (expected, actual) = (
        rest_of_line(&trial.test.expected, difference.expected_offset),
        rest_of_line(&trial.run.output, difference.actual_offset),
    );
    let line = grouped(excerpt::line_of(&trial.run.output, difference.actual_offset) as u64 + 1);
    let sentence = messages::first_difference(line, expected, actual);
    render::wrap("  ", &local(sentence))
}

fn origin(trial: &Trial) -> String {
    let place = match &trial.test.provenance.origin {
        Origin::MadeUp => return String::new(),
        Origin::File(path) => display::path(path),
        Origin::Generated { command, .. } => visible(command.as_bytes()),
    };
    format!("  {} {place}\n", styled(DIM, say("Its input:", "입력 전체:")))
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

fn stderr(stderr: &str) -> String {
    let mut lines: Vec<_> =
        stderr.lines().filter(|line| !line.trim().is_empty()).map(|line| clip(line, 200)).collect();
    let (head, tail) = ERROR_LINES;
    if lines.len() > head + tail + 1 {
        lines.splice(head..lines.len() - tail, ["…".into()]);
    }
    render::indented(&lines.join("\n"), "    ")
}
