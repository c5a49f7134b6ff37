//! Running a checked build of a C or C++ program, and reading what its sanitizers say.

use std::time::Duration;

use super::{line_in, most_repeated};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::Submission;
use crate::program::{Limits, Source};

/// A checked build never decides a verdict, so it has limits of its own.
const LIMITS: Limits = Limits { time: Duration::from_secs(3), stack_mb: 64, ..Limits::generous(0) };

/// The line of the call that a stack overflow has repeated, if a checked build shows one.
pub fn recursive_line(
    submission: &Submission,
    source: &Source,
    input: &[u8],
    cancel: &Cancel,
) -> Result<Option<usize>> {
    let Some(variant) = source.code().and_then(|code| code.toolchain.variant("checked")) else {
        return Ok(None);
    };
    let Some(checked) = submission.rebuild(source, &variant, cancel)? else { return Ok(None) };
    let run = checked.judge.tools.runner.run(&checked.program.job(&[], input, LIMITS), cancel)?;
    let said = checked.program.stderr(&run);
    let stack = said.lines().skip_while(|line| !line.contains("AddressSanitizer: stack-overflow"));
    let lines: Vec<_> = stack.filter_map(|frame| line_in(frame, &checked.program.shown)).collect();
    // One large local array overflows the stack too, with few frames on it.
    Ok(most_repeated(&lines).filter(|_| lines.len() > 20))
}
