//! The search: single edits, the likeliest first; then a second edit after those that helped most;
//! then, with more patience, the edits that were cut short.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::confirm::{Confirmation, Evidence, confirm};
use super::edits::{self, Edit};
use super::probes::{self, Probe, Probes};
use super::round::{self, Round, Sifted};
use super::runners::{Batch, Coverage, Method, Original};
use super::{debug_output, messages};
use crate::inputs::Test;
use crate::judge::{Trial, Verdict};
use crate::program::{Stage, lock};
use crate::syntax::Outline;
use crate::{Cancel, Result};

/// How many of the edits that help are given a second.
const MAX_PARTIAL: usize = 4;
/// How many times likelier an edit is on a line that the wrong output came from.
const ORIGIN_WEIGHT: f64 = 8.0;
const MORE_PATIENCE: [u32; 2] = [8, 64];

pub struct EditSearch<'a> {
    pub original: Original<'a>,
    pub counterexample: &'a Trial,
    pub seed: u64,
    pub cancel: &'a Cancel<'a>,
    pub tried: AtomicUsize,
    pub is_confirming: AtomicBool,
    /// Tests on which an edit has failed after it had passed the probes.
    pub killers: Mutex<Vec<Arc<Probe>>>,
}

pub struct Found {
    pub text: String,
    pub evidence: Evidence,
}

/// The edits of a round that may be worth more work.
#[derive(Default)]
struct Leftovers {
    /// With how many probes each still fails.
    partial: Vec<(usize, Edit)>,
    cut_off: Vec<Edit>,
}

/// One pass over some of a text's edits.
struct Pass<'a> {
    round: &'a Round<'a>,
    text: &'a str,
    patience: u32,
    is_second: bool,
}

