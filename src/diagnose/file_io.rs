//! A program that reads or writes a file, where a judge gives it standard input and output. The
//! evidence is a copy that has those two streams in place of the files' names, and does better.

use std::ops::Range;

use super::{context::Context, finding::Finding, messages};
use crate::judge::{Start, Verdict};
use crate::text::compare::tokens;
use crate::{Cancel, Result};

/// Parts of the names of what opens files, and of what opens them for writing, in lower case.
const OPENERS: [&str; 5] = ["open", "stream", "file", "path", "writer"];
const WRITERS: [&str; 8] =
    ["\"w", "'w", "stdout", "ofstream", "writer", "output", "write", "setout"];

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let (Some((submission, trial)), Some(code)) = (context.unexplained(), context.source.code())
    else {
        return Ok(Vec::new());
    };
    let Ok(text) = str::from_utf8(&code.text) else { return Ok(Vec::new()) };
    let (mut lines, mut first) = (Vec::from_iter(text.split('\n').map(String::from)), None);
    for (line, number) in lines.iter_mut().zip(1..) {
        // From the end, so that a replacement moves none of those still to come.
        for (name, stream) in file_names(line).into_iter().rev() {
            if first.as_ref().is_none_or(|(first, _)| *first == number) {
                first = Some((number, line[name.clone()].to_owned()));
            }
            line.replace_range(name, stream);
        }
    }
    let Some((line, name)) = first else { return Ok(Vec::new()) };
    let Some(changed) = submission.instrumented(|build| build.text(lines.join("\n")), cancel)?
    else {
        return Ok(Vec::new());
    };
    let again = changed.retry(trial.test.clone(), trial, cancel)?;
    let is_silent = |output| tokens(output).next().is_none();
    let now_answers = is_silent(&trial.run.output)
        && !is_silent(&again.run.output)
        && again.verdict == Verdict::WrongAnswer;
    if again.verdict != Verdict::Accepted && !now_answers {
        return Ok(Vec::new());
    }
    // A program that only fails now and then would pass by chance.
    if !trial.verdict.is_over_a_limit() {
        for _ in 0..3 {
            if submission.retry_by(Start::Ordinary, trial.test.clone(), trial, cancel)?.verdict
                == Verdict::Accepted
            {
                return Ok(Vec::new());
            }
        }
    }
    Ok(vec![Finding::cause("file-io", messages::file_io(name), messages::file_io_hint()).at(line)])
}

/// The quoted file names in a line that opens something, each with the stream to put in its place.
fn file_names(line: &str) -> Vec<(Range<usize>, &'static str)> {
    let mut names = Vec::new();
    if line.trim_start().starts_with(['#', '/'])
        || line.contains("require(") && !line.contains("File")
    {
        return names;
    }
    for statement in line.split(';') {
        let lower = statement.to_lowercase();
        let stream = if WRITERS.iter().any(|word| lower.contains(word)) {
            "/dev/stdout"
        } else {
            "/dev/stdin"
        };
        let is_name = |quoted: &&str| {
            let extension = quoted.rsplit_once('.').map_or("", |(_, extension)| extension);
            (2..=4).contains(&extension.len())
                && extension.bytes().all(|byte| byte.is_ascii_alphabetic())
        };
        let quoted = statement.split(['"', '\'']).skip(1).step_by(2).filter(is_name);
        for name in quoted.filter(|_| OPENERS.iter().any(|word| lower.contains(word))) {
            let start = name.as_ptr().addr() - line.as_ptr().addr();
            names.push((start..start + name.len(), stream));
        }
    }
    names
}
