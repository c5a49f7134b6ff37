//! Judging, scoring, stress, shrinking and diagnosis. Nothing here names a particular problem.

mod advice;
mod cases;
mod diagnose;
mod examiner;
mod failures;
mod investigate;
mod notes;
mod report;
mod score;
mod shrink;
mod stress;
mod verdict;

use std::path::Path;
use std::time::Duration;

pub use examiner::Trial;
pub use report::{CaseResult, Counterexample, Finding, GroupResult, Report, Score, Searched};
pub use stress::Extent;
pub use verdict::Verdict;

use self::advice::advice;
use self::examiner::Examiner;
use crate::problem::Problem;
use crate::program::{Built, Source, Workshop};
use crate::text::error::Result;
use crate::text::file;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// These replace the problem's limits, and get no allowance for the language.
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
    pub output_mb: Option<u64>,
    /// How long shrinking may take. Zero turns it off.
    pub shrink_time: Duration,
}

/// What to try a program on.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    Suite,
    /// One input, from a file.
    Input(&'a Path),
    Stress(Extent),
}

pub fn examine(
    workshop: &Workshop,
    problem: &dyn Problem,
    source: &Source,
    task: Task,
    options: Options,
) -> Result<Report> {
    // What is wrong with the request itself is reported before any compiler runs.
    let input = match task {
        Task::Suite => Vec::new(),
        Task::Input(path) => file::read_test(path)?,
        Task::Stress(_) => problem.require_generator().map(|()| Vec::new())?,
    };
    let program = match workshop.build(source)? {
        Built::Ready(program) => program,
        Built::Rejected(complaint) => {
            let score = matches!(task, Task::Suite)
                .then(|| Score { earned: 0.0, most: score::full(problem.suite()) });
            let report = Report {
                score,
                compiler_message: Some(complaint),
                ..Report::new(Verdict::CompileError)
            };
            return Ok(Report { notes: Vec::from_iter(advice(&report)), ..report });
        }
    };
    let mut examiner = Examiner::new(workshop, problem, &program, options)?;
    examiner.measures_finely = !matches!(task, Task::Stress(_));
    let mut report = match task {
        Task::Suite => cases::run_suite(&examiner)?,
        Task::Input(path) => cases::run_one(&examiner, problem.adopt(path, input)?)?,
        Task::Stress(extent) => stress::search(&examiner, extent)?,
    };
    report.limits = Some(examiner.limits);
    report.toolchain = Some(program.toolchain.name.clone());
    report.notes.splice(..0, advice(&report));
    report.notes.extend(notes::gather(&examiner, &report));
    Ok(report)
}
