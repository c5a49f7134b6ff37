//! Telling a problem's known mistakes from the program's behaviour. The source is never read.
//!
//! Every combination of a problem's known mistakes is a model. Models that differ from the program
//! on any input are ruled out. Further inputs are then chosen to refute the simplest one left: those
//! on which it differs from a rival, and those on which each of its faults shows. Only a model that
//! survives all of them is named.

mod candidates;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use self::candidates::{Candidate, Candidates, Observation};
use super::output_shape::{OutputShape, Vocabulary};
use super::wrong_output::of_shape;
use super::{context::Context, finding::Finding, messages};
use crate::judge::{Submission, Trial};
use crate::problem::mistakes::{Cause, Mistakes, Prediction, Simulator};
use crate::program::lock;
use crate::text::lang::grouped;
use crate::{Cancel, Result};

/// How many of the probes are run whichever models are left, and on how many each fault must show.
const ROUTINE_PROBES: usize = 32;
const OBSERVATIONS_PER_FAULT: usize = 4;
/// Probes are chosen against only this many of the simplest rivals. A fault that hides all
/// others leaves tens of thousands that no input can tell apart.
const MAX_RIVALS: usize = 2000;
/// A model that cannot be confirmed in this time is not named.
const MAX_TIME: Duration = Duration::from_secs(30);
/// Only the best model is run on inputs longer than this.
const LARGE_INPUT: usize = 32 << 10;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, failure)) = context.plain_failure() else { return Ok(Vec::new()) };
    match submission.judge.problem.expertise().mistakes {
        Some(mistakes) if !failure.verdict.is_over_a_limit() => {
            let time = if failure.is_always_slow() { MAX_TIME / 10 } else { MAX_TIME };
            let is_single_input = context.report.is_single_input;
            by_models(submission, mistakes, failure, is_single_input, &cancel.after(time))
        }
        _ => Ok(Vec::new()),
    }
}

fn by_models(
    submission: &Submission,
    mistakes: &Mistakes,
    failure: &Trial,
    is_single_input: bool,
    cancel: &Cancel,
) -> Result<Vec<Finding>> {
    let families = (mistakes.families)();
    let mut evidence = lock(&submission.history).trials();
    evidence.dedup_by(|a, b| {
        a.size() == b.size() && (a.verdict, &a.run.output) == (b.verdict, &b.run.output)
    });
    let (small, large) =
        evidence.split_at(evidence.partition_point(|trial| trial.test.input.len() <= LARGE_INPUT));
    let observations = |trials: &[Arc<Trial>]| {
        trials.iter().filter_map(|trial| Observation::new(mistakes, trial)).collect::<Vec<_>>()
    };
    let probes = (mistakes.probes)()
        .into_iter()
        .filter_map(|input| Some(((mistakes.simulator)(input.as_bytes())?, input)));
    let (simulators, probes): (Vec<_>, Vec<_>) = probes.unzip();
    let right = vec![0; families.len()];
    let right_answers: Vec<_> =
        simulators.iter().take(ROUTINE_PROBES).map(|simulate| simulate(&right).output).collect();
    let mut candidates =
        Candidates::all(&families, Vocabulary::of(right_answers.iter().map(String::as_bytes)));
    candidates.rule_out(observations(small));
    let mut tried: HashSet<&[u8]> = evidence.iter().map(|trial| &trial.test.input[..]).collect();
    let (mut inputs, mut large_observations) = (tried.len(), None);
    while let Some(best) = candidates.list.first().cloned() {
        cancel.check()?;
        let is_tried = |probe: usize| tried.contains(probes[probe].as_bytes());
        let mut wanted =
            telling_probes(&best, &candidates.list[1..], &families, &simulators, &is_tried);
        wanted.retain(|probe| tried.insert(probes[*probe].as_bytes()));
        if !wanted.is_empty() {
            let wanted = wanted.iter().map(|probe| probes[*probe].as_str()).collect();
            let trials = run_probes(submission, wanted, failure, cancel)?;
            // No model runs into a limit, so a program that does is like none of them.
            if trials.iter().any(|trial| trial.verdict.is_over_a_limit()) {
                break;
            }
            inputs += trials.len();
            candidates.rule_out(observations(&trials));
        } else if candidates
            .best_stands(large_observations.get_or_insert_with(|| observations(large)))
        {
            let only_input = (mistakes.simulator)(&failure.test.input).filter(|_| is_single_input);
            return Ok(findings(&best, &families, inputs, only_input));
        }
    }
    Ok(Vec::new())
}

