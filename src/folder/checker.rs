//! Deciding whether an output is right, by the folder's checkers or else by comparing tokens.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use super::Folder;
use super::helper::Helper;
use super::layout::Protocol;
use crate::problem::{Check, Points, Test};
use crate::program::End;
use crate::text::compare::Rule;
use crate::text::error::{Error, Result};
use crate::text::lang::Text;
use crate::text::{display, file};
use crate::tr;

impl Folder<'_> {
    /// Checks an output. A checker that says no must at least say yes to the answer itself.
    pub(super) fn check_fairly(&self, test: &Test, output: &[u8], on: &Text) -> Result<Check> {
        let check = self.check_output(test, output, on)?;
        if !check.is_right && self.layout.protocol == Protocol::Testlib {
            self.require_own_answer_passes(test, on)?;
        }
        Ok(check)
    }

    pub(super) fn require_own_answer_passes(&self, test: &Test, on: &Text) -> Result<()> {
        let Some(checker) = self.layout.checkers.first() else { return Ok(()) };
        let own = self.check_output(test, &test.expected, on)?;
        let what = tr!("rejects the expected answer itself on {on}", "{on}에서 정답마저 틀렸다고 합니다"; on);
        if own.is_right { Ok(()) } else { Err(checker.fault(&what, &Text::verbatim(own.remark))) }
    }

    /// How tokens are compared where there is no checker.
    pub(super) fn comparison(&self, test: &Test) -> Rule {
        let own = self.layout.rules[test.rules].comparison;
        self.settings.tolerance.map_or(own, |tolerance| own.with_tolerance(tolerance))
    }

    /// `on` names the test, should a checker fail to answer.
    fn check_output(&self, test: &Test, output: &[u8], on: &Text) -> Result<Check> {
        let rules = &self.layout.rules[test.rules];
        if self.layout.checkers.is_empty() {
            let rule = self.comparison(test);
            let could_tolerate = !rule.has_tolerance();
            return Ok(Check { could_tolerate, ..Check::by_rule(&rule, test, output) });
        }
        let scratch = tempfile::TempDir::with_prefix("upsolve-")
            .map_err(|error| Error::writing(&std::env::temp_dir(), &error))?;
        let save = |name: &str, bytes: &[u8]| {
            let path = scratch.path().join(name);
            fs::write(&path, bytes)
                .map(|()| OsString::from(&path))
                .map_err(|error| Error::writing(&path, &error))
        };
        let prepared = |bytes| match self.layout.protocol {
            Protocol::Testlib => Cow::from(without_trailing_blanks(bytes)),
            Protocol::Icpc => Cow::from(bytes),
        };
        let (input, answer) =
            (save("test.in", &test.input)?, save("test.ans", &prepared(&test.expected))?);
        let mut check = Check::default();
        for checker in &self.layout.checkers {
            check = match self.layout.protocol {
                Protocol::Testlib => self.ask_testlib(
                    checker,
                    &[input.clone(), save("test.out", &prepared(output))?, answer.clone()],
                    on,
                )?,
                Protocol::Icpc => {
                    let places = [input.clone(), answer.clone(), scratch.path().join("").into()];
                    let arguments: Vec<_> = places
                        .into_iter()
                        .chain(rules.checker_arguments.iter().map(OsString::from))
                        .collect();
                    self.ask_icpc(checker, &arguments, output, scratch.path(), on)?
                }
            };
            if !check.is_right {
                break;
            }
        }
        Ok(check)
    }

    fn ask_testlib(&self, checker: &Helper, arguments: &[OsString], on: &Text) -> Result<Check> {
        let run = checker.run(self.workshop, arguments, &[], Duration::ZERO)?;
        let said = checker.errors(&run);
        let remark = String::from(said.lines().last().unwrap_or_default());
        // Python and Java exit 1 on an uncaught exception too. Only a failed assertion means "wrong".
        let has_crashed = ["Traceback (most recent call last)", "Exception in thread"]
            .iter()
            .any(|sign| said.contains(sign))
            && !said.contains("AssertionError");
        match run.end {
            End::Exited(0) => Ok(Check { is_right: true, ..Check::default() }),
            // Wrong; badly formed; and testlib's own codes for too much and too little output.
            End::Exited(1 | 2 | 4 | 8) if !has_crashed => Ok(Check { remark, ..Check::default() }),
            _ => Err(checker.failure(&run, on)),
        }
    }

    fn ask_icpc(
        &self,
        checker: &Helper,
        arguments: &[OsString],
        output: &[u8],
        feedback: &Path,
        on: &Text,
    ) -> Result<Check> {
        let run = checker.run(self.workshop, arguments, output, Duration::ZERO)?;
        let written = |name: &str| {
            file::read(&feedback.join(name), file::MOST_SOURCE)
                .ok()
                .map(|bytes| display::visible_lines(&bytes))
        };
        let number = |name: &str, allowed: RangeInclusive<f64>| {
            let parse = |text: String| {
                let what = tr!("wrote no valid number into {name} on {on}", "{on}에서 {name}에 쓸 수 없는 값을 적었습니다"; on);
                text.trim()
                    .parse()
                    .ok()
                    .filter(|number| allowed.contains(number))
                    .ok_or_else(|| checker.fault(&what, &Text::verbatim(text)))
            };
            written(name).map(parse).transpose()
        };
        match run.end {
            End::Exited(42) => {
                let points = number("score.txt", f64::MIN..=f64::MAX)?
                    .map(Points::Absolute)
                    .or(number("score_multiplier.txt", 0.0..=1.0)?.map(Points::Fraction));
                Ok(Check { is_right: true, points, ..Check::default() })
            }
            End::Exited(43) => {
                let message = written("judgemessage.txt")
                    .or_else(|| written("teammessage.txt"))
                    .unwrap_or_else(|| checker.errors(&run));
                Ok(Check {
                    remark: message.lines().take(4).collect::<Vec<_>>().join(" "),
                    ..Check::default()
                })
            }
            _ => Err(checker.failure(&run, on)),
        }
    }
}

/// testcase.ac trims outputs like this, last line end and all, and its checkers count on that.
fn without_trailing_blanks(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.trim_ascii_end().split(|byte| *byte == b'\n');
    Vec::from_iter(lines.map(<[u8]>::trim_ascii_end)).join(&b'\n')
}
