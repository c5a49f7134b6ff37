//! What the judge needs from a problem, built in or not.

pub mod mistakes;
pub mod suite;

use std::path::Path;
use std::time::Duration;

use self::mistakes::Mistakes;

use self::suite::Suite;
use crate::inputs::{Inputs, Test};
use crate::shrink::search::Moves;
use crate::text::compare::{CompareMode, Comparison};
use crate::text::display::shell_path;
use crate::text::document::Block;
use crate::{Cancel, Result, Text};

/// The methods from `title` on are for what only some problems have.
pub trait Problem: Sync {
    /// What the user types to name it.
    fn name(&self) -> String;
    /// Finding them may take builds and runs.
    fn limits(&self, cancel: &Cancel) -> Result<ProblemLimits>;
    fn suite(&self) -> &Suite;
    /// The test for one of the suite's cases.
    fn load(&self, case: usize, cancel: &Cancel) -> Result<Test>;
    /// The test for an input of the user's. An input that is not valid is an error.
    fn test_from_file(&self, path: &Path, input: Vec<u8>, cancel: &Cancel) -> Result<Test>;
    fn check(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<Check>;
    /// All its other inputs.
    fn inputs(&self) -> &Inputs;
    fn expertise(&self) -> Expertise<'_>;

    fn title(&self) -> Option<String> {
        None
    }

    /// Builds its own programs, side by side.
    fn prepare(&self, _: Needed, _: &Cancel) -> Result<()> {
        Ok(())
    }

    /// The few small cases that can be run before [`Self::prepare`] has finished.
    fn samples(&self) -> Vec<Test> {
        Vec::new()
    }

    /// Makes sure of a test before a program is blamed for failing it. Returns what is odd about it.
    fn cross_check(&self, _failing: &Test, _cancel: &Cancel) -> Result<Vec<Text>> {
        Ok(Vec::new())
    }

    /// Makes sure of the suite's answers before a program is accepted for matching them.
    fn confirm_answers(&self, _cancel: &Cancel) -> Result<()> {
        Ok(())
    }

    /// Stands for all that its inputs are made from.
    fn version(&self) -> String {
        String::new()
    }

    /// What the user should know about the problem itself.
    fn notes(&self) -> Vec<Text> {
        Vec::new()
    }
}

/// When a problem's programs are needed.
#[derive(Clone, Copy)]
pub enum Needed {
    ForTheSuite,
    Later,
}

pub type Explain<'a> = Box<dyn Fn(&[u8]) -> Option<Explanation> + 'a>;

/// What has been written for one problem, or for one kind of problem.
#[derive(Default)]
pub struct Expertise<'a> {
    /// Shrinking moves that know the input's grammar.
    pub shrinker: Option<Moves>,
    pub mistakes: Option<&'a Mistakes>,
    pub explain: Option<Explain<'a>>,
    /// The source of a right solution.
    pub reference: Option<&'a Path>,
    /// Whether the suite is known to keep far from the problem's bounds, as random generators do.
    pub has_only_small_tests: bool,
    /// Whether an assistant has written its programs.
    pub is_prepared: bool,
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

impl dyn Problem + '_ {
    /// `None` if it has no name, or goes by that of the source that its tests lie beside.
    pub fn name_apart_from(&self, source: &Path) -> Option<String> {
        Some(self.name()).filter(|name| !name.is_empty() && Path::new(name) != source)
    }

    /// The problem and the source as a command would name them.
    pub fn typed_with(&self, source: &Path) -> String {
        let problem = self.name_apart_from(source).map(|name| shell_path(Path::new(&name)) + " ");
        problem.unwrap_or_default() + &shell_path(source)
    }
}
