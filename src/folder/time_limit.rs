//! The time limit of a package that states none, from how long its accepted submissions take.

use std::time::Duration;

use super::contents::Contents;
use crate::program::{Key, Tools};
use crate::{Cancel, Result};

/// `factor` times the slowest run, rounded up to whole steps. It is remembered, so that everyone who
/// is judged on this machine gets the same one. `None` if no submission can be run.
pub fn derive(
    contents: &Contents,
    factor: f64,
    step: Duration,
    tools: &Tools,
    cancel: &Cancel,
) -> Result<Option<Duration>> {
    let mut key = Key::default();
    key.add(format!("time limit {factor} {step:?}"));
    contents.references.programs.iter().for_each(|program| program.fingerprint(&mut key));
    for files in &contents.cases {
        key.add(contents.generators.input(&files.input, cancel)?);
    }
    let cache = &tools.builder.cache;
    if let Some(known) = cache.recall(&key).and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
        return Ok(Some(known));
    }
    let Some(slowest) = slowest_run(contents, tools, cancel)? else { return Ok(None) };
    let limit = step.mul_f64(slowest.mul_f64(factor).div_duration_f64(step).ceil().max(1.0));
    cache.remember(&key, &serde_json::to_vec(&limit).unwrap_or_default());
    Ok(Some(limit))
}

fn slowest_run(contents: &Contents, tools: &Tools, cancel: &Cancel) -> Result<Option<Duration>> {
    let Contents { references, generators, cases, .. } = contents;
    let mut slowest = None;
    for program in &references.programs {
        let ran = tools.runner.map(cases.len(), |case| {
            let source = &cases[case].input;
            let input = generators.input(source, cancel)?;
            Ok(references.run(program, &input, &generators.label(source), cancel)?.cpu)
        });
        match ran {
            Ok(times) => slowest = slowest.max(times.into_iter().max()),
            Err(error) if error.is_about_a_program() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(slowest)
}
