//! The causes and the notes of a report.

use super::context::Context;
use super::messages;
use crate::cli::language::{local, say};
use crate::cli::render::{self, BOLD, DIM, styled};
use crate::diagnose::Finding;
use crate::text::display::{clip, visible_lines};

pub fn causes(context: &Context) -> String {
    let causes: Vec<_> = context.findings.iter().filter(|finding| !finding.is_note()).collect();
    let heading = causes.first().map(|_| styled(BOLD, &local(messages::causes_heading())) + "\n");
    let numbered = causes.iter().zip(1..).map(|(cause, number)| {
        let lead = if causes.len() > 1 { format!("  {number}. ") } else { "  ".into() };
        describe(cause, &lead, lead.len(), context)
    });
    heading.into_iter().chain(numbered).collect()
}

/// A note that has been given as a cause's hint is not repeated.
pub fn notes(context: &Context) -> String {
    let lead = format!("{} ", styled(BOLD, say("Note:", "참고:")));
    let is_new = |note: &Finding| {
        context.findings.iter().all(|other| other.hint.as_ref() != Some(&note.message))
    };
    let notes = context.findings.iter().filter(|finding| finding.is_note() && is_new(finding));
    notes.map(|note| describe(note, &lead, 6, context)).collect()
}

/// The message, the line of the source, and the hint.
fn describe(finding: &Finding, lead: &str, indent: usize, context: &Context) -> String {
    let (mut text, indent) = (render::wrap(lead, &local(&finding.message)), " ".repeat(indent));
    if let Some(line) = finding.line {
        let source = context.source.code().and_then(|code| code.line(line)).unwrap_or_default();
        let source = clip(&visible_lines(source.trim_ascii()), render::line_width() - 24);
        text += &format!("{indent}  {} {source}\n", styled(BOLD, &local(messages::on_line(line))));
    }
    if !finding.details.is_empty() {
        text += &render::document(&finding.details, &indent);
    }
    let arrow = format!("{indent}{} ", styled(DIM, "→"));
    text.extend(finding.hint.iter().map(|hint| render::wrap(&arrow, &local(hint))));
    text
}
