//! A built-in problem's tests as files.

use super::write::Files;
use crate::Result;
use crate::builtin::{Builtin, BuiltinProblem};
use crate::problem::{Problem, Test};

/// The suite's tests, each with its group, but without the contested ones: another judge would
/// hold those against a program.
pub fn scored_tests(problem: &'static Builtin) -> Result<Vec<(String, Test)>> {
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
