//! Deciding whether an output is right, by the folder's checkers or else by comparing tokens.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use super::helper::{Helper, NamedArguments, Protocol};
use super::messages;
use crate::inputs::{Test, usual_output_limit};
use crate::problem::{Check, Points};
use crate::program::End;
use crate::text::compare::{CompareMode, Spacing, has_layout};
use crate::text::decode::without_trailing_blanks;
use crate::text::display;
use crate::{Cancel, Error, Result, Text, file};

pub struct Checker {
    /// An output is right only if all of them say so. Without any, tokens are compared.
    pub programs: Vec<Helper>,
    pub protocol: Protocol,
    /// One for each set of flags; never empty.
    pub flags: Vec<CheckerFlags>,
    /// Whether blanks count wherever the answer looks like a picture, whatever the flags say.
    pub keeps_pictures: bool,
    /// The problem's own output limit.
    pub output_mb: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckerFlags {
    /// A program for which there are none is not asked.
    pub arguments: NamedArguments,
    /// Used where there is no program.
    pub mode: CompareMode,
}

impl CheckerFlags {
    /// No arguments, for every program.
    pub fn plain(spacing: Spacing) -> CheckerFlags {
        let mode = CompareMode { spacing, ..CompareMode::default() };
        CheckerFlags { arguments: [(String::new(), Vec::new())].into(), mode }
    }
}

impl Checker {
    /// A checker that says no must at least say yes to the answer itself.
    pub fn check(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<Check> {
        if !test.has_answer() {
            return self.check_alone(test, output, cancel);
        }
        let check = self.ask(test, output, cancel)?;
        // An editor's test may have no answer, and then the checker is all that there is.
        let has_answer = self.protocol == Protocol::Testlib
            || self.protocol == Protocol::Cph && !test.expected.is_empty();
        if !check.is_right && has_answer {
            self.require_answer_passes(test, cancel)?;
        }
        Ok(check)
    }

    /// With no answer, the output stands in for it. A right one would do as the answer, so a checker that
    /// still says no has shown it to be wrong. One that says yes has shown nothing.
    fn check_alone(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<Check> {
        let unchecked = Check { is_right: true, ..Check::default() };
        if self.programs.is_empty() || self.protocol != Protocol::Testlib {
            return Ok(unchecked);
        }
        match self.ask(&Test { expected: output.into(), ..test.clone() }, output, cancel) {
            Err(error) if error.is_about_a_program() => Ok(unchecked),
            check => check,
        }
    }

    pub fn require_answer_passes(&self, test: &Test, cancel: &Cancel) -> Result<()> {
        let Some(checker) = self.programs.first() else { return Ok(()) };
        let own = self.ask(test, &test.expected, cancel)?;
        let what = messages::rejects_own_answer(test.label());
        if own.is_right { Ok(()) } else { Err(checker.fault(&what, &Text::verbatim(own.message))) }
    }

    /// In bytes. With a checker or a tolerance, a right output can be far longer than the answer.
    pub fn output_limit(&self, expected: &[u8], flag_set: usize) -> u64 {
        let min_mb = match self.protocol {
            _ if !self.programs.is_empty() || self.flags[flag_set].mode.has_tolerance() => 64,
            Protocol::Icpc => 8,
            Protocol::Testlib | Protocol::Cph => 0,
        };
        self.output_mb.map_or(usual_output_limit(expected).max(min_mb << 20), |mb| mb << 20)
    }

    fn ask(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<Check> {
        let CheckerFlags { arguments, mode } = &self.flags[test.flag_set];
        if self.programs.is_empty() {
            let is_picture = self.keeps_pictures && has_layout(&test.expected);
            let mode = &CompareMode {
                spacing: if is_picture { Spacing::Layout } else { mode.spacing },
                ..*mode
            };
            let could_tolerate = !mode.has_tolerance() && !mode.is_json;
            return Ok(Check { could_tolerate, ..Check::by_mode(mode, test, output) });
        }
        let scratch = tempfile::TempDir::with_prefix("upsolve-")
            .map_err(|error| Error::writing(&std::env::temp_dir(), &error))?;
        let save = |name: &str, bytes: &[u8]| {
            let path = scratch.path().join(name);
            fs::write(&path, bytes)
                .map(|()| OsString::from(&path))
                .map_err(|error| Error::writing(&path, &error))
        };
        let prepared = |bytes| match self.protocol {
            // testcase.ac trims outputs like this, and its checkers count on that.
            Protocol::Testlib => Cow::from(without_trailing_blanks(bytes)),
            Protocol::Icpc | Protocol::Cph => Cow::from(bytes),
        };
        let (input, answer) =
            (save("test.in", &test.input)?, save("test.ans", &prepared(&test.expected))?);
        let (mut check, on) = (Check::default(), test.label());
        for checker in &self.programs {
            let Some(arguments) = checker.arguments(arguments) else { continue };
            check = match self.protocol {
                Protocol::Testlib => {
                    let files =
                        [input.clone(), save("test.out", &prepared(output))?, answer.clone()];
                    ask_testlib(checker, &files, &on, cancel)?
                }
                Protocol::Cph => {
                    ask_cph(checker, &[input.clone(), save("test.out", output)?], &on, cancel)?
                }
                Protocol::Icpc => {
                    let places = [input.clone(), answer.clone(), scratch.path().join("").into()];
                    let arguments: Vec<_> =
                        places.into_iter().chain(arguments.iter().map(OsString::from)).collect();
                    ask_icpc(checker, &arguments, output, scratch.path(), &on, cancel)?
                }
            };
            if !check.is_right {
                break;
            }
        }
        Ok(Check { is_by_checker: true, ..check })
    }
}

fn ask_testlib(
    checker: &Helper,
    arguments: &[OsString],
    on: &Text,
    cancel: &Cancel,
) -> Result<Check> {
    let run = checker.run(arguments, &[], cancel)?;
    let said = checker.stderr(&run);
    let message = String::from(said.lines().last().unwrap_or_default());
    // Python and Java exit 1 on an uncaught exception too. Only a failed assertion means "wrong".
    let has_crashed = ["Traceback (most recent call last)", "Exception in thread"]
        .iter()
        .any(|sign| said.contains(sign))
        && !said.contains("AssertionError");
    match run.end {
        End::Exited(0) => Ok(Check { is_right: true, ..Check::default() }),
        // Wrong; badly formed; and testlib's own codes for too much and too little output.
        End::Exited(1 | 2 | 4 | 8) if !has_crashed => Ok(Check { message, ..Check::default() }),
        _ => Err(checker.failure(&run, on)),
    }
}

fn ask_cph(checker: &Helper, files: &[OsString], on: &Text, cancel: &Cancel) -> Result<Check> {
    let run = checker.run(files, &[], cancel)?;
    let End::Exited(status) = run.end else { return Err(checker.failure(&run, on)) };
    let said = display::visible_lines(&run.output) + "\n" + &checker.stderr(&run);
    let message = said.trim().lines().last().unwrap_or_default().into();
    Ok(Check { is_right: status == 0, message, ..Check::default() })
}

fn ask_icpc(
    checker: &Helper,
    arguments: &[OsString],
    output: &[u8],
    feedback: &Path,
    on: &Text,
    cancel: &Cancel,
) -> Result<Check> {
    let run = checker.run(arguments, output, cancel)?;
    let written = |name: &str| {
        file::read(&feedback.join(name), file::MAX_SOURCE_BYTES)
            .ok()
            .map(|bytes| display::visible_lines(&bytes))
    };
    let number = |name: &str, allowed: RangeInclusive<f64>| {
        let parse = |text: String| {
            let what = messages::wrote_bad_number(name, on);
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
                .unwrap_or_else(|| checker.stderr(&run));
            Ok(Check {
                message: message.lines().take(4).collect::<Vec<_>>().join(" "),
                ..Check::default()
            })
        }
        _ => Err(checker.failure(&run, on)),
    }
}
