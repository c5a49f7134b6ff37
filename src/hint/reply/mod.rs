//! Checking a corrected program from anyone, and cutting it down to the student's own mistakes.
//!
//! A few quick tests guide the cutting, and `confirm` has the last word. A test on which that fails
//! joins the quick ones, and the cutting is done again.

mod changes;
mod cut;
mod sieve;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use self::changes::Change;
use self::sieve::Sieve;
use super::confirm::{Confirmation, Evidence, confirm};
use super::diff::{Choice, Diff, Grain, Grammar};
use super::messages;
use crate::judge::{Submission, Trial, Verdict};
use crate::program::can_confine;
use crate::syntax::Outline;
use crate::syntax::harm::{harmful_token, harmful_word};
use crate::{Cancel, Result, Text};

/// After so many cuts that `confirm` has failed, the proposal is taken whole.
const MAX_CUTS: u64 = 8;

pub enum Checked {
    Fix(Fix),
    Rejected(Rejection),
    /// It was not run, for this reason.
    Unusable(Text),
}

pub struct Fix {
    pub changes: Vec<Change>,
    /// How many of the proposal's changed statements were not needed.
    pub dropped: usize,
    pub is_rewrite: bool,
    /// Whether the time ran out, so that some of the changes may not be needed.
    pub is_unfinished: bool,
    pub evidence: Evidence,
}

pub enum Rejection {
    /// With the compiler's complaint.
    NotBuilt(Text),
    Fails(Arc<Trial>),
    /// It passes this input only through undefined behaviour.
    Lucky(Vec<u8>),
}

impl Rejection {
    pub fn verdict(&self) -> Verdict {
        match self {
            Rejection::NotBuilt(_) => Verdict::CompileError,
            Rejection::Fails(trial) => trial.verdict,
            Rejection::Lucky(_) => Verdict::RuntimeError,
        }
    }

    pub fn input(&self) -> Option<&[u8]> {
        match self {
            Rejection::NotBuilt(_) => None,
            Rejection::Fails(trial) => Some(&trial.test.input),
            Rejection::Lucky(input) => Some(input),
        }
    }
}

/// A program that fails, and how proposals for it are checked.
pub struct Failing<'a> {
    pub submission: &'a Submission<'a>,
    pub counterexample: &'a Arc<Trial>,
    pub text: &'a str,
    /// For the cutting alone.
    pub time: Duration,
    /// Starts the fresh inputs.
    pub seed: u64,
}

impl Failing<'_> {
    pub fn check(&self, proposed: &str, cancel: &Cancel) -> Result<Checked> {
        if let Some(word) = self.harm(proposed) {
            return Ok(Checked::Unusable(messages::reply_is_harmful(word)));
        }
        let mut sieve = match Sieve::for_proposal(self, proposed, cancel)? {
            Ok(sieve) => sieve,
            Err(rejection) => return Ok(Checked::Rejected(rejection)),
        };
        let diff = self.diff(proposed, &mut sieve, cancel)?;
        let statements = |chosen: &Choice| diff.groups(chosen, Grain::Statement).len();
        let mut left = self.time;
        for cut in 0..MAX_CUTS {
            let began = std::time::Instant::now();
            let in_time = cancel.after(if cut + 1 < MAX_CUTS { left } else { Duration::ZERO });
            let mut chosen = diff.all();
            let is_cut =
                in_time.catch(cut::cut(&diff, &mut chosen, &mut sieve, &in_time))?.is_some();
            let is_rewrite = is_cut && cut::is_rewrite(&diff, &chosen);
            let mut changes =
                changes::between(self.text, &diff.render(&chosen).unwrap_or(proposed.into()));
            let is_explained = is_rewrite
                || in_time
                    .catch(changes::explain(self, &mut changes, &mut sieve, &in_time))?
                    .is_some();
            left = left.saturating_sub(began.elapsed());
            let needs = changes.iter().filter_map(|change| change.needed_for.as_ref());
            let known = Vec::from_iter(needs.map(|trial| &trial.test).chain(sieve.tests()));
            let text = changes::apply(self.text, &changes);
            // Each confirmation gets inputs that no earlier one has seen.
            let seed = self.seed + cut * 10_000;
            let rejection =
                match confirm(self.submission, &text, self.counterexample, &known, seed, cancel)? {
                    Confirmation::Passed(evidence) => {
                        let dropped = statements(&diff.all()) - statements(&chosen);
                        let is_unfinished = !is_cut || !is_explained;
                        return Ok(Checked::Fix(Fix {
                            changes,
                            dropped,
                            is_rewrite,
                            is_unfinished,
                            evidence,
                        }));
                    }
                    Confirmation::Failed(test) => sieve.add(*test, proposed, cancel)?,
                    Confirmation::Lucky(test) => sieve.add_checked(*test, proposed, cancel)?,
                    Confirmation::NotBuilt => None,
                };
            if let Some(rejection) = rejection {
                return Ok(Checked::Rejected(rejection));
            }
        }
        Ok(Checked::Unusable(messages::reply_is_unsteady()))
    }

    /// A call that writes a file or starts a process. The student's own are let through where the system confines them.
    fn harm(&self, proposed: &str) -> Option<String> {
        let Some(editing) = &self.submission.runtime.editing else {
            return harmful_word(proposed).filter(|_| !can_confine()).map(String::from);
        };
        let harmful = |text: &str| {
            let outline = Outline::of(text, editing.syntax);
            harmful_token(&outline, editing.is_harmful).map(|at| outline.word(at).to_owned())
        };
        harmful(proposed).filter(|word| !can_confine() || harmful(self.text).as_ref() != Some(word))
    }

    /// The most forgiving reading of the proposal under which it still passes.
    fn diff(&self, proposed: &str, sieve: &mut Sieve, cancel: &Cancel) -> Result<Diff> {
        let grammar = Grammar::of(self.submission.source.language());
        for renames in [true, false] {
            let diff = Diff::new(self.text, proposed, grammar, renames);
            if let Some(text) = diff.render(&diff.all())
                && sieve.passes(&text, cancel)?
            {
                return Ok(diff);
            }
        }
        Ok(Diff::new(self.text, proposed, Grammar::Lines, false))
    }
}
