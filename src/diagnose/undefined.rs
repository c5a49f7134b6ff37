//! Overflow, a bad index or a division by zero, which a checked build catches in the act.

use super::{context::Context, finding::Finding, messages};
use crate::judge::{Submission, Verdict, tests_to_check};
use crate::runtime::Fault;
use crate::text::display::clip;
use crate::{Cancel, Result, Text};

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    if context.source.code().is_none_or(|code| code.toolchain.variant("checked").is_none()) {
        return Ok(Vec::new());
    }
    if context.report.verdict == Verdict::Accepted {
        return Ok(Vec::from_iter(warning(context, cancel)?));
    }
    let failure = context.unexplained().filter(|(_, trial)| !trial.verdict.is_over_a_limit());
    let Some((submission, trial)) = failure else { return Ok(Vec::new()) };
    let Some(checked) = submission.instrumented(|build| build.checked(), cancel)? else {
        return Ok(vec![Finding::note(messages::no_checked_build())]);
    };
    let fault = checked.first_fault(&trial.test.input, cancel)?;
    Ok(Vec::from_iter(fault.and_then(describe)))
}

fn warning(context: &Context, cancel: &Cancel) -> Result<Option<Finding>> {
    let is_wanted =
        |it: &&Submission| it.runtime.has_undefined_behaviour && !context.report.groups.is_empty();
    let Some(submission) = context.submission.filter(is_wanted) else { return Ok(None) };
    let Some(checked) = submission.instrumented(|build| build.checked(), cancel)? else {
        return Ok(None);
    };
    let tests = tests_to_check(submission.judge.problem, context.report, cancel)?;
    let found = submission.judge.tools.runner.find(tests.len(), |at| {
        let Some(finding) = checked.first_fault(&tests[at].input, cancel)?.and_then(describe)
        else {
            return Ok(None);
        };
        Ok(submission.is_sound(&tests[at], cancel)?.then_some((at, finding)))
    })?;
    Ok(found.map(|(at, finding)| {
        let mut message = messages::passes_by_luck(
            crate::inputs::test_in_words(&tests[at].name),
            finding.message,
        );
        if tests[at].provenance.may_be_unfair() {
            message = messages::unless_ruled_out(message);
        }
        Finding { cause: None, message, ..finding }
    }))
}

fn describe((fault, line): (Fault, Option<usize>)) -> Option<Finding> {
    let outside = |message| ("out-of-bounds", message, messages::bounds_hint());
    let (id, message, hint) = match fault {
        Fault::Overflow(sum) => {
            ("integer-overflow", messages::overflows(sum_in_words(&sum)), messages::overflow_hint())
        }
        Fault::Index(values) => outside(messages::bad_index(index_in_words(&values))),
        Fault::OutsideMemory => outside(messages::outside_array()),
        Fault::OutsideContainer => outside(messages::outside_container()),
        Fault::DivisionByZero => {
            ("division-by-zero", messages::divides_by_zero(), messages::division_hint())
        }
        Fault::BadAddress => return Some(Finding::note(messages::bad_address()).at(line?)),
        Fault::StackOverflow(_) | Fault::Other => return None,
    };
    Some(Finding::cause(id, message, hint).at(line?))
}

fn sum_in_words(said: &str) -> Text {
    match said.split_once(" cannot be represented in type ") {
        Some((sum, kind)) => messages::does_not_fit(sum, kind.trim_matches('\'')),
        None => Text::of(clip(said, 200)),
    }
}

fn index_in_words(said: &str) -> Text {
    match said.trim_start_matches("index ").split_once(" out of bounds for type ") {
        Some((index, array)) => messages::index_of(index, clip(array.trim_matches('\''), 80)),
        None => Text::of(clip(said, 200)),
    }
}
