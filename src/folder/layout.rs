//! What a folder turned out to hold, in the same terms for every layout.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::helper::Helper;
use super::listing::Listing;
use super::yaml;
use crate::problem::suite::Suite;
use crate::text::compare::Rule;
use crate::text::display;
use crate::text::error::{Error, Result};
use crate::text::lang::Text;
use crate::tr;

/// The limits of a folder that states none.
pub const USUAL_TIME: Duration = Duration::from_secs(2);
pub const USUAL_MEMORY_MB: u64 = 512;

/// How validators and checkers are called, and how they answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Testlib,
    /// Exit status 42 means yes.
    Icpc,
}

pub struct Layout {
    pub protocol: Protocol,
    pub suite: Suite,
    /// One for each of the suite's cases.
    pub cases: Vec<CaseFiles>,
    /// Never empty.
    pub rules: Vec<Rules>,
    pub generators: Vec<Helper>,
    /// Each of these prints one fixed input.
    pub single_generators: Vec<Helper>,
    /// The first gives the answers. The others are asked only about a failure.
    pub references: Vec<Helper>,
    pub validators: Vec<Helper>,
    pub checkers: Vec<Helper>,
    pub time: TimeLimit,
    pub memory_mb: u64,
    pub output_mb: Option<u64>,
    pub notes: Vec<Text>,
}

#[derive(Clone, Copy, Debug)]
pub enum TimeLimit {
    Given(Duration),
    /// This many times what the reference takes, rounded up to whole steps.
    TimesReference {
        factor: f64,
        step: Duration,
    },
}

pub struct CaseFiles {
    pub input: Supply,
    /// If there is none, the reference gives the answer.
    pub answer: Option<PathBuf>,
    pub rules: usize,
}

/// Where a case's input comes from.
#[derive(Clone)]
pub enum Supply {
    File(PathBuf),
    /// An index into the layout's single generators.
    Single(usize),
    Seeded {
        generator: usize,
        seed: u64,
    },
    Empty,
}

/// The flags that hold for some of the cases.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    /// For validators by name; those for all others are under the empty name.
    pub validator_arguments: BTreeMap<String, Vec<String>>,
    pub checker_arguments: Vec<String>,
    /// Used where there is no checker.
    pub comparison: Rule,
}

/// A time limit that the settings in `path` give under `key`.
pub fn checked_time(path: &Path, key: &str, written: f64, units_a_second: f64) -> Result<Duration> {
    let seconds =
        Some(written / units_a_second).filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| yaml::bad_value(path, key, written))
}

/// A size in megabytes that the settings in `path` give under `key`.
pub fn checked_size(path: &Path, key: &str, written: f64) -> Result<u64> {
    (1.0..=1_048_576.0)
        .contains(&written)
        .then_some(written as u64)
        .ok_or_else(|| yaml::bad_value(path, key, written))
}

pub const INTERACTIVE: Text = Text::new("interactive problems", "인터랙티브 문제");

pub fn unsupported(listing: &Listing, what: &Text) -> Error {
    let root = display::path(&listing.root);
    tr!("{root} cannot be judged: {what} are not supported", "{root}: 채점할 수 없습니다. 지원하지 않는 것: {what}"; what).into()
}
