//! What a crash, a syntax error or a limit usually means, for a learner who has not met it yet.
//! These go by the message alone, so they are notes and never a cause.

mod messages;
mod tables;

use super::{Context, Finding};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::{Report, Verdict};
use crate::text::compare::tokens;
use crate::text::lang::{Lang, Text};

pub fn analyse(context: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    Ok(Vec::from_iter(advice(context).map(Finding::note)))
}

fn advice(Context { report, source, .. }: &Context) -> Option<Text> {
    let message = match report.verdict {
        Verdict::CompileError => report.compiler_message.as_ref()?.get(Lang::En),
        Verdict::RuntimeError => &report.counterexample.as_ref()?.trial.stderr,
        Verdict::TimeLimit if is_tiny(report) => return Some(messages::slow_on_tiny_input()),
        Verdict::MemoryLimit if is_tiny(report) => return Some(messages::large_on_tiny_input()),
        _ => return None,
    };
    let mut rows = tables::of(source.language());
    rows.find(|(phrase, _)| message.contains(phrase)).map(|(_, meaning)| meaning())
}

/// Few values and small ones: a short input can still ask for a great deal.
fn is_tiny(report: &Report) -> bool {
    let input = report.first_failure.as_ref().map_or(&[][..], |trial| &trial.test.input);
    input.len() <= 200 && tokens(input).all(|token| token.len() <= 3 || !token[0].is_ascii_digit())
}
