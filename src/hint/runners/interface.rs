//! What every way of running edited programs is handed, and what it gives.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::hint::edits::Edit;
use crate::inputs::Test;
use crate::judge::{Submission, Trial};
use crate::program::{Builder, Code, Confinement, End, Limits, Program, Run};
use crate::runtime::{Build, Editing};
use crate::syntax::Outline;
use crate::trace::{self, Ending};
use crate::{Cancel, Result};

/// The unchanged program.
#[derive(Clone, Copy)]
pub struct Original<'a> {
    pub editing: &'a Editing,
    pub submission: &'a Submission<'a>,
    pub code: &'a Code,
    /// Its builds are kept out of the user's cache.
    pub builder: &'a Builder,
    pub failure: Option<&'a Trial>,
}

/// What is known of one run.
#[derive(Default)]
pub struct Coverage {
    /// The outline's fragments that it does not reach.
    pub unreached: BTreeSet<usize>,
    /// The lines that its first wrong output came from.
    pub origin: BTreeSet<usize>,
}

pub enum Outcome {
    /// With the time that it took.
    Printed(Vec<u8>, Duration),
    Crashed,
    CutOff,
    NotBuilt,
}

impl Outcome {
    pub(super) fn of(run: Run) -> Outcome {
        match run.end {
            End::Exited(0) => Outcome::Printed(run.output, run.cpu),
            End::CpuCutoff | End::WallCutoff => Outcome::CutOff,
            End::NotBuilt => Outcome::NotBuilt,
            _ => Outcome::Crashed,
        }
    }
}

/// A test, and how long a run on it may take.
pub type Timed<'a> = (&'a Test, Duration);

/// Takes each member's outcome as soon as it is known.
pub type Sink<'a> = &'a mut dyn FnMut(usize, Outcome) -> Result<()>;

/// Edited programs that were built together. A member is an index into their edits.
pub trait Batch: Send {
    fn run(&self, members: &[usize], on: Timed, sink: Sink, cancel: &Cancel) -> Result<()>;
}

pub trait EditRunner: Sync {
    /// Groups the edits that can share a build.
    fn group(&self, edits: Vec<Edit>) -> Vec<Vec<Edit>>;
    /// Of a group of so many, beside another's. Mostly it is that of the one build.
    fn cost(&self, _edits: usize) -> f64 {
        1.0
    }
    fn build(&self, edits: &[Edit], cancel: &Cancel) -> Result<Box<dyn Batch + '_>>;
    /// As far as can be told.
    fn coverage(&self, test: &Test, time: Duration, cancel: &Cancel) -> Result<Coverage>;
}

impl<'a> Original<'a> {
    pub fn build<'b>(&'b self, cancel: &'b Cancel) -> Build<'b> {
        Build { builder: self.builder, code: self.code, cancel }
    }

    /// A program that nobody wrote, which may write in no folder but its own.
    pub fn edited(&self, program: Box<Program>) -> Submission<'a> {
        let mut edited = self.submission.with(program);
        edited.confinement = Some(Confinement::default());
        edited
    }

    /// An output that the problem's checker cannot take is a wrong one.
    pub fn is_right(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<bool> {
        match self.submission.judge.problem.check(test, output, cancel) {
            Err(error) if error.is_about_a_program() => Ok(false),
            check => Ok(check?.is_right),
        }
    }

    /// The usual limits, with less time, and no more output than a right answer could need.
    pub fn limits(&self, (test, time): Timed) -> Limits {
        let output_bytes = test.output_limit.min(4 * test.expected.len() as u64 + (64 << 10));
        Limits { time, output_bytes, ..self.submission.limits }
    }

    /// By the tracer, if it can follow the run to its end.
    pub fn traced(&self, outline: &Outline, test: &Test, cancel: &Cancel) -> Result<Coverage> {
        let code = &Code { text: outline.text.into(), ..self.code.clone() };
        let in_time = cancel.after(Duration::from_secs(3));
        let build = Build { code, ..self.build(&in_time) };
        let trace = match in_time.catch(trace::follow(
            &self.edited(self.submission.program.clone()),
            build,
            &test.input,
            trace::FEW_STEPS,
        )) {
            Ok(Some(trace)) if trace.ending != Ending::Stopped => trace,
            Err(error) if error.is_cancellation() => return Err(error),
            _ => return Ok(Coverage::default()),
        };
        let reached: BTreeSet<_> = trace.steps.iter().map(|step| step.line).collect();
        let is_unreached = |fragment: &usize| {
            let span = &outline.fragments[*fragment].span;
            let lines = outline.tokens[span.start].line..=outline.tokens[span.end - 1].line;
            reached.range(lines).next().is_none()
        };
        let failure = self.failure.filter(|it| it.test.input == test.input);
        let last = trace.steps.len().checked_sub(1).filter(|_| trace.ending != Ending::Finished);
        let wrong = failure.and_then(|it| trace.first_wrong_step(it)).or(last);
        let origin = wrong.into_iter().flat_map(|step| trace.origin(step, self.submission.source));
        Ok(Coverage {
            unreached: (0..outline.fragments.len()).filter(is_unreached).collect(),
            origin: origin.map(|step| trace.steps[step].line).collect(),
        })
    }
}
