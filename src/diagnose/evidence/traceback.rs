//! Reading a runtime's own report of an exception out of standard error. What the program itself has
//! printed there, and the source lines that a report quotes, are passed over.

use super::{line_in, most_repeated};
use crate::program::Language;

#[derive(Debug, PartialEq)]
pub struct Exception {
    /// As in `IndexError`, without its package.
    pub kind: String,
    pub message: String,
    /// Whether it ended a thread other than the main one, which leaves the exit status 0.
    pub is_in_thread: bool,
    /// The user's lines on the stack, innermost first.
    lines: Vec<usize>,
}

impl Exception {
    /// `heading` is `KIND: MESSAGE`, or a kind alone.
    fn new(heading: &str, lines: Vec<usize>) -> Exception {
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

/// `file` is the user's name for the source. An executable could be in any language.
pub fn parse(stderr: &str, file: &str, language: Option<Language>) -> Option<Exception> {
    use Language::*;
    type Parser = fn(&[&str], &str) -> Option<Exception>;
    let parsers: [(&[Language], Parser); 6] = [
        (&[Python], python),
        (&[Java, Kotlin], jvm),
        (&[JavaScript], node),
        (&[Go], go),
        (&[Rust], rust),
        (&[Cpp], cpp),
    ];
    let lines: Vec<_> = stderr.lines().collect();
    let applies = |languages: &[Language]| language.is_none_or(|own| languages.contains(&own));
    parsers
        .iter()
        .filter(|(languages, _)| applies(languages))
        .find_map(|(_, parse)| parse(&lines, file))
}

fn own_lines(frames: &[&str], file: &str) -> Vec<usize> {
    frames.iter().filter_map(|frame| line_in(frame, file)).collect()
}

fn python(lines: &[&str], file: &str) -> Option<Exception> {
    // How `py_compile` reports a fault of indentation.
    if let Some(heading) = lines.first()?.strip_prefix("Sorry: ") {
        return Some(Exception::new(heading, Vec::new()));
    }
    let last_frame = lines.iter().rposition(|line| line.starts_with("  File \""))?;
    let heading = lines[last_frame..].iter().find(|line| !line.starts_with(' '))?;
    let start = lines[..last_frame].iter().rposition(|line| line.starts_with("Traceback"));
    let own = format!("  File \"{file}\", line ");
    let number = |line: &&str| line.strip_prefix(&own)?.split(',').next()?.parse().ok();
    let stack = lines[start.unwrap_or(0)..=last_frame].iter().rev().filter_map(number).collect();
    let is_in_thread = lines.iter().any(|line| line.starts_with("Exception in thread "));
    Some(Exception { is_in_thread, ..Exception::new(heading, stack) })
}

fn jvm(lines: &[&str], file: &str) -> Option<Exception> {
    const START: &str = "Exception in thread \"";
    let start = lines.iter().position(|line| line.contains(START))?;
    let (thread, heading) = lines[start].split_once(START)?.1.split_once("\" ")?;
    let cause = (start..lines.len())
        .rev()
        .find_map(|at| Some((at, lines[at].strip_prefix("Caused by: ")?)));
    let (start, heading) = cause.unwrap_or((start, heading));
    let mut exception = Exception::new(heading, own_lines(&lines[start + 1..], file));
    // These readers give no message of their own when the input has run out.
    let thrower = lines.get(start + 1).unwrap_or(&"");
    let reader = ["Scanner", "StringTokenizer"]
        .into_iter()
        .find(|reader| thrower.contains(&format!("util.{reader}.")));
    if let (Some(reader), true) = (reader, exception.message.is_empty()) {
        exception.message = reader.into();
    }
    Some(Exception { is_in_thread: thread != "main", ..exception })
}

fn node(lines: &[&str], file: &str) -> Option<Exception> {
    let first_frame = lines.iter().position(|line| line.starts_with("    at "))?;
    let is_heading = |line: &&&str| {
        let kind = line.split([':', ' ']).next().unwrap_or_default();
        kind.ends_with("Error") && kind.chars().all(char::is_alphanumeric)
    };
    let heading = lines[..first_frame].iter().rev().find(is_heading)?;
    Some(Exception::new(heading, own_lines(&lines[first_frame..], file)))
}

fn go(lines: &[&str], file: &str) -> Option<Exception> {
    let stack = lines.iter().position(|line| line.starts_with("goroutine "))?;
    let heading = lines[..stack].iter().find_map(|line| {
        line.strip_prefix("fatal error: ").or(line.starts_with("panic: ").then_some(line))
    })?;
    Some(Exception::new(heading, own_lines(&lines[stack..], file)))
}

fn rust(lines: &[&str], file: &str) -> Option<Exception> {
    let is_report = |line: &str, words| line.starts_with("thread '") && line.contains(words);
    if lines.iter().any(|line| is_report(line, "has overflowed its stack")) {
        return Some(Exception::new("stack overflow", Vec::new()));
    }
    let start = lines.iter().position(|line| is_report(line, " panicked at "))?;
    let heading = format!("panic: {}", lines.get(start + 1).unwrap_or(&""));
    let is_in_thread = !lines[start].starts_with("thread 'main'");
    Some(Exception {
        is_in_thread,
        ..Exception::new(&heading, own_lines(&lines[start..=start], file))
    })
}

fn cpp(lines: &[&str], _: &str) -> Option<Exception> {
    const START: &str = "terminate called after throwing an instance of '";
    let kind = lines.iter().find_map(|line| line.split_once(START)?.1.strip_suffix('\''))?;
    let message = lines.iter().find_map(|line| line.trim().strip_prefix("what():"));
    Some(Exception::new(&format!("{kind}: {}", message.unwrap_or_default().trim()), Vec::new()))
}
