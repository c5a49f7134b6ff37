//! A program that answers one input differently from run to run. It names no line, so it is the last resort.

use super::{context::Context, finding::Finding, messages};
use crate::judge::{Trial, Verdict};
use crate::text::compare::{CompareMode, Comparison, tokens};
use crate::text::display::{clip, visible};
use crate::{Cancel, Result, Text};

pub fn analyse(context: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    let unsteady = context.unexplained().and_then(|_| context.two_outcomes());
    Ok(Vec::from_iter(unsteady.map(|[one, other]| finding(&one, &other))))
}

fn finding(one: &Trial, other: &Trial) -> Finding {
    let from = match CompareMode::default().compare(&one.run.output, &other.run.output) {
        Comparison::Different(difference) => difference.token,
        _ => 0,
    };
    let outcome = |trial: &Trial| match (trial.verdict, tokens(&trial.run.output).nth(from)) {
        (Verdict::RuntimeError, _) => messages::a_crash(),
        (_, Some(token)) => Text::verbatim(format!("`{}`", clip(&visible(token), 24))),
        (_, None) => messages::nothing(),
    };
    let (one, other) = (outcome(one), outcome(other));
    let message = messages::nondeterministic(one, other);
    Finding::cause("nondeterministic", message, messages::nondeterministic_hint())
}
