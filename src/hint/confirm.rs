//! Judging an edited source as an ordinary one: on the tests known to be hard, the suite, the
//! `limits` group, and fresh inputs.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::screen::Bench;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::{Submission, Verdict};
use crate::problem::{Generator, LimitTests, Scale, Test};
use crate::program::{Key, Stage, Variant, lock};

/// How many fresh inputs an edit must pass. It gets more while they come quickly.
pub const MIN_FRESH: usize = 200;
const MAX_FRESH: usize = 2000;
const TIME_FOR_MORE: Duration = Duration::from_secs(2);
/// After this many old inputs in a row, a generator is taken to have no new ones.
const MAX_REPEATS: usize = 100;
/// After this many, a program that is still too slow gets no more of the large tests.
const MAX_LARGE_TIMEOUTS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    /// Different inputs.
    pub passed: usize,
    /// How many of them were fresh. `None` if the problem cannot make any.
    pub fresh: Option<usize>,
    /// Whether it ran out of time on inputs on which the unchanged program does too.
    pub is_still_slow: bool,
}

pub enum Confirmation {
    Passed(Evidence),
    /// With the test, unless it did not compile.
    Failed(Option<Box<Test>>),
}

struct Exam<'a> {
    unchanged: &'a Submission<'a>,
    edited: Submission<'a>,
    tally: Mutex<Tally>,
}

#[derive(Default)]
struct Tally {
    /// Digests of the inputs that have been run.
    seen: HashSet<String>,
    passed: usize,
    /// How many inputs in a row had been seen before.
    repeats: usize,
    timeouts: usize,
    /// Whether a time-out that the unchanged program shares is let pass.
    allows_slow: bool,
    failure: Option<Test>,
}

/// `verdict` is the unchanged program's, and `known` are tests that must pass in time.
pub fn confirm(
    bench: Bench,
    text: &str,
    (verdict, known): (Verdict, &[&Test]),
    seed: u64,
    cancel: &Cancel,
) -> Result<Confirmation> {
    let built = bench.builder.build(&bench.code.edited(text), &Variant::PLAIN, cancel)?;
    let Some(program) = built.ready() else { return Ok(Confirmation::Failed(None)) };
    let (unchanged, problem) = (bench.submission, bench.submission.judge.problem);
    let exam = Exam { unchanged, edited: unchanged.with(program), tally: Mutex::default() };
    exam.run(known.len(), |at| Ok(Some(known[at].clone())), None, cancel)?;
    lock(&exam.tally).allows_slow = verdict != Verdict::TimeLimit;
    exam.run(
        problem.suite().cases.len(),
        |case| problem.load(case, cancel).map(Some),
        None,
        cancel,
    )?;
    let limits = problem.limit_tests(cancel)?;
    exam.run_limits(limits.as_deref(), Scale::Small, cancel)?;
    let generator = problem.generator().ok();
    let fresh = generator.map(|generator| exam.run_fresh(generator, seed, cancel)).transpose()?;
    exam.run_limits(limits.as_deref(), Scale::Large, cancel)?;
    let Tally { passed, timeouts, failure, .. } = std::mem::take(&mut *lock(&exam.tally));
    Ok(match failure {
        Some(test) => Confirmation::Failed(Some(Box::new(test))),
        None => Confirmation::Passed(Evidence { passed, fresh, is_still_slow: timeouts > 0 }),
    })
}

impl Exam<'_> {
    /// Runs tests until one fails, or `make` gives none. A failure on `group` counts if undisputed.
    fn run(
        &self,
        count: usize,
        make: impl Fn(usize) -> Result<Option<Test>> + Sync,
        group: Option<&dyn LimitTests>,
        cancel: &Cancel,
    ) -> Result<()> {
        let is_open = || lock(&self.tally).failure.is_none();
        self.edited.judge.tools.runner.in_parallel(count, |index| {
            let Some(test) = (if is_open() { make(index)? } else { None }) else {
                return Ok(false);
            };
            if self.is_new(&test) && !test.is_contested {
                self.run_one(test, group, cancel)?;
            }
            Ok(true)
        })
    }

    fn is_new(&self, test: &Test) -> bool {
        let mut key = Key::default();
        key.add(&test.input);
        key.add(test.flag_set.to_le_bytes());
        let mut tally = lock(&self.tally);
        let is_new = tally.seen.insert(key.name());
        tally.repeats = if is_new { 0 } else { tally.repeats + 1 };
        is_new
    }

    fn run_one(&self, test: Test, group: Option<&dyn LimitTests>, cancel: &Cancel) -> Result<()> {
        // Once it is known to be too slow, only its answers are of interest.
        let is_slow = lock(&self.tally).timeouts > 0;
        let time = self.edited.limits.time / if is_slow { 8 } else { 1 };
        let verdict = match is_slow {
            true => self.edited.run(test.clone(), time, cancel).map(|trial| trial.verdict),
            false => self.edited.run_test(|| Ok(test.clone()), cancel).map(|trial| trial.verdict),
        };
        let verdict = match verdict {
            Err(error) if error.is_about_a_program() => Verdict::WrongAnswer,
            verdict => verdict?,
        };
        let could_be_excused = verdict == Verdict::TimeLimit && lock(&self.tally).allows_slow;
        if verdict == Verdict::Accepted {
            let mut tally = lock(&self.tally);
            tally.passed += 1;
            (self.edited.judge.tools.progress)(Stage::Confirming { passed: tally.passed });
        } else if could_be_excused
            && self.unchanged.run(test.clone(), time / 2, cancel)?.verdict == Verdict::TimeLimit
        {
            lock(&self.tally).timeouts += 1;
        } else if group.map_or(Ok(true), |group| group.is_undisputed(&test, cancel))? {
            lock(&self.tally).failure.get_or_insert(test);
        }
        Ok(())
    }

    fn run_limits(
        &self,
        group: Option<&dyn LimitTests>,
        scale: Scale,
        cancel: &Cancel,
    ) -> Result<()> {
        let Some(group) = group.filter(|_| lock(&self.tally).failure.is_none()) else {
            return Ok(());
        };
        let (tests, before) = (group.tests(scale, cancel)?.0, lock(&self.tally).timeouts);
        let next = |at: usize| {
            let is_worthwhile = lock(&self.tally).timeouts < before + MAX_LARGE_TIMEOUTS;
            Ok(is_worthwhile.then(|| tests[at].clone()))
        };
        self.run(tests.len(), next, Some(group), cancel)
    }

    /// Returns how many inputs passed that had not been seen.
    fn run_fresh(&self, generator: &dyn Generator, seed: u64, cancel: &Cancel) -> Result<usize> {
        let (start, before) = (Instant::now(), lock(&self.tally).passed);
        lock(&self.tally).repeats = 0;
        let next = |round: usize| {
            let Tally { passed, repeats, .. } = *lock(&self.tally);
            let is_enough = passed - before >= MIN_FRESH && start.elapsed() > TIME_FOR_MORE;
            if is_enough || repeats >= MAX_REPEATS {
                return Ok(None);
            }
            // A round on which the problem's own programs fail is passed over, as a contested one is.
            let unusable = Test { is_contested: true, ..Test::default() };
            self.edited.judge.forgive(generator.generate(seed, round, cancel), unusable).map(Some)
        };
        self.run(MAX_FRESH, next, None, cancel)?;
        Ok(lock(&self.tally).passed - before)
    }
}
