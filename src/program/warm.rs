//! Many small runs from one warm process, for the runtimes that are slow to start.
//!
//! The process reads requests on standard input. Each is a line `SECONDS OUTPUT_BYTES INPUT_BYTES WORDS`,
//! a line for each word, and the input. The first word is a source to run in place of its own program,
//! or is empty; the others are arguments. It replies with a line `ENDING MICROSECONDS MEMORY_KIB
//! OUTPUT_BYTES ERROR_BYTES`, and those two texts. The ending is an exit status, a negative signal, `cut` or
//! `unbuilt`. Two more end the process: `stuck`, for a run that cannot be cut, and `exiting`, for a program
//! that takes the process down with its own exit status.

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::built::Program;
use super::executor::{WarmProcess, lock};
use super::run::{Confinement, End, Limits, Run, WarmRequest};
use super::runner::Runner;
use crate::{Cancel, Result};

/// On a longer input, starting up is not what takes the time.
const MAX_INPUT_BYTES: usize = 64 << 10;
const MAX_TIME: Duration = Duration::from_secs(1);
/// The first runs are ordinary ones, since they may be the only ones.
const COLD_RUNS: usize = 2;
/// After so many runs in a row that had to be made again, the process is not worth keeping.
const MAX_MISSES: usize = 2;
/// Where a process is replaced so that its runs differ, that has been done enough after so many.
const MAX_FRESH_PROCESSES: usize = 16;
/// For the process itself, on top of the program's limits. Java's also compiles.
const OWN_MEMORY_MB: u64 = 128;
const LIFETIME: Duration = Duration::from_secs(1 << 20);

/// One warm process for each thread that wants one. They end when this is dropped.
pub struct WarmPool {
    runner: Arc<Runner>,
    server: Box<Program>,
    limits: Limits,
    confinement: Option<Confinement>,
    /// Each with the number of its runs.
    idle: Mutex<Vec<(Box<dyn WarmProcess>, usize)>>,
    started: AtomicUsize,
}

impl WarmPool {
    pub fn new(
        runner: &Arc<Runner>,
        server: Box<Program>,
        limits: Limits,
        confinement: Option<Confinement>,
    ) -> WarmPool {
        let (idle, started) = Default::default();
        WarmPool { runner: runner.clone(), server, limits, confinement, idle, started }
    }

    /// `None` if the process has given no reply.
    pub fn run(&self, request: &WarmRequest, cancel: &Cancel) -> Result<Option<Run>> {
        cancel.check()?;
        let idle = lock(&self.idle).pop();
        let Some((mut process, runs)) = idle.map_or_else(|| self.start(), |it| Ok(Some(it)))?
        else {
            return Ok(None);
        };
        let name = Path::new(&self.server.shown);
        let run = self.runner.run_warm(&mut *process, name, request, cancel);
        let is_spent = self.server.runs_a_process.is_some_and(|most| runs + 1 >= most)
            && self.started.load(Relaxed) < MAX_FRESH_PROCESSES;
        lock(&self.idle).extend((process.is_ready() && !is_spent).then_some((process, runs + 1)));
        if run.is_none() { cancel.check().map(|()| None) } else { Ok(run) }
    }

    pub fn end_idle(&self) {
        lock(&self.idle).clear();
    }

    fn start(&self) -> Result<Option<(Box<dyn WarmProcess>, usize)>> {
        self.started.fetch_add(1, Relaxed);
        let mut request = self.server.request(&[], &[], Limits { time: LIFETIME, ..self.limits });
        request.limits.memory_mb += OWN_MEMORY_MB;
        request.confinement = request.confinement.or(self.confinement.clone());
        Ok(self.runner.start_warm(&request)?.map(|process| (process, 0)))
    }
}

/// A program's warm runs. The pool is made once there have been enough runs to want one.
#[derive(Default)]
pub struct WarmRuns {
    asked: AtomicUsize,
    misses: AtomicUsize,
    /// Once it has been asked for; a runtime may have none.
    pool: Mutex<Option<Option<Arc<WarmPool>>>>,
}

impl WarmRuns {
    /// `None` if an ordinary run must be made instead.
    pub fn run(
        &self,
        make_pool: impl FnOnce() -> Result<Option<WarmPool>>,
        arguments: &[OsString],
        input: &[u8],
        limits: Limits,
        cancel: &Cancel,
    ) -> Result<Option<Run>> {
        let is_early = self.asked.fetch_add(1, Relaxed) < COLD_RUNS;
        if is_early || input.len() > MAX_INPUT_BYTES || self.misses.load(Relaxed) >= MAX_MISSES {
            return Ok(None);
        }
        let pool = match &mut *lock(&self.pool) {
            Some(pool) => pool.clone(),
            unmade => unmade.insert(make_pool()?.map(Arc::new)).clone(),
        };
        let Some(pool) = pool else { return Ok(None) };
        let limits = Limits { time: limits.time.min(MAX_TIME), ..limits };
        let run = pool.run(&WarmRequest { source: None, arguments, input, limits }, cancel)?;
        let run = run.filter(|run| matches!(run.end, End::Exited(_)));
        match run {
            Some(_) => self.misses.store(0, Relaxed),
            None => _ = self.misses.fetch_add(1, Relaxed),
        }
        Ok(run)
    }

    /// For a program that is known to be run often.
    pub fn start_at_once(&self) {
        self.asked.fetch_max(COLD_RUNS, Relaxed);
    }

    /// For a program that has behaved differently in an ordinary run.
    pub fn give_up(&self) {
        *lock(&self.pool) = Some(None);
    }
}
