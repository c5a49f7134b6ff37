//! Gathering what is known of a source's problem.

use std::path::Path;

use super::messages;
use crate::Result;
use crate::cli::target::{Located, Target, is_function};
use crate::folder::{Folder, Settings, text_of_examples};
use crate::locate::statement;
use crate::prepare::{Brief, Known};
use crate::problem::Problem;
use crate::program::Tools;
use crate::text::examples::Examples;
use crate::text::statement::Statement;

/// A brute force is held to the first few tests, if they are short.
const MAX_SAMPLES: usize = 10;
const MAX_SAMPLE_BYTES: usize = 2 << 10;

pub fn gather(
    source: &Path,
    located: Option<&Located>,
    named: Option<&Path>,
    tools: &Tools,
) -> Result<Brief> {
    let folder = match located.map(|it| &it.target) {
        Some(Target::Builtin(problem)) => return Err(messages::is_built_in(problem.name)),
        Some(Target::Folder(target)) => Some(target.open(tools, Settings::default())?),
        None => None,
    };
    // An editor's plug-in puts the statement among the source's comments.
    let in_comments =
        folder.as_ref().and_then(Folder::examples_file).filter(|file| *file == source);
    let saved = match named {
        Some(path) => statement::read(path)?,
        None => match statement::beside(source) {
            Some(saved) => saved,
            None => text_of_examples(in_comments.ok_or_else(|| messages::no_statement(source))?)?,
        },
    };
    if saved.trim().is_empty() {
        return Err(messages::statement_is_empty(named.unwrap_or(source)));
    }
    let limits = folder.as_ref().map(Folder::stated_limits);
    Ok(Brief {
        examples: examples(source, folder.as_ref(), located, &saved)?,
        statement: Statement::of(&saved),
        title: folder.as_ref().and_then(Problem::title),
        address: located.and_then(|it| it.target.address()),
        time: limits.and_then(|(time, _)| time),
        memory_mb: limits.map(|(_, memory_mb)| memory_mb),
    })
}

fn examples(
    source: &Path,
    folder: Option<&Folder>,
    located: Option<&Located>,
    statement: &str,
) -> Result<Known> {
    let of_folder =
        folder.and_then(|it| it.inputs().layout.examples.as_deref().zip(it.examples_file()));
    if let Some((examples, file)) = of_folder {
        let name = if file.ends_with("examples.txt") { "examples.txt" } else { "README.md" };
        return Ok(Known::Function(examples.clone(), name, text_of_examples(file)?));
    }
    let own = folder.into_iter().flat_map(Folder::answered_files).take(MAX_SAMPLES);
    let mut samples: Vec<_> =
        own.map(|test| test.map(|it| [it.input, it.expected])).collect::<Result<_>>()?;
    let beside = located.into_iter().flat_map(|it| &it.extra_tests);
    for sample in beside.filter_map(|it| Some([it.input.clone(), it.answer.clone()?])) {
        if !samples.contains(&sample) {
            samples.push(sample);
        }
    }
    samples.retain(|[input, _]| input.len() <= MAX_SAMPLE_BYTES);
    if !samples.is_empty() || !is_function(source) {
        return Ok(Known::Samples(samples));
    }
    Ok(match Examples::in_statement(statement, true) {
        Some(Ok(examples)) => Known::Function(examples, "README.md", statement.into()),
        _ => Known::FunctionWithNone,
    })
}
