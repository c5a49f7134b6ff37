//! The line where the time goes, by the runtime's sampler.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::judge::Submission;
use crate::program::{Limits, Program};
use crate::runtime::{Activity, Build, Sample};
use crate::{Cancel, Result, Text};

/// With less evidence than this, no line is named.
const MIN_SAMPLES: usize = 20;
const MIN_PERCENT: usize = 15;

pub struct HotLine {
    pub line: usize,
    pub percent: usize,
    pub activity: Activity,
    /// A faster way to read or to print, if that is where the time goes.
    pub advice: Option<Text>,
    /// Every line that was seen, with its percent.
    pub all: Vec<(usize, usize)>,
}

/// An `Unavailable` error says what to install.
pub fn hot_line(submission: &Submission, input: &[u8], cancel: &Cancel) -> Result<Option<HotLine>> {
    let Some(sampler) = &submission.runtime.sampler else { return Ok(None) };
    let observed = |build: Build| Ok((sampler.sampled)(build)?.map(Program::observed));
    let Some(sampled) = submission.instrumented(observed, cancel)? else { return Ok(None) };
    // A run is stopped a little after its time. A shorter look might see only the program's set-up.
    let limit = submission.limits.time;
    let time = limit - (limit / 3).min(Duration::from_secs(1));
    let output = sampled.execute(input, Limits { time, ..Limits::generous(0) }, cancel)?.output;
    let output = String::from_utf8_lossy(&output);
    let places = Vec::from_iter(output.lines().filter_map(|line| line.strip_prefix("sample ")));
    let samples = (sampler.read)(&places, &sampled.program, &sampled.judge.tools.runner, cancel)?;
    Ok(hottest(&samples).map(|((line, activity), percent)| {
        let advice = match activity {
            Activity::Computing => None,
            Activity::Reading => Some((sampler.faster_reading)()),
            Activity::Printing => Some((sampler.faster_printing)()),
        };
        HotLine { line, percent, activity, advice, all: shares(&samples) }
    }))
}

/// What a program is doing late in its run is what it does not finish.
fn late(samples: &[Sample]) -> &[Sample] {
    &samples[samples.len() / 3..]
}

fn shares(samples: &[Sample]) -> Vec<(usize, usize)> {
    let mut counts = BTreeMap::<usize, usize>::new();
    late(samples).iter().flatten().for_each(|(line, _)| *counts.entry(*line).or_default() += 1);
    counts.into_iter().map(|(line, count)| (line, 100 * count / late(samples).len())).collect()
}

fn hottest(samples: &[Sample]) -> Option<((usize, Activity), usize)> {
    let late = late(samples);
    let mut counts = BTreeMap::<_, usize>::new();
    late.iter().flatten().for_each(|place| *counts.entry(*place).or_default() += 1);
    let (place, count) = counts.into_iter().max_by_key(|(_, count)| *count)?;
    let percent = 100 * count / late.len();
    let least = if place.1 == Activity::Computing { MIN_PERCENT } else { 40 };
    (late.len() >= MIN_SAMPLES && percent >= least).then_some((place, percent))
}
