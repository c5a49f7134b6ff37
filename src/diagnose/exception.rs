//! An exception that nothing caught. In a thread it leaves a wrong answer, and no crash.

use super::advice;
use super::evidence::{traceback, values};
use super::{Context, Finding, messages};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::program::lock;
use crate::text::display::clip;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.unexplained() else { return Ok(Vec::new()) };
    let thrown = |trial: &Trial| {
        let exception =
            traceback::parse(&trial.stderr, &submission.program.shown, context.source.language())?;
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
            Finding::note(messages::throws_elsewhere(
                &other.test.name,
                clip(&exception.heading(), 200),
            ))
            .at(exception.line())
        });
        return Ok(Vec::from_iter(note));
    };
    let (heading, advice) = (
        clip(&exception.heading(), 200),
        advice::on_exception(&exception, context.source.language()),
    );
    let (id, message) = match exception.is_in_thread {
        _ if exception.is_stack_overflow() => {
            ("recursion-too-deep", messages::recurses_too_deep(heading))
        }
        true => ("uncaught-exception", messages::throws_in_thread(heading)),
        false => ("uncaught-exception", messages::throws(heading)),
    };
    let values =
        cancel.catch(values::on_line_of(&exception, submission, &trial.test.input, cancel))?;
    let message = match values.flatten() {
        Some(values) => messages::with_values(message, values),
        None => message,
    };
    Ok(vec![
        Finding::cause(id, message, advice.unwrap_or_else(messages::exception_hint))
            .at(exception.line()),
    ])
}
