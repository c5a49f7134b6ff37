//! From all that the failures have in common to the few conditions that are worth telling.
//!
//! Many conditions hold for every failure by chance. So each is attacked: a failing input is changed,
//! a step at a time, until it no longer meets the condition, and is then run. If that still fails, the
//! condition is gone. Only one that has survived many such inputs is shown.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::facts::{Fact, facts};
use super::messages;
use super::sample::{Sample, is_fresh, tried};
use crate::format::{Blanks, Format};
use crate::inputs::Test;
use crate::judge::Trial;
use crate::program::lock;
use crate::random::Random;
use crate::text::lang::{Count, grouped};
use crate::{Cancel, Result, Text};

const MAX_SHOWN: usize = 2;
const MAX_ROUNDS: usize = 3000;
/// How many changed failures outside a condition must pass; and how many are enough to stop at.
const MIN_ATTACKS: usize = 40;
const ENOUGH_ATTACKS: usize = 100;
const MAX_STEPS: usize = 8;
/// Longer failures are slow to change and to run.
const MAX_ATTACKED_BYTES: usize = 2 << 10;
/// A condition that more of the fresh inputs meet says nothing.
const MAX_SHARE: f64 = 0.9;
/// The most that the chance may be of as many fresh failures all meeting a condition by accident.
const MAX_CHANCE: f64 = 0.02;

pub struct Observed {
    pub message: Text,
    pub values: Vec<String>,
    pub inside: Tally,
    pub outside: Tally,
    fact: Fact,
}

impl Observed {
    /// Where most inputs that meet it pass, it may be no more than a side effect of the true condition.
    pub fn is_telling(&self) -> bool {
        2 * self.inside.failed >= self.inside.total
    }

    pub(super) fn is_met_by(&self, format: &Format, test: &Test) -> bool {
        facts(format, &test.input, &test.expected).is_none_or(|facts| facts.contains(&self.fact))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub failed: usize,
    pub total: usize,
}

#[derive(Default)]
struct Candidate {
    inside: Tally,
    fresh_inside: usize,
    attacks: usize,
    /// How often a walk has found no valid input outside it.
    misses: usize,
}

struct Evidence {
    /// The facts that every failure has.
    candidates: BTreeMap<Fact, Candidate>,
    all: Tally,
    fresh: Tally,
    failures: Vec<Arc<Trial>>,
    passes: Vec<(Arc<Trial>, BTreeSet<Fact>)>,
    seen: HashSet<Vec<u8>>,
}

pub fn survivors(sample: &Sample, time: Duration, cancel: &Cancel) -> Result<Vec<Observed>> {
    let test = &sample.failure.test;
    let start = sample.format.and_then(|it| Some((it, facts(it, &test.input, &test.expected)?)));
    let Some((format, own)) = start else { return Ok(Vec::new()) };
    let candidates = own.into_iter().map(|fact| (fact, Candidate::default())).collect();
    let (all, fresh, failures, passes, seen) = Default::default();
    let mut evidence = Evidence { candidates, all, fresh, failures, passes, seen };
    tried(sample.submission).iter().for_each(|trial| evidence.add(format, trial, false));
    let evidence = Mutex::new(evidence);
    sample.for_at_most(time, MAX_ROUNDS, cancel, |round, cancel| {
        let mut random = Random::new(round as u64);
        let Some((target, start)) = lock(&evidence).next_attack(&mut random) else {
            return Ok(false);
        };
        // A guess's rules make more of the inputs valid, but may also hide a failure.
        let rules = sample.strict.filter(|_| round % 3 != 0);
        let input = walk_out(format, rules, &start.test.input, &target, &mut random);
        let is_new = |input: &Vec<u8>| lock(&evidence).seen.insert(input.clone());
        // Where no few steps lead out of the condition, the search goes on from an input that is outside.
        let input = input.filter(is_new).or_else(|| {
            let outside = lock(&evidence).pass_outside(&target, &mut random)?;
            walk_out(format, rules, &outside.test.input, &target, &mut random).filter(is_new)
        });
        match input.map(|input| sample.run(input, cancel)).transpose()?.flatten() {
            Some(trial) => lock(&evidence).add(format, &trial, true),
            None => lock(&evidence)
                .candidates
                .get_mut(&target)
                .into_iter()
                .for_each(|it| it.misses += 1),
        }
        Ok(true)
    })?;
    Ok(lock(&evidence).conclusions())
}

/// Some walks wander first, so as to reach failures that the generators do not make.
fn walk_out(
    format: &Format,
    rules: Option<&Format>,
    start: &[u8],
    target: &Fact,
    random: &mut Random,
) -> Option<Vec<u8>> {
    let rules = rules.filter(|it| it.check(start, Blanks::Loose).is_ok());
    let keeps_rules = |next: &Vec<u8>| rules.is_none_or(|it| it.check(next, Blanks::Loose).is_ok());
    for _ in 0..4 {
        let (mut input, least) = (start.to_vec(), if random.percent(70) { 0 } else { 2 });
        for step in 0..MAX_STEPS {
            let Some(next) = format.neighbours(&input)?.any(random).filter(keeps_rules) else {
                continue;
            };
            match facts(format, &next, &[]) {
                Some(facts) if step >= least && !facts.contains(target) => return Some(next),
                Some(_) => input = next,
                None => {}
            }
        }
    }
    None
}

fn any<'a, T>(items: &'a [T], random: &mut Random) -> Option<&'a T> {
    items.get(random.between(0, items.len().checked_sub(1)? as u64) as usize)
}

