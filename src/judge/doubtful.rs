//! The doubtful inputs that a report shows.

use std::sync::Arc;
use std::time::Duration;

use super::cases::add_group;
use super::report::Report;
use super::shrink::shrink_unweighed;
use super::submission::{Start, Submission};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::inputs::Test;
use crate::program::lock;
use crate::{Cancel, ErrorKind, Result};

const MAX_SHOWN: usize = 3;
const MAX_SHRUNK_BYTES: usize = 64 << 10;
/// The program may well be right, so this is kept short.
const SHRINK_TIME: Duration = Duration::from_secs(2);
const GROUP: &str = "shrunk";

/// Puts the smallest one of each reason into the report. Shrinking the first may take away what was in
/// doubt, and it is then a failure.
pub fn add(submission: &Submission, report: &mut Report, cancel: &Cancel) -> Result<()> {
    let mut all = lock(&submission.history).doubtful.clone();
    all.sort_by(|a, b| a.size().cmp(&b.size()));
    let is_open = report.verdict == Verdict::Accepted && !submission.judge.options.is_batch;
    if let Some(first) = all.first_mut().filter(|_| is_open && !report.is_single_input)
        && let Some(shrunk) = cancel.catch(shrunk(submission, first, cancel))?.flatten()
    {
        if shrunk.has_failed() {
            return add_group(submission, GROUP, &[shrunk], 0, report, cancel);
        }
        *first = shrunk;
    }
    for trial in all {
        let is_new = report.doubtful.iter().all(|other| other.evidence != trial.evidence);
        if is_new && report.doubtful.len() < MAX_SHOWN {
            report.doubtful.extend(cancel.catch(submission.confirm(&trial, cancel))?.flatten());
        }
    }
    Ok(())
}

/// By an ordinary run. `None` if it got no smaller.
fn shrunk(
    submission: &Submission,
    start: &Arc<Trial>,
    cancel: &Cancel,
) -> Result<Option<Arc<Trial>>> {
    if start.verdict.is_over_a_limit() || start.test.input.len() > MAX_SHRUNK_BYTES {
        return Ok(None);
    }
    match submission.judge.problem.inputs().prepare_for_changes(&start.test, cancel) {
        Err(error) if error.kind == ErrorKind::Unavailable => return Ok(None),
        prepared => prepared?,
    }
    let time = submission.judge.options.shrink_time.unwrap_or(SHRINK_TIME);
    let best = shrink_unweighed(submission, start, time, cancel)?;
    if best.test.input == start.test.input {
        return Ok(None);
    }
    let test = Test { name: format!("{GROUP}/{}", start.test.name), ..best.test.clone() };
    let trial = submission.run_test(|| Ok(test), Start::Ordinary, cancel)?;
    let is_fair = trial.doubt().is_some() || start.evidence.can_be_settled_by_shrinking();
    Ok(Some(trial).filter(|trial| trial.verdict == start.verdict && is_fair))
}
