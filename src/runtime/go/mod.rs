//! Go.

use super::exception::{Exception, PANIC_ADVICE, own_lines};
use super::interface::Runtime;

pub const GO: Runtime = Runtime { exception, advice: || PANIC_ADVICE.into(), ..Runtime::BARE };

fn exception(lines: &[&str], file: &str) -> Option<Exception> {
    let stack = lines.iter().position(|line| line.starts_with("goroutine "))?;
    let heading = lines[..stack].iter().find_map(|line| {
        line.strip_prefix("fatal error: ").or(line.starts_with("panic: ").then_some(line))
    })?;
    Some(Exception::new(heading, own_lines(&lines[stack..], file)))
}
