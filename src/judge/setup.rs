//! A problem, ready for any number of programs to be judged on it.

use std::sync::Mutex;
use std::time::Duration;

use crate::format::Format;
use crate::problem::{ExtraTest, Problem, Test};
use crate::program::{Tools, lock};
use crate::{Cancel, ErrorKind, Result, Text};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// These replace the problem's limits, and get no allowance for the language.
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
    pub output_mb: Option<u64>,
    /// How long shrinking may take, if the user has said. Zero turns it off.
    pub shrink_time: Option<Duration>,
    /// Whether the memory of single runs will be shown.
    pub exact_memory: bool,
    pub no_limit_tests: bool,
    /// A trace is wanted even where no answer can be checked.
    pub is_tracing: bool,
    /// Whether to stop at the first failure that is found, at the cost of a whole table and the score.
    pub fails_fast: bool,
    /// For one of many programs: it is confined, no counterexample is remembered, and shrinking waits to be asked for.
    pub is_batch: bool,
}

/// One problem, on which any number of programs can be tried.
pub struct Judge<'a> {
    pub tools: &'a Tools,
    pub problem: &'a dyn Problem,
    pub options: Options,
    pub extra_tests: &'a [ExtraTest],
    /// The first fault that the problem showed on an input of our own making.
    pub forgiven: Mutex<Option<Text>>,
}

impl<'a> Judge<'a> {
    pub fn new(tools: &'a Tools, problem: &'a dyn Problem, options: Options) -> Self {
        Judge { tools, problem, options, extra_tests: &[], forgiven: Mutex::default() }
    }

    /// Reads inputs like this one as named values. It leaves the rules to the problem.
    pub fn format(&self, like: &Test, cancel: &Cancel) -> Result<Option<Format>> {
        Ok(self.strict_format(like, cancel)?.map(Format::without_rules))
    }

    /// With its rules, so that the inputs that it makes are likely to be valid.
    pub fn strict_format(&self, like: &Test, cancel: &Cancel) -> Result<Option<Format>> {
        let text = self.forgive(self.problem.format(like, cancel), None)?;
        Ok(text.and_then(|text| Format::parse_for(&text, self.problem.examples()).ok()))
    }

    /// A problem's program may fail on an input of our making that its author never foresaw. That
    /// input is then of no use, but the verdict stands.
    pub fn forgive<T>(&self, result: Result<T>, instead: T) -> Result<T> {
        match result {
            Err(error) if error.kind == ErrorKind::BadProblem => {
                lock(&self.forgiven).get_or_insert(error.message);
                Ok(instead)
            }
            other => other,
        }
    }
}
