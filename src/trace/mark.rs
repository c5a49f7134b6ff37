//! The step at which a run's failure shows.

use super::{Ending, Trace, messages};
use crate::Text;
use crate::judge::{Trial, Verdict};
use crate::program::Source;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marked {
    Crash,
    FirstWrongOutput,
    /// Where it cannot be told which part of the output is wrong.
    LastOutput,
    EndWithOutputMissing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub step: usize,
    pub kind: Marked,
}

impl Marked {
    pub fn words(self) -> Text {
        match self {
            Marked::Crash => messages::crashed_here(),
            Marked::FirstWrongOutput => messages::first_wrong_here(),
            Marked::LastOutput => messages::last_output_here(),
            Marked::EndWithOutputMissing => messages::ends_here(),
        }
    }

    pub fn origin_heading(self) -> Text {
        match self {
            Marked::Crash => messages::origin_of_crash(),
            Marked::FirstWrongOutput => messages::origin_of_wrong_output(),
            Marked::LastOutput => messages::origin_of_last_output(),
            Marked::EndWithOutputMissing => messages::origin_of_end(),
        }
    }
}

impl Trace {
    pub fn mark(&self, failure: Option<&Trial>, source: &Source) -> Option<Mark> {
        let mark = |kind| move |step| Mark { step, kind };
        if self.ending == Ending::Crashed {
            return self.steps.len().checked_sub(1).map(mark(Marked::Crash));
        }
        let trial = failure.filter(|it| it.verdict == Verdict::WrongAnswer)?;
        if let Some(step) = self.first_wrong_step(trial) {
            return Some(Mark { step, kind: Marked::FirstWrongOutput });
        } else if self.ending != Ending::Finished || self.is_function || !self.prints_as(trial) {
            return None;
        }
        let last_output = self.steps.iter().rposition(|step| !step.printed.is_empty());
        if last_output.is_some() && !tells_wrong_token(trial) {
            return last_output.map(mark(Marked::LastOutput));
        }
        let is_brace = |line| {
            source.code().and_then(|code| code.line(line)).is_some_and(|it| it.trim_ascii() == b"}")
        };
        self.steps
            .iter()
            .rposition(|step| !is_brace(step.line))
            .map(mark(Marked::EndWithOutputMissing))
    }

    /// What the reader must know of how far it got, and of why a failure has no mark.
    pub fn remarks(&self, failure: Option<&Trial>, mark: Option<Mark>) -> Option<Text> {
        let is_unmarked =
            mark.is_none() && failure.is_some_and(|it| it.verdict == Verdict::WrongAnswer);
        match self.ending {
            Ending::Stopped => Some(messages::trace_stopped(self.steps.len())),
            Ending::Diverged => Some(messages::trace_diverged()),
            _ if is_unmarked && self.is_function => Some(messages::returns_nothing()),
            _ => is_unmarked.then(messages::prints_otherwise),
        }
    }

    fn prints_as(&self, trial: &Trial) -> bool {
        self.steps.iter().flat_map(|step| step.printed.as_bytes()).eq(&trial.run.output)
    }

    /// The step that printed the first wrong token, if the traced run printed what the judged one did.
    pub fn first_wrong_step(&self, trial: &Trial) -> Option<usize> {
        if self.is_function {
            let has_returned =
                self.ending == Ending::Finished && trial.verdict == Verdict::WrongAnswer;
            return self
                .steps
                .iter()
                .rposition(|step| step.returned.is_some())
                .filter(|_| has_returned);
        }
        if trial.verdict != Verdict::WrongAnswer
            || !tells_wrong_token(trial)
            || !self.prints_as(trial)
        {
            return None;
        }
        let (offset, mut end) = (trial.difference()?.actual_offset, 0);
        self.steps.iter().position(|step| {
            end += step.printed.len();
            end > offset
        })
    }
}

/// A checker does not say which token is wrong, and a blank may come from any step before.
fn tells_wrong_token(trial: &Trial) -> bool {
    !trial.check.is_by_checker && !trial.differs_only_in_blanks()
}
