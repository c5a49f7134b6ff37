//! The ways in which a folder can be laid out. Each is a module that fills in a [`Layout`], and
//! [`read`] chooses among them.

mod messages;
mod package;
mod plain;
mod polygon;
mod test_files;
mod unused;
pub mod yaml;

use std::path::PathBuf;
use std::time::Duration;

use super::checker::{Checker, CheckerFlags};
use super::generator::{Generators, InputSource};
use super::helper::{HelperFinder, NamedArguments, Part, Protocol};
use super::listing::Listing;
use super::reference::References;
use super::validator::Validator;
use crate::error::{Error, Result};
use crate::problem::suite::Suite;
use crate::text::lang::Text;

/// The limits of a folder that states none.
pub const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MEMORY_MB: u64 = 512;

/// Why no program can be judged on a folder, given its name.
pub type Obstacle = Box<dyn Fn(&str) -> Error + Sync>;

/// What a folder turned out to hold, in the same terms for every layout.
pub struct Layout {
    pub suite: Suite,
    /// One for each of the suite's cases.
    pub cases: Vec<CaseFiles>,
    pub generators: Generators,
    pub references: References,
    pub validator: Validator,
    pub checker: Checker,
    pub time: TimeLimit,
    pub memory_mb: u64,
    /// A package's data was checked when it was made, so its programs are run only to shrink a failure.
    pub is_package: bool,
    pub obstacle: Option<Obstacle>,
    pub notes: Vec<Text>,
}

#[derive(Clone, Copy, Debug)]
pub enum TimeLimit {
    Given(Duration),
    Unknown,
    /// This many times what the slowest reference takes, rounded up to whole steps.
    TimesReference {
        factor: f64,
        step: Duration,
    },
}

pub struct CaseFiles {
    pub input: InputSource,
    /// If there is none, the reference gives the answer.
    pub answer: Option<PathBuf>,
    pub flag_set: usize,
}

impl CaseFiles {
    pub fn new(input: InputSource, answer: Option<PathBuf>) -> CaseFiles {
        CaseFiles { input, answer, flag_set: 0 }
    }
}

pub fn read(listing: &Listing, finder: &HelperFinder) -> Result<Layout> {
    let read = if package::is_package(listing) {
        package::read
    } else if polygon::is_package(listing) {
        polygon::read
    } else {
        plain::read
    };
    let mut layout = read(listing, finder)?;
    if layout.is_package {
        supply(&mut layout, finder);
    }
    layout.notes.extend(unused::notes(listing, finder, &layout));
    for (case, files) in layout.suite.cases.iter_mut().zip(&layout.cases) {
        case.is_example = files.answer.is_some();
    }
    Ok(layout)
}

pub fn without_reference(name: &str) -> Error {
    messages::generator_without_reference(name)
}

/// Puts the user's programs in place of a package's. They speak as those of a plain folder do.
fn supply(layout: &mut Layout, finder: &HelperFinder) {
    let Layout { generators, references, validator, checker, .. } = layout;
    if let Some(programs) = finder.supplied(Part::Generator) {
        *generators = Generators::new(programs, Vec::new());
    }
    if let Some(programs) = finder.supplied(Part::Reference) {
        references.programs = programs;
    }
    if let Some(programs) = finder.supplied(Part::Validator) {
        (validator.programs, validator.protocol, validator.left_out) =
            (programs, Protocol::Testlib, Vec::new());
        validator.arguments.fill(NamedArguments::new());
    }
    if let Some(programs) = finder.supplied(Part::Checker) {
        (checker.programs, checker.protocol) = (programs, Protocol::Testlib);
        checker.flags.fill(CheckerFlags::plain(Default::default()));
    }
}
