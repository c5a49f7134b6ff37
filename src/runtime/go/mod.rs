//! Go.

use super::exception::{Advice, Exception, own_lines};
use super::messages::*;
use super::support::Runtime;

pub const GO: Runtime = Runtime { exception, advice: || ADVICE.into(), ..Runtime::BARE };

const ADVICE: &[Advice] = &[
    ("panic", "index out of", index_out_of_range),
    ("panic", "divide by zero", division_by_zero),
    ("stack overflow", "", stack_overflow),
];

fn exception(lines: &[&str], file: &str) -> Option<Exception> {
    let stack = lines.iter().position(|line| line.starts_with("goroutine "))?;
    let heading = lines[..stack].iter().find_map(|line| {
        line.strip_prefix("fatal error: ").or(line.starts_with("panic: ").then_some(line))
    })?;
    Some(Exception::new(heading, own_lines(&lines[stack..], file)))
}
