//! Rust. Its checked build has overflow checks.

use super::exception::{Exception, PANIC_ADVICE, own_lines};
use super::interface::{Fault, Runtime};

pub const RUST: Runtime =
    Runtime { exception, advice: || PANIC_ADVICE.into(), fault, ..Runtime::BARE };

fn exception(lines: &[&str], file: &str) -> Option<Exception> {
    let is_report = |line: &str, words| line.starts_with("thread '") && line.contains(words);
    if lines.iter().any(|line| is_report(line, "has overflowed its stack")) {
        return Some(Exception::new("stack overflow", Vec::new()));
    }
    let start = lines.iter().position(|line| is_report(line, " panicked at "))?;
    let heading = format!("panic: {}", lines.get(start + 1).unwrap_or(&""));
    let is_in_thread = !lines[start].starts_with("thread 'main'");
    let own = own_lines(&lines[start..=start], file);
    Some(Exception { is_in_thread, ..Exception::new(&heading, own) })
}

fn fault(said: &str, file: &str) -> Option<(Fault, Option<usize>)> {
    let panic = exception(&Vec::from_iter(said.lines()), file)?;
    let (line, is_overflow) = (panic.line(), panic.message.ends_with("with overflow"));
    is_overflow.then_some((Fault::Overflow(panic.message), line))
}
