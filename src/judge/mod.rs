//! Running a suite, scoring, stress and shrinking. Nothing here names a particular problem.

mod cases;
mod checked;
mod counterexample;
mod doubtful;
mod extra;
mod failures;
mod history;
mod made;
mod messages;
mod recheck;
mod report;
mod score;
mod setup;
mod shrink;
mod stress;
mod submission;
mod task;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

pub use self::checked::tests_to_check;
pub use self::counterexample::{share_or_shrink, smallest_from};
pub use self::extra::EXTRA_GROUP;
pub use self::history::flushes_every_line;
pub use self::report::{
    CaseResult, Counterexample, CutShort, GroupResult, Report, Score, Searched, Shrinking,
};
pub use self::setup::{Disputed, Judge, Options};
pub use self::stress::StressBudget;
pub use self::submission::{Start, Submission};
pub use self::task::{Known, Task};
pub use self::trial::Trial;
pub use self::verdict::Verdict;
