//! Telling whoever watches how far the work has come.

use std::sync::Arc;

pub type Progress = Arc<dyn Fn(Stage) + Send + Sync>;

/// What is going on, for a progress display.
pub enum Stage {
    /// With git's own words.
    Fetching(String),
    Compiling(String),
    Judging {
        done: usize,
        total: usize,
    },
    Searching {
        runs: usize,
    },
    Shrinking {
        bytes: usize,
        runs: usize,
    },
    /// It stands before the stages that follow, until it is given with none.
    SmallTestsPass {
        passed: usize,
    },
    MakingBoundaryTests,
    /// How the samples went, while the problem's own programs are still being built.
    Samples {
        passed: usize,
        total: usize,
    },
    Grading {
        done: usize,
        total: usize,
    },
    Diagnosing,
    Editing {
        tried: usize,
    },
    /// An edit has passed the first tests, and is given all of them.
    Confirming {
        passed: usize,
    },
    /// The user's assistant has been at a round for so long.
    Asking {
        round: u32,
        rounds: u32,
        seconds: u64,
    },
    /// So many of a proposal's changes are left.
    Cutting {
        changes: usize,
    },
    /// A report, or a part of one, is about to be printed.
    Done,
}
