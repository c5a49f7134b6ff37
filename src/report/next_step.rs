//! The end of a report: the one command to run next.

use super::context::Context;
use super::document::{Item, Part, Section};
use super::{messages, summary};
use crate::diagnose::Finding;
use crate::hint::Editable;
use crate::inputs::Origin;
use crate::judge::{Report, Verdict};
use crate::locate::statement;
use crate::text::display::shell_path;
use crate::trace::tracer;

const MAX_TRACED_BYTES: usize = 1 << 10;

pub fn sections<'a>(report: &Report, context: &Context) -> Vec<Section<'a>> {
    let step = match context.saved.map(shell_path) {
        Some(file) => Some(Item::Command {
            lead: messages::saved_as(&file),
            line: context.command("judge", &format!(" --input {file}")),
        }),
        None if summary::has_only_examples(report, context) => after_examples(context),
        None if report.is_single_input && report.verdict == Verdict::Accepted => {
            Some(Item::Sentence(messages::only_this_input()))
        }
        None => after_failure(report, context),
    };
    vec![Section::new(Part::NextStep, step)]
}

fn after_examples<'a>(context: &Context) -> Option<Item<'a>> {
    if context.has_reference_option {
        None
    } else if statement::beside(context.source.path()).is_some() {
        Some(Item::Command {
            lead: messages::try_prepare(),
            line: format!("  upsolve prepare {} --prompt\n", context.typed_job),
        })
    } else {
        Some(Item::Sentence(messages::try_reference()))
    }
}

/// `hint` for a wrong answer that nothing has explained, `trace` for other small failures, and else a correction.
fn after_failure<'a>(report: &Report, context: &Context) -> Option<Item<'a>> {
    let trial = &report.counterexample.as_ref()?.trial;
    let input = match &trial.test.provenance.origin {
        Origin::File(path) if report.is_single_input && path.is_file() => {
            format!(" --input {}", shell_path(path))
        }
        _ if report.is_single_input => return None,
        _ => String::new(),
    };
    let is_open = trial.verdict == Verdict::WrongAnswer
        && !report.is_single_input
        && context.findings.iter().all(Finding::is_note);
    let is_small = trial.test.input.len() <= MAX_TRACED_BYTES;
    let (lead, command) = if is_open && Editable::of(context.source).is_ok() {
        (messages::try_hint(), "hint")
    } else if is_small && tracer(context.source).is_ok() {
        (messages::try_trace(), "trace")
    } else if !report.is_single_input && context.source.code().is_some() {
        let line = context.command("hint", " --prompt");
        return Some(Item::Command { lead: messages::try_a_reply(), line });
    } else {
        return None;
    };
    Some(Item::Command { lead, line: context.command(command, &input) })
}
