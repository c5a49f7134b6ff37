//! Many edits, run by one warm process of the runtime's.
//!
//! The lines of `UPSOLVE_BATCH` are a run's seconds and bytes of output, the names of the sources to
//! run on the input, and their folder. For each it prints `ENDING MICROSECONDS LENGTH`, a line break,
//! and that much output. A server that ends early is started again for the rest.

use std::collections::BTreeSet;
use std::time::Duration;

use super::interface::{Batch, EditRunner, Original, Outcome, Sink, Timed};
use crate::hint::edits::Edit;
use crate::problem::Test;
use crate::program::{Draft, Limits, Program};
use crate::syntax::Outline;
use crate::{Cancel, Result};

const EDITS_PER_BATCH: usize = 100;
/// For the server itself, on top of the program's limits. Java's also compiles.
const OWN_TIME: Duration = Duration::from_secs(60);
const OWN_MEMORY_MB: u64 = 128;

pub struct Server<'a> {
    pub original: Original<'a>,
    pub outline: &'a Outline<'a>,
    pub program: Box<Program>,
}

struct Sources<'a> {
    server: &'a Server<'a>,
    folder: Draft,
}

impl EditRunner for Server<'_> {
    fn group(&self, edits: Vec<Edit>) -> Vec<Vec<Edit>> {
        edits.chunks(EDITS_PER_BATCH).map(Vec::from).collect()
    }

    fn build(&self, edits: &[Edit], _: &Cancel) -> Result<Box<dyn Batch + '_>> {
        let folder = self.original.builder.cache.draft()?;
        for (member, edit) in edits.iter().enumerate() {
            folder.write(&member.to_string(), edit.apply(self.outline.text).as_bytes())?;
        }
        Ok(Box::new(Sources { server: self, folder }))
    }

    fn unreached(&self, test: &Test, _: Duration, cancel: &Cancel) -> Result<BTreeSet<usize>> {
        self.original.untraced(self.outline, test, cancel)
    }
}

impl Batch for Sources<'_> {
    fn run(&self, members: &[usize], on: Timed, sink: Sink, cancel: &Cancel) -> Result<()> {
        let Server { original, program, .. } = self.server;
        let each = original.limits(on);
        let (seconds, folder) = (each.time.as_secs_f64(), self.folder.path().display());
        let limits = Limits {
            time: OWN_TIME + each.time * members.len() as u32,
            memory_mb: each.memory_mb + OWN_MEMORY_MB,
            output_bytes: (each.output_bytes + 100) * members.len() as u64,
            ..each
        };
        let mut rest = members;
        while !rest.is_empty() {
            let names = Vec::from_iter(rest.iter().map(usize::to_string)).join(" ");
            let batch = format!("{seconds}\n{}\n{names}\n{folder}", each.output_bytes);
            let mut server = original.edited(program.clone().with_variable("UPSOLVE_BATCH", batch));
            server.writable = Some(vec![self.folder.path().into()]);
            let run = server.execute(&on.0.input, limits, cancel)?;
            let mut replies = &run.output[..];
            // Without a reply, it is the first member that has brought the server down.
            let first = next_reply(&mut replies).unwrap_or(Outcome::Crashed);
            let outcomes =
                [first].into_iter().chain(std::iter::from_fn(|| next_reply(&mut replies)));
            for (member, outcome) in rest.iter().zip(outcomes) {
                sink(*member, outcome)?;
                rest = &rest[1..];
            }
        }
        Ok(())
    }
}

fn next_reply(replies: &mut &[u8]) -> Option<Outcome> {
    let end = replies.iter().position(|byte| *byte == b'\n')?;
    let [ending, micros, length] =
        Vec::from_iter(str::from_utf8(&replies[..end]).ok()?.split(' '))[..]
    else {
        return None;
    };
    let (output, rest) = replies[end + 1..].split_at_checked(length.parse().ok()?)?;
    *replies = rest;
    Some(match ending {
        "printed" => Outcome::Printed(output.into(), Duration::from_micros(micros.parse().ok()?)),
        "cut" => Outcome::CutOff,
        "unbuilt" => Outcome::NotBuilt,
        _ => Outcome::Crashed,
    })
}
