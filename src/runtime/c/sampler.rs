//! The sampler prints the addresses on the stack, which `addr2line` turns into lines.

use std::collections::BTreeSet;
use std::path::Path;

use crate::program::{Limits, Program, RunRequest, Runner};
use crate::runtime::build::Build;
use crate::runtime::interface::{Activity, Sample};
use crate::runtime::messages;
use crate::{Cancel, Result};

pub fn sampled(build: Build) -> Result<Option<Box<Program>>> {
    let Some(variant) = build.code.toolchain.variant("sampled") else { return Ok(None) };
    which::which("addr2line").map_err(|_| messages::needs_addr2line())?;
    Ok(build.linked("sampler.c", include_str!("sampler.c"), &variant)?.ready())
}

pub fn read(
    stacks: &[&str],
    program: &Program,
    runner: &Runner,
    cancel: &Cancel,
) -> Result<Vec<Sample>> {
    let addresses: BTreeSet<_> = stacks.iter().flat_map(|stack| stack.split(' ')).collect();
    let asked = Vec::from_iter(addresses).join("\n") + "\n";
    let command = vec!["addr2line".into(), "-aifCpse".into(), program.value("output")];
    let request = RunRequest::new(command, Limits::generous(10));
    let said = runner.run(&RunRequest { input: asked.as_bytes(), ..request }, cancel)?.output;
    let said = String::from_utf8_lossy(&said);
    Ok(stacks.iter().map(|stack| sample(stack, &said)).collect())
}

/// `addr2line` gives `0xADDRESS: FUNCTION at FILE:LINE`, and an indented line for each inlined caller.
fn sample(stack: &str, said: &str) -> Sample {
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
            let line = line.split(' ').next()?.parse().ok().filter(|line| *line > 0)?;
            return Some((line, activity));
        } else if function.contains("istream") {
            activity = Activity::Reading;
        } else if function.contains("ostream") {
            activity = Activity::Printing;
        }
    }
    None
}
