//! The folder's right solutions must pass, and its wrong ones, and those made from a right one, must fail.

use std::path::Path;
use std::time::{Duration, Instant};

use super::{Finding, Tests, Verified, messages};
use crate::folder::{Folder, Listed, Part};
use crate::hint::Editable;
use crate::inputs::{Maker, Mix, Origin, Test};
use crate::judge::{Judge, Submission, Trial, Verdict};
use crate::program::{Built, Stage, Variant};
use crate::text::display::{clip, visible};
use crate::{Cancel, Result, Text};

/// How many further random inputs the edited references get.
const FURTHER_INPUTS: usize = 180;
const FURTHER_SEED: u64 = 5000;

pub fn check(
    folder: &Folder,
    judge: &Judge,
    tests: &Tests,
    time: Duration,
    verified: &mut Verified,
    cancel: &Cancel,
) -> Result<()> {
    let (references, wrong) = (folder.programs(Part::Reference), folder.wrong_solutions()?);
    let (findings, mut right) = (&mut verified.findings, Vec::new());
    if references.is_empty() {
        findings.push(Finding::advice("no-reference", None, messages::no_reference()));
    }
    for listed in &references {
        let Some(reference) = build(judge, listed, findings, cancel)? else { continue };
        let finding = as_reference(folder, &reference, &tests.own, cancel)?;
        let is_right = finding.as_ref().is_none_or(|it| !it.is_fatal);
        findings.extend(finding);
        right.extend(is_right.then_some(reference));
    }
    // One that is fast enough shows that the limits can be met.
    findings
        .iter_mut()
        .filter(|it| it.id == TOO_SLOW)
        .for_each(|it| it.is_fatal &= right.is_empty());
    for listed in &wrong {
        if let Some(solution) = build(judge, listed, findings, cancel)? {
            findings.extend(as_wrong(&solution, tests, cancel)?);
        }
    }
    let Some((reference, editable)) =
        right.iter().find_map(|it| Some((it, Editable::of(it.source).ok()?)))
    else {
        return Ok(());
    };
    if time.is_zero()
        || findings.iter().any(|it| it.is_fatal && it.id != "wrong-solution-passes")
        || folder.allows_many_answers()
    {
        return Ok(());
    }
    let own = Vec::from_iter(tests.own.iter().filter(|it| it.has_answer()).cloned());
    let (survivors, edits) = editable.survivors(
        reference,
        [&own, &further_tests(judge, tests, time, cancel)?],
        time,
        cancel,
    )?;
    verified.edits = edits;
    findings.extend(survivors.into_iter().filter_map(|survivor| {
        let (change, path) = (survivor.changes.first()?, reference.source.path());
        let message = messages::edit_passes(
            path,
            change.line,
            clip(&visible(change.after.trim().as_bytes()), 70),
        );
        Some(to_add(path, message, &survivor.test))
    }));
    Ok(())
}

const TOO_SLOW: &str = "reference-too-slow";

fn build<'a>(
    judge: &'a Judge,
    (path, source): &'a Listed,
    findings: &mut Vec<Finding>,
    cancel: &Cancel,
) -> Result<Option<Submission<'a>>> {
    let built = source
        .as_ref()
        .map_err(Clone::clone)
        .and_then(|it| Ok((it, judge.tools.builder.build(it, &Variant::PLAIN, cancel)?)));
    let why = match built {
        Ok((source, Built::Ready(program))) => {
            return Submission::new(judge, source, program, cancel).map(Some);
        }
        Ok((_, Built::Rejected(_))) => messages::does_not_compile(),
        Err(error) if error.is_about_a_program() => error.message.first_line(),
        Err(error) => return Err(error),
    };
    findings.push(Finding::advice("not-checked", Some(path), messages::not_checked(path, why)));
    Ok(None)
}

