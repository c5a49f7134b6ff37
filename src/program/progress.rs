//! Telling whoever watches how far the work has come.

use std::sync::Arc;

pub type Progress = Arc<dyn Fn(Stage) + Send + Sync>;

/// What is going on, for a progress display.
pub enum Stage<'a> {
    /// With git's own words.
    Fetching(&'a str),
    Compiling(&'a str),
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
    MakingBoundaryTests,
    Diagnosing,
    Editing {
        tried: usize,
    },
    /// An edit has passed the first tests, and is given all of them.
    Confirming {
        passed: usize,
    },
    /// A report is about to be printed.
    Done,
}
