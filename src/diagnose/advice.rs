//! What a crash, a syntax error or a limit usually means, for a learner who has not met it yet.
//! These go by the message alone, so they are notes and never a cause.

use super::{context::Context, finding::Finding, messages};
use crate::judge::{Report, Verdict};
use crate::runtime::{self, Exception, Runtime};
use crate::text::compare::tokens;
use crate::text::lang::Lang;
use crate::{Cancel, Result, Text};

pub fn analyse(context: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    Ok(Vec::from_iter(advice(context).map(Finding::note)))
}

fn advice(Context { report, source, submission, found }: &Context) -> Option<Text> {
    // The line where the time goes does not yet say why.
    let is_only_a_line = |it: &Finding| it.cause == Some("too-slow") && it.details.is_empty();
    let is_open = found.iter().all(|finding| finding.is_note() || is_only_a_line(finding));
    let runtime = runtime::of(source.language());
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
    let file = submission.map_or("", |submission| &submission.program.shown);
    match (runtime.exception)(&Vec::from_iter(said.lines()), file) {
        Some(exception) => on_exception(&exception, runtime),
        // Only the compiler's first error counts, and not the source lines that it quotes.
        None if report.verdict == Verdict::CompileError => {
            let mut own = said.lines().filter(|line| !line.starts_with(' '));
            meaning("error", own.find_map(|line| line.split_once(" error: "))?.1, runtime)
        }
        None => None,
    }
}

pub fn on_exception(exception: &Exception, runtime: &Runtime) -> Option<Text> {
    meaning(&exception.kind, &exception.message, runtime)
}

fn meaning(kind: &str, message: &str, runtime: &Runtime) -> Option<Text> {
    let mut rows = (runtime.advice)().into_iter();
    rows.find(|(known, phrase, _)| *known == kind && message.contains(phrase))
        .map(|(.., meaning)| meaning())
}

/// Few values and small ones: a short input can still ask for a great deal.
pub fn is_tiny(report: &Report) -> bool {
    let input = report.first_failure.as_ref().map_or(&[][..], |trial| &trial.test.input);
    input.len() <= 200 && tokens(input).all(|token| token.len() <= 2 || !token[0].is_ascii_digit())
}
