//! The report of `judge` and `stress`, as text and as JSON.

mod excerpt;
mod failure;
mod json;
mod messages;
mod summary;

use std::path::Path;

use crate::diagnose::Finding;
use crate::judge::{Report, Verdict};
use crate::text::display::{self, shell_word};
pub use json::json;

use super::render::{self, BOLD, DIM, styled};
use super::terminal::{local, say};

/// What was asked for.
pub struct Context<'a> {
    pub problem: String,
    pub source: &'a Path,
    /// Where the failing input has been written.
    pub saved: Option<&'a Path>,
    /// Those that the verdict depends on, each after a space.
    pub options: String,
    pub findings: &'a [Finding],
}

pub fn text(report: &Report, context: &Context) -> String {
    let sections = [
        summary::heading(report, context) + &summary::groups(report),
        summary::verdict(report),
        report
            .compiler_message
            .as_ref()
            .map_or(String::new(), |message| compiler_message(&local(message))),
        failure::describe(report),
        causes(context.findings),
        notes(context.findings),
        next_step(report, context),
    ];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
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

fn notes(findings: &[Finding]) -> String {
    let lead = format!("{} ", styled(BOLD, say("Note:", "참고:")));
    let notes = findings.iter().filter(|finding| finding.is_note());
    notes.map(|note| render::wrap(&lead, &local(&note.message))).collect()
}

fn causes(findings: &[Finding]) -> String {
    let causes: Vec<_> = findings.iter().filter(|finding| !finding.is_note()).collect();
    let mut text = String::new();
    for (finding, number) in causes.iter().zip(1..) {
        let lead = if causes.len() > 1 { format!("  {number}. ") } else { "  ".into() };
        let arrow = format!("{}{} ", " ".repeat(lead.len()), styled(DIM, "→"));
        let message = finding
            .line
            .map_or(finding.message.clone(), |line| messages::on_line(line, &finding.message));
        text += &render::wrap(&lead, &local(message));
        text.extend(finding.hint.iter().map(|hint| render::wrap(&arrow, &local(hint))));
    }
    if text.is_empty() {
        text
    } else {
        format!("{}\n{text}", styled(BOLD, &local(messages::causes_heading())))
    }
}

fn next_step(report: &Report, context: &Context) -> String {
    let [problem, source] =
        [&context.problem[..], &context.source.to_string_lossy()].map(shell_word);
    match context.saved.map(|path| shell_word(&path.to_string_lossy())) {
        Some(file) => {
            let lead = messages::saved_as(&file);
            format!(
                "{}\n  upsolve judge {problem} {source} --input {file}{}\n",
                local(&lead),
                context.options
            )
        }
        None if report.is_single_input && report.verdict == Verdict::Accepted => {
            render::wrap("", &local(messages::only_this_input()))
        }
        None if report.is_single_input || report.counterexample.is_none() => String::new(),
        // The verdict has scrolled away by now.
        None => {
            let tip = &local(messages::save_tip());
            format!("{}  {}\n", summary::coloured(report.verdict), styled(DIM, tip))
        }
    }
}
