//! One built program, tried on a judge's tests.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::history::History;
use super::setup::{Disputed, Judge};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::inputs::{Evidence, Failure, Provenance, Test, Voucher};
use crate::problem::Check;
use crate::program::{
    Confinement, End, Harness, Limits, Program, Run, RunRequest, Source, WarmPool, WarmRuns, lock,
};
use crate::runtime::{self, Build, FaultAt, Runtime};
use crate::text::fingerprint;
use crate::{Cancel, ErrorKind, Result};

/// A checked build is slow and large, so it has limits of its own.
pub const CHECKED: Limits = Limits { stack_mb: 64, ..Limits::generous(3) };

pub struct Submission<'a> {
    pub judge: &'a Judge<'a>,
    pub source: &'a Source,
    pub runtime: &'static Runtime,
    pub program: Box<Program>,
    /// With the language's allowance.
    pub limits: Limits,
    pub history: Mutex<History>,
    pub confinement: Option<Confinement>,
    /// Only the source's own plain build has them.
    warm: Option<WarmRuns>,
    /// Runs that were made before their turn, by their input.
    pub(super) early: Mutex<HashMap<Vec<u8>, Run>>,
}

/// How a run may be made.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Ordinary,
    /// In a warm process, where that is possible.
    Warm,
}

impl<'a> Submission<'a> {
    pub fn new(
        judge: &'a Judge<'a>,
        source: &'a Source,
        program: Box<Program>,
        cancel: &Cancel,
    ) -> Result<Self> {
        let stated = judge.problem.limits(cancel)?;
        let plain =
            Limits { time: stated.time, memory_mb: stated.memory_mb, ..Limits::generous(0) };
        let extended = program.toolchain.extend(plain);
        let choose = |extends| if extends { extended } else { plain };
        let time = judge.options.time.unwrap_or(choose(stated.extends_time).time);
        let memory_mb = judge.options.memory_mb.unwrap_or(choose(stated.extends_memory).memory_mb);
        let limits = Limits { time, memory_mb, stack_mb: memory_mb, ..plain };
        let history = Mutex::new(History::new(judge.problem.expertise().mistakes.is_some()));
        let runtime = runtime::of(source.language());
        Ok(Submission {
            judge,
            source,
            runtime,
            program,
            limits,
            history,
            confinement: judge.options.is_batch.then(Confinement::default),
            warm: (!judge.options.is_cold).then(WarmRuns::default),
            early: Mutex::default(),
        })
    }

    /// `None` for a program that has no source.
    pub fn build<'b>(&'b self, cancel: &'b Cancel) -> Option<Build<'b>> {
        Some(Build { builder: &self.judge.tools.builder, code: self.source.code()?, cancel })
    }

