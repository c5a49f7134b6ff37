//! The report of `judge` and `stress`, as text and as JSON.

mod context;
mod excerpt;
mod failure;
mod findings;
mod json;
mod markdown;
mod messages;
mod pattern;
mod summary;
#[cfg(test)]
mod tests;

pub use self::context::Context;
pub use self::excerpt::{input as input_excerpt, one_line};
pub use self::json::json;
pub use self::markdown::{cut, markdown, section, without_paths};
pub use self::messages::try_trace;
pub use self::summary::{coloured, doubt_of_input, heading};
use super::language::local;
use super::render::{self, DIM, styled};
use crate::diagnose::Finding;
use crate::hint::Editable;
use crate::inputs::Origin;
use crate::judge::{Report, Verdict};
use crate::locate::statement;
use crate::text::display::{self, shell_path};
use crate::trace::tracer;

/// The parts of a report, in the order in which they become known.
#[derive(Clone, Copy)]
pub enum Part {
    Verdict = 5,
    Counterexample = 6,
    Causes = 7,
    All = 10,
}

pub fn text(report: &Report, context: &Context) -> String {
    text_up_to(Part::All, report, context)
}

/// The text for one part begins with that for those before it.
pub fn text_up_to(last: Part, report: &Report, context: &Context) -> String {
    let doubt = summary::doubt_of_problem(report, context).map(|it| render::wrap("", &local(it)));
    let sections: [&dyn Fn() -> String; Part::All as usize] = [
        &|| report.last_verdict.map(last_still_fails).unwrap_or_default(),
        &|| doubt.clone().unwrap_or_default(),
        &|| summary::heading(report, context) + &summary::groups(report, context),
        &|| summary::verdict(report, context),
        &|| {
            report
                .compiler_message
                .as_ref()
                .map(|it| compiler_message(&local(it)))
                .unwrap_or_default()
        },
        &|| failure::describe(report, context) + &failure::doubtful(report, context),
        &|| findings::causes(context),
        &|| pattern::text(report, context),
        &|| findings::notes(context),
        &|| next_step(report, context),
    ];
    let sections = sections[..last as usize].iter().map(|section| section());
    Vec::from_iter(sections.filter(|section| !section.is_empty())).join("\n")
}

pub fn last_still_fails(verdict: Verdict) -> String {
    format!("{}  {}\n", coloured(verdict), local(messages::last_still_fails()))
}

/// The first errors are the ones to mend, and a hint of ours comes last.
fn compiler_message(message: &str) -> String {
    const HEAD: usize = 30;
    let lines: Vec<_> = message.lines().map(|line| display::clip(line, 400)).collect();
    let kept = if lines.len() > HEAD + 2 {
        [&lines[..HEAD], &["…".into()], &lines[lines.len() - 1..]].concat()
    } else {
        lines
    };
    render::indented(&kept.join("\n"), "  ")
}

fn next_step(report: &Report, context: &Context) -> String {
    match context.saved.map(shell_path) {
        Some(file) => {
            let lead = messages::saved_as(&file);
            format!("{}\n{}", local(lead), context.command("judge", &format!(" --input {file}")))
        }
        None if summary::has_only_examples(report, context) => after_examples(context),
        None if report.is_single_input && report.verdict == Verdict::Accepted => {
            render::wrap("", &local(messages::only_this_input()))
        }
        None if report.is_single_input || report.counterexample.is_none() => {
            next_command(report, context).unwrap_or_default()
        }
        // The verdict has scrolled away by now.
        None => {
            let tip = &local(messages::save_tip());
            let next = next_command(report, context).unwrap_or_default();
            format!("{}  {}\n{next}", summary::coloured(report.verdict), styled(DIM, tip))
        }
    }
}

fn after_examples(context: &Context) -> String {
    let source = context.source.path();
    if context.job.arguments.has_reference() {
        String::new()
    } else if statement::beside(source).is_some() {
        let command =
            format!("  upsolve prepare {} --prompt\n", context.opened.typed(context.source));
        render::wrap("", &local(messages::try_prepare())) + &command
    } else {
        render::wrap("", &local(messages::try_reference()))
    }
}

/// `hint` for a wrong answer that nothing has explained, and `trace` for other small failures.
fn next_command(report: &Report, context: &Context) -> Option<String> {
    const MAX_TRACED_BYTES: usize = 1 << 10;
    let (source, trial) = (context.source, &report.counterexample.as_ref()?.trial);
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
    let (lead, command) = if is_open && Editable::of(source).is_ok() {
        (messages::try_hint(), "hint")
    } else if is_small && tracer(source).is_ok() {
        (messages::try_trace(), "trace")
    } else {
        return None;
    };
    Some(format!("{}\n{}", local(lead), context.command(command, &input)))
}
