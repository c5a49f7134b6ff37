//! Judging an edited source as an ordinary one: on the tests known to be hard, the suite, the
//! `limits` group, and fresh inputs.

use std::collections::{HashSet, VecDeque};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::runners::Original;
use crate::format::shapes::Scale;
use crate::inputs::{LIMITS_GROUP, Mix, Test};
use crate::judge::Start;
use crate::judge::{Submission, Trial, Verdict};
use crate::program::{Code, Key, Stage, lock};
use crate::runtime::Build;
use crate::{Cancel, Result};

/// How many fresh inputs an edit must pass. It gets more while they come quickly.
pub const MIN_FRESH: usize = 200;
const MAX_FRESH: usize = 2000;
const TIME_FOR_MORE: Duration = Duration::from_secs(2);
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
    /// With the test, if the ordinary build has failed one.
    Failed(Option<Box<Test>>),
}

struct Confirmer<'a> {
    unchanged: &'a Submission<'a>,
    edited: Submission<'a>,
    tally: Mutex<Tally>,
    cancel: &'a Cancel<'a>,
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
    /// The last tests that passed quickly.
    quick: VecDeque<Test>,
}

/// `known` are more tests that must pass in time.
pub fn confirm(
    original: Original,
    text: &str,
    counterexample: &Trial,
    known: &[&Test],
    seed: u64,
    cancel: &Cancel,
) -> Result<Confirmation> {
    let Some(program) = original.build(cancel).text(text)? else {
        return Ok(Confirmation::Failed(None));
    };
    let (unchanged, problem) = (original.submission, original.submission.judge.problem);
    let confirmer =
        Confirmer { unchanged, edited: original.edited(program), tally: Mutex::default(), cancel };
    let known = [&[&counterexample.test], known].concat();
    confirmer.run(known.len(), &|at| Ok(Some(known[at].clone())))?;
    lock(&confirmer.tally).allows_slow = counterexample.verdict != Verdict::TimeLimit;
    confirmer.run(problem.suite().cases.len(), &|case| problem.load(case, cancel).map(Some))?;
    let inputs = problem.inputs();
    confirmer.run_at_limits(Scale::Small)?;
    let before = lock(&confirmer.tally).passed;
    confirmer.run_fresh(seed)?;
    let fresh = inputs.has_random_inputs().then(|| lock(&confirmer.tally).passed - before);
    for group in inputs.groups(cancel)?.iter().filter(|group| group.name != LIMITS_GROUP) {
        confirmer.run_made(group.members.len(), &|at| inputs.make(group.members[at], cancel))?;
    }
    confirmer.run_at_limits(Scale::Large)?;
    let Tally { passed, timeouts, failure, quick, .. } =
        std::mem::take(&mut *lock(&confirmer.tally));
    let to_check = Vec::from_iter([&counterexample.test].into_iter().chain(&quick));
    Ok(match failure {
        Some(test) => Confirmation::Failed(Some(Box::new(test))),
        None if passes_by_luck(original, text, &to_check, cancel)? => Confirmation::Failed(None),
        None => Confirmation::Passed(Evidence { passed, fresh, is_still_slow: timeouts > 0 }),
    })
}

/// In C and C++, an edit may only move what a bad index or an unset variable happens to read.
fn passes_by_luck(
    original: Original,
    text: &str,
    tests: &[&Test],
    cancel: &Cancel,
) -> Result<bool> {
    let code = &Code { text: text.into(), ..original.code.clone() };
    let (build, submission) = (Build { code, ..original.build(cancel) }, original.submission);
    let [checked, filled] = [
        build.checked()?,
        (submission.runtime.unset_variables)(build)?.map(|it| it.with(None, 0xFE)),
    ]
    .map(|it| it.map(|it| original.edited(it)));
    let shows_luck = |at: usize| {
        let fault = checked.as_ref().map(|it| it.first_fault(&tests[at].input, cancel));
        let filled = filled.as_ref().map(|it| it.run(tests[at].clone(), it.limits.time, cancel));
        let is_wrong =
            filled.transpose()?.is_some_and(|it| it.has_failed() && !it.verdict.is_over_a_limit());
        Ok((fault.transpose()?.flatten().is_some() || is_wrong).then_some(()))
    };
    Ok(submission.judge.tools.runner.find(tests.len(), shows_luck)?.is_some())
}

/// A round on which the problem's own programs fail is passed over, as a contested test is.
fn unusable() -> Test {
    Test { is_contested: true, ..Test::default() }
}

impl Confirmer<'_> {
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
        if timeouts > 0
            && times_out(&self.edited, time / 8)?
            && times_out(self.unchanged, time / 8)?
        {
            lock(&self.tally).timeouts += 1;
            return Ok(());
        }
        let (verdict, cpu) =
            match self.edited.run_test(|| Ok(test.clone()), Start::Ordinary, cancel) {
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
        } else {
            lock(&self.tally).failure.get_or_insert(test);
        }
        Ok(())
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
