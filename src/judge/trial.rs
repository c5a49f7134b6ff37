//! One run on one test.

use std::time::Duration;

use super::verdict::Verdict;
use crate::Text;
use crate::inputs::{Evidence, Test};
use crate::problem::Check;
use crate::program::Run;
use crate::text::compare::{CompareMode, Comparison, Difference};

pub struct Trial {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
    pub check: Check,
    /// For a failure that has not been weighed, it is sound so far.
    pub evidence: Evidence,
    /// The program's standard error, safe to show.
    pub stderr: String,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Accepted && !self.is_excused()
    }

    /// Whether it has passed or failed, with an answer to go by.
    pub fn is_checked(&self) -> bool {
        self.evidence == Evidence::Sound && self.test.has_answer()
    }

    pub fn doubt(&self) -> Option<&Text> {
        if let Evidence::Doubtful(reason) = &self.evidence { Some(reason) } else { None }
    }

    /// On a contested input another answer is excused, but a crash or a limit is not.
    pub fn is_excused(&self) -> bool {
        self.doubt().is_some() || self.test.is_contested && self.verdict == Verdict::WrongAnswer
    }

    /// Whether many runs like this one would keep the user waiting.
    pub fn is_slow(&self) -> bool {
        self.run.cpu > Duration::from_millis(400) || self.run.wall > Duration::from_secs(1)
    }

    /// Whether it is slow even though the input is small, so that shrinking will not speed it up.
    pub fn is_always_slow(&self) -> bool {
        self.is_slow() && self.test.input.len() < 64 << 10
    }

    /// Where the output first parts from the expected one, if it does.
    pub fn difference(&self) -> Option<Difference> {
        match self.check.mode.compare(&self.test.expected, &self.run.output) {
            Comparison::Different(difference) if self.test.has_answer() => Some(difference),
            _ => None,
        }
    }

    /// Whether its lines are right, but too few.
    pub fn stops_short(&self) -> bool {
        let (expected, output) = (&self.test.expected, &self.run.output);
        let Comparison::Different(difference) = CompareMode::default().compare(expected, output)
        else {
            return false;
        };
        let before = expected[..difference.expected_offset].iter().rev();
        let mut gap = before.take_while(|byte| byte.is_ascii_whitespace());
        difference.actual_offset == output.len()
            && (difference.token == 0 || gap.any(|byte| *byte == b'\n'))
    }

    /// Whether it keeps the symptoms of another failure: an error message beside a wrong answer, and
    /// stopping short after some right lines.
    pub fn fails_like(&self, other: &Trial) -> bool {
        let ends_early = |it: &Trial| it.stops_short() && !it.run.output.trim_ascii().is_empty();
        self.verdict == other.verdict
            && (other.stderr.is_empty() || !self.stderr.is_empty())
            && (other.verdict != Verdict::WrongAnswer || !ends_early(other) || ends_early(self))
    }

    pub fn differs_only_in_blanks(&self) -> bool {
        self.verdict == Verdict::WrongAnswer
            && !self.check.is_by_checker
            && self.check.mode.differs_only_in_blanks(&self.test.expected, &self.run.output)
    }

    /// The order in which inputs count as smaller.
    pub fn size(&self) -> (usize, &[u8]) {
        (self.test.input.len(), &self.test.input)
    }
}
