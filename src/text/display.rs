//! Users' bytes and file names, made safe to show on a terminal.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::Path;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One line of text in which nothing is hidden and nothing can command the terminal.
pub fn visible(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            let _ = match character {
                '\t' | '\r' | '\n' => write!(shown, "{}", character.escape_default()),
                _ if character.is_ascii_control() => write!(shown, "\\x{:02X}", character as u8),
                _ if is_hidden(character) => write!(shown, "<U+{:04X}>", character as u32),
                _ => shown.write_char(character),
            };
        }
        for byte in chunk.invalid() {
            let _ = write!(shown, "\\x{byte:02X}");
        }
    }
    shown
}

/// Controls, blanks that pass for a space, and marks of no width or of writing direction. U+2005 stays as it
/// is, since every path that BaekjoonHub saves has it, and must be fit to read and to paste.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || (character.is_whitespace() && !matches!(character, ' ' | '\u{2005}'))
        || matches!(character, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}')
        || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

/// Several lines, such as a compiler's message, each made [`visible`].
pub fn visible_lines(bytes: &[u8]) -> String {
    let line = |line: &[u8]| {
        let pieces: Vec<_> =
            line.trim_ascii_end().split(|byte| *byte == b'\t').map(visible).collect();
        pieces.join("    ")
    };
    bytes.trim_ascii_end().split(|byte| *byte == b'\n').map(line).collect::<Vec<_>>().join("\n")
}

pub fn path(path: &Path) -> String {
    visible(path.as_os_str().as_encoded_bytes())
}

/// A word as it would be typed into a shell. What cannot be shown is spelt for `printf`.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let bytes = word.as_ref().as_encoded_bytes();
    let is_plain = |c: char| c.is_alphanumeric() || "._-/".contains(c);
    match str::from_utf8(bytes) {
        Ok(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Ok(text) if visible(bytes) == text => format!("'{}'", text.replace('\'', "'\\''")),
        _ => {
            let spell = |byte: &u8| match byte.is_ascii_alphanumeric() || b"._/ ".contains(byte) {
                true => char::from(*byte).to_string(),
                false => format!("\\{byte:03o}"),
            };
            format!("\"$(printf '{}')\"", bytes.iter().map(spell).collect::<String>())
        }
    }
}

/// A path as it would be typed into a shell, where it must not pass for an option.
pub fn shell_path(path: &Path) -> String {
    let is_like_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    shell_word(if is_like_option { Path::new(".").join(path) } else { path.into() })
}

/// The start of `text`, no wider than `columns`, with an ellipsis if some was cut.
pub fn clip(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used < columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
