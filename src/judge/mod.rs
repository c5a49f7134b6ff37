//! Running a suite, scoring, stress and shrinking. Nothing here names a particular problem.

mod cases;
mod counterexample;
mod failures;
mod history;
mod limits;
mod messages;
mod recheck;
mod report;
mod score;
mod shrink;
mod stress;
mod submission;
mod trial;
mod verdict;

use std::path::Path;
use std::sync::{Mutex, RwLock};
use std::time::Duration;

pub use history::flushes_every_line;
pub use report::{
    CaseResult, Counterexample, CutShort, GroupResult, Report, Score, Searched, Shrinking,
};
pub use stress::StressLimits;
pub use submission::Submission;
pub use trial::Trial;
pub use verdict::Verdict;

use crate::cancel::Cancel;
use crate::error::{ErrorKind, Result};
use crate::problem::Problem;
use crate::program::{Built, Source, Tools, Variant, lock};
use crate::text::lang::Text;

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
    /// Whether to report the first failure that is found, at the cost of a whole table.
    pub is_watching: bool,
}

/// What to try a program on.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    Suite,
    /// One input, and the file that it is from.
    Input(&'a Path, &'a [u8]),
    Stress(StressLimits),
}

/// One problem, on which any number of programs can be tried.
pub struct Judge<'a> {
    pub tools: &'a Tools,
    pub problem: &'a dyn Problem,
    pub options: Options,
    /// The first fault that the problem showed on an input of our own making.
    pub forgiven: Mutex<Option<Text>>,
    /// Held shared by every trial, and alone by one that confirms a time verdict.
    machine: RwLock<()>,
}

impl<'a> Judge<'a> {
    pub fn new(tools: &'a Tools, problem: &'a dyn Problem, options: Options) -> Self {
        Judge { tools, problem, options, forgiven: Mutex::default(), machine: RwLock::default() }
    }

    /// Builds the source and carries out the task. There is no submission after a compile error.
    pub fn judge(
        &self,
        source: &Source,
        task: Task,
        cancel: &Cancel,
    ) -> Result<(Report, Option<Submission<'_>>)> {
        // What is wrong with the request itself is reported before any compiler runs.
        if let Task::Stress(_) = task {
            self.problem.generator()?;
        }
        let submission = match self.tools.builder.build(source, &Variant::PLAIN, cancel)? {
            Built::Ready(program) => Submission::new(self, program, cancel)?,
            Built::Rejected(complaint) => {
                let mut report = Report::new(Verdict::CompileError);
                if let Task::Suite = task {
                    let max = score::full(self.problem.suite(), &cases::full_points(self, cancel)?);
                    report.score = Some(Score { earned: 0.0, max });
                }
                report.compiler_message = Some(complaint);
                return Ok((report, None));
            }
        };
        let mut report = match task {
            Task::Suite => self.run_all(&submission, source.path(), cancel)?,
            Task::Input(path, input) => {
                let test = self.problem.test_from_file(path, input.into(), cancel)?;
                cases::run_one(&submission, test, cancel)?
            }
            Task::Stress(extent) => {
                let mut report = stress::search(&submission, extent, cancel)?;
                if report.verdict == Verdict::Accepted && cancel.check().is_ok() {
                    limits::run(&submission, &mut report, cancel)?;
                }
                report
            }
        };
        if matches!(task, Task::Suite)
            || (matches!(task, Task::Stress(_)) && report.counterexample.is_some())
        {
            recheck::remember(self, source.path(), &report);
        }
        report.largest_input_bytes = lock(&submission.history).largest_input_bytes;
        report.limits = Some(submission.limits);
        report.toolchain = Some(submission.program.toolchain.name.clone());
        Ok((report, Some(submission)))
    }

    /// The last counterexample, and then the suite.
    fn run_all(&self, submission: &Submission, source: &Path, cancel: &Cancel) -> Result<Report> {
        let last = recheck::run(submission, source, cancel)?;
        let is_mended = last.as_ref().map(|trial| !trial.has_failed());
        let (failing, mut report) =
            (last.filter(|trial| trial.has_failed()), Report::new(Verdict::Accepted));
        if failing.is_none() {
            report = cases::run_suite(submission, cancel)?;
        } else if !self.options.is_watching {
            report = cancel.catch(cases::run_suite(submission, cancel))?.unwrap_or(report);
        }
        // A search may have found what the suite does not.
        if let (Some(trial), Verdict::Accepted) = (failing, report.verdict) {
            cases::add_group(submission, recheck::NAME, &[trial], 0, &mut report, cancel)?;
        }
        if report.verdict == Verdict::Accepted {
            limits::run(submission, &mut report, cancel)?;
        }
        if report.cases.is_empty() {
            return Err(messages::nothing_to_run(self.problem.name()));
        }
        Ok(Report { is_mended, ..report })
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
