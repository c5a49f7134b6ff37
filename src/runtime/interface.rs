//! All that a language can offer. One that lacks a part leaves it as [`Runtime::BARE`] has it.

use std::collections::BTreeMap;

use super::build::{Build, Instrument};
use super::exception::{Advice, Exception};
use super::function::Functions;
use crate::program::{Program, Runner, Variant};
use crate::syntax::{Outline, Syntax};
use crate::{Cancel, Result, Text};

pub struct Runtime {
    /// Reads the lines of standard error, given the user's name for the source.
    pub exception: fn(&[&str], &str) -> Option<Exception>,
    /// The first row that fits wins.
    pub advice: fn() -> Vec<Advice>,
    /// Reads what a [checked](Build::checked) program has said: the first fault, and the user's line.
    pub fault: fn(&str, &str) -> Option<FaultAt>,
    /// Whether another machine may fail a program that passes with such a fault.
    pub has_undefined_behaviour: bool,
    /// Whether 32-bit sums wrap round, with no checked build to say so.
    pub wraps_unchecked: bool,
    /// A build in which each run chooses what the unset local variables hold.
    pub unset_variables: fn(Build) -> Result<Option<Filled>>,
    /// The calls of `printf` and `scanf` whose format does not fit their values.
    pub format_mismatches: fn(Build) -> Result<Vec<Mismatch>>,
    /// Advice for a program that flushes every line.
    pub less_flushing: Option<fn() -> Text>,
    /// A toolchain that runs the same sources faster.
    pub faster_toolchain: Option<&'static str>,
    /// The line of a source that leaves its exit status to chance.
    pub void_main: fn(&str) -> Option<usize>,
    /// Prints the events that `trace/steps.rs` reads, for at most `UPSOLVE_MAX_STEPS` steps.
    pub traced: Option<Instrument>,
    /// A tool that tracing needs, and that may well be missing.
    pub debugger: Option<&'static str>,
    /// On an exception, ends standard error with the JSON `[kind, line, ["name = value"], shadowed]`.
    /// The last is a built-in function that the line calls, with the line that took its name; or null.
    pub with_values: Option<Instrument>,
    /// A process that makes many runs, as `program/warm.rs` describes.
    pub warm: Instrument,
    /// For a source that has no `main`.
    pub function: Option<Functions>,
    pub sampler: Option<Sampler>,
    pub editing: Option<Editing>,
}

/// `UPSOLVE_FILL` names a variable by its index, or all by `-1`, and a byte. The others hold zeros.
pub struct Filled {
    pub program: Box<Program>,
    pub variables: Vec<Unset>,
}

pub struct Unset {
    pub name: String,
    /// The first that seems to read it, or else that of its declaration.
    pub line: usize,
    /// Whether that line takes a whole array of characters as a string.
    pub is_string: bool,
}

pub struct Mismatch {
    pub line: usize,
    /// In the compiler's words.
    pub warning: String,
    /// The source with the format that the compiler suggests, if it does.
    pub mended: Option<Vec<u8>>,
}

pub type FaultAt = (Fault, Option<usize>);

/// What a check has caught, with its own words where they give the values.
#[derive(Debug, PartialEq)]
pub enum Fault {
    Overflow(String),
    Index(String),
    OutsideMemory,
    OutsideContainer,
    DivisionByZero,
    BadAddress,
    /// With the line of the call that has filled the stack, if one has.
    StackOverflow(Option<usize>),
    /// Such as memory that is used after it is freed.
    Other,
}

pub struct Sampler {
    /// Prints `sample PLACE` on a line a hundred times a second.
    pub sampled: Instrument,
    pub read: ReadSamples,
    pub faster_reading: fn() -> Text,
    pub faster_printing: fn() -> Text,
}

/// Reading and printing count only where they go through calls that have a faster kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Computing,
    Reading,
    Printing,
}

/// `None` where the program was on no line of its own.
pub type Sample = Option<(usize, Activity)>;
type ReadSamples = fn(&[&str], &Program, &Runner, &Cancel) -> Result<Vec<Sample>>;

/// For a sampler whose places are `LINE ACTIVITY`.
pub fn read_lines(places: &[&str], _: &Program, _: &Runner, _: &Cancel) -> Result<Vec<Sample>> {
    let read = |place: &&str| {
        let (line, activity) = place.split_once(' ')?;
        let activity = match activity {
            "reading" => Activity::Reading,
            "printing" => Activity::Printing,
            _ => Activity::Computing,
        };
        Some((line.parse().ok()?, activity))
    };
    Ok(places.iter().map(read).collect())
}

/// What `hint` needs.
pub struct Editing {
    pub syntax: Syntax,
    /// Whether a token can change a file or start a process.
    pub is_harmful: fn(&Outline, usize) -> bool,
    pub batching: Batching,
}

/// How many edited programs can run without a build for each.
pub enum Batching {
    /// The runtime's warm process runs them all. With a text in which each statement first prints
    /// `upsolve reached FRAGMENT` on standard error.
    Warm(fn(&Outline) -> String),
    /// One build holds all the versions that compile, and the others are taken out. `UPSOLVE_EDIT`
    /// names a fragment and a member. With the flag, it only prints `upsolve reached FRAGMENT`.
    Switch(CompileSwitch),
}

pub type CompileSwitch =
    fn(Build, &Outline, &mut Versions, &Variant, bool) -> Result<Option<Box<Program>>>;

/// By fragment: each version's member, and its text.
pub type Versions = BTreeMap<usize, Vec<(usize, String)>>;

impl Runtime {
    pub(super) const BARE: Runtime = Runtime {
        exception: |_, _| None,
        advice: Vec::new,
        fault: |_, _| None,
        has_undefined_behaviour: false,
        wraps_unchecked: false,
        unset_variables: |_| Ok(None),
        format_mismatches: |_| Ok(Vec::new()),
        less_flushing: None,
        faster_toolchain: None,
        void_main: |_| None,
        traced: None,
        debugger: None,
        with_values: None,
        warm: |_| Ok(None),
        function: None,
        sampler: None,
        editing: None,
    };
}

impl Filled {
    pub fn with(&self, variable: Option<usize>, byte: u8) -> Box<Program> {
        let variable = variable.map_or(-1, |index| index as isize);
        self.program.clone().with_variable("UPSOLVE_FILL", format!("{variable} {byte}"))
    }
}
