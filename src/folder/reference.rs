//! A folder's right solutions: getting answers from them, and holding them to their word.

use std::path::Path;
use std::time::Duration;

use super::checker::Checker;
use super::helper::Helper;
use super::messages;
use crate::problem::Test;
use crate::program::{End, Limits, Run, RunRequest};
use crate::text::compare::{sufficient_tolerance, tokens};
use crate::text::display::{clip, visible};
use crate::{Cancel, Error, ErrorKind, Result, Text};

pub struct References {
    /// The first that can be run gives the answers. The others are asked only about a failure.
    pub programs: Vec<Helper>,
    /// The problem's time limit, which they may need some times over.
    pub time: Duration,
    /// Whether one that does not compile gives way to the next, as one that is not installed does.
    pub are_optional: bool,
}

pub enum Answer {
    Given(Run),
    NoReference,
    TooSlow,
    Crashed(Error),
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

    /// `on` names the input, should the reference fail to answer.
    pub fn answer(&self, input: &[u8], on: &Text, cancel: &Cancel) -> Result<Run> {
        let first = self.first(cancel)?.ok_or_else(|| messages::no_answer_for(on))?;
        first.run_warm(&[], input, cancel)?.map_or_else(|| self.run(first, input, on, cancel), Ok)
    }

    /// The reference has half the time limit, and the memory limit.
    pub fn answer_with_ease(
        &self,
        input: &[u8],
        on: &Text,
        memory_mb: u64,
        cancel: &Cancel,
    ) -> Result<Answer> {
        let Some(reference) = self.first(cancel)? else { return Ok(Answer::NoReference) };
        let program = reference.build(cancel)?;
        let stated = program.toolchain.extend(Limits {
            time: self.time,
            memory_mb,
            output_bytes: 32 << 20,
            ..Limits::generous(0)
        });
        let limits = Limits { time: stated.time / 2, stack_mb: stated.memory_mb, ..stated };
        let request = RunRequest { exact_memory: true, ..program.request(&[], input, limits) };
        let run = match reference.run_warm(&[], input, cancel)? {
            Some(run) => run,
            None => reference.tools.runner.run(&request, cancel)?,
        };
        let is_easy = run.succeeded()
            && run.cpu <= limits.time
            && run.memory_kib <= request.limits.memory_mb << 10;
        Ok(match run.end {
            _ if is_easy => Answer::Given(run),
            End::Exited(1..) | End::Signalled(_) => Answer::Crashed(reference.failure(&run, on)),
            _ => Answer::TooSlow,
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
        let output = self.run(reference, &test.input, &messages::label(test), cancel)?.output;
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

    /// Whether the answer to an input of our making can be relied on. Such an input may break a promise
    /// that the validator does not check, and then a reference may overflow or read past an array.
    pub fn are_sound_on(&self, test: &Test, checker: &Checker, cancel: &Cancel) -> Result<bool> {
        let mut is_any_clean = false;
        let asked = self.require_agreement(test, checker, cancel).and_then(|()| {
            for reference in &self.programs {
                is_any_clean = is_any_clean || reference.runs_cleanly(&test.input, cancel)?;
            }
            Ok(is_any_clean)
        });
        asked.or_else(|error| if error.is_about_a_program() { Ok(false) } else { Err(error) })
    }

    /// Fails unless every reference stands by the test's answer.
    pub fn require_agreement(&self, test: &Test, checker: &Checker, cancel: &Cancel) -> Result<()> {
        let (Some(first), on) = (self.first(cancel)?, messages::label(test)) else { return Ok(()) };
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