/// The probes that the best model has yet to face.
fn telling_probes(
    best: &Candidate,
    rivals: &[Candidate],
    families: &[Vec<Option<Cause>>],
    probes: &[Simulator],
    is_tried: &dyn Fn(usize) -> bool,
) -> Vec<usize> {
    let routine: Vec<_> =
        (0..probes.len().min(ROUTINE_PROBES)).filter(|probe| !is_tried(*probe)).collect();
    if !routine.is_empty() {
        return routine;
    }
    let predictions: Vec<Prediction> =
        probes.iter().map(|simulate| simulate(&best.model)).collect();
    let differs = |other: &[usize], probe: usize| probes[probe](other) != predictions[probe];
    let mut wanted = Vec::new();
    for family in
        (0..families.len()).filter(|family| families[*family][best.model[*family]].is_some())
    {
        let mut mended = best.model.clone();
        mended[family] = 0;
        let showing =
            (0..probes.len()).filter(|probe| differs(&mended, *probe)).take(OBSERVATIONS_PER_FAULT);
        wanted.extend(showing.filter(|probe| !is_tried(*probe)));
    }
    for rival in rivals.iter().take(MAX_RIVALS) {
        if wanted.len() >= 8 {
            break;
        }
        if !wanted.iter().any(|probe| differs(&rival.model, *probe)) {
            // A probe on which both may crash tells them apart only if the program does not.
            let splits = |probe: &usize| differs(&rival.model, *probe);
            wanted.extend((0..probes.len()).filter(splits).take(2).find(|probe| !is_tried(*probe)));
        }
    }
    wanted
}

fn run_probes(
    submission: &Submission,
    inputs: Vec<&str>,
    like: &Trial,
    cancel: &Cancel,
) -> Result<Vec<Arc<Trial>>> {
    let probe = |at: usize| submission.try_input(inputs[at].into(), like, cancel);
    let runner = &submission.judge.tools.runner;
    runner.map_until(inputs.len(), &probe, &|trial| trial.verdict.is_over_a_limit())
}

/// Given one input's simulator, only the faults that bear on that input.
fn findings(
    best: &Candidate,
    families: &[Vec<Option<Cause>>],
    inputs: usize,
    only_input: Option<Simulator>,
) -> Vec<Finding> {
    let inputs = grouped(inputs as u64);
    let seen = match best.shape() {
        OutputShape::Exact => messages::same_output_on(&inputs),
        _ => messages::same_answer_on(&inputs),
    };
    let bears = |family: &usize| {
        let mut mended = best.model.clone();
        mended[*family] = 0;
        only_input.as_ref().is_none_or(|simulate| simulate(&mended) != simulate(&best.model))
    };
    let causes = (0..families.len())
        .filter(bears)
        .filter_map(|family| families[family][best.model[family]].clone());
    // The evidence is the same for all, so it is given once.
    let finding = |(index, Cause { id, behaviour, hint })| match index {
        0 => Finding::cause(id, messages::behaves_like(behaviour, &seen), hint),
        _ => Finding::cause(id, messages::also_behaves_like(behaviour), hint),
    };
    let checked = messages::checked_on(&inputs);
    causes.enumerate().map(finding).chain(of_shape(best.shape(), &checked)).collect()
}
