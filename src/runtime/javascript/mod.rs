//! JavaScript, on Node.

mod function;

use super::exception::{Advice, Exception, own_lines};
use super::interface::Runtime;
use super::messages::*;

pub const JAVASCRIPT: Runtime = Runtime {
    exception,
    advice: || ADVICE.into(),
    function: Some(function::FUNCTIONS),
    ..Runtime::BARE
};

const ADVICE: &[Advice] = &[
    ("RangeError", "Maximum call stack", stack_overflow),
    ("Error", "ENOENT", opens_a_file),
    ("Error", "Cannot find module", missing_module),
];

fn exception(lines: &[&str], file: &str) -> Option<Exception> {
    let first_frame = lines.iter().position(|line| line.starts_with("    at "))?;
    let is_heading = |line: &&&str| {
        let kind = line.split([':', ' ']).next().unwrap_or_default();
        kind.ends_with("Error") && kind.chars().all(char::is_alphanumeric)
    };
    let heading = lines[..first_frame].iter().rev().find(is_heading)?;
    Some(Exception::new(heading, own_lines(&lines[first_frame..], file)))
}
