//! A program's own run, line by line. A tracer in the runtime's own terms prints events, and `steps` reads them.

mod branches;
mod fold;
mod mark;
mod messages;
mod origin;
mod steps;
#[cfg(test)]
mod tests;
mod value;

use std::time::Duration;

pub use self::fold::fold;
pub use self::mark::Mark;
pub use self::messages::trace_stopped;
pub use self::steps::{Change, Ending, Step};
pub use self::value::Edit;
use crate::judge::{Submission, Verdict};
use crate::program::{Limits, Source};
use crate::runtime::{self, Build, Instrument};
use crate::syntax::Outline;
use crate::text::display::{clip, visible_lines};
use crate::{Cancel, ErrorKind, Result, Text};

/// For a run that is known not to end, or of which only a glimpse is wanted.
pub const FEW_STEPS: usize = 2000;
/// Python gets this far. A debugger runs out of time first.
const MANY_STEPS: usize = 200_000;
/// A tracer is many times slower than the program.
const LIMITS: Limits = Limits::generous(20);
const GLIMPSE_TIME: Duration = Duration::from_secs(5);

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
    if let Some(editing) = &submission.runtime.editing {
        let text = String::from_utf8_lossy(&build.code.text);
        branches::mark(&mut steps, &Outline::of(&text, editing.syntax).ifs());
    }
    Ok(Trace { steps, is_function, ending: ending.unwrap_or(Ending::Stopped) })
}

/// As [`follow`], for a program whose judged run had this verdict.
pub fn of_judged(
    submission: &Submission,
    build: Build,
    input: &[u8],
    verdict: Verdict,
) -> Result<Trace> {
    let max_steps = if verdict.is_over_a_limit() { FEW_STEPS } else { MANY_STEPS };
    let mut trace = follow(submission, build, input, max_steps)?;
    if trace.ending == Ending::Crashed
        && matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer)
    {
        trace.ending = Ending::Diverged;
    }
    Ok(trace)
}

/// For a finding that a trace would only add to. `None` unless the whole run can be followed at once.
pub fn glimpse(submission: &Submission, input: &[u8], cancel: &Cancel) -> Result<Option<Trace>> {
    let in_time = cancel.after(GLIMPSE_TIME);
    let Some(build) = submission.build(&in_time) else { return Ok(None) };
    match in_time.catch(follow(submission, build, input, FEW_STEPS)) {
        Err(error) if error.kind == ErrorKind::Unavailable => Ok(None),
        traced => Ok(traced?.filter(|trace| trace.ending != Ending::Stopped)),
    }
}

impl Trace {
    /// The few steps that this one's values came from, and then itself.
    pub fn origin(&self, step: usize, source: &Source) -> Vec<usize> {
        let editing = runtime::of(source.language()).editing.as_ref();
        let Some((code, editing)) = source.code().zip(editing) else { return Vec::new() };
        let text = String::from_utf8_lossy(&code.text);
        origin::origin(&self.steps, step, &Outline::of(&text, editing.syntax))
    }
}
