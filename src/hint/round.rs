//! Sifting the edits of one text: the user's own, or that with a first edit made.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::edits::Edit;
use super::probes::Probe;
use super::runners::{Batch, EditRunner, Original, Outcome};
use crate::inputs::Test;
use crate::{Cancel, Result};

/// No more probes are taken on once the unchanged text has spent this long on them.
const PROBING_TIME: Duration = Duration::from_millis(1200);
/// An edit may take this many times as long as the unchanged text, and a little more.
const SLOWDOWN: u32 = 3;
const SPARE_TIME: Duration = Duration::from_millis(15);

/// How the unchanged text did on a probe.
#[derive(Clone)]
pub struct Baseline {
    pub probe: Arc<Probe>,
    pub fails: bool,
    /// `None` unless it ran to its end.
    pub time: Option<Duration>,
}

pub struct Round<'a> {
    pub original: Original<'a>,
    pub edit_runner: Box<dyn EditRunner + 'a>,
    /// The first is the smallest that fails, and every edit must pass it.
    pub baselines: Vec<Baseline>,
}

/// What has become of a batch's members. Those that are not named are of no use.
#[derive(Default)]
pub struct Sifted {
    /// With how many probes each fails, which is fewer than the unchanged text does.
    pub failures: BTreeMap<usize, usize>,
    pub cut_off: Vec<usize>,
    pub ran: usize,
}

impl<'a> Round<'a> {
    /// `None` if the unchanged text fails no probe with this runner. Each run may take `time`.
    pub fn new(
        original: Original<'a>,
        edit_runner: Box<dyn EditRunner + 'a>,
        probes: &[Arc<Probe>],
        time: Duration,
        cancel: &Cancel,
    ) -> Result<Option<Round<'a>>> {
        let unchanged = edit_runner.build(&[Edit::default()], cancel)?;
        let (mut baselines, mut start) = (Vec::<Baseline>::new(), None::<Instant>);
        for probe in probes {
            let is_late = start.is_some_and(|start| start.elapsed() > PROBING_TIME);
            if is_late && baselines.iter().any(|baseline| baseline.fails) {
                break;
            }
            let mut record = |_, outcome| {
                let fails = !is_right(original, &probe.test, &outcome, cancel)?;
                let time = if let Outcome::Printed(_, time) = outcome { Some(time) } else { None };
                baselines.push(Baseline { probe: probe.clone(), fails, time });
                Ok(())
            };
            unchanged.run(&[0], (&probe.test, time), &mut record, cancel)?;
            start.get_or_insert_with(Instant::now);
        }
        drop(unchanged);
        let failing = baselines.iter().enumerate().filter(|(_, baseline)| baseline.fails);
        let smallest = failing.min_by_key(|(_, baseline)| baseline.probe.test.input.len());
        let Some((smallest, _)) = smallest else { return Ok(None) };
        baselines.swap(0, smallest);
        Ok(Some(Round { original, edit_runner, baselines }))
    }

    /// How long an edit may take on a probe. `patience` multiplies it.
    pub fn time_for(&self, baseline: &Baseline, patience: u32) -> Duration {
        let mut times: Vec<_> = self.baselines.iter().filter_map(|other| other.time).collect();
        times.sort();
        let own = baseline.time.max(times.get(times.len() / 2).copied()).unwrap_or_default();
        ((SLOWDOWN * own + SPARE_TIME) * patience).min(self.original.submission.limits.time)
    }

    /// Runs the members on the first probe, and the survivors on those that have killed the most.
    /// With `keeps_partial`, those that only reduce the failures survive too.
    pub fn sift(
        &self,
        batch: &dyn Batch,
        members: usize,
        patience: u32,
        keeps_partial: bool,
        cancel: &Cancel,
    ) -> Result<Sifted> {
        let mut order = Vec::from_iter(&self.baselines);
        order[1..].sort_by_cached_key(|baseline| Reverse(baseline.probe.kills.load(Relaxed)));
        // Where the counterexample is slow, a quick test that passes today weeds out most edits first.
        let is_slow = |it: &Baseline| self.time_for(it, patience) > 10 * SPARE_TIME * patience;
        let quick =
            order.iter().position(|it| !it.fails && !is_slow(it)).filter(|_| is_slow(order[0]));
        order[..=quick.unwrap_or(0)].rotate_right(1);

        let own_failures = order.iter().filter(|baseline| baseline.fails).count();
        let max_failures = if keeps_partial { own_failures - 1 } else { 0 };
        let failures = (0..members).map(|member| (member, 0)).collect();
        let mut sifted = Sifted { failures, ran: members, cut_off: Vec::new() };
        let mut has_broken = vec![false; members];
        for baseline in order {
            let (test, is_first) =
                (&baseline.probe.test, std::ptr::eq(baseline, &self.baselines[0]));
            let alive = Vec::from_iter(sifted.failures.keys().copied());
            let mut record = |member: usize, outcome| {
                if is_right(self.original, test, &outcome, cancel)? {
                    return Ok(());
                }
                let failures = sifted.failures.remove(&member).unwrap_or_default() + 1;
                // Mending one slip may uncover another on a test that passed by luck, but seldom on two.
                let breaks_two =
                    !baseline.fails && std::mem::replace(&mut has_broken[member], true);
                match outcome {
                    Outcome::NotBuilt => sifted.ran -= 1,
                    Outcome::CutOff => sifted.cut_off.push(member),
                    _ if is_first || breaks_two || failures > max_failures => {
                        baseline.probe.kills.fetch_add(1, Relaxed);
                    }
                    _ => _ = sifted.failures.insert(member, failures),
                }
                Ok(())
            };
            batch.run(&alive, (test, self.time_for(baseline, patience)), &mut record, cancel)?;
        }
        Ok(sifted)
    }
}

fn is_right(original: Original, test: &Test, outcome: &Outcome, cancel: &Cancel) -> Result<bool> {
    let Outcome::Printed(output, _) = outcome else { return Ok(false) };
    original.is_right(test, output, cancel)
}

/// Whether a member passes one more test, in as much time as the judge would give it.
pub fn passes(
    original: Original,
    batch: &dyn Batch,
    member: usize,
    test: &Test,
    cancel: &Cancel,
) -> Result<bool> {
    let mut has_passed = false;
    let mut record =
        |_, outcome| is_right(original, test, &outcome, cancel).map(|it| has_passed = it);
    batch.run(&[member], (test, original.submission.limits.time), &mut record, cancel)?;
    Ok(has_passed)
}
