//! Reading a runtime's own report of an exception out of standard error. What the program itself has
//! printed there, and the source lines that a report quotes, are passed over.

use super::messages::{division_by_zero, index_out_of_range, stack_overflow};
use crate::Text;

/// A kind of exception, a phrase of its message, and what that means. A compiler's complaint has the
/// kind `error`.
pub type Advice = (&'static str, &'static str, fn() -> Text);

/// Go and Rust word their panics alike.
pub const PANIC_ADVICE: &[Advice] = &[
    ("panic", "index out of", index_out_of_range),
    ("panic", "divide by zero", division_by_zero),
    ("stack overflow", "", stack_overflow),
];

#[derive(Debug, PartialEq)]
pub struct Exception {
    /// As in `IndexError`, without its package.
    pub kind: String,
    pub message: String,
    /// Whether it ended a thread other than the main one, which leaves the exit status 0.
    pub is_in_thread: bool,
    /// The user's lines on the stack, innermost first.
    pub lines: Vec<usize>,
}

impl Exception {
    /// `heading` is `KIND: MESSAGE`, or a kind alone.
    pub fn new(heading: &str, lines: Vec<usize>) -> Exception {
        let (kind, message) =
            heading.split_once(": ").unwrap_or((heading.trim_end_matches(':'), ""));
        let kind = kind.rsplit('.').next().unwrap_or(kind);
        Exception { kind: kind.into(), message: message.into(), is_in_thread: false, lines }
    }

    pub fn is_stack_overflow(&self) -> bool {
        matches!(&*self.kind, "RecursionError" | "StackOverflowError" | "stack overflow")
            || (self.kind == "RangeError" && self.message.starts_with("Maximum call stack"))
    }

    pub fn line(&self) -> Option<usize> {
        if self.is_stack_overflow() {
            most_repeated(&self.lines)
        } else {
            self.lines.first().copied()
        }
    }

    pub fn heading(&self) -> String {
        if self.message.is_empty() {
            self.kind.clone()
        } else {
            format!("{}: {}", self.kind, self.message)
        }
    }
}

pub fn own_lines(frames: &[&str], file: &str) -> Vec<usize> {
    frames.iter().filter_map(|frame| line_in(frame, file)).collect()
}

/// The line of the first place in `text` that is written as `FILE:LINE`.
pub fn line_in(text: &str, file: &str) -> Option<usize> {
    let (before, after) = text.split_once(&format!("{file}:")).filter(|_| !file.is_empty())?;
    // `Arrays.java` is not `s.java`.
    let is_whole_name = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole_name)
}

/// The line that a deep stack has most often, which is that of the recursive call.
pub fn most_repeated(lines: &[usize]) -> Option<usize> {
    let count = |line: &usize| lines.iter().filter(|other| *other == line).count();
    lines.iter().rev().copied().max_by_key(count)
}
