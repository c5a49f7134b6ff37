//! Windows has none of the calls that running a program under limits is built on.

use std::io;
use std::path::Path;

use crate::Result;
use crate::program::{Run, RunRequest, WarmProcess, messages};

pub enum Launcher {}

impl Launcher {
    pub fn check_system() -> Result<()> {
        Err(messages::needs_unix())
    }

    pub fn start(_executable: &Path) -> Result<Launcher> {
        Err(messages::needs_unix())
    }

    pub fn run(&mut self, _job: &RunRequest, _should_stop: &dyn Fn() -> bool) -> io::Result<Run> {
        match *self {}
    }
}

pub fn start_warm(_executable: &Path, _job: &RunRequest) -> Result<Box<dyn WarmProcess>> {
    Err(messages::needs_unix())
}

pub fn serve() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn can_confine() -> bool {
    false
}
