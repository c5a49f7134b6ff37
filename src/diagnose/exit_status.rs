//! The right output, and then an exit status other than 0, as `void main` gives.

use super::{Context, Finding, messages};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::Verdict;
use crate::program::{End, Language};

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.unexplained() else { return Ok(Vec::new()) };
    let (Verdict::RuntimeError, End::Exited(status)) = (trial.verdict, trial.run.end) else {
        return Ok(Vec::new());
    };
    if !trial.stderr.is_empty()
        || !submission.check(&trial.test, &trial.run.output, cancel)?.is_right
    {
        return Ok(Vec::new());
    }
    let declares_void =
        |line: &str| line.split_whitespace().collect::<String>().starts_with("voidmain(");
    let code = context.source.code().filter(|code| code.toolchain.language == Some(Language::C));
    let line =
        code.and_then(|code| String::from_utf8_lossy(&code.text).lines().position(declares_void));
    let hint =
        if line.is_some() { messages::void_main_hint() } else { messages::exit_status_hint() };
    Ok(vec![
        Finding::cause("exit-status", messages::exit_status(status), hint)
            .at(line.map(|index| index + 1)),
    ])
}