/// The first failure, or else the slowest run.
fn telling_run(
    solution: &Submission,
    tests: &[Test],
    cancel: &Cancel,
) -> Result<Option<std::sync::Arc<Trial>>> {
    let (tools, total) = (solution.judge.tools, tests.len());
    let run = |done: usize| {
        (tools.progress)(Stage::Judging { done, total });
        solution
            .run_test(|| Ok(tests[done].clone()), crate::judge::Start::Ordinary, cancel)
            .map(Some)
    };
    let trials = tools.runner.map_until(total, &run, &|trial| trial.has_failed())?;
    let failure = trials.iter().find(|it| it.has_failed());
    Ok(failure.or(trials.iter().max_by_key(|it| it.run.cpu)).cloned())
}

fn as_reference(
    folder: &Folder,
    reference: &Submission,
    tests: &[Test],
    cancel: &Cancel,
) -> Result<Option<Finding>> {
    let Some(trial) = telling_run(reference, tests, cancel)? else { return Ok(None) };
    let (path, test, limit) = (reference.source.path(), &trial.test.name, reference.limits.time);
    let seconds = |time: Duration| format!("{:.2}", time.as_secs_f64());
    Ok(Some(match trial.verdict {
        Verdict::Accepted if 2 * trial.run.cpu <= limit => return Ok(None),
        Verdict::Accepted => Finding::advice(
            TOO_SLOW,
            Some(path),
            messages::near_limit(path, test, seconds(trial.run.cpu), seconds(limit)),
        ),
        Verdict::WrongAnswer if folder.allows_many_answers() => return Ok(None),
        Verdict::WrongAnswer => {
            Finding::fatal("references-disagree", path, messages::disagrees(path, test))
        }
        Verdict::TimeLimit | Verdict::MemoryLimit => Finding::fatal(
            TOO_SLOW,
            path,
            messages::reference_gets(path, trial.verdict.title(), test),
        ),
        verdict => Finding::fatal(
            "program-fails",
            path,
            messages::reference_gets(path, verdict.title(), test),
        ),
    }))
}

fn as_wrong(solution: &Submission, tests: &Tests, cancel: &Cancel) -> Result<Option<Finding>> {
    let failure =
        |tests| telling_run(solution, tests, cancel).map(|it| it.filter(|it| it.has_failed()));
    let path = solution.source.path();
    if failure(&tests.own)?.is_some() {
        return Ok(None);
    }
    let finding = Finding::fatal("wrong-solution-passes", path, messages::wrong_passes(path));
    Ok(Some(match failure(&tests.added)? {
        Some(trial) => {
            Finding { id: finding.id, is_fatal: true, ..to_add(path, finding.message, &trial.test) }
        }
        None => finding,
    }))
}

/// A long input is given by the command that prints it.
fn to_add(path: &Path, lead: Text, test: &Test) -> Finding {
    const MAX_BYTES: usize = 300;
    let message = match &test.provenance.origin {
        Origin::Generated { command, .. } if test.input.len() > MAX_BYTES => {
            messages::add_by_command(lead, command)
        }
        _ => messages::add_this(lead),
    };
    let input = Some(test.input.clone()).filter(|it| it.len() <= 1 << 20);
    Finding { input, ..Finding::advice("weak-tests", Some(path), message) }
}

/// Valid inputs with answers that are none of the folder's own, in order of size. Making them stops after `time`.
fn further_tests(
    judge: &Judge,
    tests: &Tests,
    time: Duration,
    cancel: &Cancel,
) -> Result<Vec<Test>> {
    let start = Instant::now();
    let make = |round: usize| {
        if start.elapsed() > time {
            return Ok(None);
        }
        match judge.problem.inputs().fresh(Mix::Varied, (FURTHER_SEED, round), usize::MAX, cancel) {
            Err(error) if error.is_about_a_program() => Ok(None),
            test => test,
        }
    };
    let made = judge.tools.runner.map_until(FURTHER_INPUTS, &make, &|_| false)?;
    let mut further = [made, tests.added.clone()].concat();
    // A guess may make inputs that are not valid.
    further.retain(|it| {
        it.has_answer()
            && it.provenance.maker != Maker::Guess
            && tests.own.iter().all(|own| own.input != it.input)
    });
    further.sort_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
    further.dedup_by(|a, b| a.input == b.input);
    Ok(further)
}
