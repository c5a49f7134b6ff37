//! State that one test case leaves to the next: each case passes alone, and they fail together.
//!
//! A count and that many items is also how an array is written. So the items count as test cases only
//! if the reference answers the whole as it answers the parts, in either order, on several inputs.

use super::{context::Context, finding::Finding, messages};
use crate::inputs::Test;
use crate::judge::{Submission, Trial, Verdict};
use crate::program::lock;
use crate::text::compare::tokens;
use crate::{Cancel, ErrorKind, Result};

/// Finding where a case ends costs a run of the validator for each line.
const MAX_LINES: usize = 60;
const INPUTS_TRIED: usize = 3;

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let failure = context.unexplained().filter(|(_, trial)| {
        trial.verdict == Verdict::WrongAnswer
            && trial.test.has_answer()
            && split_count(&trial.test.input).is_some()
    });
    let Some((submission, smallest)) = failure else { return Ok(Vec::new()) };
    match submission.judge.problem.inputs().prepare_for_changes(&smallest.test, cancel) {
        Err(error) if matches!(error.kind, ErrorKind::Unavailable | ErrorKind::BadProblem) => {
            return Ok(Vec::new());
        }
        prepared => prepared?,
    }
    let experiment = Experiment { submission, like: smallest, cancel };
    if experiment.cases_that_pass_alone(smallest)?.is_none() {
        return Ok(Vec::new());
    }
    let failures = lock(&submission.history).trials();
    let largest = failures
        .iter()
        .rev()
        .filter(|trial| trial.has_failed() && split_count(&trial.test.input).is_some());
    let mut has_varied_answers = false;
    for trial in largest.take(INPUTS_TRIED) {
        let Some(cases) = experiment.cases_that_pass_alone(trial)? else { return Ok(Vec::new()) };
        has_varied_answers |=
            cases.len() > 2 && cases.iter().any(|case| case.expected != cases[0].expected);
    }
    let (message, hint) = (messages::carries_state(), messages::carried_state_hint());
    let finding = Finding::cause("state-carried-over", message, hint);
    Ok(Vec::from_iter(has_varied_answers.then_some(finding)))
}

/// The count that stands alone on the first line, and the lines after it.
fn split_count(input: &[u8]) -> Option<(usize, Vec<&[u8]>)> {
    let mut lines = input.split_inclusive(|byte| *byte == b'\n');
    let count: usize = str::from_utf8(lines.next()?).ok()?.trim().parse().ok()?;
    let lines: Vec<_> = lines.take(MAX_LINES + 1).collect();
    (2 <= count && count <= lines.len() && lines.len() <= MAX_LINES).then_some((count, lines))
}

struct Experiment<'a> {
    submission: &'a Submission<'a>,
    like: &'a Trial,
    cancel: &'a Cancel<'a>,
}

impl Experiment<'_> {
    fn test(&self, count: usize, parts: &[&[u8]]) -> Result<Option<Test>> {
        let input = [format!("{count}\n").into_bytes(), parts.concat()].concat();
        let test =
            self.submission.judge.problem.inputs().changed(input, &self.like.test, self.cancel);
        self.submission.judge.forgive(test, None)
    }

    fn cases_that_pass_alone(&self, whole: &Trial) -> Result<Option<Vec<Test>>> {
        let Some((count, lines)) = split_count(&whole.test.input) else { return Ok(None) };
        let (mut cases, mut start) = (Vec::new(), 0);
        for end in 1..=lines.len() {
            let Some(case) = self.test(1, &lines[start..end])? else { continue };
            let alone =
                self.submission.run(case.clone(), self.submission.limits.time, self.cancel)?;
            if alone.has_failed() {
                return Ok(None);
            }
            cases.push(case);
            start = end;
        }
        let answers = || cases.iter().map(|case| tokens(&case.expected));
        // Output of another length is more likely a fault of the loop over the cases.
        let lines_of = |text: &[u8]| text.trim_ascii().split(|byte| *byte == b'\n').count();
        if (cases.len(), start) != (count, lines.len())
            || !answers().flatten().eq(tokens(&whole.test.expected))
            || lines_of(&whole.run.output) != lines_of(&whole.test.expected)
        {
            return Ok(None);
        }
        let backwards: Vec<_> = cases.iter().rev().map(|case| &case.input["1\n".len()..]).collect();
        let is_independent = self
            .test(count, &backwards)?
            .is_some_and(|test| answers().rev().flatten().eq(tokens(&test.expected)));
        Ok(is_independent.then_some(cases))
    }
}
