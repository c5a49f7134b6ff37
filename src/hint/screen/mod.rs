//! Fast ways to run many edited programs. They only sift: the ordinary judge has the last word.

mod plain;
mod server;
mod switch;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::edits::Edit;
use super::syntax::Outline;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::Submission;
use crate::problem::Test;
use crate::program::{Builder, Code, Language, Limits, Tools, Variant};
use crate::trace::{Ending, Tracer};

/// What every screen is handed.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    /// The unchanged program.
    pub submission: &'a Submission<'a>,
    pub code: &'a Code,
    /// Its builds are kept out of the user's cache.
    pub builder: &'a Arc<Builder>,
}

pub enum Screened {
    /// With the time that it took.
    Printed(Vec<u8>, Duration),
    Crashed,
    CutOff,
    NotBuilt,
}

/// Takes each member's outcome as soon as it is known.
pub type Sink<'a> = &'a mut dyn FnMut(usize, Screened) -> Result<()>;

/// Edited programs that were built together. A member is an index into their edits.
pub trait Batch: Send {
    fn run(
        &self,
        members: &[usize],
        test: &Test,
        time: Duration,
        sink: Sink,
        cancel: &Cancel,
    ) -> Result<()>;
}

pub trait Screen: Sync {
    /// Groups the edits that can share a build.
    fn group(&self, edits: Vec<Edit>) -> Vec<Vec<Edit>>;
    fn build(&self, edits: &[Edit], cancel: &Cancel) -> Result<Box<dyn Batch + '_>>;
    /// The outline's fragments that a run on this input does not reach, as far as can be told.
    fn unreached(&self, test: &Test, time: Duration, cancel: &Cancel) -> Result<BTreeSet<usize>>;
}

#[derive(Clone, Copy)]
pub enum Method {
    /// One warm interpreter or virtual machine.
    Server,
    /// One build that holds many edits. It compiles sooner and runs slower if it is quick.
    Switch { is_quick: bool },
    /// A build for each edit.
    Plain,
}

impl Method {
    /// The fastest first. A program's failure may not show in each of them.
    pub fn all_for(language: Language, own_time: Duration) -> Vec<Method> {
        let switch = |is_quick| Method::Switch { is_quick };
        match language {
            Language::Python | Language::Java => vec![Method::Server, Method::Plain],
            _ if own_time < Duration::from_millis(15) => vec![switch(true), switch(false)],
            _ => vec![switch(false)],
        }
    }

    /// `None` if the toolchain cannot do it.
    pub fn open<'a>(
        self,
        bench: Bench<'a>,
        outline: &'a Outline<'a>,
        cancel: &Cancel,
    ) -> Result<Option<Box<dyn Screen + 'a>>> {
        let plain = |variant| plain::Plain { bench, outline, variant };
        Ok(match self {
            Method::Server => {
                server::Server::open(bench, outline, cancel)?.map(|it| Box::new(it) as _)
            }
            Method::Switch { is_quick } => {
                let quick = bench.code.toolchain.variant("quick").filter(|_| is_quick);
                Some(Box::new(switch::Switch::open(plain(quick.unwrap_or_default()), cancel)?))
            }
            Method::Plain => Some(Box::new(plain(Variant::PLAIN))),
        })
    }
}

impl Bench<'_> {
    /// An output that the problem's checker cannot take is a wrong one.
    pub fn is_right(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<bool> {
        match self.submission.judge.problem.check(test, output, cancel) {
            Err(error) if error.is_about_a_program() => Ok(false),
            check => Ok(check?.is_right),
        }
    }

    /// The usual limits, with less time, and no more output than a right answer could need.
    fn limits(&self, test: &Test, time: Duration) -> Limits {
        let output_bytes = test.output_limit.min(4 * test.expected.len() as u64 + (64 << 10));
        Limits { time, output_bytes, ..self.submission.limits }
    }

    /// By the tracer, if it can follow the run to its end.
    fn untraced(&self, outline: &Outline, test: &Test, cancel: &Cancel) -> Result<BTreeSet<usize>> {
        let tracer = match outline.language {
            Language::Python => Tracer::Python,
            _ => Tracer::Jdi,
        };
        let tools = self.submission.judge.tools;
        let tools = Tools { builder: self.builder.clone(), ..tools.clone() };
        let (code, in_time) = (
            Code { text: outline.text.into(), ..self.code.clone() },
            cancel.after(Duration::from_secs(3)),
        );
        let trace = match in_time.catch(tracer.run(&tools, &code, &test.input, &in_time)) {
            Ok(Some(trace)) if trace.ending != Ending::Stopped => trace,
            Err(error) if error.is_cancellation() => return Err(error),
            _ => return Ok(BTreeSet::new()),
        };
        let reached: BTreeSet<_> = trace.steps.iter().map(|step| step.line).collect();
        let is_unreached = |fragment: &usize| {
            let span = &outline.fragments[*fragment].span;
            let lines = outline.tokens[span.start].line..=outline.tokens[span.end - 1].line;
            reached.range(lines).next().is_none()
        };
        Ok((0..outline.fragments.len()).filter(is_unreached).collect())
    }
}
