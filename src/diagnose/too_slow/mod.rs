//! A time-out, explained by how the time grows with the input, and by the line where it goes.

mod growth;
mod messages;
mod profile;
mod timing;

use self::profile::HotLine;
use super::context::Context;
use super::finding::Finding;
use crate::judge::Verdict;
use crate::runtime::Activity;
use crate::{Cancel, ErrorKind, Result};

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.failure() else { return Ok(Vec::new()) };
    if trial.verdict != Verdict::TimeLimit
        || trial.run.cpu <= submission.limits.time
        || context.has_cause_besides("flushes-every-line")
    {
        return Ok(Vec::new());
    }
    let (by_size, hot) = std::thread::scope(|scope| {
        let hot = scope.spawn(|| profile::hot_line(submission, &trial.test.input, cancel));
        (timing::by_size(submission, trial, cancel), hot.join())
    });
    let (by_size, hot) = (by_size?, hot.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    match cancel.catch(hot).map(Option::flatten) {
        Ok(Some(hot)) => Ok(vec![with_line(by_size, hot)]),
        Ok(None) => Ok(Vec::from_iter(by_size)),
        Err(error) if error.kind == ErrorKind::Unavailable => {
            Ok(by_size.into_iter().chain([Finding::note(error.message)]).collect())
        }
        Err(error) => Err(error),
    }
}

fn with_line(by_size: Option<Finding>, hot: HotLine) -> Finding {
    let mut finding = by_size.unwrap_or_else(|| {
        Finding::cause("too-slow", messages::does_not_finish(), messages::does_not_finish_hint())
    });
    finding.profile.hot_lines = hot.all;
    let (slow, percent) = (&finding.message, (hot.percent + 2) / 5 * 5);
    let message = match hot.activity {
        Activity::Computing => messages::with_line(slow, percent),
        Activity::Reading => messages::with_reading(slow, percent),
        Activity::Printing => messages::with_printing(slow, percent),
    };
    let hint = hot.advice.or(finding.hint.clone());
    Finding { message, hint, ..finding }.at(hot.line)
}
