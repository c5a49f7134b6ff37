//! Other people's programs: toolchains, the compile cache, and running one process under limits.

mod cache;
mod compile;
mod config;
mod headers;
mod java;
pub mod launcher;
mod locate;
mod recipe;
mod run;
mod scripted;
mod source;
mod template;
mod toolchain;
mod workshop;

pub use compile::{Built, Program};
pub use config::Config;
pub use run::{End, Job, Limits, Run};
pub use source::{Role, Source, is_executable};
pub use workshop::{Stage, Workshop, lock};
