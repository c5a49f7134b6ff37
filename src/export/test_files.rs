//! Tests as files.

use super::write::Files;
use crate::Result;
use crate::builtin::{Builtin, BuiltinProblem};
use crate::inputs::Test;
use crate::problem::Problem;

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

pub fn tests(problem: &'static Builtin) -> Result<Files> {
    Ok(numbered(scored_tests(problem)?.into_iter().map(|(_, test)| test).collect()))
}

/// `.in` and `.out` files side by side, numbered in the order of judging.
pub fn numbered(tests: Vec<Test>) -> Files {
    let digits = tests.len().to_string().len().max(2);
    let files = tests.into_iter().zip(1..).flat_map(|(test, number)| {
        let name = test.name.replace(|it: char| !it.is_ascii_alphanumeric() && it != '_', "-");
        let stem = format!("{number:0digits$}-{name}").trim_end_matches(['-', '_']).to_owned();
        [(format!("{stem}.in"), test.input), (format!("{stem}.out"), test.expected)]
    });
    files.collect()
}
