//! Other people's programs: building a source, and running one process under limits.

mod builder;
mod built;
mod cache;
mod config;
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

use std::sync::Arc;

pub use builder::Builder;
pub use built::{Built, Program};
pub use cache::{Draft, Key};
pub use config::Config;
pub use progress::{Progress, Stage};
pub use run::{End, Job, Limits, Run};
pub use runner::{Runner, lock};
pub use source::{Code, Role, Source, SourcePath, is_executable};
pub use toolchain::{Language, Variant};

/// What everything that builds and runs programs is handed.
#[derive(Clone)]
pub struct Tools {
    pub builder: Arc<Builder>,
    pub runner: Arc<Runner>,
    pub progress: Progress,
}
