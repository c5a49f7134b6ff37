//! The user's language.

use std::ffi::OsString;
use std::sync::OnceLock;

use crate::text::lang::{Lang, Phrase};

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
