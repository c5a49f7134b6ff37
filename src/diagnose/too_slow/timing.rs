//! Timing the program on growing inputs of the shape that failed.

use std::collections::BTreeMap;
use std::time::Duration;

use super::growth::{Growth, MEASURABLE, fit};
use super::messages;
use crate::diagnose::finding::{Finding, Profile};
use crate::inputs::Dimension;
use crate::judge::{Submission, Trial, Verdict};
use crate::text::document::Block;
use crate::text::lang::grouped;
use crate::{Cancel, Result, Text};

/// One timed run is cut off here, and all of them here.
const RUN_TIME: Duration = Duration::from_millis(800);
const MAX_TIME: Duration = Duration::from_secs(6);

/// By size: the program's seconds unless it was cut off, and the reference's.
type Timings = BTreeMap<u64, (Option<f64>, f64)>;

/// `None` if no size is seen to slow the program down.
pub fn by_size(submission: &Submission, trial: &Trial, cancel: &Cancel) -> Result<Option<Finding>> {
    let dimensions = submission.judge.problem.inputs().dimensions(&trial.test, cancel)?;
    let in_time = cancel.after(MAX_TIME);
    for dimension in dimensions {
        let mut timings = Timings::new();
        in_time.catch(measure(submission, &dimension, &mut timings, &in_time))?;
        if let Some(finding) = explain(&dimension, &timings, submission.limits.time) {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// Raises the size until the program is cut off, and then fills the gap below that.
fn measure(
    submission: &Submission,
    dimension: &Dimension,
    timings: &mut Timings,
    cancel: &Cancel,
) -> Result<()> {
    let mut time = |size: u64| -> Result<Option<Option<f64>>> {
        let Some(input) = (dimension.make)(size, cancel)? else { return Ok(None) };
        let timed = submission.judge.problem.inputs().timed(input, cancel)?;
        let Some((test, reference)) = timed else { return Ok(None) };
        let trial = submission.run(test, RUN_TIME, cancel)?;
        let seconds = match trial.verdict {
            Verdict::TimeLimit => None,
            Verdict::Accepted | Verdict::WrongAnswer => Some(trial.run.cpu.as_secs_f64()),
            _ => return Ok(None),
        };
        timings.insert(size, (seconds, reference.as_secs_f64()));
        Ok(Some(seconds))
    };
    let (mut size, mut fastest, mut last_fast, mut measured) = (2, f64::MAX, 1, 0);
    let mut slow = loop {
        let mut step = 2;
        match time(size)? {
            Some(None) => break size,
            Some(Some(seconds)) => {
                (fastest, last_fast) = (fastest.min(seconds), size);
                measured += usize::from(seconds - fastest >= MEASURABLE);
                step = if seconds - fastest < MEASURABLE / 4.0 && size > 16 { 4 } else { 2 };
            }
            None => {}
        }
        if size >= dimension.max {
            return Ok(());
        }
        size = size.saturating_mul(step).min(dimension.max);
    };
    // An exponential program leaps from nothing to the cut-off.
    let mut low = last_fast;
    while measured < 3 && slow - low > 1 && fastest < f64::MAX {
        let middle = low + (slow - low) / 2;
        match time(middle)? {
            Some(Some(seconds)) if seconds - fastest >= 8.0 * MEASURABLE => {
                for smaller in
                    [19, 18, 17, 15].map(|twentieths| (u128::from(middle) * twentieths / 20) as u64)
                {
                    time(smaller)?;
                }
                break;
            }
            Some(Some(_)) => low = middle,
            _ => slow = middle,
        }
    }
    Ok(())
}

fn explain(dimension: &Dimension, timings: &Timings, limit: Duration) -> Option<Finding> {
    let finished =
        || timings.iter().filter_map(|(size, (seconds, _))| Some((*size as f64, (*seconds)?)));
    let fastest = finished().map(|(_, seconds)| seconds).reduce(f64::min)?;
    let net: Vec<_> = finished().map(|(size, seconds)| (size, seconds - fastest)).collect();
    // A size that does not slow the program down explains nothing.
    timings.values().find(|(seconds, _)| seconds.is_none())?;
    // Nor is a curve true that does not reach the time-out that was seen.
    let fitted =
        fit(&net, dimension.max as f64).filter(|(_, seconds)| *seconds > limit.as_secs_f64() / 2.0);
    let (name, max) = (&dimension.names[0], grouped(dimension.max));
    let message = match fitted {
        Some((Growth::Exponential, seconds)) => {
            messages::grows_exponentially(name, messages::duration(seconds), max)
        }
        Some((Growth::Power(power), seconds)) => {
            let power = format!("{name}{}", ["", "²", "³"][usize::from(power) - 1]);
            messages::grows_as(power, messages::duration(seconds), name, max)
        }
        None => messages::slows_down(name),
    };
    let hint = if let Some((Growth::Power(1), _)) = fitted {
        messages::linear_hint()
    } else {
        messages::faster_method_hint()
    };
    let growth = fitted.map(|(growth, _)| growth.id());
    let details = vec![table(dimension, timings)];
    let profile = Profile {
        size: name.clone(),
        timings: timings.iter().map(|(size, (own, reference))| (*size, *own, *reference)).collect(),
        cutoff_seconds: RUN_TIME.as_secs_f64(),
        hot_lines: Vec::new(),
    };
    Some(Finding { growth, details, profile, ..Finding::cause("too-slow", message, hint) })
}

fn table(dimension: &Dimension, timings: &Timings) -> Block {
    let size = match &dimension.names[..] {
        [name, others @ ..] if !others.is_empty() => messages::size_with(name, others.join(", ")),
        names => Text::of(&names[0]),
    };
    let first_slow = timings.values().position(|(seconds, _)| seconds.is_none());
    let shown = first_slow.map_or(timings.len(), |first| first + 1);
    let rows =
        timings.iter().take(shown).skip(shown.saturating_sub(5)).map(|(size, (own, reference))| {
            let own = own.map_or(messages::over_seconds(RUN_TIME.as_secs_f64()), |own| {
                messages::seconds(format!("{own:.3}"))
            });
            vec![Text::verbatim(grouped(*size)), own, messages::seconds(format!("{reference:.3}"))]
        });
    let header = vec![size, messages::your_program(), messages::the_reference()];
    Block::Table([header].into_iter().chain(rows).collect())
}
