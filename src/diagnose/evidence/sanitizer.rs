//! Running a checked build of a C, C++ or Rust program, and reading what its checks say.

use std::time::Duration;

use super::{line_in, most_repeated};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::Submission;
use crate::program::{Limits, Source};

/// A checked build never decides a verdict, so it has limits of its own.
const LIMITS: Limits = Limits { time: Duration::from_secs(3), stack_mb: 64, ..Limits::generous(0) };
/// A failed assertion of the library aborts, and only a stack trace leads from there to the user's line.
const OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

/// What a check has caught, with its own words where they give the values.
#[derive(Debug, PartialEq)]
pub enum Fault {
    Overflow(String),
    Index(String),
    OutsideMemory,
    OutsideContainer,
    DivisionByZero,
    BadAddress,
}

pub struct CheckedBuild<'a>(Submission<'a>);

impl<'a> CheckedBuild<'a> {
    pub fn exists_for(source: &Source) -> bool {
        source.code().is_some_and(|code| code.toolchain.variant("checked").is_some())
    }

    /// `None` if the language has no such build, or the compiler cannot make it.
    pub fn of(
        submission: &Submission<'a>,
        source: &Source,
        cancel: &Cancel,
    ) -> Result<Option<Self>> {
        let Some(variant) = source.code().and_then(|code| code.toolchain.variant("checked")) else {
            return Ok(None);
        };
        Ok(submission.rebuild(source, &variant, cancel)?.map(CheckedBuild))
    }

    fn stderr(&self, input: &[u8], cancel: &Cancel) -> Result<String> {
        let Submission { program, judge, .. } = &self.0;
        let mut job = program.job(&[], input, LIMITS);
        job.environment.extend(OPTIONS.map(|(name, value)| (name.into(), value.into())));
        Ok(program.stderr(&judge.tools.runner.run(&job, cancel)?))
    }

    /// The first fault on this input, and the user's line that has it.
    pub fn first_fault(&self, input: &[u8], cancel: &Cancel) -> Result<Option<(Fault, usize)>> {
        Ok(first_fault(&self.stderr(input, cancel)?, &self.0.program.shown))
    }

    /// The line of the call that a stack overflow has repeated.
    pub fn recursive_line(&self, input: &[u8], cancel: &Cancel) -> Result<Option<usize>> {
        let said = self.stderr(input, cancel)?;
        let stack =
            said.lines().skip_while(|line| !line.contains("AddressSanitizer: stack-overflow"));
        let lines: Vec<_> =
            stack.filter_map(|frame| line_in(frame, &self.0.program.shown)).collect();
        // One large local array overflows the stack too, with few frames on it.
        Ok(most_repeated(&lines).filter(|_| lines.len() > 20))
    }
}

fn first_fault(said: &str, file: &str) -> Option<(Fault, usize)> {
    let lines: Vec<_> = said.lines().collect();
    let (at, fault) =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, fault_in(line)?)))?;
    // Rust gives the place on the line before.
    let start = if lines[at].starts_with("attempt to") { at.checked_sub(1)? } else { at };
    // What follows the first stack tells where the memory came from.
    let mut report = lines[start..].iter().take_while(|line| !line.contains(" is located "));
    Some((fault, report.find_map(|line| line_in(line, file))?))
}

fn fault_in(line: &str) -> Option<Fault> {
    if let Some((_, what)) = line.split_once(": runtime error: ") {
        return match what.strip_prefix("signed integer overflow: ") {
            Some(sum) => Some(Fault::Overflow(sum.into())),
            None if what.starts_with("index ") => Some(Fault::Index(what.into())),
            None => (what == "division by zero").then_some(Fault::DivisionByZero),
        };
    }
    if let Some((_, what)) = line.split_once("ERROR: AddressSanitizer: ") {
        let kind = what.split(' ').next()?;
        let is_outside = kind.ends_with("-buffer-overflow") || kind.ends_with("-buffer-underflow");
        return if is_outside {
            Some(Fault::OutsideMemory)
        } else {
            (kind == "SEGV").then_some(Fault::BadAddress)
        };
    }
    if let Some((_, condition)) = line.split_once(": Assertion '") {
        let is_about_size = condition.contains("size()") || condition.contains("empty()");
        return is_about_size.then_some(Fault::OutsideContainer);
    }
    (line.starts_with("attempt to") && line.ends_with("with overflow"))
        .then(|| Fault::Overflow(line.into()))
}
