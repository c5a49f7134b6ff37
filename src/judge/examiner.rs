//! One program, tried on one problem's tests.

use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::Duration;

use super::Options;
use super::notes::Noticed;
use super::verdict::Verdict;
use crate::problem::{Check, Problem, Test};
use crate::program::{End, Job, Limits, Program, Run, Workshop, lock};
use crate::text::compare::{Comparison, Difference};
use crate::text::error::Result;

/// How much of the trials' data is kept as evidence for a diagnosis.
const MOST_EVIDENCE: usize = 256 << 20;

/// One run on one test, judged.
pub struct Trial {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
    pub check: Check,
    /// The program's standard error, safe to show.
    pub errors: String,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Accepted && !self.test.is_contested
    }

    /// Where the output first parts from the expected one, if it does.
    pub fn difference(&self) -> Option<Difference> {
        match self.check.rule.compare(&self.test.expected, &self.run.output) {
            Comparison::Different(difference) => Some(difference),
            _ => None,
        }
    }

    /// The order in which inputs count as smaller.
    pub fn size(&self) -> (usize, &[u8]) {
        (self.test.input.len(), &self.test.input)
    }
}

pub struct Examiner<'a> {
    pub workshop: &'a Workshop,
    pub problem: &'a dyn Problem,
    pub options: Options,
    pub limits: Limits,
    /// Whether the memory of single runs will be shown.
    pub measures_finely: bool,
    pub noticed: Mutex<Noticed>,
    program: &'a Program,
    /// Trials that ended by themselves, and the bytes that they hold.
    evidence: Mutex<(Vec<Arc<Trial>>, usize)>,
    /// Held shared by every trial, and alone by one that confirms a time verdict.
    machine: RwLock<()>,
}

impl<'a> Examiner<'a> {
    pub fn new(
        workshop: &'a Workshop,
        problem: &'a dyn Problem,
        program: &'a Program,
        options: Options,
    ) -> Result<Self> {
        let budget = problem.prepare()?;
        let usual = program.toolchain.extend(Limits {
            time: budget.time,
            memory_mb: budget.memory_mb,
            ..Limits::roomy(0)
        });
        let memory_mb = options.memory_mb.unwrap_or(usual.memory_mb);
        Ok(Examiner {
            workshop,
            problem,
            options,
            limits: Limits {
                time: options.time.unwrap_or(usual.time),
                memory_mb,
                stack_mb: memory_mb,
                ..usual
            },
            measures_finely: true,
            noticed: Mutex::default(),
            program,
            evidence: Mutex::default(),
            machine: RwLock::default(),
        })
    }

    /// Makes a test and judges the program on it, while other threads may do the same. Returns
    /// `None` if the run was abandoned.
    pub fn judge(
        &self,
        make: impl FnOnce() -> Result<Test>,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Option<Arc<Trial>>> {
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let mut trial = self.run(make()?, self.limits.time, is_abandoned)?;
        drop(shared);
        if self.workshop.jobs > 1 && self.is_doubtful(&trial) {
            let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
            if is_abandoned() {
                return Ok(None);
            }
            trial = self.run(trial.test, self.limits.time, is_abandoned)?;
        }
        if trial.run.end == End::Abandoned {
            return Ok(None);
        }
        lock(&self.noticed).add(&trial);
        Ok(Some(self.keep(trial)))
    }

    /// Tries one more input after a failure. A run that takes far longer than `like` did is of
    /// no use for explaining it, and is cut short.
    pub fn retry(&self, test: Test, like: &Trial) -> Result<Arc<Trial>> {
        let time = (10 * like.run.cpu).max(Duration::from_secs(1) / 2).min(self.limits.time);
        Ok(self.keep(self.run(test, time, &|| false)?))
    }

    /// Whether a busy machine, and not the program, may have caused a time verdict.
    fn is_doubtful(&self, Trial { run, verdict, .. }: &Trial) -> bool {
        *verdict == Verdict::TimeLimit
            && match run.end {
                End::CpuCutoff => false,
                // A program that only sleeps has used far less than its share of one core.
                End::WallCutoff => run.cpu * (40 + 2 * self.workshop.jobs as u32) > run.wall,
                _ => true,
            }
    }

    fn run(&self, test: Test, time: Duration, is_abandoned: &dyn Fn() -> bool) -> Result<Trial> {
        let output_bytes =
            self.options.output_mb.map_or_else(|| self.problem.output_limit(&test), |mb| mb << 20);
        let limits = Limits { time, output_bytes, ..self.limits };
        let run = self.workshop.run(&Job {
            is_abandoned,
            measures_finely: self.measures_finely,
            ..self.program.job(&[], &test.input, limits)
        })?;
        let mut check = Check::default();
        let verdict = match run.end {
            End::TooMuchOutput => Verdict::OutputLimit,
            _ if run.end == End::TooMuchMemory || run.memory_kib > limits.memory_mb << 10 => {
                Verdict::MemoryLimit
            }
            _ if matches!(run.end, End::CpuCutoff | End::WallCutoff) || run.cpu > time => {
                Verdict::TimeLimit
            }
            End::Exited(0) => {
                check = self.problem.check(&test, &run.output)?;
                if check.is_right { Verdict::Accepted } else { Verdict::WrongAnswer }
            }
            _ if self.program.toolchain.says_out_of_memory(&run.errors) => Verdict::MemoryLimit,
            _ => Verdict::RuntimeError,
        };
        let errors =
            if verdict == Verdict::Accepted { String::new() } else { self.program.errors(&run) };
        Ok(Trial { test, run: Run { errors: Vec::new(), ..run }, verdict, check, errors })
    }

    fn keep(&self, trial: Trial) -> Arc<Trial> {
        let trial = Arc::new(trial);
        // Without models to compare them with, right answers are evidence of nothing.
        let is_telling = trial.has_failed() || self.problem.mistakes().is_some();
        if is_telling && !trial.verdict.is_over_a_limit() && !trial.test.is_contested {
            let (trials, bytes) = &mut *lock(&self.evidence);
            let size = size_of::<Trial>()
                + trial.test.input.len()
                + trial.test.expected.len()
                + trial.run.output.len();
            // Small failures are the best evidence, so room is held back for them.
            if *bytes + size
                <= if trial.has_failed() && size < 1 << 16 {
                    2 * MOST_EVIDENCE
                } else {
                    MOST_EVIDENCE
                }
            {
                *bytes += size;
                trials.push(trial.clone());
            }
        }
        trial
    }

    /// Every trial that was kept, smallest input first. An input may come more than once.
    pub fn evidence(&self) -> Vec<Arc<Trial>> {
        let mut trials = lock(&self.evidence).0.clone();
        trials.sort_by(|a, b| a.size().cmp(&b.size()));
        trials
    }
}
