//! By how much a time-out is over. Near the limit it may be this machine's, and not the program's.

use std::time::Duration;

use super::advice::is_tiny;
use super::{context::Context, finding::Finding, messages};
use crate::judge::{Submission, Trial, Verdict};
use crate::program::{Code, End};
use crate::runtime::Build;
use crate::{Cancel, ErrorKind, Result, Text};

/// Judges differ in speed by about this much.
const NEAR: u32 = 2;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let is_timed_out = |(submission, trial): &(&Submission, &Trial)| {
        trial.verdict == Verdict::TimeLimit && trial.run.cpu > submission.limits.time
    };
    let Some((submission, trial)) = context.failure().filter(is_timed_out) else {
        return Ok(Vec::new());
    };
    // That is an endless loop or the like, on any machine.
    if is_tiny(context.report) && !matches!(trial.run.end, End::Exited(_)) {
        return Ok(Vec::new());
    }
    let notes = [margin, faster_toolchain];
    let notes = submission.judge.tools.runner.map(2, |at| notes[at](submission, trial, cancel))?;
    Ok(notes.into_iter().flatten().map(Finding::note).collect())
}

fn seconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64())
}

fn margin(submission: &Submission, trial: &Trial, cancel: &Cancel) -> Result<Option<Text>> {
    let limit = submission.limits.time;
    let longer = matches!(trial.run.end, End::CpuCutoff | End::WallCutoff)
        .then(|| submission.run(trial.test.clone(), NEAR * limit, cancel));
    let longer = longer.transpose()?;
    let run = &longer.as_ref().unwrap_or(trial).run;
    let is_right = run.succeeded() && submission.check(&trial.test, &run.output, cancel)?.is_right;
    let ratio = format!("{:.1}", run.cpu.div_duration_f64(limit));
    let mut note = match run.end {
        End::Exited(0) => messages::takes(seconds(run.cpu), ratio),
        End::CpuCutoff | End::WallCutoff => messages::takes_over(NEAR),
        _ => return Ok(None),
    };
    if let Some(time) = submission.judge.problem.inputs().reference_time(&trial.test, cancel)? {
        note = messages::beside_reference(note, seconds(time));
    }
    Ok(Some(if is_right && run.cpu <= NEAR * limit {
        messages::near_the_limit(note)
    } else {
        note
    }))
}

fn faster_toolchain(
    submission: &Submission,
    trial: &Trial,
    cancel: &Cancel,
) -> Result<Option<Text>> {
    let name = submission
        .runtime
        .faster_toolchain
        .filter(|name| *name != submission.program.toolchain.name);
    let Some(name) = name else { return Ok(None) };
    let toolchain = submission.judge.tools.builder.config.toolchain(name)?.clone();
    let make = |build: Build| {
        Build { code: &Code { toolchain, ..build.code.clone() }, ..build }.text(&*build.code.text)
    };
    let faster = match submission.instrumented(make, cancel) {
        Err(error) if error.kind == ErrorKind::MissingTool => {
            return Ok(Some(messages::try_pypy()));
        }
        faster => faster?,
    };
    let again = faster.map(|it| it.run(trial.test.clone(), it.limits.time, cancel)).transpose()?;
    Ok(again.and_then(|again| match again.verdict {
        Verdict::Accepted => Some(messages::passes_with_pypy(seconds(again.run.cpu))),
        Verdict::TimeLimit => Some(messages::too_slow_with_pypy()),
        _ => None,
    }))
}
