//! One-file solutions, test files and contest packages. The same request gives the same bytes.

mod latex;
mod package;
mod rust;
mod write;

use std::collections::BTreeMap;

pub use package::{Format, is_short_name, package, require_no_other_data};
pub use rust::rust;
pub use write::{Existing, write_file, write_folder, write_zip};

use crate::problem::{Problem, Test};
use crate::problems::{Builtin, Judged};
use crate::text::error::Result;

/// Files by their relative paths, with `/` between the parts.
pub type Tree = BTreeMap<String, Vec<u8>>;

/// The suite's tests, without the contested ones: another judge would hold those against a program.
fn scored_tests(problem: &'static Builtin) -> Result<Vec<Test>> {
    let judged = Judged::new(problem);
    let mut tests: Vec<_> =
        (0..judged.suite().cases.len()).map(|case| judged.load(case)).collect::<Result<_>>()?;
    tests.retain(|test| !test.is_contested);
    Ok(tests)
}

/// `.in` and `.out` files side by side, numbered in the order of judging.
pub fn tests(problem: &'static Builtin) -> Result<Tree> {
    let files = scored_tests(problem)?.into_iter().zip(1..).flat_map(|(test, number)| {
        let stem = format!("{number:02}-{}", test.name.replace('/', "-"));
        [(format!("{stem}.in"), test.input), (format!("{stem}.out"), test.expected)]
    });
    Ok(files.collect())
}
