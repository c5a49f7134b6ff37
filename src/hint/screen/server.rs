//! Many edits of a Python or Java source, run by one process: `server.py` or `Server.java`.
//!
//! Its arguments are a folder of sources, the main class, a run's seconds and bytes of output, and
//! the names of the sources to run on its input. For each it prints `ENDING MICROSECONDS LENGTH`, a
//! line break, and that much output. A server that ends early is started again for the rest.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::time::Duration;

use super::{Batch, Bench, Screen, Screened, Sink};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::hint::edits::Edit;
use crate::hint::syntax::Outline;
use crate::problem::Test;
use crate::program::{Draft, Language, Limits, Program, Variant};

const EDITS_PER_BATCH: usize = 100;
/// For the server itself, on top of the program's limits. Java's also compiles.
const OWN_TIME: Duration = Duration::from_secs(60);
const OWN_MEMORY_MB: u64 = 128;

pub struct Server<'a> {
    bench: Bench<'a>,
    outline: &'a Outline<'a>,
    program: Box<Program>,
}

struct Sources<'a> {
    server: &'a Server<'a>,
    folder: Draft,
}

impl<'a> Server<'a> {
    pub fn open(
        bench: Bench<'a>,
        outline: &'a Outline<'a>,
        cancel: &Cancel,
    ) -> Result<Option<Self>> {
        let source = bench.code.edited(match outline.language {
            Language::Python => include_str!("server.py"),
            _ => include_str!("Server.java"),
        });
        let built = bench.submission.judge.tools.builder.build(&source, &Variant::PLAIN, cancel)?;
        Ok(built.ready().map(|program| Server { bench, outline, program }))
    }
}

impl Screen for Server<'_> {
    fn group(&self, edits: Vec<Edit>) -> Vec<Vec<Edit>> {
        edits.chunks(EDITS_PER_BATCH).map(Vec::from).collect()
    }

    fn build(&self, edits: &[Edit], _: &Cancel) -> Result<Box<dyn Batch + '_>> {
        let folder = self.bench.builder.cache.draft()?;
        for (member, edit) in edits.iter().enumerate() {
            folder.write(&member.to_string(), edit.apply(self.outline.text).as_bytes())?;
        }
        Ok(Box::new(Sources { server: self, folder }))
    }

    fn unreached(&self, test: &Test, _: Duration, cancel: &Cancel) -> Result<BTreeSet<usize>> {
        self.bench.untraced(self.outline, test, cancel)
    }
}

impl Batch for Sources<'_> {
    fn run(
        &self,
        members: &[usize],
        test: &Test,
        time: Duration,
        sink: Sink,
        cancel: &Cancel,
    ) -> Result<()> {
        let Server { bench, program, outline } = self.server;
        let each = bench.limits(test, time);
        let class = bench.submission.program.job(&[], &[], each).command.pop().unwrap_or_default();
        let settings = [each.time.as_secs_f64().to_string(), each.output_bytes.to_string()];
        let limits = Limits {
            time: OWN_TIME + each.time * members.len() as u32,
            memory_mb: each.memory_mb + OWN_MEMORY_MB,
            output_bytes: (each.output_bytes + 100) * members.len() as u64,
            ..each
        };
        let mut rest = members;
        while !rest.is_empty() {
            let words = settings.iter().cloned().chain(rest.iter().map(usize::to_string));
            let mut arguments = vec![self.folder.path().into(), class.clone()];
            arguments.extend(words.map(OsString::from));
            let mut job = program.job(&arguments, &test.input, limits);
            if outline.language == Language::Java {
                // The optimising compiler takes longer to warm up than the server lives.
                job.command.insert(1, "-XX:TieredStopAtLevel=1".into());
            }
            let run = bench.submission.judge.tools.runner.run(&job, cancel)?;
            let mut replies = &run.output[..];
            // Without a reply, it is the first member that has brought the server down.
            let first = next_reply(&mut replies).unwrap_or(Screened::Crashed);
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

fn next_reply(replies: &mut &[u8]) -> Option<Screened> {
    let end = replies.iter().position(|byte| *byte == b'\n')?;
    let [ending, micros, length] =
        Vec::from_iter(str::from_utf8(&replies[..end]).ok()?.split(' '))[..]
    else {
        return None;
    };
    let (output, rest) = replies[end + 1..].split_at_checked(length.parse().ok()?)?;
    *replies = rest;
    Some(match ending {
        "printed" => Screened::Printed(output.into(), Duration::from_micros(micros.parse().ok()?)),
        "cut" => Screened::CutOff,
        "unbuilt" => Screened::NotBuilt,
        _ => Screened::Crashed,
    })
}
