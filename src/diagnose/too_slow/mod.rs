//! A time-out, explained by how the time grows with the input, and by the line where it goes.

mod growth;
mod messages;
mod profile;
mod timing;

use self::profile::{Activity, HotLine};
use super::{Context, Finding};
use crate::cancel::Cancel;
use crate::error::{ErrorKind, Result};
use crate::judge::Verdict;
use crate::program::Language;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.failure() else { return Ok(Vec::new()) };
    if trial.verdict != Verdict::TimeLimit
        || trial.run.cpu <= submission.limits.time
        || context.has_cause_besides("flushes-every-line")
    {
        return Ok(Vec::new());
    }
    let profile = |code| profile::hot_line(submission, code, &trial.test.input, cancel);
    let (by_size, hot) = std::thread::scope(|scope| {
        let hot = scope.spawn(|| context.source.code().map_or(Ok(None), profile));
        (timing::by_size(submission, trial, cancel), hot.join())
    });
    let (by_size, hot) = (by_size?, hot.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    match cancel.catch(hot).map(Option::flatten) {
        Ok(Some(hot)) => Ok(vec![with_line(by_size, hot, context.source.language())]),
        Ok(None) => Ok(Vec::from_iter(by_size)),
        Err(error) if error.kind == ErrorKind::Unavailable => {
            Ok(by_size.into_iter().chain([Finding::note(error.message)]).collect())
        }
        Err(error) => Err(error),
    }
}

fn with_line(by_size: Option<Finding>, hot: HotLine, language: Option<Language>) -> Finding {
    let finding = by_size.unwrap_or_else(|| {
        Finding::cause("too-slow", messages::does_not_finish(), messages::does_not_finish_hint())
    });
    let (slow, percent) = (&finding.message, (hot.percent + 2) / 5 * 5);
    let message = match hot.activity {
        Activity::Computing => messages::with_line(slow, percent),
        Activity::Reading => messages::with_reading(slow, percent),
        Activity::Printing => messages::with_printing(slow, percent),
    };
    let hint = match (hot.activity, language) {
        (Activity::Computing, _) => finding.hint.clone(),
        (Activity::Reading, Some(Language::Python)) => Some(messages::faster_python_reading()),
        (Activity::Printing, Some(Language::Python)) => Some(messages::faster_python_printing()),
        (Activity::Reading, Some(Language::Java)) => Some(messages::faster_java_reading()),
        (Activity::Printing, Some(Language::Java)) => Some(messages::faster_java_printing()),
        _ => Some(messages::faster_streams()),
    };
    Finding { message, hint, ..finding }.at(hot.line)
}
