//! An exception that nothing caught. In a thread it leaves a wrong answer, and no crash.

use super::context::Context;
use super::finding::Finding;
use super::{advice, messages};
use crate::judge::{Submission, Trial, Verdict};
use crate::program::{Limits, lock};
use crate::runtime::Exception;
use crate::text::display::{clip, visible};
use crate::{Cancel, Result};

const MAX_VALUES: usize = 8;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.unexplained() else { return Ok(Vec::new()) };
    let thrown = |trial: &Trial| {
        let lines = Vec::from_iter(trial.stderr.lines());
        let exception = (submission.runtime.exception)(&lines, &submission.program.shown)?;
        let is_cause = match trial.verdict {
            Verdict::WrongAnswer => exception.is_in_thread,
            // Without a line, a checked build may yet say more.
            Verdict::RuntimeError if exception.line().is_some() => true,
            _ => exception.is_stack_overflow(),
        };
        is_cause.then_some(exception)
    };
    let Some(exception) = thrown(trial) else {
        // The smallest failure may be another one, but a traceback is never hidden.
        let others = lock(&submission.history).trials();
        let other = others.iter().find_map(|other| Some((other, thrown(other)?)));
        let note = other.map(|(other, exception)| {
            let heading = clip(&exception.heading(), 200);
            Finding::note(messages::throws_elsewhere(
                crate::inputs::test_in_words(&other.test.name),
                heading,
            ))
            .at(exception.line())
        });
        return Ok(Vec::from_iter(note));
    };
    let (heading, advice) =
        (clip(&exception.heading(), 200), advice::on_exception(&exception, submission.runtime));
    let (id, message) = match exception.is_in_thread {
        _ if exception.is_stack_overflow() => {
            ("recursion-too-deep", messages::recurses_too_deep(heading))
        }
        true => ("uncaught-exception", messages::throws_in_thread(heading)),
        false => ("uncaught-exception", messages::throws(heading)),
    };
    let Moment { values, shadowed } = cancel
        .catch(moment_of(&exception, submission, &trial.test.input, cancel))?
        .flatten()
        .unwrap_or_default();
    if let Some(((name, line), call)) = shadowed.zip(exception.line()) {
        let (message, hint) =
            (messages::shadows_builtin(line, &name, call), messages::shadow_hint(&name));
        return Ok(vec![Finding::cause("shadowed-builtin", message, hint).at(line)]);
    }
    let message = if values.is_empty() { message } else { messages::with_values(message, values) };
    let hint = advice.unwrap_or_else(messages::exception_hint);
    Ok(vec![Finding::cause(id, message, hint).at(exception.line())])
}

#[derive(Default)]
struct Moment {
    /// As in `len(a) = 3, i = 3`.
    values: String,
    /// A built-in function that the line calls, and the line that took its name.
    shadowed: Option<(String, usize)>,
}

/// `None` unless a second run ends in the same exception, on the same line.
fn moment_of(
    exception: &Exception,
    submission: &Submission,
    input: &[u8],
    cancel: &Cancel,
) -> Result<Option<Moment>> {
    let with_values = submission.runtime.with_values.filter(|_| !exception.is_stack_overflow());
    let Some(again) = submission.instrumented(with_values.unwrap_or(|_| Ok(None)), cancel)? else {
        return Ok(None);
    };
    let limits = Limits { time: submission.limits.time, ..Limits::generous(0) };
    let said = again.execute(input, limits, cancel)?.stderr;
    let last = said.trim_ascii_end().rsplit(|byte| *byte == b'\n').next().unwrap_or_default();
    let Ok((kind, line, mut values, shadowed)) =
        serde_json::from_slice::<(String, usize, Vec<String>, _)>(last)
    else {
        return Ok(None);
    };
    values.truncate(MAX_VALUES);
    let is_same = kind == exception.kind && Some(line) == exception.line();
    Ok(is_same
        .then(|| Moment { values: clip(&visible(values.join(", ").as_bytes()), 200), shadowed }))
}
