//! A program that answers one input differently from run to run.

use super::{context::Context, finding::Finding, messages};
use crate::judge::{Trial, Verdict};
use crate::problem::Test;
use crate::program::lock;
use crate::text::compare::{CompareMode, Comparison, tokens};
use crate::text::display::{clip, visible};
use crate::{Cancel, Result, Text};

pub fn analyse(context: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.unexplained() else { return Ok(Vec::new()) };
    if let Some(other) =
        context.report.counterexample.as_ref().and_then(|failure| failure.other_outcome.as_ref())
    {
        return Ok(vec![finding(trial, other)]);
    }
    // A suite can hold one input twice.
    let is_same = |a: &Test, b: &Test| {
        (&a.input, &a.expected, a.flag_set) == (&b.input, &b.expected, b.flag_set)
    };
    let differ =
        |a: &Trial, b: &Trial| is_same(&a.test, &b.test) && a.has_failed() != b.has_failed();
    let trials = lock(&submission.history).trials();
    let pair = trials.windows(2).find(|pair| differ(&pair[0], &pair[1]));
    Ok(Vec::from_iter(pair.map(|pair| finding(&pair[0], &pair[1]))))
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