    /// Another build of the source, with a history of its own. `None` if it cannot be made.
    pub fn instrumented(
        &self,
        make: impl FnOnce(Build) -> Result<Option<Box<Program>>>,
        cancel: &Cancel,
    ) -> Result<Option<Submission<'a>>> {
        Ok(self.build(cancel).map(make).transpose()?.flatten().map(|program| self.with(program)))
    }

    /// For a checked build: the first fault on this input, and the user's line that has it.
    pub fn first_fault(&self, input: &[u8], cancel: &Cancel) -> Result<Option<FaultAt>> {
        let said = self.program.stderr(&self.execute(input, CHECKED, cancel)?);
        Ok((self.runtime.fault)(&said, &self.program.shown))
    }

    /// One ordinary run, confined if this program is. Nothing is judged or recorded.
    pub fn execute(&self, input: &[u8], limits: Limits, cancel: &Cancel) -> Result<Run> {
        self.judge.tools.runner.run(&self.request(input, limits), cancel)
    }

    pub fn request<'b>(&'b self, input: &'b [u8], limits: Limits) -> RunRequest<'b> {
        let mut request = self.program.request(&[], input, limits);
        request.exact_memory = self.judge.options.exact_memory;
        request.confinement = request.confinement.or(self.confinement.clone());
        request
    }

    /// As [`Self::execute`], in a warm process if there can be one.
    pub fn execute_quickly(&self, input: &[u8], limits: Limits, cancel: &Cancel) -> Result<Run> {
        let warm = self.execute_warm(input, limits, cancel)?;
        warm.map_or_else(|| self.execute(input, limits, cancel), Ok)
    }

    /// As [`Self::execute`], in a warm process. `None` where there can be none.
    fn execute_warm(&self, input: &[u8], limits: Limits, cancel: &Cancel) -> Result<Option<Run>> {
        let Some(warm) = &self.warm else { return Ok(None) };
        let make_pool = || {
            let (runner, confinement) = (&self.judge.tools.runner, self.confinement.clone());
            let server = self.instrumented(self.runtime.warm, cancel)?;
            Ok(server.map(|it| WarmPool::new(runner, it.program, self.limits, confinement)))
        };
        warm.start_at_once();
        warm.run(make_pool, &[], input, limits, cancel)
    }

    /// Another program under the same limits.
    pub fn with(&self, program: Box<Program>) -> Submission<'a> {
        Submission {
            program,
            history: Mutex::default(),
            confinement: self.confinement.clone(),
            warm: None,
            early: Mutex::default(),
            ..*self
        }
    }

    /// Makes a test and judges the program on it, while other threads may do the same.
    pub fn run_test(
        &self,
        make: impl FnOnce() -> Result<Test>,
        start: Start,
        cancel: &Cancel,
    ) -> Result<Arc<Trial>> {
        let shared = self.judge.tools.runner.machine.read().unwrap_or_else(PoisonError::into_inner);
        let mut trial = self.run_by(start, make()?, self.limits.time, cancel)?;
        drop(shared);
        if self.judge.tools.runner.jobs > 1 && self.may_be_slowed_by_others(&trial) {
            let _alone =
                self.judge.tools.runner.machine.write().unwrap_or_else(PoisonError::into_inner);
            trial = self.run(trial.test, self.limits.time, cancel)?;
        }
        self.record(trial, cancel)
    }

    /// For one of the tests that the verdict rests on.
    fn record(&self, mut trial: Trial, cancel: &Cancel) -> Result<Arc<Trial>> {
        if trial.has_failed() {
            trial.evidence = self.evidence(&trial.test, trial.verdict, cancel)?;
        }
        Ok(lock(&self.history).add(trial))
    }

    /// Whether a failure on this test would count. That may take builds.
    pub fn is_sound(&self, test: &Test, cancel: &Cancel) -> Result<bool> {
        Ok(self.evidence(test, Verdict::WrongAnswer, cancel)? == Evidence::Sound)
    }

    fn evidence(&self, test: &Test, verdict: Verdict, cancel: &Cancel) -> Result<Evidence> {
        let is_disputed = match self.judge.disputed {
            _ if verdict != Verdict::WrongAnswer => false,
            Disputed::Nothing => false,
            Disputed::Everything => true,
            Disputed::Inputs(inputs) => inputs.contains(&fingerprint(&test.input)),
        };
        let harness = self.source.code().and_then(|code| code.harness.as_ref());
        let returns_int = harness.is_some_and(|harness| harness.returns_int);
        self.judge.problem.inputs().evidence(
            test,
            Failure { is_wrong_answer: verdict == Verdict::WrongAnswer, returns_int, is_disputed },
            cancel,
        )
    }

    /// As [`Self::run_test`], but `None` if the program takes much longer than `time`.
    pub fn run_if_quick(
        &self,
        test: Test,
        start: Start,
        time: Duration,
        cancel: &Cancel,
    ) -> Result<Option<Arc<Trial>>> {
        let mut trial = self.run_by(start, test, time.min(self.limits.time), cancel)?;
        if trial.verdict == Verdict::TimeLimit {
            trial = self.assess(trial.test, trial.run, self.limits.time, cancel)?;
        }
        (trial.verdict != Verdict::TimeLimit).then(|| self.record(trial, cancel)).transpose()
    }

    /// The same trial by an ordinary run. `None` if that comes out differently; there are then no more warm runs.
    pub fn confirm(&self, trial: &Arc<Trial>, cancel: &Cancel) -> Result<Option<Arc<Trial>>> {
        if !trial.run.is_warm {
            return Ok(Some(trial.clone()));
        }
        let again = self.run(trial.test.clone(), self.limits.time, cancel)?;
        let has_one_answer = trial.verdict == Verdict::WrongAnswer && !trial.check.is_by_checker;
        if again.verdict == trial.verdict
            && (!has_one_answer || again.run.output == trial.run.output)
        {
            return Ok(Some(Arc::new(Trial { evidence: trial.evidence.clone(), ..again })));
        }
        self.give_up_warm_runs();
        Ok(None)
    }

    /// As [`Self::run_test`]: warm where that is possible, but a failure is that of an ordinary run.
    pub fn run_surely(&self, test: Test, cancel: &Cancel) -> Result<Arc<Trial>> {
        let trial = self.run_test(|| Ok(test.clone()), Start::Warm, cancel)?;
        let confirmed =
            if trial.has_failed() { self.confirm(&trial, cancel)? } else { Some(trial) };
        confirmed.map_or_else(|| self.run_test(|| Ok(test), Start::Ordinary, cancel), Ok)
    }

    /// Whether ordinary runs pass a spread of the inputs that warm ones have. If not, there are no more warm runs.
    pub fn passes_cold(&self, cancel: &Cancel) -> Result<bool> {
        const SPREAD: usize = 6;
        let mut warm = lock(&self.history).small_passes.clone();
        warm.retain(|trial| trial.run.is_warm);
        // Different answers come from different branches.
        warm.sort_by(|a, b| (&a.run.output, a.size()).cmp(&(&b.run.output, b.size())));
        let count = warm.len().min(SPREAD);
        let fails = |at: usize| {
            let test = warm[at * (warm.len() - 1) / (count - 1).max(1)].test.clone();
            Ok(self.run(test, self.limits.time, cancel)?.has_failed().then_some(()))
        };
        let passes = self.judge.tools.runner.find(count, fails)?.is_none();
        if !passes {
            self.give_up_warm_runs();
        }
        Ok(passes)
    }

    fn give_up_warm_runs(&self) {
        self.warm.iter().for_each(WarmRuns::give_up);
        lock(&self.history).forget_warm();
    }

    /// Tries one more test after a failure. A run that takes far longer than `like` did is of no
    /// use for explaining it, and is cut short.
    pub fn retry(&self, test: Test, like: &Trial, cancel: &Cancel) -> Result<Arc<Trial>> {
        self.retry_by(Start::Warm, test, like, cancel)
    }

    pub fn retry_by(
        &self,
        start: Start,
        test: Test,
        like: &Trial,
        cancel: &Cancel,
    ) -> Result<Arc<Trial>> {
        let time = (10 * like.run.cpu).max(Duration::from_secs(1) / 2).min(self.limits.time);
        let trial = self.run_by(start, test, time, cancel)?;
        Ok(lock(&self.history).keep(trial))
    }

    /// As [`Self::retry`], on an input of our making. `None` if it could be no counterexample.
    pub fn try_input(
        &self,
        input: Vec<u8>,
        like: &Trial,
        cancel: &Cancel,
    ) -> Result<Option<Arc<Trial>>> {
        let test = self.judge.problem.inputs().changed(input, &like.test, cancel);
        let test = self.judge.forgive(test, None)?;
        test.map(|test| self.retry(test, like, cancel)).transpose()
    }

    /// Whether a busy machine, and not the program, may have caused a time verdict.
    fn may_be_slowed_by_others(&self, Trial { run, verdict, .. }: &Trial) -> bool {
        let jobs = self.judge.tools.runner.jobs as u32;
        *verdict == Verdict::TimeLimit
            && match run.end {
                End::CpuCutoff => false,
                // A program that only sleeps has used far less than its share of one core.
                End::WallCutoff => run.cpu * (40 + 2 * jobs) > run.wall,
                _ => true,
            }
    }

    /// One ordinary run within `time`, which leaves no mark in the history.
    pub fn run(&self, test: Test, time: Duration, cancel: &Cancel) -> Result<Trial> {
        self.run_by(Start::Ordinary, test, time, cancel)
    }

    fn run_by(&self, start: Start, test: Test, time: Duration, cancel: &Cancel) -> Result<Trial> {
        let output_bytes = self.judge.options.output_mb.map_or(test.output_limit, |mb| mb << 20);
        let limits = Limits { time, output_bytes, ..self.limits };
        // A limit is for an ordinary run to find.
        if start == Start::Warm
            && let Some(run) = self.execute_warm(&test.input, limits, cancel)?
            && (run.output.len() as u64) < output_bytes
            && let trial = self.assess(test.clone(), run, time, cancel)?
            && !trial.verdict.is_over_a_limit()
        {
            return Ok(trial);
        }
        let early = lock(&self.early).remove(&test.input);
        let run = early.map_or_else(|| self.execute(&test.input, limits, cancel), Ok)?;
        self.assess(test, run, time, cancel)
    }

    fn assess(&self, test: Test, run: Run, time: Duration, cancel: &Cancel) -> Result<Trial> {
        if !run.succeeded() {
            self.program.require_intact()?;
        }
        if let Some(error) = Harness::failure(&run, &test.label()) {
            // An input of our own making that the function cannot be given shows nothing.
            if error.kind == ErrorKind::MissingTool
                || !test.provenance.is_made_up() && !test.provenance.may_be_unfair()
            {
                return Err(error);
            }
            let (verdict, evidence) = (Verdict::Accepted, Evidence::NotChecked);
            let test = Test {
                provenance: Provenance { voucher: Voucher::Nobody, ..test.provenance },
                ..test
            };
            return Ok(Trial {
                test,
                run,
                verdict,
                check: Check::default(),
                evidence,
                stderr: String::new(),
            });
        }
        let resident_kib = self.program.toolchain.resident_mb(self.limits.memory_mb) << 10;
        let mut check = Check::default();
        let verdict = match run.end {
            End::TooMuchOutput => Verdict::OutputLimit,
            End::TooMuchMemory => Verdict::MemoryLimit,
            _ if run.memory_kib > resident_kib => Verdict::MemoryLimit,
            End::CpuCutoff | End::WallCutoff => Verdict::TimeLimit,
            _ if run.cpu > time => Verdict::TimeLimit,
            End::Exited(0) => {
                check = self.check(&test, &run.output, cancel)?;
                if check.is_right { Verdict::Accepted } else { Verdict::WrongAnswer }
            }
            _ if self.program.toolchain.says_out_of_memory(&run.stderr) => Verdict::MemoryLimit,
            _ => Verdict::RuntimeError,
        };
        let stderr =
            if verdict == Verdict::Accepted { String::new() } else { self.program.stderr(&run) };
        // A run that was over a shorter time than the limit may be assessed again.
        let raw = if verdict == Verdict::TimeLimit { run.stderr } else { Vec::new() };
        let evidence =
            if verdict == Verdict::Accepted { Evidence::of_pass(&test) } else { Evidence::Sound };
        Ok(Trial { test, run: Run { stderr: raw, ..run }, verdict, check, evidence, stderr })
    }

    pub fn check(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<Check> {
        let check = self.judge.problem.check(test, output, cancel);
        match test.provenance.is_made_up() {
            true => self.judge.forgive(check, Check { is_right: true, ..Check::default() }),
            false => check,
        }
    }
}

/// The first run of a group is an ordinary one, so that the group's time and memory are those of a whole process.
pub fn start_of(place: usize) -> Start {
    if place == 0 { Start::Ordinary } else { Start::Warm }
}
