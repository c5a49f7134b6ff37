//! Running programs, one or many at a time, through a pool of launchers.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::launcher::Launcher;
use super::messages;
use super::run::{End, Job, Run};
use crate::cancel::Cancel;
use crate::error::{Error, ErrorKind, Result};

pub struct Runner {
    /// How many programs may run at once.
    pub jobs: usize,
    launcher: PathBuf,
    idle: Mutex<Vec<Launcher>>,
}

/// A poisoned lock means that another thread has panicked, and that panic will be reported.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Runner {
    /// `launcher` is an executable that calls `launcher::serve` when its first argument
    /// is `launcher::ARGUMENT`.
    pub fn new(launcher: PathBuf, jobs: usize) -> Result<Runner> {
        Launcher::check_system()?;
        Ok(Runner { jobs, launcher, idle: Mutex::default() })
    }

    pub fn run(&self, job: &Job, cancel: &Cancel) -> Result<Run> {
        cancel.check()?;
        let idle = lock(&self.idle).pop();
        let mut launcher = match idle {
            Some(launcher) => launcher,
            None => Launcher::start(&self.launcher)?,
        };
        let run = launcher.run(job, &|| cancel.check().is_err());
        let run = run.map_err(|error| cannot_run(Path::new(&job.command[0]), &error))?;
        lock(&self.idle).push(launcher);
        match run.end {
            End::Abandoned => cancel.check().map(|()| run),
            End::Starved => Err(messages::machine_is_busy(Path::new(&job.command[0]))),
            _ => Ok(run),
        }
    }

    /// Calls `work` with 0, 1, 2, ... on up to `jobs` threads, until `count` is reached or a call
    /// returns false. Every call before that one is finished. Of several errors, the one from the
    /// earliest call is returned.
    pub fn in_parallel(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<bool> + Sync,
    ) -> Result<()> {
        let (next, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
        let errors = Mutex::new(Vec::new());
        let worker = || {
            while !is_over.load(Relaxed) {
                let index = next.fetch_add(1, Relaxed);
                match if index < count { work(index) } else { Ok(false) } {
                    Ok(true) => continue,
                    Ok(false) => {}
                    Err(error) => lock(&errors).push((index, error)),
                }
                is_over.store(true, Relaxed);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..self.jobs.min(count) {
                // With fewer threads than were asked for, the work only takes longer.
                let _ = std::thread::Builder::new().spawn_scoped(scope, worker);
            }
            worker();
        });
        let first = lock(&errors).drain(..).min_by_key(|(index, _)| *index);
        first.map_or(Ok(()), |(_, error)| Err(error))
    }
}

fn cannot_run(program: &Path, error: &io::Error) -> Error {
    // The number of "exec format error" on every Unix. Rust has no kind for it.
    const ENOEXEC: i32 = 8;
    let is_unfit =
        matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied)
            || error.raw_os_error() == Some(ENOEXEC);
    let kind = if is_unfit { ErrorKind::MissingTool } else { ErrorKind::System };
    Error { kind, ..messages::cannot_run(program, error) }
}
