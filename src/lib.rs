//! Exact solvers for three contest problems: [`round_of_16`], [`stone_game`] and
//! [`birthday_bomb`]. Each has typed input and one pure function, `answer`.
//!
//! ```
//! assert_eq!(upsolve::stone_game::answer(8).handle(), "kidw0124");
//! ```
//!
//! The `upsolve` command is built on this crate. It also judges programs offline, and shows the
//! smallest input that breaks them.

mod export;
mod folder;
mod judge;
mod problem;
mod problems;
mod program;
#[cfg(test)]
mod testing;
mod text;

/// Is Korea through to the round of 16, after each goal of the group's last two matches?
pub mod round_of_16 {
    pub use crate::problems::round_of_16::solver::{Mood, Record, Team, answer};
}

/// Who wins when turn `k` takes `k` adjacent stones, and the smaller part is thrown away?
pub mod stone_game {
    pub use crate::problems::stone_game::solver::{Player, answer};
}

/// Which of eight quiz players holds the bomb after 210 seconds?
pub mod birthday_bomb {
    pub use crate::problems::birthday_bomb::solver::{
        FUSE_SECONDS, Player, Question, Reply, answer,
    };
}

/// What the `upsolve` command, its tests and its benchmarks are made of. This is not public API:
/// any release may change it.
#[doc(hidden)]
pub mod internal {
    pub mod export {
        pub use crate::export::*;
    }
    pub mod folder {
        pub use crate::folder::*;
    }
    pub mod judge {
        pub use crate::judge::*;
    }
    pub mod problem {
        pub use crate::problem::*;
    }
    pub mod problems {
        pub use crate::problems::{ALL, Builtin, Detail, Judged, Reader, find};
    }
    pub mod program {
        pub use crate::program::*;
    }
    pub mod text {
        pub use crate::text::*;
    }
}
