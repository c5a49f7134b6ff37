//! Judging an edited source as an ordinary one: on the tests known to be hard, the suite, the
//! `limits` group, and fresh inputs.

use std::collections::{HashSet, VecDeque};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::candidate::{passes_by_luck, with_text};
use crate::format::shapes::Scale;
use crate::inputs::{LIMITS_GROUP, Mix, Test};
use crate::judge::{Submission, Trial, Verdict};
use crate::program::{Key, Stage, lock};
use crate::{Cancel, Result};

/// How many fresh inputs an edit must pass. It gets more while they come quickly.
pub const MIN_FRESH: usize = 200;
const MAX_FRESH: usize = 2000;
const TIME_FOR_MORE: Duration = Duration::from_secs(1);
/// After this many old inputs in a row, a generator is taken to have no new ones.
const MAX_REPEATS: usize = 100;
/// After this many, a program that is still too slow gets no more of the large tests.
const MAX_LARGE_TIMEOUTS: usize = 3;
/// The checked build is slow, so it repeats only so many tests, and only those that took so little.
const MAX_CHECKED: usize = 128;
const QUICK: Duration = Duration::from_millis(50);

type MakeTest<'a> = &'a (dyn Fn(usize) -> Result<Option<Test>> + Sync);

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
    Failed(Box<Test>),
    /// It passes this test only through undefined behaviour.
    Lucky(Box<Test>),
    NotBuilt,
}

struct Confirmer<'a> {
    unchanged: &'a Submission<'a>,
    edited: &'a Submission<'a>,
    tally: Mutex<Tally>,
    cancel: &'a Cancel<'a>,
}

#[derive(Default)]
struct Tally {
    /// Digests of the inputs that have been run.
    seen: HashSet<String>,
    passed: usize,
    fresh: Option<usize>,
    /// How many inputs in a row had been seen before.
    repeats: usize,
    timeouts: usize,
    /// Whether a time-out that the unchanged program shares is let pass.
    allows_slow: bool,
    failure: Option<Test>,
    /// The last tests that passed quickly.
    quick: VecDeque<Test>,
}

/// `known` are more tests that must pass in time.
pub fn confirm(
    unchanged: &Submission,
    text: &str,
    counterexample: &Trial,
    known: &[&Test],
    seed: u64,
    cancel: &Cancel,
) -> Result<Confirmation> {
    let known = [&[&counterexample.test], known].concat();
    let confirm = |edited: &Submission| loop {
        let confirmer = Confirmer { unchanged, edited, tally: Mutex::default(), cancel };
        let Tally { passed, timeouts, failure, quick, fresh, .. } =
            confirmer.run_all(&known, counterexample.verdict, seed)?;
        if let Some(test) = failure {
            return Ok(Confirmation::Failed(Box::new(test)));
        } else if !edited.passes_cold(cancel)? {
            continue;
        }
        let to_check = Vec::from_iter([&counterexample.test].into_iter().chain(&quick));
        return Ok(match passes_by_luck(edited, &to_check, cancel)? {
            Some(test) => Confirmation::Lucky(Box::new(test)),
            None => Confirmation::Passed(Evidence { passed, fresh, is_still_slow: timeouts > 0 }),
        });
    };
    Ok(with_text(unchanged, text, cancel, confirm)?.unwrap_or(Confirmation::NotBuilt))
}

/// A round on which the problem's own programs fail is passed over, as a contested test is.
fn unusable() -> Test {
    Test { is_contested: true, ..Test::default() }
}

