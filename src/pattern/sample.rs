//! The inputs that a pattern is seen in: those that judging has tried, and more of our making.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crate::format::Format;
use crate::judge::{Submission, Trial};
use crate::problem::{Origin, Reference, Test};
use crate::program::lock;
use crate::{Cancel, Result};

const MAX_BYTES: usize = 64 << 10;
/// So many inputs should owe nothing to a failure.
const FRESH: usize = 200;
/// How long a run that has begun may go on after its time is up.
const GRACE: Duration = Duration::from_millis(200);
const FIRST_SEED: u64 = 1000;

pub struct Sample<'a> {
    pub submission: &'a Submission<'a>,
    pub reference: &'a dyn Reference,
    pub failure: &'a Arc<Trial>,
    /// Without its rules, and with them.
    pub format: Option<&'a Format>,
    pub strict: Option<&'a Format>,
}

/// Each input once, with an answer, and the smallest first.
pub fn tried(submission: &Submission) -> Vec<Arc<Trial>> {
    let history = lock(&submission.history);
    let mut trials = [history.trials(), history.small_passes.clone()].concat();
    trials.retain(|trial| trial.test.input.len() <= MAX_BYTES && !trial.test.is_contested);
    trials.sort_by(|a, b| {
        (a.size(), !a.has_failed(), !is_fresh(a)).cmp(&(b.size(), !b.has_failed(), !is_fresh(b)))
    });
    trials.dedup_by(|a, b| a.size() == b.size());
    trials
}

/// Whether it was made with no regard to any failure.
pub fn is_fresh(trial: &Trial) -> bool {
    !matches!(trial.test.origin, Origin::MadeUp) || trial.test.name == FRESH_NAME
}

const FRESH_NAME: &str = "random";

impl Sample<'_> {
    /// `None` if the input is not valid.
    pub fn run(&self, input: Vec<u8>, cancel: &Cancel) -> Result<Option<Arc<Trial>>> {
        self.submission.try_input(input, self.reference, self.failure, cancel)
    }

    /// Calls `work` until it has been done `count` times or its time is up.
    pub fn for_at_most(
        &self,
        time: Duration,
        count: usize,
        cancel: &Cancel,
        work: impl Fn(usize, &Cancel) -> Result<bool> + Sync,
    ) -> Result<()> {
        // What a unit test sees must not depend on how busy the machine is.
        let (start, time) = (Instant::now(), if cfg!(test) { 20 * time } else { time });
        let (runner, in_time) = (&self.submission.judge.tools.runner, cancel.after(time + GRACE));
        let done = runner.each_while(count, |at| Ok(start.elapsed() < time && work(at, &in_time)?));
        in_time.catch(done).map(drop)
    }

    /// The format's inputs and the problem's generator take turns, since each has its blind spots.
    pub fn add_fresh(&self, time: Duration, cancel: &Cancel) -> Result<()> {
        let (judge, known) = (self.submission.judge, tried(self.submission));
        let seen = HashSet::<_>::from_iter(known.iter().map(|trial| &trial.test.input));
        let missing = FRESH.saturating_sub(known.iter().filter(|it| is_fresh(it)).count());
        let (generator, invalid) = (judge.problem.generator().ok(), AtomicUsize::new(0));
        self.for_at_most(time, missing.max(FRESH / 2), cancel, |round, cancel| {
            let seed = FIRST_SEED + round as u64;
            // Where most of the format's inputs are of no use, the generator takes more turns.
            let is_formats_turn = round % 4 != 3 && 3 * invalid.load(Relaxed) < round + 12;
            let format = self.strict.filter(|_| is_formats_turn || generator.is_none());
            let made = format.and_then(|it| it.small(seed).ok());
            let test = match (made, generator) {
                (Some(made), _) if seen.contains(&made.input) => Ok(None),
                (Some(made), _) => {
                    self.reference.test_if_valid(made.input, &self.failure.test, cancel)
                }
                (_, Some(generator)) => {
                    generator.generate_within(FIRST_SEED, round, MAX_BYTES, cancel)
                }
                _ => return Ok(false),
            };
            if let Some(test) =
                test.or_else(|it| if it.is_about_a_program() { Ok(None) } else { Err(it) })?
            {
                self.submission.retry(
                    Test { name: FRESH_NAME.into(), ..test },
                    self.failure,
                    cancel,
                )?;
            } else {
                invalid.fetch_add(1, Relaxed);
            }
            Ok(true)
        })
    }
}
