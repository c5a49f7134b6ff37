//! What is left of a proposal, as changed lines of the student's source, each with its own evidence.

use std::sync::Arc;

use super::Failing;
use super::sieve::{Sieve, Sifted};
use crate::hint::candidate::with_text;
use crate::hint::diff::differing_lines;
use crate::judge::{Start, Submission, Trial, smallest_from};
use crate::{Cancel, Result};

#[derive(Clone)]
pub struct Change {
    /// The first of `before`, from 1. If that is empty, the line before which `after` goes.
    pub line: usize,
    pub before: Vec<String>,
    pub after: Vec<String>,
    /// The smallest failure of the program that lacks only this change. `None` if that does not build.
    pub needed_for: Option<Arc<Trial>>,
}

impl Change {
    fn only_indents(&self) -> bool {
        self.before.iter().map(|it| it.trim()).eq(self.after.iter().map(|it| it.trim()))
    }

    fn is_next_to(&self, next: &Change) -> bool {
        self.line + self.before.len() == next.line
    }

    fn take_in(&mut self, next: Change) {
        self.before.extend(next.before);
        self.after.extend(next.after);
    }
}

pub fn between(own: &str, mended: &str) -> Vec<Change> {
    let [old, new] = [own, mended].map(|text| Vec::from_iter(text.lines()));
    let owned = |lines: &[&str]| lines.iter().map(|line| line.to_string()).collect();
    let mut changes = Vec::<Change>::new();
    for [before, after] in differing_lines(&old, &new) {
        // Lines that are deleted, or changed one for one, may be faults of their own.
        let count = if before.len() == after.len() || after.is_empty() { before.len() } else { 1 };
        for at in 0..count {
            let [before, after] = [&before, &after].map(|all| {
                if count > 1 && !all.is_empty() {
                    all.start + at..all.start + at + 1
                } else {
                    all.clone()
                }
            });
            let change = Change {
                line: before.start + 1,
                before: owned(&old[before]),
                after: owned(&new[after]),
                needed_for: None,
            };
            match changes.last_mut() {
                Some(last)
                    if last.is_next_to(&change) && last.only_indents() && change.only_indents() =>
                {
                    last.take_in(change)
                }
                _ => changes.push(change),
            }
        }
    }
    changes
}

pub fn apply<'a>(
    own: &str,
    changes: impl IntoIterator<Item = &'a Change, IntoIter: DoubleEndedIterator>,
) -> String {
    let mut lines = Vec::from_iter(own.lines());
    for Change { line, before, after, .. } in changes.into_iter().rev() {
        lines.splice(line - 1..line - 1 + before.len(), after.iter().map(String::as_str));
    }
    lines.join("\n") + if own.ends_with('\n') { "\n" } else { "" }
}

/// Finds what each change is needed for. One that turns out to be needless is dropped, and one that the
/// program cannot be built without joins its neighbour.
pub fn explain(
    failing: &Failing,
    changes: &mut Vec<Change>,
    sieve: &mut Sieve,
    cancel: &Cancel,
) -> Result<()> {
    let mut at = 0;
    // A program that fails only now and then is asked about once more, and not for ever.
    let mut retried = None;
    while at < changes.len() {
        if let [only] = &mut changes[..] {
            only.needed_for = Some(failing.counterexample.clone());
            break;
        }
        sieve.show_progress(changes.len());
        let without = apply(failing.text, changes[..at].iter().chain(&changes[at + 1..]));
        let joins = |first: usize| {
            first + 1 < changes.len() && changes[first].is_next_to(&changes[first + 1])
        };
        let neighbour = (at.saturating_sub(1)..=at).rfind(|first| joins(*first));
        match (sieve.sift(&without, cancel)?, neighbour) {
            (Sifted::Passes, _) => {
                changes.remove(at);
                at = 0;
            }
            (Sifted::NotBuilt, Some(first)) => {
                let next = changes.remove(first + 1);
                changes[first].take_in(next);
                at = first;
            }
            (Sifted::NotBuilt | Sifted::Lucky, _) => {
                changes[at].needed_for = None;
                at += 1;
            }
            (Sifted::Fails(test), _) => {
                let shrink = |program: &Submission| {
                    let trial =
                        program.run_test(|| Ok((*test).clone()), Start::Ordinary, cancel)?;
                    trial.has_failed().then(|| smallest_from(program, trial, cancel)).transpose()
                };
                changes[at].needed_for =
                    with_text(failing.submission, &without, cancel, shrink)?.ok().flatten();
                match changes[at].needed_for {
                    None if retried.replace(at) != Some(at) => sieve.allow_full_time(&test),
                    _ => at += 1,
                }
            }
        }
    }
    Ok(())
}
