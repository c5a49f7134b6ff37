//! A variable that is read before it is set. The evidence is two runs that differ only in what that
//! variable holds at first, and that come out differently.

use super::{context::Context, finding::Finding, messages};
use crate::{Cancel, Result};

/// A large negative number and a large positive one, since either may be harmless.
const FILLS: [u8; 2] = [0xFE, 0x3F];

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let failure = context.unexplained().filter(|(_, trial)| !trial.verdict.is_over_a_limit());
    let Some((submission, trial)) = failure else { return Ok(Vec::new()) };
    let filled = submission.build(cancel).map(submission.runtime.unset_variables).transpose()?;
    let Some(filled) = filled.flatten() else { return Ok(Vec::new()) };
    let outcome = |variable, byte| -> Result<_> {
        let again = submission.with(filled.with(variable, byte)).retry(
            trial.test.clone(),
            trial,
            cancel,
        )?;
        Ok((again.verdict, again.run.output.clone()))
    };
    let zeroed = outcome(None, 0)?;
    for byte in FILLS {
        // A program that goes by the clock differs from run to run anyway.
        if outcome(None, byte)? == zeroed || outcome(None, 0)? != zeroed {
            continue;
        }
        for (index, variable) in filled.variables.iter().enumerate() {
            if outcome(Some(index), byte)? != zeroed {
                let (message, hint) = match variable.is_string {
                    true => (
                        messages::no_terminator(&variable.name),
                        messages::terminator_hint(&variable.name),
                    ),
                    false => (messages::reads_unset(&variable.name), messages::unset_hint()),
                };
                return Ok(vec![Finding::cause("uninitialised", message, hint).at(variable.line)]);
            }
        }
        return Ok(vec![Finding::cause(
            "uninitialised",
            messages::reads_something_unset(),
            messages::unset_hint(),
        )]);
    }
    Ok(Vec::new())
}
