//! Running one process under limits. This is the only part of upsolve that differs by system.
//!
//! Programs are not started by the judge itself but by a launcher: a second, small process that
//! serves one run after another. A child inherits its parent's peak memory, so only a small parent
//! can measure it; and the launcher outlives a killed judge for long enough to clean up.

#[cfg(unix)]
mod client;
#[cfg(unix)]
mod process_tree;
#[cfg(unix)]
mod protocol;
#[cfg(unix)]
mod server;
#[cfg(unix)]
mod supervise;
#[cfg(unix)]
mod system;
#[cfg(not(unix))]
mod unsupported;
#[cfg(unix)]
mod warm;

#[cfg(not(unix))]
pub use unsupported::{Launcher, can_confine, serve, start_warm};
#[cfg(unix)]
pub use {client::Launcher, server::serve, system::can_confine, warm::start_warm};
