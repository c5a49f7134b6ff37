//! The quick tests that tell whether a change can be left out.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::{Failing, Rejection};
use crate::hint::candidate::{passes_by_luck, with_text};
use crate::hint::probes;
use crate::inputs::Test;
use crate::judge::{Start, Submission, Trial, Verdict, smallest_from};
use crate::program::Stage;
use crate::{Cancel, Result};

/// A test on which the proposal takes longer is left to `confirm`.
const QUICK: Duration = Duration::from_millis(100);
/// A cut may take so many times as long as the proposal, and a little more.
const SLOWDOWN: u32 = 4;
const SPARE_TIME: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub enum Sifted {
    Passes,
    NotBuilt,
    /// It may only have been too slow for the sieve.
    Fails(Arc<Test>),
    Lucky,
}

pub struct Sieve<'a> {
    unchanged: &'a Submission<'a>,
    /// Each with the time that a run may take. The one that has last failed comes first.
    probes: Vec<(Arc<Test>, Duration)>,
    /// Those that are run in a checked build too.
    checked: Vec<Test>,
    known: HashMap<String, Sifted>,
}

impl<'a> Sieve<'a> {
    /// Of tests that the proposal passes.
    pub fn for_proposal(
        failing: &Failing<'a>,
        proposed: &str,
        cancel: &Cancel,
    ) -> Result<std::result::Result<Sieve<'a>, Rejection>> {
        let unchanged = failing.submission;
        let tests = probes::first(unchanged, failing.counterexample, cancel)?;
        let run = |proposal: &Submission| {
            let first = proposal.run_test(|| Ok(tests[0].test.clone()), Start::Ordinary, cancel)?;
            let run = |at: usize| {
                proposal
                    .run_if_quick(tests[at + 1].test.clone(), Start::Warm, QUICK, cancel)
                    .map(Some)
            };
            let ends = |trial: &Option<Arc<Trial>>| trial.as_ref().is_none_or(|it| it.has_failed());
            let others = if first.has_failed() { 0 } else { tests.len() - 1 };
            let others = proposal.judge.tools.runner.map_until(others, &run, &ends)?;
            let mut trials =
                Vec::from_iter([first].into_iter().chain(others.into_iter().flatten()));
            if let Some(trial) = trials.iter().find(|trial| trial.has_failed())
                && let Some(failure) = proposal.confirm(trial, cancel)?
            {
                return Ok(Err(Rejection::Fails(smallest_from(proposal, failure, cancel)?)));
            }
            trials.retain(|trial| trial.verdict == Verdict::Accepted);
            Ok(Ok(Vec::from_iter(trials.iter().map(|trial| probe(trial, proposal)))))
        };
        let probes = with_text(unchanged, proposed, cancel, run)?
            .unwrap_or_else(|said| Err(Rejection::NotBuilt(said)));
        let as_it_is = Sifted::Fails(Arc::new(failing.counterexample.test.clone()));
        let known =
            HashMap::from([(failing.text.into(), as_it_is), (proposed.into(), Sifted::Passes)]);
        Ok(probes.map(|probes| Sieve { unchanged, probes, checked: Vec::new(), known }))
    }

    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.probes.iter().map(|(test, _)| &**test)
    }

    pub fn show_progress(&self, changes: usize) {
        (self.unchanged.judge.tools.progress)(Stage::Cutting { changes });
    }

    /// For a test that a cut has failed. The proposal is rejected if it fails it too.
    pub fn add(
        &mut self,
        test: Test,
        proposed: &str,
        cancel: &Cancel,
    ) -> Result<Option<Rejection>> {
        let run = |proposal: &Submission| {
            let trial = proposal.run_test(|| Ok(test), Start::Ordinary, cancel)?;
            Ok(match trial.has_failed() {
                true => Err(Rejection::Fails(smallest_from(proposal, trial, cancel)?)),
                false => Ok(probe(&trial, proposal)),
            })
        };
        let probe = with_text(self.unchanged, proposed, cancel, run)?
            .unwrap_or_else(|said| Err(Rejection::NotBuilt(said)));
        self.known.retain(|_, sifted| !matches!(sifted, Sifted::Passes));
        Ok(probe.map(|probe| self.probes.insert(0, probe)).err())
    }

    /// The same, for a test that a cut has passed by luck.
    pub fn add_checked(
        &mut self,
        test: Test,
        proposed: &str,
        cancel: &Cancel,
    ) -> Result<Option<Rejection>> {
        let lucky =
            with_text(self.unchanged, proposed, cancel, |it| passes_by_luck(it, &[&test], cancel))?;
        self.known.retain(|_, sifted| !matches!(sifted, Sifted::Passes));
        self.checked.push(test);
        Ok(lucky.ok().flatten().map(|test| Rejection::Lucky(test.input)))
    }

    /// For a test that a cut has passed within the real limit, though not within the sieve's.
    pub fn allow_full_time(&mut self, test: &Test) {
        let limit = self.unchanged.limits.time;
        self.probes
            .iter_mut()
            .filter(|(own, _)| own.input == test.input)
            .for_each(|(_, time)| *time = limit);
        self.known
            .retain(|_, sifted| !matches!(sifted, Sifted::Fails(own) if own.input == test.input));
    }

    pub fn passes(&mut self, text: &str, cancel: &Cancel) -> Result<bool> {
        Ok(matches!(self.sift(text, cancel)?, Sifted::Passes))
    }

    pub fn sift(&mut self, text: &str, cancel: &Cancel) -> Result<Sifted> {
        if let Some(known) = self.known.get(text) {
            return Ok(known.clone());
        }
        cancel.check()?;
        let run = |cut: &Submission| {
            let fails = |at: usize, start| {
                let (test, time) = &self.probes[at];
                let trial = cut.run_if_quick(Test::clone(test), start, *time, cancel)?;
                Ok(trial.is_none_or(|trial| trial.has_failed()).then_some(at))
            };
            // Most cuts fail the first, which is not worth a warm process.
            let mut failed = if self.probes.is_empty() { None } else { fails(0, Start::Ordinary)? };
            if failed.is_none() {
                let others = self.probes.len().saturating_sub(1);
                failed = cut.judge.tools.runner.find(others, |at| fails(at + 1, Start::Warm))?;
            }
            let checked = Vec::from_iter(self.checked.iter().filter(|_| failed.is_none()));
            Ok((failed, passes_by_luck(cut, &checked, cancel)?.is_some()))
        };
        let sifted = match with_text(self.unchanged, text, cancel, run)? {
            Ok((Some(at), _)) => {
                self.probes[..=at].rotate_right(1);
                Sifted::Fails(self.probes[0].0.clone())
            }
            Ok((None, true)) => Sifted::Lucky,
            Ok((None, false)) => Sifted::Passes,
            Err(_) => Sifted::NotBuilt,
        };
        self.known.insert(text.into(), sifted.clone());
        Ok(sifted)
    }
}

fn probe(passed: &Trial, proposal: &Submission) -> (Arc<Test>, Duration) {
    (
        Arc::new(passed.test.clone()),
        (SLOWDOWN * passed.run.cpu + SPARE_TIME).min(proposal.limits.time),
    )
}
