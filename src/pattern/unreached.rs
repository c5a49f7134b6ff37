//! A branch that no test has taken, which is often one whose test cannot hold.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::messages;
use super::sample::tried;
use crate::diagnose::Finding;
use crate::judge::Submission;
use crate::program::{Limits, Run, Variant};
use crate::runtime::{Batching, Versions};
use crate::syntax::{Outline, TokenRole, Usage};
use crate::text::display::clip;
use crate::text::lang::Count;
use crate::{Cancel, Result};

/// Fewer say too little.
const MIN_INPUTS: usize = 20;
/// Of more than this on standard error, some may have been cut.
const MAX_ERROR_BYTES: usize = 4000;

/// `time` is for the runs, without the build.
pub fn find(submission: &Submission, time: Duration, cancel: &Cancel) -> Result<Option<Finding>> {
    let trials = tried(submission);
    let editable = submission.build(cancel).zip(submission.runtime.editing.as_ref());
    let Some((build, editing)) = editable.filter(|_| trials.len() >= MIN_INPUTS) else {
        return Ok(None);
    };
    let text = String::from_utf8_lossy(&build.code.text);
    let outline = Outline::of(&text, editing.syntax);
    let mut unreached = statements(&outline);
    if first_dead_branch(&outline, &unreached, true).is_none() {
        return Ok(None);
    }
    let source;
    let marked = match editing.batching {
        Batching::Warm(mark) => {
            source = build.code.edited(mark(&outline));
            let program = build.builder.build(&source, &Variant::PLAIN, cancel)?.ready();
            program.map(|it| Submission::new(submission.judge, &source, it, cancel)).transpose()?
        }
        Batching::Switch(compile) => {
            let own = |at: &usize| {
                (*at, vec![(*at, outline.source(&outline.fragments[*at].span).into())])
            };
            let mut versions: Versions = unreached.iter().map(own).collect();
            let quick = build.code.toolchain.variant("quick").unwrap_or_default();
            let program = compile(build, &outline, &mut versions, &quick, true)?;
            unreached.retain(|fragment| versions.contains_key(fragment));
            program.map(|it| submission.with(it.observed()))
        }
    };
    let Some(marked) = marked else { return Ok(None) };
    let limits = Limits { time: Duration::from_secs(1), ..submission.limits };
    let began = Instant::now();
    // The smallest and the largest by turns, since each has branches of its own.
    let by_turns =
        trials.iter().zip(trials.iter().rev()).flat_map(|(a, b)| [a, b]).take(trials.len());
    for trial in by_turns {
        let run = marked.execute_quickly(&trial.test.input, limits, cancel)?;
        let reached = reached(&run);
        unreached = &unreached - &reached;
        let is_known =
            !reached.is_empty() && run.stderr.len() < MAX_ERROR_BYTES && run.cpu < limits.time;
        if !is_known
            || began.elapsed() > time
            || first_dead_branch(&outline, &unreached, true).is_none()
        {
            return Ok(None);
        }
    }
    let dead = first_dead_branch(&outline, &unreached, false);
    Ok(dead.map(|fragment| note(&outline, fragment, trials.len())))
}

/// The rest of the statement's line may well have run.
fn note(outline: &Outline, fragment: usize, inputs: usize) -> Finding {
    let span = &outline.fragments[fragment].span;
    let line = outline.tokens[span.start].line;
    let begins_line = span.start == 0 || outline.tokens[span.start - 1].line < line;
    let inputs = Count(inputs, "input");
    let message = match begins_line {
        true => messages::never_reached(inputs),
        false => messages::part_never_reached(clip(outline.source(span), 30), inputs),
    };
    Finding::note(message).at(line)
}

fn statements(outline: &Outline) -> BTreeSet<usize> {
    (0..outline.fragments.len())
        .filter(|at| outline.fragments[*at].usage == Usage::Statement)
        .collect()
}

fn reached(run: &Run) -> BTreeSet<usize> {
    let said = [&run.output, &run.stderr].map(|it| String::from_utf8_lossy(it)).join("\n");
    said.lines().filter_map(|line| line.strip_prefix("upsolve reached ")?.parse().ok()).collect()
}

/// The first unreached statement under an `if` or a loop. A function that is never called has other
/// unreached statements beside those, and is passed over, unless more runs are yet to come.
fn first_dead_branch(
    outline: &Outline,
    unreached: &BTreeSet<usize>,
    has_more_runs: bool,
) -> Option<usize> {
    let lines = outline.statements();
    let line_of = |fragment: &usize| outline.tokens[outline.fragments[*fragment].span.start].line;
    let is_in_branch = |fragment: &usize| {
        lines
            .get(&line_of(fragment))
            .is_some_and(|it| it.governed_by.is_some() || outline.word(it.tokens.start) == "if")
    };
    let all = Vec::from_iter(statements(outline));
    let runs = all.chunk_by(|a, b| unreached.contains(a) == unreached.contains(b));
    let is_dead = |run: &&[usize]| {
        if has_more_runs { run.iter().any(is_in_branch) } else { run.iter().all(is_in_branch) }
    };
    let runs = runs.filter(|run| unreached.contains(&run[0])).filter(is_dead);
    runs.map(|run| run[0]).find(|first| !begins_unused_function(outline, *first))
}

/// Whether a function that is named nowhere else is declared between the statement and the one before it.
fn begins_unused_function(outline: &Outline, fragment: usize) -> bool {
    let earlier = outline.fragments[..fragment].iter().rfind(|it| it.usage == Usage::Statement);
    let mut between = earlier.map_or(0, |it| it.span.end)..outline.fragments[fragment].span.start;
    between.any(|at| {
        let name = outline.word(at);
        let is_declared = outline.roles[at] == TokenRole::Fixed && outline.word(at + 1) == "(";
        let uses = || outline.tokens.iter().filter(|it| it.text == name).count();
        is_declared && name != "main" && uses() == 1
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language;
    use crate::runtime;

    #[test]
    fn a_loop_in_a_function_that_is_never_called_is_no_dead_branch() {
        for (language, function, call) in [
            (Language::Python, "def copy(a):\n    for i in a:\n        b[i] = 1\n", "copy(b)\n"),
            (
                Language::Cpp,
                "void copy(int n) {\nfor (int i = 0; i < n; i++)\nb[i] = 1;\n}\n",
                "int main() { copy(0); }\n",
            ),
        ] {
            let syntax = runtime::of(Some(language)).editing.as_ref().unwrap().syntax;
            for (text, is_dead) in [(function.into(), false), ([function, call].concat(), true)] {
                let outline = Outline::of(&text, syntax);
                let first = statements(&outline).into_iter().take(1).collect();
                assert_eq!(first_dead_branch(&outline, &first, false).is_some(), is_dead, "{text}");
            }
        }
    }
}
