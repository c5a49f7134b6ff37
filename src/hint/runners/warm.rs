//! Many edits, run by the runtime's warm processes.

use std::time::Duration;

use super::interface::{Batch, Coverage, EditRunner, Original, Outcome, Sink, Timed};
use crate::hint::edits::Edit;
use crate::inputs::Test;
use crate::program::{Confinement, Draft, Program, WarmPool, WarmRequest};
use crate::syntax::Outline;
use crate::{Cancel, Result};

const EDITS_PER_BATCH: usize = 100;

pub struct Warm<'a> {
    pub original: Original<'a>,
    pub outline: &'a Outline<'a>,
    pub server: Box<Program>,
}

struct Sources<'a> {
    original: Original<'a>,
    pool: WarmPool,
    folder: Draft,
}

impl EditRunner for Warm<'_> {
    fn group(&self, edits: Vec<Edit>) -> Vec<Vec<Edit>> {
        // The likeliest come in small batches, so that they wait for no others to be compiled and run.
        let (likeliest, others) = edits.split_at(edits.len().min(EDITS_PER_BATCH));
        let batches = likeliest.chunks(EDITS_PER_BATCH / 4).chain(others.chunks(EDITS_PER_BATCH));
        batches.map(Vec::from).collect()
    }

    fn cost(&self, edits: usize) -> f64 {
        edits as f64
    }

    fn build(&self, edits: &[Edit], _: &Cancel) -> Result<Box<dyn Batch + '_>> {
        let (folder, submission) = (self.original.builder.cache.draft()?, self.original.submission);
        for (member, edit) in edits.iter().enumerate() {
            folder.write(
                &member.to_string(),
                &self.original.code.whole(edit.apply(self.outline.text).as_bytes()),
            )?;
        }
        let confinement = Confinement { writable: vec![folder.path().into()], denies_tcp: false };
        let runner = &submission.judge.tools.runner;
        let pool = WarmPool::new(runner, self.server.clone(), submission.limits, Some(confinement));
        Ok(Box::new(Sources { original: self.original, pool, folder }))
    }

    fn coverage(&self, test: &Test, _: Duration, cancel: &Cancel) -> Result<Coverage> {
        self.original.traced(self.outline, test, cancel)
    }
}

impl Batch for Sources<'_> {
    fn run(&self, members: &[usize], on: Timed, sink: Sink, cancel: &Cancel) -> Result<()> {
        let (input, limits) = (&on.0.input, self.original.limits(on));
        let ran = members.iter().try_for_each(|member| {
            let source = self.folder.path().join(member.to_string());
            let request = WarmRequest { source: Some(&source), arguments: &[], input, limits };
            sink(*member, self.pool.run(&request, cancel)?.map_or(Outcome::Crashed, Outcome::of))
        });
        // There may be many batches, and each would keep a process.
        self.pool.end_idle();
        ran
    }
}