impl EditSearch<'_> {
    /// An `Unavailable` error says why no edit could be tried.
    pub fn run(&self, outline: &Outline) -> Result<Option<Found>> {
        self.show_progress();
        let probes = probes::first(self.original.submission, self.counterexample, self.cancel)?;
        let Some((method, round)) = self.first_round(outline, &probes)? else {
            return Err(messages::failure_does_not_recur());
        };
        if let Some(text) = debug_output::without(&round, outline, self.cancel)? {
            let failures = probes::failures(self.original.submission);
            let known = Vec::from_iter(failures.iter().map(|it| &it.test));
            let test = match confirm(
                self.original.submission,
                &text,
                self.counterexample,
                &known,
                self.seed,
                self.cancel,
            )? {
                Confirmation::Passed(evidence) => return Ok(Some(Found { text, evidence })),
                Confirmation::Failed(test) | Confirmation::Lucky(test) => Some(Probe::new(*test)),
                Confirmation::NotBuilt => None,
            };
            let outline = Outline::of(&text, outline.syntax);
            let probes = Vec::from_iter(test.into_iter().chain(probes));
            if let Some(round) = self.round(&outline, method, &probes)? {
                return self.search(&round, &outline, method);
            }
        }
        self.search(&round, outline, method)
    }

    fn search(&self, round: &Round, outline: &Outline, method: Method) -> Result<Option<Found>> {
        let pass = |patience| Pass { round, text: outline.text, patience, is_second: false };
        let mut left = Leftovers::default();
        let mut found = self.try_all(&pass(1), self.edits(round, outline)?, &mut left)?;

        left.partial.sort_by_key(|(failures, _)| *failures);
        for (_, first) in left.partial.iter().take(MAX_PARTIAL) {
            if found.is_none() {
                let probes = round.baselines.iter().map(|baseline| baseline.probe.clone());
                let probes: Vec<_> = lock(&self.killers).iter().cloned().chain(probes).collect();
                let text = first.apply(outline.text);
                found = self.try_second(&Outline::of(&text, outline.syntax), method, &probes)?;
            }
        }
        for patience in MORE_PATIENCE {
            if found.is_none() {
                let again = std::mem::take(&mut left.cut_off);
                found = self.try_all(&pass(patience), again, &mut left)?;
            }
        }
        Ok(found)
    }

    /// With the fastest runner that shows the program's failure.
    fn first_round<'a>(
        &'a self,
        outline: &'a Outline,
        probes: &Probes,
    ) -> Result<Option<(Method, Round<'a>)>> {
        let Trial { verdict, run, .. } = self.counterexample;
        for method in Method::all_for(&self.original.editing.batching, run.cpu) {
            let Some(round) = self.round(outline, method, probes)? else { continue };
            let has_printed = round.baselines.iter().any(|baseline| baseline.time.is_some());
            if has_printed || *verdict != Verdict::WrongAnswer {
                return Ok(Some((method, round)));
            }
        }
        Ok(None)
    }

    fn round<'a>(
        &'a self,
        outline: &'a Outline,
        method: Method,
        probes: &Probes,
    ) -> Result<Option<Round<'a>>> {
        let Some(edit_runner) = method.open(self.original, outline, self.cancel)? else {
            return Ok(None);
        };
        Round::new(self.original, edit_runner, probes, self.unchanged_time(), self.cancel)
    }

    /// How long the unchanged text may take on a probe.
    fn unchanged_time(&self) -> Duration {
        let Trial { verdict, run, .. } = self.counterexample;
        let own = if *verdict == Verdict::TimeLimit { Duration::ZERO } else { run.cpu };
        (5 * own).max(Duration::from_millis(300)).min(self.original.submission.limits.time)
    }

    /// Those that could change the failing run.
    fn edits(&self, round: &Round, outline: &Outline) -> Result<Vec<Edit>> {
        let failing = &round.baselines[0].probe.test;
        let Coverage { unreached, origin } =
            round.edit_runner.coverage(failing, self.unchanged_time(), self.cancel)?;
        let mut edits =
            edits::all(outline, &String::from_utf8_lossy(&failing.expected), self.cancel)?;
        edits.retain(|edit| {
            edit.fragment(outline).is_none_or(|fragment| !unreached.contains(&fragment))
        });
        for edit in &mut edits {
            let line = 1 + outline.text[..edit.splices[0].0.start].matches('\n').count();
            edit.chance *= if origin.contains(&line) { ORIGIN_WEIGHT } else { 1.0 };
        }
        edits.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Ok(edits)
    }

    fn try_second(
        &self,
        outline: &Outline,
        method: Method,
        probes: &Probes,
    ) -> Result<Option<Found>> {
        let Some(round) = self.round(outline, method, probes)? else { return Ok(None) };
        let pass = Pass { round: &round, text: outline.text, patience: 1, is_second: true };
        self.try_all(&pass, self.edits(&round, outline)?, &mut Leftovers::default())
    }

    /// Sifts a batch on every core, and then has their survivors confirmed.
    fn try_all(
        &self,
        pass: &Pass,
        edits: Vec<Edit>,
        left: &mut Leftovers,
    ) -> Result<Option<Found>> {
        let (runner, edit_runner) =
            (&self.original.submission.judge.tools.runner, &pass.round.edit_runner);
        let mut groups = edit_runner.group(edits);
        let chance = |group: &[Edit]| {
            group.iter().map(|edit| edit.chance).sum::<f64>() / edit_runner.cost(group.len())
        };
        groups.sort_by(|a, b| chance(b).total_cmp(&chance(a)));
        let mut next = 0;
        while next < groups.len() {
            let sift = |index| {
                let edits: &Vec<_> = &groups[next + index];
                let batch = edit_runner.build(edits, self.cancel)?;
                let Pass { round, patience, is_second, .. } = *pass;
                let sifted = round.sift(&*batch, edits.len(), patience, !is_second, self.cancel)?;
                // A patient pass runs the same edits again.
                self.tried.fetch_add(if pass.patience == 1 { sifted.ran } else { 0 }, Relaxed);
                self.show_progress();
                let has_survivor = sifted.failures.values().any(|failures| *failures == 0);
                Ok(Some((has_survivor.then_some(batch), sifted)))
            };
            let done =
                runner.map_until(groups.len() - next, &sift, &|(batch, _)| batch.is_some())?;
            for (batch, Sifted { failures, cut_off, .. }) in done {
                let edits = &groups[next];
                next += 1;
                left.cut_off.extend(cut_off.into_iter().map(|member| edits[member].clone()));
                // Of `a <= b` and `a < b + 1`, the smaller change is the better hint.
                let mut failures = Vec::from_iter(failures);
                failures.sort_by_cached_key(|(member, _)| edits[*member].size(pass.text));
                for (member, failures) in failures {
                    let text = edits[member].apply(pass.text);
                    if let (0, Some(batch)) = (failures, &batch)
                        && let Some(evidence) = self.confirm(&text, &**batch, member)?
                    {
                        return Ok(Some(Found { text, evidence }));
                    }
                    left.partial.push((failures.max(1), edits[member].clone()));
                }
            }
        }
        Ok(None)
    }

    fn confirm(&self, text: &str, batch: &dyn Batch, member: usize) -> Result<Option<Evidence>> {
        let killers = lock(&self.killers).clone();
        for killer in &killers {
            if !round::passes(self.original, batch, member, &killer.test, self.cancel)? {
                return Ok(None);
            }
        }
        let failures = probes::failures(self.original.submission);
        let known: Vec<&Test> =
            killers.iter().map(|it| &it.test).chain(failures.iter().map(|it| &it.test)).collect();
        // Each confirmation gets inputs that no earlier one has seen.
        let seed = self.seed + (killers.len() as u64) * 10_000;
        self.is_confirming.store(true, Relaxed);
        let confirmation = confirm(
            self.original.submission,
            text,
            self.counterexample,
            &known,
            seed,
            self.cancel,
        )?;
        self.is_confirming.store(false, Relaxed);
        self.show_progress();
        Ok(match confirmation {
            Confirmation::Passed(evidence) => Some(evidence),
            Confirmation::Failed(test) => {
                lock(&self.killers).push(Probe::new(*test));
                None
            }
            Confirmation::Lucky(_) | Confirmation::NotBuilt => None,
        })
    }

    fn show_progress(&self) {
        let tried = self.tried.load(Relaxed);
        (self.original.submission.judge.tools.progress)(Stage::Editing { tried });
    }
}
