//! Running programs, one or many at a time, with a line in the log for each.

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::RwLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::executor::{Executor, WarmProcess};
use super::messages;
use super::run::{End, Run, RunRequest, WarmRequest};
use crate::text::display::shell_word;
use crate::{Cancel, Result};

pub struct Runner {
    /// How many programs may run at once.
    pub jobs: usize,
    pub log: Option<File>,
    /// Held shared by every trial, and alone by one that confirms a time verdict.
    pub machine: RwLock<()>,
    executor: Box<dyn Executor>,
    start: Instant,
}

impl Runner {
    pub fn new(executor: impl Executor + 'static, jobs: usize) -> Runner {
        Runner {
            jobs,
            log: None,
            machine: RwLock::default(),
            executor: Box::new(executor),
            start: Instant::now(),
        }
    }

    pub fn run(&self, request: &RunRequest, cancel: &Cancel) -> Result<Run> {
        cancel.check()?;
        let began = Instant::now();
        let run = self.executor.execute(request, cancel);
        self.log(began, &request.command, request.input, run.as_ref());
        let run = run?;
        match run.end {
            End::Abandoned => cancel.check().map(|()| run),
            End::Starved => Err(messages::machine_is_busy(Path::new(&request.command[0]))),
            _ => Ok(run),
        }
    }

    pub(super) fn start_warm(&self, request: &RunRequest) -> Result<Option<Box<dyn WarmProcess>>> {
        self.log(Instant::now(), &request.command, &[], Err("kept warm"));
        self.executor.start_warm(request)
    }

    pub(super) fn run_warm(
        &self,
        process: &mut dyn WarmProcess,
        name: &Path,
        request: &WarmRequest,
        cancel: &Cancel,
    ) -> Option<Run> {
        let began = Instant::now();
        let run = process.run(request, &|| cancel.check().is_err());
        let command = [&["warm".into(), request.source.unwrap_or(name).into()], request.arguments];
        self.log(began, &command.concat(), request.input, run.as_ref());
        run.ok()
    }

    fn log(
        &self,
        began: Instant,
        command: &[OsString],
        input: &[u8],
        run: std::result::Result<&Run, impl Display>,
    ) {
        let Some(mut log) = self.log.as_ref() else { return };
        let outcome = match run {
            Ok(Run { wall, cpu, end, .. }) => {
                format!("wall {:.3}\tcpu {:.3}\t{end:?}", wall.as_secs_f64(), cpu.as_secs_f64())
            }
            Err(error) => format!("\t\t{error}"),
        };
        let command = Vec::from_iter(command.iter().map(shell_word)).join(" ");
        let (began, bytes) = ((began - self.start).as_secs_f64(), input.len());
        // A full disk under the log must not change a verdict.
        let _ = log
            .write_all(format!("{began:.3}\t{outcome}\t{bytes} bytes in\t{command}\n").as_bytes());
    }

    /// Does `work`, and meanwhile on a spare core `ahead`, which only fills caches. That is
    /// cancelled once the work is done, and its errors are left to whoever needs its results.
    pub fn with_ahead<T>(
        &self,
        ahead: impl FnOnce(&Cancel) -> Result<()> + Send,
        work: impl FnOnce() -> T,
        cancel: &Cancel,
    ) -> T {
        let is_done = AtomicBool::new(false);
        std::thread::scope(|scope| {
            if self.jobs > 1 {
                scope.spawn(|| ahead(&cancel.when(|| is_done.load(Relaxed))).is_ok());
            }
            let result = work();
            is_done.store(true, Relaxed);
            result
        })
    }

    /// What `work` gives for 0, 1, 2, ... below `count`, in that order.
    pub fn map<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.map_until(count, &|index| work(index).map(Some), &|_| false)
    }

    /// The first thing that `work` finds.
    pub fn find<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<Option<T>> + Sync,
    ) -> Result<Option<T>> {
        Ok(self.map_until(count, &work, &|_| true)?.into_iter().next())
    }

    /// Goes on until a call returns false.
    pub fn each_while(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<bool> + Sync,
    ) -> Result<()> {
        self.find(count, |index| Ok((!work(index)?).then_some(()))).map(drop)
    }

    /// Calls begin in order, on up to `jobs` threads, and none begins after an error or a result
    /// that `is_last`. Those that have begun are finished. The earliest error wins.
    pub fn map_until<T: Send>(
        &self,
        count: usize,
        work: &(dyn Fn(usize) -> Result<Option<T>> + Sync),
        is_last: &(dyn Fn(&T) -> bool + Sync),
    ) -> Result<Vec<T>> {
        let is_over = AtomicBool::new(false);
        let call = |index| {
            let result = work(index).transpose()?;
            is_over.fetch_or(result.as_ref().map_or(true, is_last), Relaxed);
            Some((index, result))
        };
        let indices = (0..count).take_while(|_| !is_over.load(Relaxed));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.min(count));
        let pool = (self.jobs.min(count) > 1).then(|| pool.build().ok()).flatten();
        let Some(pool) = pool else { return indices.filter_map(call).map(|it| it.1).collect() };
        // Each map has its own pool, and waits on a plain thread. A worker that waited would take
        // up other work meanwhile, which may need a lock that it holds.
        let collect = || pool.install(|| indices.par_bridge().filter_map(call).collect());
        let joined = std::thread::scope(|scope| scope.spawn(collect).join());
        let mut results: Vec<_> = joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        results.sort_unstable_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

#[cfg(test)]
mod tests;
