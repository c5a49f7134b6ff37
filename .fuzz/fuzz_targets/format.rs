//! Any text as a format, and as a sample to guess one from.

#![no_main]

use upsolve::unstable::{Blanks, Format, guess};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (head, input) = text.split_once('\0').unwrap_or((text, ""));
    if let Ok(format) = Format::parse(head) {
        let _ = format.check(input.as_bytes(), Blanks::Loose);
        if let Ok(made) = format.small(text.len() as u64) {
            assert!(format.check(&made.input, Blanks::Loose).is_ok());
        }
    }
    if let Some(guess) = guess(&[(input.into(), Vec::new())], "") {
        assert!(Format::parse(&guess.text).is_ok());
    }
});
