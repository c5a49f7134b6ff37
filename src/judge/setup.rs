//! A problem, ready for any number of programs to be judged on it.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use crate::format::Format;
use crate::inputs::{ExtraTest, Test};
use crate::problem::Problem;
use crate::program::{Tools, lock};
use crate::{Cancel, ErrorKind, Result, Text};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// These replace the problem's limits, and get no allowance for the language.
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
    pub output_mb: Option<u64>,
    /// How long shrinking may take, if the user has said. Zero turns it off.
    pub shrink_time: Option<Duration>,
    /// How long the search for what the failures have in common may take.
    pub pattern_time: Duration,
    /// Whether the memory of single runs will be shown.
    pub exact_memory: bool,
    /// Whether every run is to be a process of its own.
    pub is_cold: bool,
    /// A trace is wanted even where no answer can be checked.
    pub is_tracing: bool,
    /// Whether to stop at the first failure that is found, at the cost of a whole table and the score.
    pub fails_fast: bool,
    /// For one of many programs: it is confined, no counterexample is remembered, and shrinking waits to be asked for.
    pub is_batch: bool,
}

/// The inputs on which other programs contradict a lone reference.
#[derive(Clone, Copy)]
pub enum Disputed<'a> {
    Nothing,
    /// For finding out which they are.
    Everything,
    /// By their fingerprints.
    Inputs(&'a HashSet<u64>),
}

/// One problem, on which any number of programs can be tried.
pub struct Judge<'a> {
    pub tools: &'a Tools,
    pub problem: &'a dyn Problem,
    pub options: Options,
    pub extra_tests: &'a [ExtraTest],
    pub disputed: Disputed<'a>,
    /// The first fault that the problem showed on an input of our own making.
    pub forgiven: Mutex<Option<Text>>,
}

impl<'a> Judge<'a> {
    pub fn new(tools: &'a Tools, problem: &'a dyn Problem, options: Options) -> Self {
        let disputed = Disputed::Nothing;
        Judge { tools, problem, options, disputed, extra_tests: &[], forgiven: Mutex::default() }
    }

    /// Reads inputs like this one as named values. Its rules may be a guess.
    pub fn format(&self, like: &Test, cancel: &Cancel) -> Result<Option<Format>> {
        self.forgive(self.problem.inputs().format(like, cancel), None)
    }

    /// If a solution is a function.
    pub fn is_for_functions(&self) -> bool {
        self.problem.inputs().layout.examples.is_some()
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
