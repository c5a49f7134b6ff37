//! The report of `judge` and `stress`, as text and as JSON.

mod excerpt;
mod failure;
mod findings;
mod json;
mod messages;
mod summary;

use std::path::Path;

use crate::diagnose::Finding;
use crate::judge::{Report, Verdict};
use crate::text::display::{self, shell_path};
pub use json::json;

use super::render::{self, DIM, styled};
use super::terminal::local;
use crate::program::Code;

/// What was asked for.
pub struct Context<'a> {
    pub problem: String,
    pub source: &'a Path,
    /// Where the failing input has been written.
    pub saved: Option<&'a Path>,
    /// Those that the verdict depends on, each after a space.
    pub options: String,
    pub findings: &'a [Finding],
    pub code: Option<&'a Code>,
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
        findings::causes(context),
        findings::notes(context),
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

fn next_step(report: &Report, context: &Context) -> String {
    let [problem, source] = [Path::new(&context.problem), context.source].map(shell_path);
    match context.saved.map(shell_path) {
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
