//! Looking for the line of a slip, by trying small edits on a copy.
//!
//! `syntax` outlines the source, and `edits` lists what could be changed. `search` runs the edits
//! through a `screen`, which is fast, and hands the survivors to `confirm`, which is exact.

mod confirm;
mod edits;
mod guard;
mod messages;
mod probes;
mod round;
mod screen;
mod search;
mod syntax;

use std::sync::Arc;
use std::time::Duration;

pub use self::confirm::{Evidence, MIN_FRESH};
use self::screen::Bench;
use self::search::{EditSearch, Found};
use self::syntax::Outline;
use crate::cancel::Cancel;
use crate::error::{ErrorKind, Result};
use crate::judge::{Submission, Trial};
use crate::program::{Code, Language, Source};
use crate::text::lang::Text;

/// A source that hints can be given for.
pub struct Editable<'a> {
    code: &'a Code,
    text: &'a str,
    language: Language,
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
        use Language::{C, Cpp, Java, Python};
        let text = source.code().and_then(|code| Some((code, str::from_utf8(&code.text).ok()?)));
        match text.zip(source.language()) {
            Some(((code, text), language @ (Python | C | Cpp | Java))) => {
                Ok(Editable { code, text, language })
            }
            _ => Err(messages::cannot_edit(source.path())),
        }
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
        let outline = Outline::of(self.text, self.language);
        if let Some(token) = guard::harmful_token(&outline).map(|at| outline.tokens[at]) {
            let reason = messages::left_alone(token.line, token.text);
            return Ok(Hint { tried: 0, conclusion: Conclusion::LeftAlone(reason) });
        }
        let builder = &Arc::new(submission.judge.tools.builder.scratch()?);
        let bench = Bench { submission, code: self.code, builder };
        let (tried, is_confirming, killers) = Default::default();
        let (search, in_time) = (
            EditSearch { bench, counterexample, seed, tried, is_confirming, killers },
            cancel.after(time),
        );
        let conclusion = match cancel.catch(in_time.catch(search.run(&outline, &in_time))) {
            Ok(Some(Some(Some(Found { text, evidence })))) => {
                Conclusion::Found(self.changes(&text), evidence)
            }
            Ok(Some(Some(None))) => Conclusion::Exhausted,
            Ok(Some(None)) => {
                Conclusion::OutOfTime { was_confirming: search.is_confirming.into_inner() }
            }
            Ok(None) => Conclusion::Interrupted,
            Err(error) if error.kind == ErrorKind::Unavailable => {
                Conclusion::LeftAlone(error.message)
            }
            Err(error) => return Err(error),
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
