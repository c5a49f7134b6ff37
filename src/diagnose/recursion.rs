//! Recursion that has used up the stack of a compiled program, which gives no message of its own.

use super::evidence::sanitizer::CheckedBuild;
use super::{Context, Finding, messages};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::Verdict;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.unexplained() else { return Ok(Vec::new()) };
    let stack_mb = trial.run.stack_kib >> 10;
    let has_filled_stack = matches!(trial.verdict, Verdict::MemoryLimit | Verdict::RuntimeError)
        && 2 * stack_mb > submission.limits.memory_mb;
    if !has_filled_stack {
        return Ok(Vec::new());
    }
    let checked = CheckedBuild::of(submission, context.source, cancel)?;
    let line =
        checked.map(|checked| checked.recursive_line(&trial.test.input, cancel)).transpose()?;
    Ok(vec![match line.flatten() {
        Some(line) => Finding::cause(
            "recursion-too-deep",
            messages::fills_the_stack(stack_mb),
            messages::recursion_hint(),
        )
        .at(line),
        None => Finding::note(messages::large_stack(stack_mb)),
    }])
}
