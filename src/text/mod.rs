//! Bytes in, words out: decoding, tokens with positions, fast output, the English/Korean pair.
//!
//! `digits`, `input`, `output`, `place` and `scan` are pasted into exported solutions. They use
//! only `std`, nothing newer than Rust 1.63, and keep their tests in `tests.rs`.

pub mod compare;
pub mod decode;
pub mod describe;
pub mod digits;
pub mod display;
pub mod document;
pub mod examples;
pub mod input;
pub mod lang;
pub mod lines;
pub mod messages;
pub mod output;
pub mod place;
pub mod render;
pub mod result;
pub mod scan;
pub mod statement;
pub mod strict;

#[cfg(test)]
mod tests;

/// Tells texts apart, within one run of upsolve.
pub fn fingerprint(text: &[u8]) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::new().hash_one(text)
}
