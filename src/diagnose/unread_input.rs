//! A program that ends before it has read what the answer depends on.
//!
//! It gets the start of its input through a pipe that stays open. If it still ends with the same output, it
//! has not waited for more. It may have taken all that was there in one read, so no other rest may change its output.
//! Many right programs leave a rest too, so a change of that rest must change the answer.

use std::time::Duration;

use super::{context::Context, finding::Finding, messages};
use crate::judge::{Submission, Trial, Verdict};
use crate::program::{Limits, MAX_OPEN_INPUT_BYTES, Run, RunRequest};
use crate::text::display::clip;
use crate::{Cancel, ErrorKind, Result};

const MAX_CHANGES_TRIED: usize = 24;
const ODD_RESTS: [&str; 3] = ["x ?\n", "-99999 -99999\n", "99999 99999\n"];
const MIN_TIME: Duration = Duration::from_millis(100);

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let failure = context.failure().filter(|(submission, trial)| {
        trial.verdict == Verdict::WrongAnswer
            && trial.test.has_answer()
            && trial.test.input.len() <= MAX_OPEN_INPUT_BYTES
            && !trial.is_slow()
            && !submission.judge.is_for_functions()
            && !context.has_cause_besides("too-few-lines")
            && context.two_outcomes().is_none()
    });
    let Some((submission, trial)) = failure else { return Ok(Vec::new()) };
    let experiment = Experiment { submission, trial, cancel };
    let lines =
        Vec::from_iter(trial.test.input.trim_ascii_end().split_inclusive(|byte| *byte == b'\n'));
    let mut read = lines.len();
    while read > 1 && experiment.ends_alike(&lines[..read - 1].concat())? {
        read -= 1;
    }
    // A failed read may go unnoticed, so the program may have wanted some more lines, or all.
    let mut candidates = vec![read, lines.len().saturating_sub(1)];
    candidates.retain(|count| (read..lines.len()).contains(count));
    candidates.dedup();
    for count in candidates {
        let start = lines[..count].concat();
        if experiment.ends_alike_with_input_open(&start)?
            && experiment.ignores_rest_that_matters(&start)?
        {
            let next = clip(String::from_utf8_lossy(lines[count]).trim(), 24);
            let message = messages::leaves_input_unread(count + 1, next);
            return Ok(vec![Finding::cause(
                "input-not-read",
                message,
                messages::unread_input_hint(),
            )]);
        }
    }
    Ok(Vec::new())
}

struct Experiment<'a> {
    submission: &'a Submission<'a>,
    trial: &'a Trial,
    cancel: &'a Cancel<'a>,
}

impl Experiment<'_> {
    fn limits(&self) -> Limits {
        let time = (4 * self.trial.run.cpu).max(MIN_TIME);
        Limits { time, output_bytes: self.trial.test.output_limit, ..self.submission.limits }
    }

    fn is_alike(&self, run: &Run) -> bool {
        run.succeeded() && run.output == self.trial.run.output
    }

    fn ends_alike(&self, input: &[u8]) -> Result<bool> {
        Ok(self.is_alike(&self.submission.execute_quickly(input, self.limits(), self.cancel)?))
    }

    fn ends_alike_with_input_open(&self, input: &[u8]) -> Result<bool> {
        let request =
            RunRequest { keeps_input_open: true, ..self.submission.request(input, self.limits()) };
        let in_time = self.cancel.after(4 * self.trial.run.wall + MIN_TIME);
        let run = in_time.catch(self.submission.judge.tools.runner.run(&request, &in_time))?;
        Ok(run.is_some_and(|run| self.is_alike(&run)))
    }

    /// Whether a valid input with the same start has another answer, and none gets another output.
    fn ignores_rest_that_matters(&self, start: &[u8]) -> Result<bool> {
        for rest in ODD_RESTS {
            if !self.ends_alike(&[start, rest.repeat(8).as_bytes()].concat())? {
                return Ok(false);
            }
        }
        let (judge, test) = (self.submission.judge, &self.trial.test);
        let inputs = judge.problem.inputs();
        match inputs.prepare_for_changes(test, self.cancel) {
            Err(error) if matches!(error.kind, ErrorKind::Unavailable | ErrorKind::BadProblem) => {
                return Ok(false);
            }
            prepared => prepared?,
        }
        let format = judge.format(test, self.cancel)?.map(|it| it.without_rules());
        let Some(neighbours) = format.as_ref().and_then(|it| it.neighbours(&test.input)) else {
            return Ok(false);
        };
        let others = neighbours.all().map(|it| it.input).filter(|input| input.starts_with(start));
        let mut matters = false;
        for input in others.take(MAX_CHANGES_TRIED) {
            if !self.ends_alike(&input)? {
                return Ok(false);
            } else if matters {
                continue;
            }
            let other = judge.forgive(inputs.changed(input, test, self.cancel), None)?;
            // Under a checker, another answer may be the same one.
            if let Some(other) = other.filter(|it| it.has_answer())
                && !self.submission.check(&other, &test.expected, self.cancel)?.is_right
            {
                matters = true;
            }
        }
        Ok(matters)
    }
}
