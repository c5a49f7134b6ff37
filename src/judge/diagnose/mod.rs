//! Naming the cause of a failure from the program's behaviour. The source is never read.
//!
//! Every combination of a problem's known mistakes is a model. Models that differ from the program
//! on any input are ruled out. Further inputs are then chosen to refute the simplest one left: those
//! on which it differs from a rival, and those on which each of its faults shows. Only a model that
//! survives all of them is named.

mod candidates;
pub mod symptoms;
mod views;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use self::candidates::{Candidate, Candidates, Witness};
use self::views::{View, Vocabulary};
use super::examiner::{Examiner, Trial};
use super::report::Finding;
use crate::problem::mistakes::{Cause, Mistakes, Prediction, Simulator};
use crate::program::lock;
use crate::text::error::{Error, Result};
use crate::text::lang::grouped;
use crate::tr;

/// How many of the probes are run whichever models are left, and on how many each fault must show.
const ROUTINE_PROBES: usize = 32;
const WITNESSES_PER_FAULT: usize = 4;
/// Probes are chosen against only this many of the simplest rivals. A fault that hides all
/// others leaves tens of thousands that no input can tell apart.
const MOST_RIVALS: usize = 2000;
/// A model that cannot be confirmed in this time is not named.
const MOST_TIME: Duration = Duration::from_secs(30);
/// Only the best model is run on inputs longer than this.
const LARGE_INPUT: usize = 32 << 10;

pub fn diagnose(examiner: &Examiner, failure: &Trial) -> Result<Vec<Finding>> {
    if let Some(mistakes) = examiner.problem.mistakes() {
        match examiner
            .workshop
            .until(Some(Instant::now() + MOST_TIME), || by_models(examiner, mistakes, failure))
        {
            Ok(findings) if !findings.is_empty() => return Ok(findings),
            Err(Error::Failed(message)) => return Err(message.into()),
            _ => examiner.workshop.check_stop()?,
        }
    }
    let mut evidence = examiner.evidence();
    let differ = |a: &Trial, b: &Trial| {
        a.size() == b.size()
            && a.test.rules == b.test.rules
            && a.test.expected == b.test.expected
            && a.has_failed() != b.has_failed()
    };
    if let Some([one, other]) = evidence.windows(2).find(|pair| differ(&pair[0], &pair[1])) {
        return Ok(vec![symptoms::unsteadiness(one, other)]);
    }
    evidence.retain(|trial| trial.has_failed());
    evidence.dedup_by(|a, b| a.size() == b.size());
    Ok(Vec::from_iter(symptoms::common_to(&evidence, lock(&examiner.noticed).has_passed_any)))
}

fn by_models(examiner: &Examiner, mistakes: &Mistakes, failure: &Trial) -> Result<Vec<Finding>> {
    let families = (mistakes.families)();
    let mut evidence = examiner.evidence();
    evidence.dedup_by(|a, b| {
        a.size() == b.size() && (a.verdict, &a.run.output) == (b.verdict, &b.run.output)
    });
    let (small, large) =
        evidence.split_at(evidence.partition_point(|trial| trial.test.input.len() <= LARGE_INPUT));
    let witnesses = |trials: &[Arc<Trial>]| {
        trials.iter().filter_map(|trial| Witness::new(mistakes, trial)).collect::<Vec<_>>()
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
    candidates.rule_out(witnesses(small));
    let mut tried: HashSet<&[u8]> = evidence.iter().map(|trial| &trial.test.input[..]).collect();
    let (mut inputs, mut large_witnesses) = (tried.len(), None);
    while let Some(best) = candidates.list.first().cloned() {
        examiner.workshop.check_stop()?;
        let is_tried = |probe: usize| tried.contains(probes[probe].as_bytes());
        let mut wanted =
            telling_probes(&best, &candidates.list[1..], &families, &simulators, &is_tried);
        wanted.retain(|probe| tried.insert(probes[*probe].as_bytes()));
        if !wanted.is_empty() {
            let trials = run_probes(
                examiner,
                wanted.iter().map(|probe| probes[*probe].as_str()).collect(),
                failure,
            )?;
            // No model runs into a limit, so a program that does is like none of them.
            if trials.iter().any(|trial| trial.verdict.is_over_a_limit()) {
                break;
            }
            inputs += trials.len();
            candidates.rule_out(witnesses(&trials));
        } else if candidates.best_stands(large_witnesses.get_or_insert_with(|| witnesses(large))) {
            return Ok(findings(&best, &families, inputs));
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
            (0..probes.len()).filter(|probe| differs(&mended, *probe)).take(WITNESSES_PER_FAULT);
        wanted.extend(showing.filter(|probe| !is_tried(*probe)));
    }
    for rival in rivals.iter().take(MOST_RIVALS) {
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

fn run_probes(examiner: &Examiner, inputs: Vec<&str>, like: &Trial) -> Result<Vec<Arc<Trial>>> {
    let trials = Mutex::new(Vec::new());
    examiner.workshop.in_parallel(inputs.len(), |index| {
        if let Some(test) = examiner.problem.admit(inputs[index].into(), like.test.rules)? {
            let trial = examiner.retry(test, like)?;
            let is_over_a_limit = trial.verdict.is_over_a_limit();
            lock(&trials).push(trial);
            return Ok(!is_over_a_limit);
        }
        Ok(true)
    })?;
    Ok(std::mem::take(&mut *lock(&trials)))
}

fn findings(best: &Candidate, families: &[Vec<Option<Cause>>], inputs: usize) -> Vec<Finding> {
    let inputs = grouped(inputs as u64);
    let seen = match best.view() {
        View::Exact => {
            tr!("the same output on all {inputs} inputs", "입력 {inputs}개로 확인")
        }
        _ => tr!("the same answer on all {inputs} inputs", "입력 {inputs}개로 확인"),
    };
    let causes =
        families.iter().zip(&best.model).filter_map(|(family, variant)| family[*variant].clone());
    let finding = |Cause { id, behaviour, hint }| {
        let message = tr!("behaves like a program that {behaviour} ({seen})", "{behaviour} 프로그램처럼 동작합니다 ({seen})"; behaviour, seen);
        Finding { id, message, hint }
    };
    let checked = tr!("checked on {inputs} inputs", "입력 {inputs}개로 확인");
    causes.map(finding).chain(symptoms::of_view(best.view(), &checked)).collect()
}
