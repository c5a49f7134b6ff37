//! A variable that is read before it is set. The compiler's warning is only a suspicion: the evidence
//! is two builds that fill such variables differently, and then behave differently.

use super::{context::Context, finding::Finding, messages};
use crate::{Cancel, Result};

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let failure = context.unexplained().filter(|(_, trial)| !trial.verdict.is_over_a_limit());
    let Some((submission, trial)) = failure else { return Ok(Vec::new()) };
    let suspects =
        submission.build(cancel).map_or(Ok(Vec::new()), submission.runtime.unset_variables)?;
    let Some((name, line)) = suspects.first() else { return Ok(Vec::new()) };
    let mut outcomes = Vec::new();
    for fill in ["zeroed", "patterned"] {
        let Some(filled) = submission.instrumented(|build| build.variant(fill), cancel)? else {
            return Ok(Vec::new());
        };
        let again = filled.retry(trial.test.clone(), trial, cancel)?;
        outcomes.push((again.verdict, again.run.output.clone()));
    }
    if outcomes[0] == outcomes[1] {
        return Ok(Vec::new());
    }
    // With several suspects, the two builds do not tell which it was.
    let is_alone = suspects.iter().all(|(other, _)| other == name);
    let message =
        if is_alone { messages::reads_unset(name) } else { messages::reads_something_unset() };
    let finding = Finding::cause("uninitialised", message, messages::unset_hint());
    Ok(vec![finding.at(line.filter(|_| is_alone))])
}
