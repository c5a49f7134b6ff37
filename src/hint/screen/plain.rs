//! A build for each edit.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Batch, Bench, Screen, Screened, Sink};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::hint::edits::Edit;
use crate::hint::syntax::Outline;
use crate::problem::Test;
use crate::program::{End, Program, Variant};

pub struct Plain<'a> {
    pub bench: Bench<'a>,
    pub outline: &'a Outline<'a>,
    pub variant: Variant,
}

/// One program, which its environment may turn into any of the members.
pub struct Executable<'a> {
    pub bench: Bench<'a>,
    pub program: Option<Box<Program>>,
    /// For each member. `None` if it is not in the program.
    pub environments: Vec<Option<Vec<(String, String)>>>,
}

impl Screen for Plain<'_> {
    fn group(&self, edits: Vec<Edit>) -> Vec<Vec<Edit>> {
        edits.into_iter().map(|edit| vec![edit]).collect()
    }

    fn build(&self, edits: &[Edit], cancel: &Cancel) -> Result<Box<dyn Batch + '_>> {
        let source = self.bench.code.edited(edits[0].apply(self.outline.text));
        let program = self.bench.builder.build(&source, &self.variant, cancel)?.ready();
        Ok(Box::new(Executable {
            bench: self.bench,
            program,
            environments: vec![Some(Vec::new())],
        }))
    }

    fn unreached(&self, test: &Test, _: Duration, cancel: &Cancel) -> Result<BTreeSet<usize>> {
        self.bench.untraced(self.outline, test, cancel)
    }
}

impl Batch for Executable<'_> {
    fn run(
        &self,
        members: &[usize],
        test: &Test,
        time: Duration,
        sink: Sink,
        cancel: &Cancel,
    ) -> Result<()> {
        for &member in members {
            let (Some(program), Some(environment)) = (&self.program, &self.environments[member])
            else {
                sink(member, Screened::NotBuilt)?;
                continue;
            };
            let mut job = program.job(&[], &test.input, self.bench.limits(test, time));
            job.environment.extend(environment.clone());
            let run = self.bench.submission.judge.tools.runner.run(&job, cancel)?;
            let outcome = match run.end {
                End::Exited(0) => Screened::Printed(run.output, run.cpu),
                End::CpuCutoff | End::WallCutoff => Screened::CutOff,
                _ => Screened::Crashed,
            };
            sink(member, outcome)?;
        }
        Ok(())
    }
}
