//! The line where the time goes. A sampler runs with the program and prints `sample LINE ACTIVITY` a
//! hundred times a second; in C and C++ it prints addresses, which `addr2line` turns into lines.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use super::messages;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::Submission;
use crate::program::{Code, Job, Language, Limits, Source, Variant};

/// With less evidence than this, no line is named.
const MIN_SAMPLES: usize = 20;
const MIN_PERCENT: usize = 15;

/// Reading and printing count only where they go through calls that have a faster kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Computing,
    Reading,
    Printing,
}

/// `None` where the program was on no line of its own.
type Sample = Option<(usize, Activity)>;

pub struct HotLine {
    pub line: usize,
    pub percent: usize,
    pub activity: Activity,
}

/// An `Unavailable` error says what to install.
pub fn hot_line(
    submission: &Submission,
    code: &Code,
    input: &[u8],
    cancel: &Cancel,
) -> Result<Option<HotLine>> {
    // A run is stopped a little after its time. A shorter look might see only the program's set-up.
    let limit = submission.limits.time;
    let time = limit - (limit / 3).min(Duration::from_secs(1));
    Ok(hottest(&sample(submission, code, input, time, cancel)?))
}

fn hottest(samples: &[Sample]) -> Option<HotLine> {
    // What a program is doing late in its run is what it does not finish.
    let late = &samples[samples.len() / 3..];
    let mut counts = BTreeMap::<_, usize>::new();
    late.iter().flatten().for_each(|place| *counts.entry(*place).or_default() += 1);
    let ((line, activity), count) = counts.into_iter().max_by_key(|(_, count)| *count)?;
    let percent = 100 * count / late.len();
    let least = if activity == Activity::Computing { MIN_PERCENT } else { 40 };
    (late.len() >= MIN_SAMPLES && percent >= least).then_some(HotLine { line, percent, activity })
}

fn sample(
    submission: &Submission,
    code: &Code,
    input: &[u8],
    time: Duration,
    cancel: &Cancel,
) -> Result<Vec<Sample>> {
    let (tools, limits) = (submission.judge.tools, Limits { time, ..Limits::generous(0) });
    let keep = |name, text: &str| tools.builder.cache.folder_with(name, text.as_bytes());
    let samples_of = |job: &Job| -> Result<Vec<String>> {
        let output = tools.runner.run(job, cancel)?.output;
        let lines = output.split(|byte| *byte == b'\n');
        let samples = lines.filter_map(|line| line.strip_prefix(b"sample "));
        Ok(samples.map(|sample| String::from_utf8_lossy(sample).into()).collect())
    };
    let mut job = submission.program.job(&[], input, limits);
    let last = job.command.len() - 1;
    let samples = match (code.toolchain.language, code.toolchain.variant("sampled")) {
        (Some(Language::Python), _) => {
            let script = keep("sampler.py", include_str!("sampler.py"))?;
            job.command.insert(last, script.folder.join("sampler.py").into());
            samples_of(&job)?
        }
        (Some(Language::Java), _) if last > 1 => {
            let source = code.edited(include_str!("Sampler.java"));
            let built = tools.builder.build(&source, &Variant::PLAIN, cancel)?;
            let Some(sampler) = built.ready() else { return Ok(Vec::new()) };
            let mut job = sampler.job(&job.command[last - 1..], input, limits);
            // Else a thread cannot be looked at inside a counting loop.
            job.command.insert(1, "-XX:+UseCountedLoopSafepoints".into());
            samples_of(&job)?
        }
        (_, Some(variant)) => {
            let addr2line = which::which("addr2line").map_err(|_| messages::needs_addr2line())?;
            let sampler = keep("sampler.c", include_str!("sampler.c"))?;
            let others = vec![sampler.folder.join("sampler.c")];
            let source = Source::Code(Box::new(Code { others, ..code.clone() }));
            let built = tools.builder.build(&source, &variant, cancel)?;
            let Some(program) = built.ready() else { return Ok(Vec::new()) };
            let job = program.job(&[], input, limits);
            let stacks = samples_of(&job)?;
            let addresses: BTreeSet<_> = stacks.iter().flat_map(|it| it.split(' ')).collect();
            let asked = Vec::from_iter(addresses).join("\n") + "\n";
            let command = vec![addr2line.into(), "-aifCpse".into(), job.command[0].clone()];
            let job = Job { input: asked.as_bytes(), ..Job::new(command, Limits::generous(10)) };
            let said =
                String::from_utf8_lossy(&tools.runner.run(&job, cancel)?.output).into_owned();
            return Ok(stacks.iter().map(|stack| native_sample(stack, &said)).collect());
        }
        _ => Vec::new(),
    };
    Ok(samples.iter().map(|sample| parse(sample)).collect())
}

fn parse(sample: &str) -> Sample {
    let (line, activity) = sample.split_once(' ')?;
    let activity = match activity {
        "reading" => Activity::Reading,
        "printing" => Activity::Printing,
        _ => Activity::Computing,
    };
    Some((line.parse().ok()?, activity))
}

/// `addr2line` gives `0xADDRESS: FUNCTION at FILE:LINE`, and an indented line for each inlined caller.
fn native_sample(stack: &str, said: &str) -> Sample {
    let frames_at = |address: &str| {
        let (_, frames) = said.split_once(&format!("0x{address:0>16}: "))?;
        Some(frames.split("\n0x").next()?.lines())
    };
    let mut activity = Activity::Computing;
    for frame in stack.split(' ').filter_map(frames_at).flatten() {
        let (function, place) = frame.rsplit_once(" at ").unwrap_or((frame, ""));
        let (file, line) = place.split_once(':').unwrap_or_default();
        // The source is compiled from a copy of this name.
        if Path::new(file).file_stem().is_some_and(|stem| stem == "Main") {
            return Some((
                line.split(' ').next()?.parse().ok().filter(|line| *line > 0)?,
                activity,
            ));
        } else if function.contains("istream") {
            activity = Activity::Reading;
        } else if function.contains("ostream") {
            activity = Activity::Printing;
        }
    }
    None
}
