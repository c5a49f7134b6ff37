//! What a crash, a syntax error or a limit usually means, for a learner who has not met it yet.
//! These go by the message alone, so they are notes and never a cause.

mod messages;
mod tables;

use super::evidence::traceback::{self, Exception};
use super::{Context, Finding};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::{Report, Verdict};
use crate::program::Language;
use crate::text::compare::tokens;
use crate::text::lang::{Lang, Text};

pub fn analyse(context: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    Ok(Vec::from_iter(advice(context).map(Finding::note)))
}

fn advice(Context { report, source, submission, found }: &Context) -> Option<Text> {
    // The line where the time goes does not yet say why.
    let is_only_a_line = |it: &Finding| it.cause == Some("too-slow") && it.details.is_empty();
    let is_open = found.iter().all(|finding| finding.is_note() || is_only_a_line(finding));
    let language = source.language();
    let said = match report.verdict {
        Verdict::CompileError => report.compiler_message.as_ref()?.get(Lang::En),
        Verdict::RuntimeError => &report.counterexample.as_ref()?.trial.stderr,
        Verdict::TimeLimit if is_open && is_tiny(report) => {
            return Some(messages::slow_on_tiny_input());
        }
        Verdict::MemoryLimit if found.is_empty() && is_tiny(report) => {
            return Some(messages::large_on_tiny_input());
        }
        _ => return None,
    };
    match traceback::parse(
        said,
        submission.map_or("", |submission| &submission.program.shown),
        language,
    ) {
        Some(exception) => on_exception(&exception, language),
        // Only the compiler's first error counts, and not the source lines that it quotes.
        None if report.verdict == Verdict::CompileError => {
            let mut own = said.lines().filter(|line| !line.starts_with(' '));
            meaning("error", own.find_map(|line| line.split_once(" error: "))?.1, language)
        }
        None => None,
    }
}

pub fn on_exception(exception: &Exception, language: Option<Language>) -> Option<Text> {
    meaning(&exception.kind, &exception.message, language)
}

fn meaning(kind: &str, message: &str, language: Option<Language>) -> Option<Text> {
    let mut rows = tables::of(language);
    rows.find(|(known, phrase, _)| *known == kind && message.contains(phrase))
        .map(|(.., meaning)| meaning())
}

/// Few values and small ones: a short input can still ask for a great deal.
fn is_tiny(report: &Report) -> bool {
    let input = report.first_failure.as_ref().map_or(&[][..], |trial| &trial.test.input);
    input.len() <= 200 && tokens(input).all(|token| token.len() <= 3 || !token[0].is_ascii_digit())
}
