//! Starting a process. Every build and every run goes through an [`Executor`], so that all above
//! it can be tested with no process.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::launcher::{Launcher, start_warm};
use super::messages;
use super::run::{Run, RunRequest, WarmRequest};
use crate::{Cancel, Error, ErrorKind, Result};

pub trait Executor: Send + Sync {
    /// A run that is cancelled ends as `Abandoned`.
    fn execute(&self, request: &RunRequest, cancel: &Cancel) -> Result<Run>;

    /// Starts a runtime's server, if this executor can.
    fn start_warm(&self, _request: &RunRequest) -> Result<Option<Box<dyn WarmProcess>>> {
        Ok(None)
    }
}

/// It ends when it is dropped.
pub trait WarmProcess: Send {
    fn run(&mut self, request: &WarmRequest, should_stop: &dyn Fn() -> bool) -> io::Result<Run>;
    /// Whether it can take another run.
    fn is_ready(&self) -> bool;
}

/// Real processes, each started by one of a pool of launchers.
pub struct Launchers {
    executable: PathBuf,
    idle: Mutex<Vec<Launcher>>,
}

/// A poisoned lock means that another thread has panicked, and that panic will be reported.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Launchers {
    /// The executable calls `launcher::serve` when its first argument is `LAUNCHER_ARGUMENT`.
    pub fn new(executable: PathBuf) -> Result<Launchers> {
        Launcher::check_system()?;
        Ok(Launchers { executable, idle: Mutex::default() })
    }
}

impl Executor for Launchers {
    fn execute(&self, request: &RunRequest, cancel: &Cancel) -> Result<Run> {
        let idle = lock(&self.idle).pop();
        let mut launcher = idle.map_or_else(|| Launcher::start(&self.executable), Ok)?;
        let run = launcher.run(request, &|| cancel.check().is_err());
        let run = run.map_err(|error| cannot_run(Path::new(&request.command[0]), &error))?;
        lock(&self.idle).push(launcher);
        Ok(run)
    }

    fn start_warm(&self, request: &RunRequest) -> Result<Option<Box<dyn WarmProcess>>> {
        start_warm(&self.executable, request).map(Some)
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
