//! A program's own run, line by line. A tracer in the runtime's own terms prints events, and `steps` reads them.

mod fold;
mod messages;
mod origin;
mod steps;
#[cfg(test)]
mod tests;

pub use self::fold::fold;
pub use self::steps::{Change, Ending, Step};
use crate::judge::{Submission, Trial, Verdict};
use crate::program::{Limits, Source};
use crate::runtime::{self, Build, Instrument};
use crate::syntax::Outline;
use crate::text::display::{clip, visible_lines};
use crate::{Result, Text};

/// For a run that is known not to end, or of which only a glimpse is wanted.
pub const FEW_STEPS: usize = 2000;
/// Python gets this far. A debugger runs out of time first.
pub const MANY_STEPS: usize = 200_000;
/// A tracer is many times slower than the program.
const LIMITS: Limits = Limits::generous(20);

pub struct Trace {
    pub steps: Vec<Step>,
    pub is_function: bool,
    pub ending: Ending,
}

/// An `Unavailable` error says why the source cannot be traced.
pub fn tracer(source: &Source) -> Result<Instrument> {
    let runtime = runtime::of(source.language());
    if let Some(debugger) = runtime.debugger {
        which::which(debugger).map_err(|_| messages::needs_debugger(debugger))?;
    }
    runtime.traced.ok_or_else(|| messages::cannot_trace(source.path()))
}

/// `build` has the submission's own source, or an edited copy.
pub fn follow(
    submission: &Submission,
    build: Build,
    input: &[u8],
    max_steps: usize,
) -> Result<Trace> {
    let program = tracer(submission.source)?(build)?.ok_or_else(messages::no_traced_build)?;
    let traced = submission
        .with(program.observed().with_variable("UPSOLVE_MAX_STEPS", max_steps.to_string()));
    let run = traced.execute(input, LIMITS, build.cancel)?;
    let (mut steps, ending) = steps::read(&String::from_utf8_lossy(&run.output));
    let is_function = build.code.harness.is_some();
    if is_function {
        steps = steps::up_to_line(
            steps,
            build.code.text.trim_ascii_end().split(|it| *it == b'\n').count(),
        );
    }
    if steps.is_empty() {
        return Err(messages::no_steps(Text::verbatim(clip(&visible_lines(&run.stderr), 600))));
    }
    Ok(Trace { steps, is_function, ending: ending.unwrap_or(Ending::Stopped) })
}

impl Trace {
    /// The few steps that this one's values came from, and then itself.
    pub fn origin(&self, step: usize, source: &Source) -> Vec<usize> {
        let editing = runtime::of(source.language()).editing.as_ref();
        let Some((code, editing)) = source.code().zip(editing) else { return Vec::new() };
        let text = String::from_utf8_lossy(&code.text);
        origin::origin(&self.steps, step, &Outline::of(&text, editing.syntax))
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
        // A checker does not say which token is wrong, and a blank may come from any step before.
        let can_tell = !trial.check.is_by_checker && !trial.differs_only_in_blanks();
        let printed: String = self.steps.iter().map(|step| &*step.printed).collect();
        if trial.verdict != Verdict::WrongAnswer
            || !can_tell
            || printed.as_bytes() != trial.run.output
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
