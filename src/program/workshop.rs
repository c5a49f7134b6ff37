//! Where programs are built and run: the settings, a pool of launchers, and the means to stop.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::cache::Cache;
use super::config::Config;
use super::launcher::Launcher;
use super::locate::Located;
use super::run::{End, Job, Run};
use crate::text::display;
use crate::text::error::{Error, Result, cause};
use crate::tr;

/// What is going on, for a progress display.
pub enum Stage<'a> {
    Compiling(&'a str),
    Judging { done: usize, total: usize },
    Searching { runs: usize },
    Shrinking { bytes: usize, runs: usize },
    Diagnosing,
}

pub struct Workshop {
    pub config: Config,
    /// How many programs may run at once.
    pub jobs: usize,
    /// Raised by Ctrl-C.
    pub interrupted: Arc<AtomicBool>,
    pub progress: Box<dyn Fn(Stage) + Sync>,
    pub(super) cache: Cache,
    pub(super) located: Located,
    pub(super) precompiling: Mutex<()>,
    launcher: PathBuf,
    idle: Mutex<Vec<Launcher>>,
    deadline: Mutex<Option<Instant>>,
}

/// A poisoned lock means that another thread has panicked, and that panic will be reported.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workshop {
    /// `launcher` is an executable that calls [`super::launcher::serve`] when its first argument
    /// is [`super::launcher::ARGUMENT`].
    pub fn new(launcher: PathBuf, config: Config, jobs: usize) -> Result<Workshop> {
        Launcher::check_system()?;
        Ok(Workshop {
            cache: Cache::open(&config)?,
            config,
            jobs,
            interrupted: Arc::default(),
            progress: Box::new(|_| {}),
            located: Located::default(),
            precompiling: Mutex::default(),
            launcher,
            idle: Mutex::default(),
            deadline: Mutex::default(),
        })
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    /// Fails after Ctrl-C, and past the deadline.
    pub fn check_stop(&self) -> Result<()> {
        let is_late = lock(&self.deadline).is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.is_interrupted() { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// Does `work`, in which every run fails as interrupted once `deadline` has come.
    pub fn until<T>(&self, deadline: Option<Instant>, work: impl FnOnce() -> T) -> T {
        let outer = std::mem::replace(&mut *lock(&self.deadline), deadline);
        let result = work();
        *lock(&self.deadline) = outer;
        result
    }

    pub fn run(&self, job: &Job) -> Result<Run> {
        self.check_stop()?;
        let cannot_run = |error: io::Error| {
            let (name, cause) = (display::path(job.command[0].as_ref()), cause(&error));
            Error::from(
                tr!("cannot run {name}: {cause}", "{name}: 실행할 수 없습니다. {cause}"; cause),
            )
        };
        let idle = lock(&self.idle).pop();
        let mut launcher = match idle {
            Some(launcher) => launcher,
            None => Launcher::start(&self.launcher)?,
        };
        let should_stop = || self.check_stop().is_err() || (job.is_abandoned)();
        let run = launcher.run(job, &should_stop).map_err(cannot_run)?;
        lock(&self.idle).push(launcher);
        if run.end == End::Abandoned {
            self.check_stop()?;
        }
        Ok(run)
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
