//! What is worth telling the user, though it changes no verdict.

use super::{context::Context, finding::Finding, messages};
use crate::inputs::test_in_words;
use crate::judge::{CaseResult, Counterexample, CutShort, Report, Shrinking, Verdict};
use crate::program::lock;
use crate::text::compare::sufficient_tolerance;
use crate::text::lang::{Count, grouped};
use crate::{Cancel, ErrorKind, Result, Text};

pub fn analyse(Context { report, submission, .. }: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    let Some(submission) = submission else { return Ok(Vec::new()) };
    let mut notes = Vec::from_iter(report.cut_short.map(|reason| match reason {
        CutShort::Interrupted => messages::judging_interrupted(),
        CutShort::SlowFailures => messages::slow_failures(),
        CutShort::SlowCase => messages::slow_case_left_out(),
        CutShort::NothingPassed => messages::nothing_passed(),
    }));
    notes.extend(report.counterexample.iter().flat_map(on_counterexample));
    notes.extend(report.notes.iter().cloned().chain(submission.judge.problem.notes()));
    let forgiven = lock(&submission.judge.forgiven).clone();
    notes.extend(forgiven.map(|fault| messages::unusable_inputs(fault.first_line())));
    let (history, verdict) = (lock(&submission.history), report.verdict);
    notes.extend(history.other_layout.as_deref().map(test_in_words).map(|case| {
        match submission.judge.is_for_functions() {
            true => messages::quoted_result(case),
            false => messages::other_layout(case),
        }
    }));
    let contested = history.contested.iter().filter(|_| verdict == Verdict::Accepted);
    notes.extend(contested.map(messages::contested));
    let flushing = history.flushing.iter().filter(|_| verdict != Verdict::TimeLimit);
    notes.extend(flushing.map(|case| messages::flushes_but_passes(test_in_words(case))));
    if verdict == Verdict::Accepted && report.unchecked > 0 {
        let inputs = Count(report.unchecked, "input");
        notes.push(match report.has_used_reference {
            true => messages::some_too_large(inputs),
            false => messages::some_unanswered(inputs),
        });
    }
    notes.extend(on_decimals(report));
    let is_shallow = verdict == Verdict::Accepted
        && !report.is_single_input
        && report.bounds.is_empty()
        && submission.judge.problem.expertise().has_only_small_tests;
    notes.extend(
        is_shallow.then(|| messages::only_small_inputs(grouped(report.largest_input_bytes as u64))),
    );
    let is_over = |case: &CaseResult| case.memory_kib > submission.limits.memory_mb << 10;
    let is_uncharged = verdict == Verdict::Accepted && report.cases.iter().any(is_over);
    notes.extend(is_uncharged.then(messages::runtime_is_not_charged));
    Ok(notes.into_iter().map(Finding::note).collect())
}

fn on_counterexample(counterexample: &Counterexample) -> impl Iterator<Item = Text> {
    let shrinking = match &counterexample.shrinking {
        Shrinking::TooLarge => Some(messages::too_large_to_shrink()),
        Shrinking::Impossible(reason) => Some(reason.clone()),
        Shrinking::Tried { cut_short: Some(ErrorKind::OutOfTime), .. } => {
            Some(messages::shrinking_out_of_time())
        }
        Shrinking::Tried { cut_short: Some(_), .. } => Some(messages::shrinking_interrupted()),
        _ => None,
    };
    counterexample.doubts.iter().cloned().chain(shrinking)
}

fn on_decimals(report: &Report) -> Option<Text> {
    let trial = report.first_failure.as_ref().filter(|trial| trial.check.could_tolerate)?;
    let tolerance = sufficient_tolerance(&trial.test.expected, &trial.run.output)?;
    Some(messages::late_decimals(format!("{tolerance:e}")))
}
