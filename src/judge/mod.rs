//! Running a suite, scoring, stress and shrinking. Nothing here names a particular problem.

mod boundary;
mod cases;
mod checked;
mod counterexample;
mod failures;
mod history;
mod messages;
mod recheck;
mod report;
mod score;
mod setup;
mod shrink;
mod stress;
mod submission;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

use std::path::Path;

pub use self::checked::tests_to_check;
pub use self::history::flushes_every_line;
pub use self::report::{
    CaseResult, Counterexample, CutShort, GroupResult, Report, Score, Searched, Shrinking,
};
pub use self::setup::{Judge, Options};
pub use self::stress::StressBudget;
pub use self::submission::Submission;
pub use self::trial::Trial;
pub use self::verdict::Verdict;
use crate::program::{Built, Source, Variant, lock};
use crate::text::lang::Count;
use crate::{Cancel, Result};

/// What to try a program on.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    Suite,
    /// One input, and the file that it is from.
    Input(&'a Path, &'a [u8]),
    Stress(StressBudget),
}

impl<'a> Judge<'a> {
    /// Builds the source and carries out the task. There is no submission after a compile error.
    pub fn judge(
        &'a self,
        source: &'a Source,
        task: Task,
        cancel: &Cancel,
    ) -> Result<(Report, Option<Submission<'a>>)> {
        // What is wrong with the request itself is reported before any compiler runs.
        if let Task::Stress(_) = task {
            self.problem.generator()?;
        }
        let submission = match self.tools.builder.build(source, &Variant::PLAIN, cancel)? {
            Built::Ready(program) => Submission::new(self, source, program, cancel)?,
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
                    boundary::run(&submission, &mut report, cancel)?;
                }
                report
            }
        };
        if report.verdict == Verdict::Accepted && !report.is_single_input && cancel.check().is_ok()
        {
            self.problem.confirm_answers(cancel)?;
        }
        let (answered, unanswered) = {
            let history = lock(&submission.history);
            (history.answered, history.unanswered)
        };
        if report.verdict == Verdict::Accepted && answered == 0 && unanswered > 0 {
            if !report.is_single_input {
                checked::run_without_answers(&submission, &mut report, cancel)?;
            }
            if report.verdict == Verdict::Accepted && !self.options.is_tracing {
                return Err(messages::answers_not_checked(Count(unanswered, "input")));
            }
        }
        if matches!(task, Task::Suite)
            || (matches!(task, Task::Stress(_)) && report.counterexample.is_some())
        {
            recheck::remember(self, source.path(), &report);
        }
        report.largest_input_bytes = lock(&submission.history).largest_input_bytes;
        report.distinct_inputs = lock(&submission.history).inputs.len();
        report.answered = (unanswered > 0).then_some(answered);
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
        for run in [boundary::run_random, boundary::run] {
            if report.verdict == Verdict::Accepted {
                run(submission, &mut report, cancel)?;
            }
        }
        if report.cases.is_empty() {
            return Err(messages::nothing_to_run(self.problem.name()));
        }
        Ok(Report { is_mended, ..report })
    }
}