impl Confirmer<'_> {
    /// `verdict` is the unchanged program's.
    fn run_all(self, known: &[&Test], verdict: Verdict, seed: u64) -> Result<Tally> {
        let problem = self.edited.judge.problem;
        let inputs = problem.inputs();
        self.run(known.len(), &|at| Ok(Some(known[at].clone())))?;
        lock(&self.tally).allows_slow = verdict != Verdict::TimeLimit;
        self.run(problem.suite().cases.len(), &|case| problem.load(case, self.cancel).map(Some))?;
        self.run_at_limits(Scale::Small)?;
        for group in inputs.groups(self.cancel)?.iter().filter(|group| group.name != LIMITS_GROUP) {
            self.run_made(group.members.len(), &|at| inputs.make(group.members[at], self.cancel))?;
        }
        let before = lock(&self.tally).passed;
        self.run_fresh(seed)?;
        let fresh = inputs.has_random_inputs().then(|| lock(&self.tally).passed - before);
        self.run_at_limits(Scale::Large)?;
        Ok(Tally { fresh, ..std::mem::take(&mut *lock(&self.tally)) })
    }

    /// Runs tests until one fails, or `make` gives none.
    fn run(&self, count: usize, make: MakeTest) -> Result<()> {
        let is_open = || lock(&self.tally).failure.is_none();
        self.edited.judge.tools.runner.each_while(count, |index| {
            let Some(test) = (if is_open() { make(index)? } else { None }) else {
                return Ok(false);
            };
            if self.is_new(&test) && !test.is_contested {
                self.run_one(test)?;
            }
            Ok(true)
        })
    }

    fn is_new(&self, test: &Test) -> bool {
        let key = Key::of(&[&test.input, &test.flag_set.to_le_bytes()]);
        let mut tally = lock(&self.tally);
        let is_new = tally.seen.insert(key.name());
        tally.repeats = if is_new { 0 } else { tally.repeats + 1 };
        is_new
    }

    fn run_one(&self, test: Test) -> Result<()> {
        let Tally { timeouts, allows_slow, .. } = *lock(&self.tally);
        let (time, cancel) = (self.edited.limits.time, self.cancel);
        let times_out = |program: &Submission, time| match program.run(test.clone(), time, cancel) {
            Err(error) if error.is_about_a_program() => Ok(false),
            trial => trial.map(|trial| trial.verdict == Verdict::TimeLimit),
        };
        // Once both are known to be too slow, a short look tells which inputs are of no use.
        if timeouts > 0 && times_out(self.edited, time / 8)? && times_out(self.unchanged, time / 8)?
        {
            lock(&self.tally).timeouts += 1;
            return Ok(());
        }
        let (verdict, cpu) = match self.edited.run_surely(test.clone(), cancel) {
            Err(error) if error.is_about_a_program() => (Verdict::WrongAnswer, Duration::ZERO),
            Ok(trial) if trial.is_excused() => return Ok(()),
            trial => trial.map(|trial| (trial.verdict, trial.run.cpu))?,
        };
        if verdict == Verdict::Accepted {
            let mut tally = lock(&self.tally);
            tally.passed += usize::from(test.has_answer());
            tally.quick.extend((cpu < QUICK).then_some(test));
            if tally.quick.len() > MAX_CHECKED {
                tally.quick.pop_front();
            }
            (self.edited.judge.tools.progress)(Stage::Confirming { passed: tally.passed });
        } else if verdict == Verdict::TimeLimit && allows_slow && times_out(self.unchanged, time)? {
            lock(&self.tally).timeouts += 1;
        } else if verdict.is_over_a_limit() || self.references_agree_on(&test)? {
            lock(&self.tally).failure.get_or_insert(test);
        }
        Ok(())
    }

    /// A fresh input on which they do not is held against nobody.
    fn references_agree_on(&self, test: &Test) -> Result<bool> {
        let judge = self.edited.judge;
        judge.forgive(judge.problem.cross_check(test, self.cancel).map(|_| true), false)
    }

    /// As [`Self::run`], but an input that cannot be made is passed over, and time-outs soon end it.
    fn run_made(&self, count: usize, make: MakeTest) -> Result<()> {
        let before = lock(&self.tally).timeouts;
        let is_worthwhile = || lock(&self.tally).timeouts < before + MAX_LARGE_TIMEOUTS;
        self.run(count, &|at| match is_worthwhile() {
            true => Ok(Some(self.edited.judge.forgive(make(at), None)?.unwrap_or_else(unusable))),
            false => Ok(None),
        })
    }

    fn run_at_limits(&self, scale: Scale) -> Result<()> {
        if lock(&self.tally).failure.is_some() {
            return Ok(());
        }
        let tests = self.edited.judge.problem.inputs().at_limits(scale, usize::MAX, self.cancel)?;
        self.run_made(tests.len(), &|at| Ok(Some(tests[at].clone())))
    }

    /// A generator's inputs are often all tiny, so some of these are of medium size.
    fn run_fresh(&self, seed: u64) -> Result<()> {
        let judge = self.edited.judge;
        let start = Instant::now();
        let Tally { passed: before, timeouts: slow_before, .. } = *lock(&self.tally);
        lock(&self.tally).repeats = 0;
        self.run(MAX_FRESH, &|round| {
            let Tally { passed, repeats, timeouts, .. } = *lock(&self.tally);
            let is_enough = passed - before >= MIN_FRESH && start.elapsed() > TIME_FOR_MORE;
            if is_enough || repeats >= MAX_REPEATS {
                return Ok(None);
            }
            let is_slow = timeouts >= slow_before + MAX_LARGE_TIMEOUTS;
            let mix = if is_slow { Mix::Usual } else { Mix::Varied };
            let test = judge.problem.inputs().fresh(mix, (seed, round), usize::MAX, self.cancel);
            Ok(Some(judge.forgive(test, None)?.unwrap_or_else(unusable)))
        })
    }
}
