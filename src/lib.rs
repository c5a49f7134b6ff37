//! Exact solvers for three contest problems: [`round_of_16`], [`stone_game`] and
//! [`birthday_bomb`]. Each has typed input and one pure function, `answer`.
//!
//! ```
//! assert_eq!(upsolve::stone_game::answer(8).handle(), "kidw0124");
//! ```
//!
//! The `upsolve` command is built on this crate. It also judges programs offline, and shows the
//! smallest input that breaks them.

mod assistant;
mod builtin;
mod cancel;
mod cli;
mod diagnose;
mod error;
mod export;
mod file;
mod folder;
mod format;
mod grade;
mod hint;
mod inputs;
mod judge;
mod locate;
mod pattern;
mod prepare;
mod problem;
mod program;
mod random;
mod report;
mod runtime;
mod shrink;
mod syntax;
#[cfg(test)]
mod testing;
mod text;
mod trace;
mod verify;

use cancel::Cancel;
use error::{Error, ErrorKind, Result, errors};
use text::lang::{Text, messages, tr};

/// Is Korea through to the round of 16, after each goal of the group's last two matches?
pub mod round_of_16 {
    pub use crate::builtin::round_of_16::solver::{Mood, Record, Team, answer};
}

/// Who wins when turn `k` takes `k` adjacent stones, and the smaller part is thrown away?
pub mod stone_game {
    pub use crate::builtin::stone_game::solver::{Player, answer};
}

/// Which of eight quiz players holds the bomb after 210 seconds?
pub mod birthday_bomb {
    pub use crate::builtin::birthday_bomb::solver::{
        FUSE_SECONDS, Player, Question, Reply, answer,
    };
}

/// The `upsolve` command.
#[doc(hidden)]
pub use cli::main;

/// For the benchmark and the fuzz targets. This is not public API: any release may change it.
#[doc(hidden)]
pub mod unstable {
    pub use crate::builtin::{ALL, Detail, Reader};
    pub use crate::cancel::Cancel;
    pub use crate::format::{Blanks, Format, guess};
    pub use crate::program::{Executor, Launchers, Limits, RunRequest, Runner};
    pub use crate::shrink::{DELETIONS, Model, SIMPLIFICATIONS};
    pub use crate::text::describe::describe_stream;
    pub use crate::text::input::{Field, StreamError, Tokens};
    pub use crate::text::lang::{Lang, Text};
    pub use crate::text::{decode, digits::Batch, scan::Scanner, strict::Strict};
}
