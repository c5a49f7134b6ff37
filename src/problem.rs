//! What the judge needs from a problem, built in or not.

mod boundary;
pub mod mistakes;
pub mod search;
pub mod suite;
mod test;

use std::path::Path;
use std::time::Duration;

pub use self::boundary::{Bound, BoundaryTests, Dimension, GUESS_GROUP, Scale};
use self::mistakes::Mistakes;
use self::search::Moves;
use self::suite::Suite;
pub use self::test::{ExtraTest, Origin, Test, fingerprint, usual_output_limit};
use crate::text::compare::{CompareMode, Comparison};
use crate::text::document::Block;
use crate::text::examples::Examples;
use crate::{Cancel, Result, Text};

/// The methods from `generator` on hand out optional parts.
pub trait Problem: Sync {
    /// What the user types to name it.
    fn name(&self) -> String;
    fn title(&self) -> Option<String> {
        None
    }
    /// Finding them may take builds and runs.
    fn limits(&self, cancel: &Cancel) -> Result<ProblemLimits>;
    fn suite(&self) -> &Suite;
    /// The test for one of the suite's cases.
    fn load(&self, case: usize, cancel: &Cancel) -> Result<Test>;
    /// The test for an input of the user's. An input that is not valid is an error.
    fn test_from_file(&self, path: &Path, input: Vec<u8>, cancel: &Cancel) -> Result<Test>;
    fn check(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<Check>;

    /// An `Unavailable` error says why there is none.
    fn generator(&self) -> Result<&dyn Generator>;
    /// What answers new inputs that are like this test. An `Unavailable` error says why nothing does.
    fn reference(&self, like: &Test, cancel: &Cancel) -> Result<&dyn Reference>;

    /// Builds what its tests are made with, side by side.
    fn prepare(&self, _cancel: &Cancel) -> Result<()> {
        Ok(())
    }

    /// Builds what is likely to be needed after the suite.
    fn prepare_ahead(&self, _cancel: &Cancel) -> Result<()> {
        Ok(())
    }

    /// The few small cases that can be run before [`Self::prepare`] has finished.
    fn samples(&self) -> Vec<Test> {
        Vec::new()
    }

    /// A `format.txt` that can read inputs like this one as named values. Its rules may be a guess.
    fn format(&self, _like: &Test, _cancel: &Cancel) -> Result<Option<String>> {
        Ok(None)
    }

    /// If a solution is a function.
    fn examples(&self) -> Option<&Examples> {
        None
    }

    /// Makes sure of a test before a program is blamed for failing it. Returns what is odd about it.
    fn cross_check(&self, _failing: &Test, _cancel: &Cancel) -> Result<Vec<Text>> {
        Ok(Vec::new())
    }

    /// Whether the answer to an input of our making can be relied on. That takes builds, so it is asked
    /// only about a test that a program has failed.
    fn is_sound(&self, _made_up: &Test, _cancel: &Cancel) -> Result<bool> {
        Ok(true)
    }

    /// Makes sure of the suite's answers before a program is accepted for matching them.
    fn confirm_answers(&self, _cancel: &Cancel) -> Result<()> {
        Ok(())
    }

    /// What its inputs are made from, and whether it can tell if any other input is valid.
    fn version(&self) -> (String, bool) {
        (String::new(), true)
    }

    /// The CPU time that a right program takes.
    fn reference_time(&self, _test: &Test, _cancel: &Cancel) -> Result<Option<Duration>> {
        Ok(None)
    }

    fn boundary_tests(&self, _cancel: &Cancel) -> Result<Option<Box<dyn BoundaryTests + '_>>> {
        Ok(None)
    }

    /// Whether the suite is known to keep far from the problem's bounds, as random generators do.
    fn has_only_small_tests(&self) -> bool {
        false
    }

    /// Ways in which an input can grow, for a problem that has no limit tests to give them.
    fn dimensions(&self) -> Vec<Dimension<'_>> {
        Vec::new()
    }

    /// Shrinking moves that know the input's grammar.
    fn shrinker(&self) -> Option<Moves> {
        None
    }

    fn mistakes(&self) -> Option<&Mistakes> {
        None
    }

    fn explain(&self, _input: &[u8]) -> Option<Explanation> {
        None
    }

    /// What the user should know about the problem itself.
    fn notes(&self) -> Vec<Text> {
        Vec::new()
    }
}

pub trait Generator: Sync {
    /// The test for one round of a random search. Early rounds are small.
    fn generate(&self, seed: u64, round: usize, cancel: &Cancel) -> Result<Test>;

    /// The same, unless its input is longer. A problem may then save working out the answer.
    fn generate_within(
        &self,
        seed: u64,
        round: usize,
        max_bytes: usize,
        cancel: &Cancel,
    ) -> Result<Option<Test>> {
        Ok(Some(self.generate(seed, round, cancel)?).filter(|test| test.input.len() <= max_bytes))
    }
}

pub trait Reference: Sync {
    /// The test for an input of our making, if it could stand as a counterexample in place of `like`.
    fn test_if_valid(&self, input: Vec<u8>, like: &Test, cancel: &Cancel) -> Result<Option<Test>>;
}

#[derive(Clone, Copy, Debug)]
pub struct ProblemLimits {
    pub time: Duration,
    pub memory_mb: u64,
    /// Whether each of the two is that for C, to which slower languages add their allowance.
    pub extends_time: bool,
    pub extends_memory: bool,
}

impl ProblemLimits {
    pub fn for_c(time: Duration, memory_mb: u64) -> ProblemLimits {
        ProblemLimits { time, memory_mb, extends_time: true, extends_memory: true }
    }
}

/// What a problem makes of an output.
#[derive(Clone, Debug, Default)]
pub struct Check {
    pub is_right: bool,
    /// The mode that was used, or the plainest one if a checker decided.
    pub mode: CompareMode,
    /// Whether a checker decided, so that an output unlike the answer may be right.
    pub is_by_checker: bool,
    /// Whether tokens had to match exactly, though the user could have allowed an error.
    pub could_tolerate: bool,
    /// Right, but with other blanks than the expected output has.
    pub has_other_layout: bool,
    /// A checker's own score for the case.
    pub points: Option<Points>,
    /// A checker's own words.
    pub message: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Points {
    Absolute(f64),
    Fraction(f64),
}

impl Check {
    pub fn by_mode(mode: &CompareMode, test: &Test, output: &[u8]) -> Check {
        let comparison = mode.compare(&test.expected, output);
        Check {
            is_right: !matches!(comparison, Comparison::Different(_)),
            mode: *mode,
            has_other_layout: comparison == Comparison::OtherLayout,
            ..Check::default()
        }
    }
}

/// How an answer comes about, for people and for programs.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub blocks: Vec<Block>,
    pub json: serde_json::Value,
}
