//! The line that prints what is no part of the answer, and advice that fits it.

use std::collections::BTreeSet;

use super::{context::Context, finding::Finding, messages};
use crate::judge::Trial;
use crate::text::compare::tokens;
use crate::trace::{self, Step};
use crate::{Cancel, Result};

/// Completes a finding of extra output, where a trace shows its line.
pub fn locate(finding: &mut Finding, context: &Context, cancel: &Cancel) -> Result<()> {
    let Some((submission, trial)) = context.failure() else { return Ok(()) };
    let Some(trace) = trace::glimpse(submission, &trial.test.input, cancel)? else { return Ok(()) };
    let prints = Vec::from_iter(trace.steps.iter().filter(|step| !step.printed.trim().is_empty()));
    if let Some(line) = needless_line(&prints, trial) {
        let code = context.source.code().and_then(|code| code.line(line)).unwrap_or_default();
        let code = String::from_utf8_lossy(code);
        let is_prompt = code.contains("input(") && !code.contains("print");
        finding.hint =
            Some(if is_prompt { messages::prompt_hint() } else { messages::debug_line_hint() });
        finding.line = Some(line);
    } else if let [first, .., last] = prints[..]
        && prints.iter().all(|step| step.line == first.line)
        && tokens(last.printed.as_bytes()).eq(tokens(&trial.test.expected))
    {
        finding.hint = Some(messages::prints_in_a_loop_hint(prints.len()));
        finding.line = Some(first.line);
    }
    Ok(())
}

/// An answer is printed by one line, by the last few, or by all but one. The first of the others is given.
fn needless_line(prints: &[&Step], trial: &Trial) -> Option<usize> {
    let lines: BTreeSet<_> = prints.iter().map(|step| step.line).collect();
    let choices = lines.iter().flat_map(|line| {
        let only = BTreeSet::from([*line]);
        [&lines - &only, lines.range(line..).copied().collect(), only]
    });
    let printed = |kept: &BTreeSet<usize>| {
        String::from_iter(
            prints
                .iter()
                .filter(|step| kept.contains(&step.line))
                .map(|step| format!("{} ", step.printed)),
        )
    };
    let choices = Vec::from_iter(choices.filter(|kept| !kept.is_empty() && *kept != lines));
    let expected = || tokens(&trial.test.expected);
    // Where the answer is wrong as well, what is printed last and has its length is taken for it.
    let last_line = prints.last()?.line;
    let right = choices.iter().rfind(|kept| tokens(printed(kept).as_bytes()).eq(expected()));
    let as_long = choices.iter().rfind(|kept| {
        kept.contains(&last_line) && tokens(printed(kept).as_bytes()).count() == expected().count()
    });
    lines.difference(right.or(as_long)?).next().copied()
}
