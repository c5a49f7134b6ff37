//! The kinds of folder. Each is a module that fills in the [`Contents`], and [`read`] chooses among them.

mod messages;
mod package;
mod parts;
mod plain;
mod polygon;
pub mod table;
mod test_files;
mod unused;
pub mod yaml;

pub use self::parts::{CaseFiles, Contents, TimeLimit, USUAL_TIME};
pub use self::plain::Given;
use super::checker::CheckerFlags;
use super::generator::{Generators, InputSource};
use super::helper::{HelperFinder, NamedArguments, Part, Protocol};
use super::listing::Listing;
use super::open::Settings;
use crate::Result;

pub fn read(listing: &Listing, finder: &HelperFinder, settings: &Settings) -> Result<Contents> {
    let mut contents = if package::is_package(listing) {
        package::read(listing, finder)?
    } else if polygon::is_package(listing) {
        polygon::read(listing, finder)?
    } else {
        plain::read(listing, finder, settings)?
    };
    if contents.is_package {
        supply(&mut contents, finder);
    }
    contents.note(unused::notes(listing, finder, &contents));
    for (case, files) in contents.suite.cases.iter_mut().zip(&contents.cases) {
        case.is_example = files.answer.is_some();
        case.is_costly = matches!(files.input, InputSource::Single(_));
    }
    Ok(contents)
}

/// Puts the user's programs in place of a package's. They speak as those of a plain folder do.
fn supply(contents: &mut Contents, finder: &HelperFinder) {
    let Contents { generators, references, validator, checker, .. } = contents;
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
