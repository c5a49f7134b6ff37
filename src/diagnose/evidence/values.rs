//! The values on the line where a Python program raises an exception.

use super::traceback::Exception;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::Submission;
use crate::program::{Language, Limits};
use crate::text::display::{clip, visible};

const MAX_VALUES: usize = 8;

/// As in `len(a) = 3, i = 3`. `None` unless a second run ends in the same exception, on the same line.
pub fn on_line_of(
    exception: &Exception,
    Submission { judge, program, limits, .. }: &Submission,
    input: &[u8],
    cancel: &Cancel,
) -> Result<Option<String>> {
    if program.toolchain.language != Some(Language::Python) || exception.is_stack_overflow() {
        return Ok(None);
    }
    let script = judge.tools.builder.cache.folder_with("values.py", include_bytes!("values.py"))?;
    let mut job = program.job(&[], input, Limits { time: limits.time, ..Limits::generous(0) });
    job.command.insert(job.command.len() - 1, script.folder.join("values.py").into());
    let said = judge.tools.runner.run(&job, cancel)?.stderr;
    let last = said.trim_ascii_end().rsplit(|byte| *byte == b'\n').next().unwrap_or_default();
    let Ok((kind, line, mut values)) = serde_json::from_slice::<(String, usize, Vec<String>)>(last)
    else {
        return Ok(None);
    };
    values.truncate(MAX_VALUES);
    let is_same = kind == exception.kind && Some(line) == exception.line();
    Ok((is_same && !values.is_empty()).then(|| clip(&visible(values.join(", ").as_bytes()), 200)))
}
