//! Overflow, a bad index or a division by zero, which a checked build catches in the act.

use super::evidence::sanitizer::{CheckedBuild, Fault};
use super::{Context, Finding, messages};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::Verdict;
use crate::problem::Scale;
use crate::program::Language;
use crate::text::display::clip;

/// Of each scale of the `limits` group, an accepted program is checked on this many tests.
const TESTS_CHECKED: usize = 4;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    if !CheckedBuild::exists_for(context.source) {
        return Ok(Vec::new());
    }
    if context.report.verdict == Verdict::Accepted {
        return Ok(Vec::from_iter(warning(context, cancel)?));
    }
    let failure = context.unexplained().filter(|(_, trial)| !trial.verdict.is_over_a_limit());
    let Some((submission, trial)) = failure else { return Ok(Vec::new()) };
    let Some(checked) = CheckedBuild::of(submission, context.source, cancel)? else {
        return Ok(vec![Finding::note(messages::no_checked_build())]);
    };
    let fault = checked.first_fault(&trial.test.input, cancel)?;
    Ok(Vec::from_iter(fault.map(|(fault, line)| describe(fault).at(line))))
}

fn warning(context: &Context, cancel: &Cancel) -> Result<Option<Finding>> {
    // Rust defines what an overflow does.
    let is_wanted =
        !context.report.bounds.is_empty() && context.source.language() != Some(Language::Rust);
    let Some(submission) = context.submission.filter(|_| is_wanted) else { return Ok(None) };
    let Some(group) = submission.judge.problem.limit_tests(cancel)? else { return Ok(None) };
    let Some(checked) = CheckedBuild::of(submission, context.source, cancel)? else {
        return Ok(None);
    };
    for scale in [Scale::Small, Scale::Large] {
        for test in group.tests(scale, cancel)?.0.iter().take(TESTS_CHECKED) {
            if let Some((fault, line)) = checked.first_fault(&test.input, cancel)? {
                let finding = describe(fault).at(line);
                let message = messages::passes_by_luck(&test.name, finding.message);
                return Ok(Some(Finding { cause: None, message, ..finding }));
            }
        }
    }
    Ok(None)
}

fn describe(fault: Fault) -> Finding {
    let outside = |message| Finding::cause("out-of-bounds", message, messages::bounds_hint());
    match fault {
        Fault::Overflow(sum) => Finding::cause(
            "integer-overflow",
            messages::overflows(clip(&sum, 200)),
            messages::overflow_hint(),
        ),
        Fault::Index(values) => outside(messages::bad_index(clip(&values, 200))),
        Fault::OutsideMemory => outside(messages::outside_array()),
        Fault::OutsideContainer => outside(messages::outside_container()),
        Fault::DivisionByZero => Finding::cause(
            "division-by-zero",
            messages::divides_by_zero(),
            messages::division_hint(),
        ),
        Fault::BadAddress => Finding::note(messages::bad_address()),
    }
}
