//! What the judge needs from a problem, built in or not.

pub mod mistakes;
pub mod search;
pub mod suite;

use std::path::{Path, PathBuf};
use std::time::Duration;

use self::mistakes::Mistakes;
use self::search::Search;
use self::suite::Suite;
use crate::text::compare::{Comparison, Rule};
use crate::text::document::Block;
use crate::text::error::Result;
use crate::text::lang::Text;

pub trait Problem: Sync {
    /// What the user types to name it.
    fn name(&self) -> String;
    /// Gets ready to be judged on, and returns the limits that hold for C.
    fn prepare(&self) -> Result<Budget>;
    fn suite(&self) -> &Suite;
    /// The test for one of the suite's cases.
    fn load(&self, case: usize) -> Result<Test>;
    /// Fails if there is nothing to draw random tests from.
    fn require_generator(&self) -> Result<()>;
    /// The test for one round of a random search. Early rounds are small.
    fn draw(&self, seed: u64, round: usize) -> Result<Test>;
    /// The test for an input of the user's. An input that is not valid is an error.
    fn adopt(&self, path: &Path, input: Vec<u8>) -> Result<Test>;
    /// The test for an input of ours, if it could stand as a counterexample under `rules`.
    fn admit(&self, input: Vec<u8>, rules: usize) -> Result<Option<Test>>;
    fn check(&self, test: &Test, output: &[u8]) -> Result<Check>;
    /// Gets ready to shrink this test's input, or says why that cannot be done.
    fn shrinking_obstacle(&self, failing: &Test) -> Result<Option<Text>>;
    /// From how many of the smallest failures shrinking should start.
    fn shrinking_starts(&self) -> usize;
    /// Offers smaller inputs to the search until no move gains.
    fn shrink(&self, search: &mut dyn Search) -> Result<()>;

    /// That round's test, unless its input is longer. A problem may then save working out the answer.
    fn draw_within(&self, seed: u64, round: usize, most_bytes: usize) -> Result<Option<Test>> {
        Ok(Some(self.draw(seed, round)?).filter(|test| test.input.len() <= most_bytes))
    }

    /// Makes sure that the problem agrees with its own examples. Loading them does that too.
    fn check_itself(&self) -> Result<()> {
        Ok(())
    }

    /// Makes sure of a test before a program is blamed for failing it. Returns what is odd about it.
    fn vouch_for(&self, _failing: &Test) -> Result<Vec<Text>> {
        Ok(Vec::new())
    }

    /// The most that a program may print for this test, in bytes.
    fn output_limit(&self, test: &Test) -> u64 {
        test.roomy_output()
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

/// A problem's limits, before any language's allowance.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub time: Duration,
    pub memory_mb: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Test {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub origin: Origin,
    /// Which of the problem's sets of validator flags holds, where it has several.
    pub rules: usize,
    /// Right solutions disagree about this input, so it is run but never held against a program.
    pub is_contested: bool,
}

impl Test {
    /// Enough for the answer with other line ends, and for some debug output beside it.
    pub fn roomy_output(&self) -> u64 {
        2 * self.expected.len() as u64 + (1 << 20)
    }
}

/// Where the user can get a test's input again.
#[derive(Clone, Debug, Default)]
pub enum Origin {
    /// Shrinking or diagnosis made it up.
    #[default]
    MadeUp,
    File(PathBuf),
    Command(String),
}

/// What a problem makes of an output.
#[derive(Clone, Debug, Default)]
pub struct Check {
    pub is_right: bool,
    /// The rule that was used, or the plainest one if a checker decided.
    pub rule: Rule,
    /// Whether tokens had to match exactly, though the user could have allowed an error.
    pub could_tolerate: bool,
    /// Right, but with other blanks than the expected output has.
    pub has_other_layout: bool,
    /// A checker's own score for the case.
    pub points: Option<Points>,
    /// A checker's own words.
    pub remark: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Points {
    Absolute(f64),
    Fraction(f64),
}

impl Check {
    pub fn by_rule(rule: &Rule, test: &Test, output: &[u8]) -> Check {
        let comparison = rule.compare(&test.expected, output);
        Check {
            is_right: !matches!(comparison, Comparison::Different(_)),
            rule: *rule,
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