impl Evidence {
    fn add(&mut self, format: &Format, trial: &Arc<Trial>, is_attack: bool) {
        let (has_failed, is_fresh) = (trial.has_failed(), is_fresh(trial));
        let Some(facts) = facts(format, &trial.test.input, &trial.test.expected) else {
            // Nothing can be said of all the failures if one cannot be read.
            return self.candidates.retain(|_, _| !has_failed);
        };
        if trial.verdict.is_over_a_limit() || trial.is_excused() {
            return;
        }
        self.seen.insert(trial.test.input.clone());
        self.all.count(has_failed);
        if is_fresh {
            self.fresh.count(has_failed);
        }
        self.candidates.retain(|fact, candidate| {
            let is_inside = facts.contains(fact);
            if is_inside {
                candidate.inside.count(has_failed);
                candidate.fresh_inside += usize::from(is_fresh);
            }
            candidate.attacks += usize::from(is_attack && !is_inside);
            is_inside || !has_failed
        });
        if !has_failed {
            let facts = facts.into_iter().filter(|it| self.candidates.contains_key(it));
            self.passes.push((trial.clone(), facts.collect()));
        } else if trial.test.input.len() <= MAX_ATTACKED_BYTES {
            self.failures.push(trial.clone());
        }
    }

    /// The one that the fewest inputs meet comes first. A second must rule out inputs that it does not.
    fn best(&self, is_allowed: impl Fn(&Candidate) -> bool) -> Vec<(&Fact, &Candidate)> {
        let is_telling = |(fact, candidate): &(&Fact, &Candidate)| {
            let share = (candidate.fresh_inside + 1) as f64 / (self.fresh.total + 2) as f64;
            let is_rare =
                share < MAX_CHANCE * 5.0 && 2 * candidate.inside.failed >= candidate.inside.total;
            let is_no_chance = is_rare || share.powi(self.fresh.failed as i32) < MAX_CHANCE;
            // Where few inputs fail even inside, passes outside are no evidence.
            let fails_often = 3 * candidate.inside.failed >= candidate.inside.total;
            is_allowed(candidate)
                && (fact.is_about_test_cases() || share <= MAX_SHARE && is_no_chance && fails_often)
        };
        let mut ranked = Vec::from_iter(self.candidates.iter().filter(is_telling));
        ranked.sort_by_key(|(_, candidate)| candidate.fresh_inside);
        let Some(&(first, Candidate { inside, .. })) = ranked.first() else { return ranked };
        let is_enough = 5 * inside.failed >= 4 * inside.total;
        let left = Vec::from_iter(
            self.passes.iter().map(|it| &it.1).filter(|facts| facts.contains(first)),
        );
        let adds = |fact: &Fact| {
            4 * left.iter().filter(|facts| !facts.contains(fact)).count() > left.len()
        };
        ranked
            .into_iter()
            .filter(|(fact, _)| *fact == first || !is_enough && adds(fact))
            .take(MAX_SHOWN)
            .collect()
    }

    fn next_attack(&self, random: &mut Random) -> Option<(Fact, Arc<Trial>)> {
        let best = self.best(|it| it.attacks >= MIN_ATTACKS || it.misses < 3 * MIN_ATTACKS);
        let open = best.into_iter().filter(|(_, it)| it.attacks + it.misses / 4 < ENOUGH_ATTACKS);
        let (target, _) =
            open.min_by_key(|(_, candidate)| candidate.attacks + candidate.misses / 4)?;
        // A short failure is fewer steps from the outside.
        let starts = [(); 2].map(|()| any(&self.failures, random));
        let start = starts.into_iter().flatten().min_by_key(|it| it.test.input.len())?;
        Some((target.clone(), start.clone()))
    }

    fn pass_outside(&self, target: &Fact, random: &mut Random) -> Option<Arc<Trial>> {
        let is_fit = |(trial, facts): &&(Arc<Trial>, BTreeSet<Fact>)| {
            !facts.contains(target) && trial.test.input.len() <= MAX_ATTACKED_BYTES
        };
        any(&Vec::from_iter(self.passes.iter().filter(is_fit)), random).map(|it| it.0.clone())
    }

    fn conclusions(&self) -> Vec<Observed> {
        let observed = |(fact, Candidate { inside, .. }): (&Fact, &Candidate)| {
            let outside = Tally {
                failed: self.all.failed - inside.failed,
                total: self.all.total - inside.total,
            };
            let [failed, others] = [inside.failed, outside.total].map(|it| grouped(it as u64));
            let message =
                messages::fails_where(failed, Count(inside.total, "input"), fact.text(), others);
            Observed {
                message,
                values: fact.names.clone(),
                inside: *inside,
                outside,
                fact: fact.clone(),
            }
        };
        self.best(|it| it.attacks >= MIN_ATTACKS).into_iter().map(observed).collect()
    }
}

impl Tally {
    fn count(&mut self, has_failed: bool) {
        (self.failed, self.total) = (self.failed + usize::from(has_failed), self.total + 1);
    }
}
