//! The user's language, and the two output streams.

use std::ffi::OsString;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;

use super::messages;
use crate::error::Result;
use crate::text::lang::{Lang, Phrase, Text};

use super::render::{BAD, wrap};

static LANGUAGE: OnceLock<Lang> = OnceLock::new();

/// Settles the language from `--lang`, else from the locale.
pub fn choose_language(words: &[OsString]) {
    let words: Vec<_> =
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let asked = (0..words.len()).rev().find_map(|at| match words[at].strip_prefix("--lang")? {
        "" => words.get(at + 1).map(|word| word.to_string()),
        rest => rest.strip_prefix('=').map(String::from),
    });
    let tag = asked
        .filter(|tag| ["en", "ko"].contains(&tag.as_str()))
        .or_else(sys_locale::get_locale)
        .unwrap_or_default();
    let is_korean = tag.split(['-', '_', '.']).next() == Some("ko");
    LANGUAGE.get_or_init(|| if is_korean { Lang::Ko } else { Lang::En });
}

pub fn language() -> Lang {
    LANGUAGE.get().copied().unwrap_or(Lang::En)
}

pub fn say(en: &'static str, ko: &'static str) -> &'static str {
    language().pick(en, ko)
}

pub fn local(text: impl Phrase) -> String {
    text.phrase(language())
}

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
