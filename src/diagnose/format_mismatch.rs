//! A format of `printf` or `scanf` that does not fit its values. Many such are harmless, so the
//! compiler's warning is only a suspicion. The evidence is that mending it changes the run, or that
//! the program crashes on that line.

use super::{context::Context, finding::Finding, messages};
use crate::judge::{Submission, Trial};
use crate::runtime::{Fault, Mismatch};
use crate::text::display::clip;
use crate::{Cancel, Result};

/// Each costs a build.
const MAX_TRIED: usize = 4;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let failure = context.unexplained().filter(|(_, trial)| !trial.verdict.is_over_a_limit());
    let Some((submission, trial)) = failure else { return Ok(Vec::new()) };
    let mismatches =
        submission.build(cancel).map_or(Ok(Vec::new()), submission.runtime.format_mismatches)?;
    let mut notes = Vec::new();
    for mismatch in mismatches.iter().take(MAX_TRIED) {
        let warning = clip(&mismatch.warning, 200);
        if matters(mismatch, submission, trial, cancel)? {
            let (message, hint) = (messages::format_mismatch(warning), messages::format_hint());
            return Ok(vec![Finding::cause("format-mismatch", message, hint).at(mismatch.line)]);
        } else if mismatch.mended.is_none() && notes.is_empty() {
            notes.push(Finding::note(messages::compiler_warns(warning)).at(mismatch.line));
        }
    }
    Ok(notes)
}

fn matters(
    mismatch: &Mismatch,
    submission: &Submission,
    trial: &Trial,
    cancel: &Cancel,
) -> Result<bool> {
    let mended = mismatch
        .mended
        .as_deref()
        .map(|text| submission.instrumented(|build| build.text(text), cancel));
    if let Some(mended) = mended.transpose()?.flatten() {
        let outcome = |it: &Trial| (it.verdict, it.run.output.clone());
        let run = || mended.retry(trial.test.clone(), trial, cancel).map(|it| outcome(&it));
        let (first, own) = (run()?, outcome(trial));
        return Ok(first != own && first == run()?);
    }
    let Some(checked) = submission.instrumented(|build| build.checked(), cancel)? else {
        return Ok(false);
    };
    let fault = checked.first_fault(&trial.test.input, cancel)?;
    Ok(fault.is_some_and(|(fault, line)| fault == Fault::BadAddress && line == Some(mismatch.line)))
}
