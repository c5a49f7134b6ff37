//! From a source to its report: the build, the tests, and then the counterexample.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::report::{Report, Score};
use super::setup::Judge;
use super::stress::{self, StressBudget};
use super::submission::Submission;
use super::trial::Trial;
use super::verdict::Verdict;
use super::{cases, checked, counterexample, doubtful, extra, made, messages, recheck, score};
use crate::inputs::Evidence;
use crate::problem::Needed;
use crate::program::{Built, Source, Stage, Variant, lock};
use crate::text::lang::Count;
use crate::{Cancel, Result, Text, inputs};

/// What a sample may take before its turn.
const EARLY_TIME: Duration = Duration::from_millis(500);

/// What to try a program on.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    Suite,
    /// One input, and the file that it is from.
    Input(&'a Path, &'a [u8]),
    Stress(StressBudget),
}

/// What can be told before the report is whole.
pub enum Known<'a> {
    LastStillFails(Verdict),
    /// All but the counterexample.
    Verdict(&'a Report),
}

type Judged<'a> = (Report, Option<Submission<'a>>);

impl<'a> Judge<'a> {
    /// Builds the source and carries out the task. There is no submission after a compile error.
    pub fn judge(&'a self, source: &'a Source, task: Task, cancel: &Cancel) -> Result<Judged<'a>> {
        self.judge_and_tell(source, task, &|_| Ok(()), cancel)
    }

    pub fn judge_and_tell(
        &'a self,
        source: &'a Source,
        task: Task,
        tell: &dyn Fn(Known) -> Result<()>,
        cancel: &Cancel,
    ) -> Result<Judged<'a>> {
        // What is wrong with the request itself is reported before any compiler runs.
        if matches!(task, Task::Stress(_)) && !self.problem.inputs().has_random_inputs() {
            return Err(inputs::no_generator(self.problem.name()));
        }
        let submission = match self.build(source, task, cancel)? {
            Ok(submission) => submission,
            Err(complaint) => return Ok((self.rejected(complaint, task, cancel)?, None)),
        };
        let ahead = |cancel: &Cancel| match task {
            Task::Input(..) => Ok(()),
            _ => self.problem.prepare(Needed::Later, cancel),
        };
        let work = || self.carry_out(&submission, task, tell, cancel);
        let report = self.tools.runner.with_ahead(ahead, work, cancel)?;
        Ok((report, Some(submission)))
    }

    /// Whether the source failed when it was last judged.
    pub fn has_failed_before(&self, source: &Source) -> bool {
        recheck::is_stored(self, source.path())
    }

    /// Builds the source and runs the samples, while the problem's own programs are built.
    fn build(
        &'a self,
        source: &'a Source,
        task: Task,
        cancel: &Cancel,
    ) -> Result<std::result::Result<Submission<'a>, Text>> {
        let (built, is_ready) = (Mutex::new(None), AtomicBool::new(false));
        let build = || {
            let program = match self.tools.builder.build(source, &Variant::PLAIN, cancel)? {
                Built::Ready(program) => program,
                Built::Rejected(complaint) => return Ok(Err(complaint)),
            };
            let submission = Submission::new(self, source, program, cancel)?;
            if matches!(task, Task::Suite) && !is_ready.load(Relaxed) {
                run_samples(&submission, &is_ready, cancel)?;
            }
            Ok(Ok(submission))
        };
        let needed = cancel.when(|| matches!(*lock(&built), Some(Err(_) | Ok(Err(_)))));
        let work = |at| match at {
            0 => Ok(Some(build()).map(|it| *lock(&built) = Some(it))),
            _ => needed
                .catch(self.problem.prepare(Needed::ForTheSuite, &needed))
                .inspect(|_| is_ready.store(true, Relaxed)),
        };
        let prepared = self.tools.runner.map(2, work);
        match lock(&built).take() {
            Some(built @ (Err(_) | Ok(Err(_)))) => built,
            built => prepared.and_then(|_| built.unwrap_or_else(build)),
        }
    }

    fn rejected(&self, complaint: Text, task: Task, cancel: &Cancel) -> Result<Report> {
        let mut report = Report::new(Verdict::CompileError);
        if matches!(task, Task::Suite) && !self.options.fails_fast {
            let max = score::full(self.problem.suite(), &cases::full_points(self, cancel)?);
            report.score = Some(Score { earned: 0.0, max });
        }
        Ok(Report { compiler_message: Some(complaint), ..report })
    }

    fn carry_out(
        &self,
        submission: &Submission,
        task: Task,
        tell: &dyn Fn(Known) -> Result<()>,
        cancel: &Cancel,
    ) -> Result<Report> {
        let (source, is_suite) = (submission.source.path(), matches!(task, Task::Suite));
        let last = if is_suite && !self.options.is_batch {
            recheck::run(submission, source, cancel)?
        } else {
            None
        };
        let failing = last.as_ref().filter(|trial| trial.has_failed());
        failing.map(|trial| tell(Known::LastStillFails(trial.verdict))).transpose()?;
        let mut report = self.test(submission, task, failing, cancel)?;
        if let Some(first) = report.first_failure.take() {
            match submission.confirm(&first, &Cancel::on(Default::default()))? {
                Some(confirmed) => report.confirm(confirmed),
                // From now on every run is an ordinary one.
                None => report = self.test(submission, task, failing, cancel)?,
            }
        } else if cancel.catch(submission.passes_cold(cancel))? == Some(false) {
            report = self.test(submission, task, failing, cancel)?;
        }
        doubtful::add(submission, &mut report, cancel)?;
        self.check_acceptance(submission, &mut report, cancel)?;
        let is_unchecked = last.as_ref().is_some_and(|it| it.evidence == Evidence::NotChecked);
        report.notes.extend(is_unchecked.then(messages::last_not_checked));
        let history = lock(&submission.history);
        report.is_mended = last.as_ref().filter(|_| !is_unchecked).map(|trial| !trial.has_failed());
        report.last_verdict = failing.map(|trial| trial.verdict);
        report.score = report.score.filter(|_| !self.options.fails_fast);
        report.largest_input_bytes = history.largest_input_bytes;
        report.distinct_inputs = history.inputs.len();
        report.answers_checked = history.checked.len();
        report.unchecked = history.unchecked.difference(&history.checked).count();
        report.has_used_reference = history.has_used_reference;
        report.limits = Some(submission.limits);
        report.toolchain = Some(submission.program.toolchain.name.clone());
        drop(history);
        tell(Known::Verdict(&report))?;
        if self.options.is_batch {
            return Ok(report);
        }
        counterexample::improve(submission, failing, &mut report, cancel)?;
        let is_new = report.counterexample.is_some() && !report.is_single_input;
        if is_new || is_suite && !is_unchecked {
            recheck::remember(self, source, &report);
        }
        Ok(report)
    }

    /// `failing` is the last counterexample, if it still fails.
    fn test(
        &self,
        submission: &Submission,
        task: Task,
        failing: Option<&Arc<Trial>>,
        cancel: &Cancel,
    ) -> Result<Report> {
        match task {
            Task::Suite => self.run_all(submission, failing, cancel),
            Task::Input(path, input) => {
                let test = self.problem.test_from_file(path, input.into(), cancel)?;
                cases::run_one(submission, test, cancel)
            }
            Task::Stress(extent) => {
                let mut report = stress::search(submission, extent, cancel)?;
                if report.verdict == Verdict::Accepted && cancel.check().is_ok() {
                    made::run(submission, &mut report, cancel)?;
                }
                Ok(report)
            }
        }
    }

    fn run_all(
        &self,
        submission: &Submission,
        failing: Option<&Arc<Trial>>,
        cancel: &Cancel,
    ) -> Result<Report> {
        let mut report = Report::new(Verdict::Accepted);
        match failing {
            None => report = cases::run_suite(submission, false, cancel)?,
            Some(_) if self.options.fails_fast => {}
            Some(last) => {
                let ran = cases::run_suite(submission, !last.verdict.is_over_a_limit(), cancel);
                report = cancel.catch(ran)?.unwrap_or(report);
            }
        }
        // A search may have found what the suite does not.
        if let (Some(trial), Verdict::Accepted) = (failing, report.verdict) {
            let trials = std::slice::from_ref(trial);
            cases::add_group(submission, recheck::NAME, trials, 0, &mut report, cancel)?;
        }
        for run in [extra::run, made::run] {
            if report.verdict == Verdict::Accepted {
                run(submission, &mut report, cancel)?;
            }
        }
        if report.cases.is_empty() {
            return Err(messages::nothing_to_run(self.problem.name()));
        }
        Ok(report)
    }

    /// An AC must rest on answers, and on ones that the problem stands by.
    fn check_acceptance(
        &self,
        submission: &Submission,
        report: &mut Report,
        cancel: &Cancel,
    ) -> Result<()> {
        if report.verdict != Verdict::Accepted {
            return Ok(());
        } else if !report.is_single_input && cancel.check().is_ok() {
            self.problem.confirm_answers(cancel)?;
        }
        let history = lock(&submission.history);
        // One input that is doubtful is shown as such.
        let is_shown = report.is_single_input && history.unchecked.is_empty();
        if !history.checked.is_empty() || history.inputs.is_empty() || is_shown {
            return Ok(());
        }
        if let Some(reason) = history.doubtful.first().and_then(|trial| trial.doubt()) {
            return Err(messages::all_in_doubt(reason));
        }
        let unanswered = history.inputs.len();
        drop(history);
        if !report.is_single_input {
            checked::run_without_answers(submission, report, cancel)?;
        }
        if report.verdict == Verdict::Accepted && !self.options.is_tracing {
            let mut error = messages::answers_not_checked(Count(unanswered, "input"));
            if !self.problem.name().is_empty() {
                let job = self.problem.typed_with(submission.source.path());
                error.hints.push(messages::or_prepare(job));
            }
            return Err(error);
        }
        Ok(())
    }
}

/// These runs are kept, and count only once the suite gets to them and has validated their tests.
fn run_samples(submission: &Submission, is_ready: &AtomicBool, cancel: &Cancel) -> Result<()> {
    let (samples, mut passed) = (submission.judge.problem.samples(), 0);
    for (test, total) in samples.into_iter().zip(1..).take_while(|_| !is_ready.load(Relaxed)) {
        let trial = match submission.run(test, EARLY_TIME.min(submission.limits.time), cancel) {
            Ok(trial) if !trial.verdict.is_over_a_limit() => trial,
            Err(error) if !error.is_about_a_program() => return Err(error),
            _ => break,
        };
        passed += usize::from(!trial.has_failed());
        (submission.judge.tools.progress)(Stage::Samples { passed, total });
        if trial.run.succeeded() && trial.stderr.is_empty() {
            lock(&submission.early).insert(trial.test.input, trial.run);
        }
    }
    Ok(())
}
