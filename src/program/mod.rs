//! Other people's programs: building a source, and running one process under limits.

mod builder;
mod built;
mod cache;
mod config;
mod executor;
mod harness;
mod headers;
mod java;
pub mod launcher;
mod locate;
mod messages;
mod plan;
mod progress;
mod run;
mod runner;
mod scripted;
mod source;
mod template;
mod toolchain;
mod warm;

use std::sync::Arc;

pub use self::builder::Builder;
pub use self::built::{Built, Program};
pub use self::cache::{Draft, Entry, Key};
pub use self::config::{Assistant, Config};
pub use self::executor::{Executor, Launchers, WarmProcess, lock};
pub use self::harness::Harness;
pub use self::launcher::can_confine;
pub use self::plan::{BuildPlan, stamp};
pub use self::progress::{Progress, Stage};
pub use self::run::{
    Confinement, End, LAUNCHER_ARGUMENT, Limits, MAX_OPEN_INPUT_BYTES, MAX_PROCESSES, Run,
    RunRequest, WarmRequest,
};
pub use self::runner::Runner;
pub use self::source::{Code, Role, Source, SourcePath, is_executable, read_text};
pub use self::toolchain::{Language, Variant};
pub use self::warm::{WarmPool, WarmRuns};

/// What everything that builds and runs programs is handed.
#[derive(Clone)]
pub struct Tools {
    pub builder: Arc<Builder>,
    pub runner: Arc<Runner>,
    pub progress: Progress,
}

impl Tools {
    /// For many jobs at once, whose stages would only flicker.
    pub fn without_progress(&self) -> crate::Result<Tools> {
        let (progress, runner): (Progress, _) = (Arc::new(|_| {}), self.runner.clone());
        let builder =
            Arc::new(Builder::new(self.builder.config.clone(), runner.clone(), progress.clone())?);
        Ok(Tools { builder, runner, progress })
    }
}
