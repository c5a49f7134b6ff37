//! Taking debug output away, since no other edit can pass while it is there.

use super::edits::{Edit, deleted};
use super::round::Round;
use super::runners::Outcome;
use crate::syntax::Outline;
use crate::text::compare::tokens;
use crate::{Cancel, Result};

const PRINTS: [&str; 7] =
    ["print", "pprint", "cout", "puts", "putchar", "System.out", "sys.stdout"];
/// With more, there are too many choices of which to keep.
const MAX_PRINTS: usize = 10;
const PROBES: usize = 8;

/// The text with only the printing that gives most of the answers, if it prints too much as it stands.
pub fn without(round: &Round, outline: &Outline, cancel: &Cancel) -> Result<Option<String>> {
    let is_print = |edit: &Edit| {
        PRINTS.iter().any(|it| outline.text[edit.splices[0].0.clone()].starts_with(it))
    };
    let mut prints = deleted(outline);
    prints.retain(|edit| is_print(edit) && edit.is_sound(outline));
    let is_too_long = round
        .original
        .failure
        .is_some_and(|it| tokens(&it.run.output).count() > tokens(&it.test.expected).count());
    if !is_too_long
        || !(2..=MAX_PRINTS).contains(&prints.len())
        || round.baselines.iter().any(|it| !it.fails)
    {
        return Ok(None);
    }
    let deleting = |is_kept: &dyn Fn(usize) -> bool| Edit {
        splices: (0..prints.len())
            .filter(|at| !is_kept(*at))
            .map(|at| prints[at].splices[0].clone())
            .collect(),
        chance: 0.0,
    };
    // An answer is printed by one statement, or by the last few.
    let choices = (0..prints.len()).flat_map(|kept| {
        [deleting(&|at| at == kept), deleting(&|at| at >= kept), deleting(&|at| at != kept)]
    });
    let mut choices = Vec::from_iter(choices.filter(|edit| !edit.splices.is_empty()));
    choices
        .sort_by_key(|edit| edit.splices.iter().map(|(bytes, _)| bytes.start).collect::<Vec<_>>());
    choices.dedup_by(|a, b| a.splices == b.splices);
    let mut best = (0, std::cmp::Reverse(0), None);
    for edits in round.edit_runner.group(choices) {
        let batch = round.edit_runner.build(&edits, cancel)?;
        let mut passes = vec![0; edits.len()];
        for baseline in round.baselines.iter().take(PROBES) {
            let test = &baseline.probe.test;
            let mut record = |member: usize, outcome| {
                if let Outcome::Printed(output, _) = outcome {
                    passes[member] += usize::from(round.original.is_right(test, &output, cancel)?);
                }
                Ok(())
            };
            batch.run(
                &Vec::from_iter(0..edits.len()),
                (test, round.time_for(baseline, 1)),
                &mut record,
                cancel,
            )?;
        }
        let ranked = edits.iter().zip(passes).filter(|(_, passes)| *passes > 0);
        best = ranked
            .map(|(edit, passes)| {
                (passes, std::cmp::Reverse(edit.splices.len()), Some(edit.apply(outline.text)))
            })
            .fold(best, Ord::max);
    }
    Ok(best.2)
}
