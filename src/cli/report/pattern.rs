//! What the failures have in common, and the nearest input that passes.

use serde_json::{Value, json};

use super::context::Context;
use super::{excerpt, messages};
use crate::Text;
use crate::cli::language::{local, say};
use crate::cli::render::{self, BOLD, styled};
use crate::diagnose::Finding;
use crate::judge::Report;
use crate::pattern::{Nearest, Pattern, Tally};

/// A longer input is left to its change in words.
const MAX_LINES: usize = 6;

pub fn text(report: &Report, context: &Context) -> String {
    let Some((pattern, failing)) = context.pattern.zip(report.counterexample.as_ref()) else {
        return String::new();
    };
    // A cause says more, and the screen has room for only one of the two.
    let nearest =
        pattern.nearest.as_ref().filter(|_| context.findings.iter().all(Finding::is_note));
    let mut text: String = observations(pattern).map(|it| render::wrap("  ", &local(it))).collect();
    if let Some(nearest) = nearest {
        text += &render::wrap("  ", &local(passes(nearest)));
        text += &beside(
            &context.named(&failing.trial.test.input),
            &context.named(&nearest.trial.test.input),
        );
    }
    if text.is_empty() {
        text
    } else {
        styled(BOLD, &local(messages::pattern_heading())) + "\n" + &text
    }
}

pub fn observations(pattern: &Pattern) -> impl Iterator<Item = &Text> {
    pattern.output.iter().map(|it| &it.1).chain(pattern.conditions.iter().map(|it| &it.message))
}

pub fn passes(Nearest { trial, change, has_same_answer }: &Nearest) -> Text {
    match has_same_answer {
        true => messages::passes_with_same_answer(change),
        false => {
            messages::passes_with_other_answer(change, excerpt::one_line(&trial.test.expected, 24))
        }
    }
}

fn beside(failing: &[u8], passing: &[u8]) -> String {
    let columns = (render::line_width() - 12) / 2;
    let lines = |input: &[u8]| {
        Vec::from_iter(
            input.split_inclusive(|it| *it == b'\n').map(|it| excerpt::first_line(it, columns)),
        )
    };
    let (failing, passing) = (lines(failing), lines(passing));
    let mut rows =
        vec![vec![say("fails", "틀리는 입력").into(), say("passes", "맞는 입력").into()]];
    for at in 0..failing.len().max(passing.len()) {
        let [old, new] =
            [&failing, &passing].map(|lines| lines.get(at).cloned().unwrap_or_default());
        let mark = if old == new { String::new() } else { styled(BOLD, "←") };
        rows.push(vec![old, new, mark]);
    }
    if rows.len() > MAX_LINES + 1 { String::new() } else { render::table(&rows, "    ") }
}

pub fn json(Pattern { conditions, output, nearest }: &Pattern) -> Value {
    let tally = |Tally { failed, total }| json!({ "failed": failed, "total": total });
    let conditions = conditions.iter().map(|it| {
        json!({ "message": local(&it.message), "values": it.values, "inside": tally(it.inside), "outside": tally(it.outside) })
    });
    let nearest = nearest.as_ref().map(|Nearest { trial, change, .. }| {
        let [input, output] =
            [&trial.test.input, &trial.run.output].map(|it| String::from_utf8_lossy(it));
        json!({ "input": input, "output": output, "change": local(change) })
    });
    json!({
        "conditions": Vec::from_iter(conditions),
        "output": output.as_ref().map(|it| it.0),
        "output_message": output.as_ref().map(|it| local(&it.1)),
        "nearest_passing": nearest,
    })
}
