//! One-file solutions, test files and contest packages. The same request gives the same bytes.

mod latex;
mod messages;
mod package;
mod rust;
mod write;

use std::collections::BTreeMap;

pub use package::{Format, is_short_name, package, require_no_other_data};
pub use rust::rust;
pub use write::{Existing, write_file, write_folder, write_zip};

use crate::builtin::{Builtin, BuiltinProblem};
use crate::error::Result;
use crate::problem::{Problem, Test};

/// Files by their relative paths, with `/` between the parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The suite's tests, each with its group, but without the contested ones: another judge would
/// hold those against a program.
fn scored_tests(problem: &'static Builtin) -> Result<Vec<(String, Test)>> {
    let (judged, mut tests) = (BuiltinProblem::new(problem), Vec::new());
    for group in judged.suite().root.walk() {
        for case in group.own_cases() {
            tests.push((group.name.clone(), judged.case(case)?));
        }
    }
    tests.retain(|(_, test)| !test.is_contested);
    Ok(tests)
}

/// `.in` and `.out` files side by side, numbered in the order of judging.
pub fn tests(problem: &'static Builtin) -> Result<Files> {
    let files = scored_tests(problem)?.into_iter().zip(1..).flat_map(|((_, test), number)| {
        let stem = format!("{number:02}-{}", test.name.replace('/', "-"));
        [(format!("{stem}.in"), test.input), (format!("{stem}.out"), test.expected)]
    });
    Ok(files.collect())
}
