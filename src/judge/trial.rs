//! One run on one test.

use super::verdict::Verdict;
use crate::problem::{Check, Test};
use crate::program::Run;
use crate::text::compare::{Comparison, Difference};

pub struct Trial {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
    pub check: Check,
    /// The program's standard error, safe to show.
    pub stderr: String,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Accepted && !self.test.is_contested
    }

    /// Where the output first parts from the expected one, if it does.
    pub fn difference(&self) -> Option<Difference> {
        match self.check.mode.compare(&self.test.expected, &self.run.output) {
            Comparison::Different(difference) => Some(difference),
            _ => None,
        }
    }

    /// The order in which inputs count as smaller.
    pub fn size(&self) -> (usize, &[u8]) {
        (self.test.input.len(), &self.test.input)
    }
}
