//! The right output, and then an exit status other than 0, as `void main` gives.

use super::{context::Context, finding::Finding, messages};
use crate::judge::Verdict;
use crate::program::End;
use crate::{Cancel, Result};

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.unexplained() else { return Ok(Vec::new()) };
    let (Verdict::RuntimeError, End::Exited(status @ 1..)) = (trial.verdict, trial.run.end) else {
        return Ok(Vec::new());
    };
    if !trial.stderr.is_empty()
        || !submission.check(&trial.test, &trial.run.output, cancel)?.is_right
    {
        return Ok(Vec::new());
    }
    let text = context.source.code().map(|code| String::from_utf8_lossy(&code.text));
    let line = text.and_then(|text| (submission.runtime.void_main)(&text));
    let hint =
        if line.is_some() { messages::void_main_hint() } else { messages::exit_status_hint() };
    Ok(vec![Finding::cause("exit-status", messages::exit_status(status), hint).at(line)])
}
