//! The inputs that a pattern is seen in: those that judging has tried, and more of our making.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::format::Format;
use crate::inputs::Mix;
use crate::judge::{Submission, Trial};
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
    !trial.test.provenance.is_made_up()
}

impl Sample<'_> {
    /// `None` if the input is not valid.
    pub fn run(&self, input: Vec<u8>, cancel: &Cancel) -> Result<Option<Arc<Trial>>> {
        self.submission.try_input(input, self.failure, cancel)
    }

    /// Calls `work` until it has been done `count` times or its time is up.
    pub fn for_at_most(
        &self,
        time: Duration,
        count: usize,
        cancel: &Cancel,
        work: impl Fn(usize, &Cancel) -> Result<bool> + Sync,
    ) -> Result<()> {
        let start = Instant::now();
        let (runner, in_time) = (&self.submission.judge.tools.runner, cancel.after(time + GRACE));
        let done = runner.each_while(count, |at| Ok(start.elapsed() < time && work(at, &in_time)?));
        in_time.catch(done).map(drop)
    }

    pub fn add_fresh(&self, time: Duration, cancel: &Cancel) -> Result<()> {
        let judge = self.submission.judge;
        let known = tried(self.submission).iter().filter(|it| is_fresh(it)).count();
        self.for_at_most(
            time,
            FRESH.saturating_sub(known).max(FRESH / 4),
            cancel,
            |round, cancel| {
                let test = judge.problem.inputs().fresh(
                    Mix::Small,
                    (FIRST_SEED, round),
                    MAX_BYTES,
                    cancel,
                );
                if let Some(test) = judge.forgive(test, None)? {
                    self.submission.retry(test, self.failure, cancel)?;
                }
                Ok(true)
            },
        )
    }
}
