//! Users' bytes and file names, made safe to show on a terminal.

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

/// Controls, blanks that pass for a space, and marks of no width or of writing direction.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || (character.is_whitespace() && character != ' ')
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

/// A word as it would be typed into a shell.
pub fn shell_word(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c));
    let quoted = if is_plain { None } else { shlex::try_quote(word).ok() };
    visible(quoted.as_deref().unwrap_or(word).as_bytes())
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
