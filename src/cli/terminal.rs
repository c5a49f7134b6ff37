//! The two output streams.

use std::io::{self, ErrorKind, IsTerminal, Write};

use super::language::{local, say};
use super::messages;
use super::render::{BAD, wrap};
use crate::{Result, Text};

/// Prints a result. Its colours are dropped unless a terminal wants them.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).or_else(write_failure)
}

pub fn print_json(value: &serde_json::Value) -> Result<()> {
    let mut text = String::new();
    // JSON lets DEL and the C1 controls stand raw, but a terminal would obey them.
    for character in format!("{value:#}\n").chars() {
        match character {
            '\x7F'..='\u{9F}' => text += &format!("\\u{:04x}", character as u32),
            _ => text.push(character),
        }
    }
    print_raw(text.as_bytes())
}

/// Prints data, byte for byte.
pub fn print_raw(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).or_else(write_failure)
}

/// A reader that has gone away, as `head` does, is no failure.
pub fn write_failure(error: io::Error) -> Result<()> {
    if error.kind() == ErrorKind::BrokenPipe {
        return Ok(());
    }

    Err(messages::cannot_print(error))
}

/// Says something on standard error. If that fails there is nowhere left to say so.
pub fn remark(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Puts a question to the person at the terminal. `None` if there is nobody there.
pub fn ask(question: &Text) -> Option<String> {
    if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
        return None;
    }
    let _ = write!(anstream::stderr(), "{} ", wrap("", &local(question)).trim_end());
    io::stdin().lines().next()?.ok().map(|answer| answer.trim().into())
}

pub fn complain(message: &Text) {
    let text = format!("{BAD}{}{BAD:#} {}", say("error:", "오류:"), local(message));
    // A terminal would break long lines inside words. Indented lines are excerpts, and stay whole.
    let fit = |line: &str| match io::stderr().is_terminal() && !line.starts_with(' ') {
        true => wrap("", line),
        false => format!("{line}\n"),
    };
    remark(text.lines().map(fit).collect::<String>().trim_end());
}
