//! Looking for the lines of a fault, by trying small edits on a copy or by checking anyone's `reply`.
//!
//! `edits` lists what could be changed in the source's outline. `search` runs them through one of
//! the `runners`, which is fast, and hands the survivors to `confirm`, which is exact.

mod candidate;
mod confirm;
mod debug_output;
mod diff;
mod edits;
mod messages;
mod mutants;
mod probes;
pub mod reply;
mod round;
mod runners;
mod search;

use std::time::Duration;

pub use self::confirm::{Evidence, MIN_FRESH};
pub use self::messages::has_no_source;
use self::runners::Original;
use self::search::{EditSearch, Found};
use crate::judge::{Submission, Trial};
use crate::program::lock;
use crate::program::{Code, Source};
use crate::runtime::{self, Editing};
use crate::syntax::Outline;
use crate::syntax::harm::harmful_token;
use crate::{Cancel, ErrorKind, Result, Text};

/// A source that hints can be given for.
pub struct Editable<'a> {
    code: &'a Code,
    text: &'a str,
    editing: &'static Editing,
}

pub struct Hint {
    /// How many edited programs ran.
    pub tried: usize,
    pub conclusion: Conclusion,
}

pub enum Conclusion {
    /// All the changes together pass.
    Found(Vec<ChangedLine>, Evidence),
    Exhausted,
    /// An edit that had passed the first tests may have been getting the rest.
    OutOfTime {
        was_confirming: bool,
    },
    Interrupted,
    /// No edit was tried, for this reason.
    LeftAlone(Text),
}

pub struct ChangedLine {
    pub line: usize,
    pub before: String,
    pub after: String,
}

impl<'a> Editable<'a> {
    pub fn of(source: &'a Source) -> Result<Editable<'a>> {
        let text = source.code().and_then(|code| Some((code, str::from_utf8(&code.text).ok()?)));
        let editing = runtime::of(source.language()).editing.as_ref();
        let editable =
            text.zip(editing).map(|((code, text), editing)| Editable { code, text, editing });
        editable.ok_or_else(|| messages::cannot_edit(source.path()))
    }

    /// Searches for at most `time`. `seed` starts the fresh inputs.
    pub fn hint(
        &self,
        submission: &Submission,
        counterexample: &Trial,
        time: Duration,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Hint> {
        let outline = Outline::of(self.text, self.editing.syntax);
        if let Some(token) =
            harmful_token(&outline, self.editing.is_harmful).map(|at| outline.tokens[at])
        {
            let reason = messages::left_alone(token.line, token.text);
            return Ok(Hint { tried: 0, conclusion: Conclusion::LeftAlone(reason) });
        }
        if lock(&submission.history).checked.is_empty() {
            return Ok(Hint {
                tried: 0,
                conclusion: Conclusion::LeftAlone(messages::needs_answers()),
            });
        }
        let builder = &submission.judge.tools.builder.scratch()?;
        let original = Original {
            submission,
            code: self.code,
            editing: self.editing,
            builder,
            failure: Some(counterexample),
        };
        let (tried, is_confirming, killers) = Default::default();
        let cancel = &cancel.after(time);
        let search =
            EditSearch { original, counterexample, seed, cancel, tried, is_confirming, killers };
        let conclusion = match search.run(&outline) {
            Ok(Some(Found { text, evidence })) => Conclusion::Found(self.changes(&text), evidence),
            Ok(None) => Conclusion::Exhausted,
            Err(error) => match error.kind {
                ErrorKind::OutOfTime => {
                    Conclusion::OutOfTime { was_confirming: search.is_confirming.into_inner() }
                }
                ErrorKind::Interrupted => Conclusion::Interrupted,
                ErrorKind::Unavailable => Conclusion::LeftAlone(error.message),
                _ => return Err(error),
            },
        };
        Ok(Hint { tried: search.tried.into_inner(), conclusion })
    }

    fn changes(&self, edited: &str) -> Vec<ChangedLine> {
        let pairs = self.text.lines().zip(edited.lines()).zip(1..);
        let changed = pairs.filter(|((before, after), _)| before != after);
        changed
            .map(|((before, after), line)| ChangedLine {
                line,
                before: before.into(),
                after: after.into(),
            })
            .collect()
    }
}
