//! A folder's right solutions: getting answers from them, and holding them to their word.

use std::path::Path;
use std::time::Duration;

use super::checker::Checker;
use super::helper::Helper;
use super::messages;
use crate::inputs::{Answer, Patience, Test, Voucher};
use crate::program::{End, Limits, Run, RunRequest};
use crate::text::compare::{sufficient_tolerance, tokens};
use crate::text::display::{clip, visible};
use crate::{Cancel, ErrorKind, Result, Text};

pub struct References {
    /// The first that can be run gives the answers. The others are asked only about a failure.
    pub programs: Vec<Helper>,
    /// The problem's time limit, which they may need some times over.
    pub time: Duration,
    /// Whether one that does not compile gives way to the next, as one that is not installed does.
    pub are_optional: bool,
}

impl References {
    /// The one that gives the answers, built. `None` if the folder has none.
    pub fn first(&self, cancel: &Cancel) -> Result<Option<&Helper>> {
        let mut first_error = None;
        for reference in &self.programs {
            match reference.build(cancel) {
                Ok(_) => return Ok(Some(reference)),
                Err(error)
                    if error.kind == ErrorKind::MissingTool
                        || (self.are_optional && error.is_about_a_program()) =>
                {
                    first_error.get_or_insert(error);
                }
                Err(error) => return Err(error),
            }
        }
        first_error.map_or(Ok(None), Err)
    }

    pub fn answer(
        &self,
        test: &Test,
        patience: Patience,
        memory_mb: u64,
        cancel: &Cancel,
    ) -> Result<Answer> {
        let Some(reference) = self.first(cancel)? else { return Ok(Answer::NoReference) };
        let can_run = self.programs.iter().filter(|program| program.is_runnable).count();
        let voucher = if can_run > 1 { Voucher::References } else { Voucher::LoneReference };
        let program = reference.build(cancel)?;
        let plain =
            Limits { time: self.time, memory_mb, output_bytes: 32 << 20, ..Limits::generous(0) };
        let stated = program.toolchain.extend(plain);
        let eased = match patience {
            Patience::Full => None,
            Patience::AtMost(time) => Some(Limits {
                time: time.min(stated.time / 2),
                stack_mb: stated.memory_mb,
                ..stated
            }),
        };
        let warm_time = eased.map_or(Duration::MAX, |limits| limits.time);
        let run = match (reference.run_warm(warm_time, &[], &test.input, cancel)?, eased) {
            (Some(run), _) => run,
            (None, None) => reference.run_for(self.time, &[], &test.input, cancel)?,
            (None, Some(limits)) => {
                let request = program.request(&[], &test.input, limits);
                reference.tools.runner.run(&RunRequest { exact_memory: true, ..request }, cancel)?
            }
        };
        let is_within =
            |limits: Limits| run.cpu <= limits.time && run.memory_kib <= limits.memory_mb << 10;
        let has_crashed = matches!(run.end, End::Exited(1..) | End::Signalled(_));
        Ok(if run.succeeded() && eased.is_none_or(is_within) {
            Answer::Given(run.output, voucher, run.cpu)
        } else if has_crashed || eased.is_none() {
            Answer::Crashed(reference.failure(&run, &test.label()))
        } else {
            Answer::TooSlow
        })
    }

    pub fn run(&self, reference: &Helper, input: &[u8], on: &Text, cancel: &Cancel) -> Result<Run> {
        let run = reference.run_for(self.time, &[], input, cancel)?;
        if run.succeeded() { Ok(run) } else { Err(reference.failure(&run, on)) }
    }

    /// Fails if the first reference, should there be one, contradicts the test's answer file.
    pub fn hold_to_answer(
        &self,
        test: &Test,
        answer: &Path,
        checker: &Checker,
        cancel: &Cancel,
    ) -> Result<()> {
        let Some(reference) = self.first(cancel)? else { return Ok(()) };
        let output = self.run(reference, &test.input, &test.label(), cancel)?.output;
        let check = checker.check(test, &output, cancel)?;
        if check.is_right {
            return Ok(());
        } else if tokens(&output).eq(tokens(&test.expected)) {
            checker.require_answer_passes(test, cancel)?;
        }
        let hint = match sufficient_tolerance(&test.expected, &output) {
            Some(error) if check.could_tolerate => messages::try_tolerance(format!("{error:e}")),
            _ if !check.is_by_checker
                && check.mode.differs_only_in_blanks(&test.expected, &output) =>
            {
                messages::try_tokens()
            }
            _ => Text::verbatim(check.message),
        };
        let details = messages::file_and_output(start(&test.expected), start(&output), hint);
        Err(reference.fault(&messages::contradicts_answer(answer), &details))
    }

    /// Why the answer to an input of our making cannot be relied on. Such an input may break a promise
    /// that the validator does not check, and then a reference may overflow or read past an array.
    pub fn doubt_on(
        &self,
        test: &Test,
        checker: &Checker,
        cancel: &Cancel,
    ) -> Result<Option<Text>> {
        match self.require_agreement(test, checker, cancel) {
            Err(error) if error.is_about_a_program() => {
                return Ok(Some(messages::references_part()));
            }
            agreed => agreed?,
        }
        for reference in &self.programs {
            if reference.runs_cleanly(&test.input, cancel)? {
                return Ok(None);
            }
        }
        Ok(Some(messages::reference_has_fault()))
    }

    /// Fails unless every reference stands by the test's answer.
    pub fn require_agreement(&self, test: &Test, checker: &Checker, cancel: &Cancel) -> Result<()> {
        let (Some(first), on) = (self.first(cancel)?, test.label()) else { return Ok(()) };
        for reference in &self.programs {
            let is_first = std::ptr::eq(reference, first);
            let output = match self.run(reference, &test.input, &on, cancel) {
                Ok(run) => run.output,
                // A further reference may be a slow one, or in a language that is not installed.
                Err(error) if !is_first && error.is_about_a_program() => continue,
                Err(error) => return Err(error),
            };
            if !checker.check(test, &output, cancel)?.is_right {
                let what = match is_first {
                    true => messages::answers_differently(on),
                    false => messages::contradicts_reference(first.path(), on),
                };
                let [input, first, other] =
                    [&test.input, &test.expected, &output].map(|it| start(it));
                let details = if is_first {
                    Text::verbatim("")
                } else {
                    messages::references_disagree(input, first, other)
                };
                return Err(reference.fault(&what, &details));
            }
        }
        Ok(())
    }
}

/// The first tokens of an output, on one line.
fn start(bytes: &[u8]) -> String {
    let shown = tokens(bytes).take(40).map(|token| visible(&token[..token.len().min(80)]));
    clip(&Vec::from_iter(shown).join(" "), 60)
}
