//! A variable that is read before it is set. The compiler's warning is only a suspicion: the evidence
//! is two builds that fill such variables differently, and then behave differently.

use super::{Context, Finding, messages};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::program::Built;
use crate::text::lang::Lang;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let failure = context.unexplained().filter(|(_, trial)| !trial.verdict.is_over_a_limit());
    let (Some((submission, trial)), Some(code)) = (failure, context.source.code()) else {
        return Ok(Vec::new());
    };
    let [Some(warned), Some(zeroed), Some(patterned)] =
        ["warned", "zeroed", "patterned"].map(|name| code.toolchain.variant(name))
    else {
        return Ok(Vec::new());
    };
    let Built::Rejected(said) =
        submission.judge.tools.builder.build(context.source, &warned, cancel)?
    else {
        return Ok(Vec::new());
    };
    let suspects: Vec<_> = said
        .get(Lang::En)
        .lines()
        .filter_map(|line| suspect(line, &submission.program.shown))
        .collect();
    let Some(&(name, line)) = suspects.first() else { return Ok(Vec::new()) };
    let mut outcomes = Vec::new();
    for variant in [zeroed, patterned] {
        let Some(filled) = submission.rebuild(context.source, &variant, cancel)? else {
            return Ok(Vec::new());
        };
        let again = filled.retry(trial.test.clone(), trial, cancel)?;
        outcomes.push((again.verdict, again.run.output.clone()));
    }
    if outcomes[0] == outcomes[1] {
        return Ok(Vec::new());
    }
    // With several suspects, the two builds do not tell which it was.
    let is_alone = suspects.iter().all(|(other, _)| *other == name);
    let message =
        if is_alone { messages::reads_unset(name) } else { messages::reads_something_unset() };
    Ok(vec![
        Finding::cause("uninitialised", message, messages::unset_hint())
            .at(line.filter(|_| is_alone)),
    ])
}

/// The variable that a line of the compiler's warns of, and the line if it is in the user's file.
fn suspect<'a>(warning: &'a str, file: &str) -> Option<(&'a str, Option<usize>)> {
    let (place, words) =
        warning.split_once(": error: ").filter(|_| warning.contains("uninitialized"))?;
    Some((words.split(['\'', '‘', '’']).nth(1)?, super::evidence::line_in(place, file)))
}
