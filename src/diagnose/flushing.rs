//! A time-out in which flushing every line has cost a good part of the time.

use super::{context::Context, finding::Finding, messages};
use crate::judge::{Verdict, flushes_every_line};
use crate::text::lang::grouped;
use crate::{Cancel, Result};

pub fn analyse(context: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    let Some((submission, trial)) = context.unexplained() else { return Ok(Vec::new()) };

    let is_costly = trial.run.system * 4 >= trial.run.cpu;
    if trial.verdict != Verdict::TimeLimit || !is_costly || !flushes_every_line(trial) {
        return Ok(Vec::new());
    }
    let message = messages::flushes_every_line(grouped(trial.run.writes / 10_000 * 10_000));
    let hint = submission.runtime.less_flushing.unwrap_or(messages::flushes_every_line_hint);
    Ok(vec![Finding::cause("flushes-every-line", message, hint())])
}
