//! Recursion that has used up the stack of a compiled program, which gives no message of its own.

use super::{context::Context, finding::Finding, messages};
use crate::judge::Verdict;
use crate::runtime::Fault;
use crate::{Cancel, Result};

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.unexplained() else { return Ok(Vec::new()) };
    let stack_mb = trial.run.stack_kib >> 10;
    let has_filled_stack = matches!(trial.verdict, Verdict::MemoryLimit | Verdict::RuntimeError)
        && 2 * stack_mb > submission.limits.memory_mb;
    if !has_filled_stack {
        return Ok(Vec::new());
    }
    let checked = submission.instrumented(|build| build.checked(), cancel)?;
    let fault =
        checked.map(|checked| checked.first_fault(&trial.test.input, cancel)).transpose()?;
    Ok(vec![match fault.flatten() {
        Some((Fault::StackOverflow(Some(line)), _)) => {
            let (message, hint) = (messages::fills_the_stack(stack_mb), messages::recursion_hint());
            Finding::cause("recursion-too-deep", message, hint).at(line)
        }
        _ => Finding::note(messages::large_stack(stack_mb)),
    }])
}
