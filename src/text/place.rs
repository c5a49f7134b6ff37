//! Lines and columns. They are worked out from offsets only when an error needs them.

use std::ops::Range;

use super::digits::accelerated;
use super::input::Place;

/// How many bytes of the line an excerpt keeps on each side of a fault.
pub const CONTEXT: usize = 40;

/// How far into the input some offset is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    lines: u64,
    characters: u64,
}

impl Position {
    /// Moves past `bytes[..length]`. LF, CRLF and a lone CR each end a line, so the byte after
    /// the range is looked at too.
    pub fn advance(&mut self, bytes: &[u8], length: usize) {
        let passed = &bytes[..length];
        let lines = accelerated(
            #[inline(always)]
            || count_line_ends(bytes, length),
        );
        let mut last_line = passed;
        if lines > 0 {
            self.lines += lines;
            self.characters = 0;
            last_line = passed.rsplit(is_line_end).next().unwrap_or(passed);
        }
        let is_first_byte = |byte: &&u8| **byte & 0xC0 != 0x80;
        self.characters += last_line.iter().filter(is_first_byte).count() as u64;
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[inline(always)]
fn count_line_ends(bytes: &[u8], length: usize) -> u64 {
    let ends_line =
        |byte: u8, next: u8| u8::from((byte == b'\n') | ((byte == b'\r') & (next != b'\n')));
    if length == 0 {
        return 0;
    }
    let last = ends_line(bytes[length - 1], bytes.get(length).copied().unwrap_or(0));
    // Sums that fit a byte let the compiler count a whole vector at a time.
    let sum = |here: &[u8], next: &[u8]| {
        here.iter().zip(next).fold(0u8, |sum, (a, b)| sum.wrapping_add(ends_line(*a, *b)))
    };
    let (here, next) = (bytes[..length - 1].chunks_exact(128), bytes[1..length].chunks_exact(128));
    let mut count = u64::from(last + sum(here.remainder(), next.remainder()));
    for (here, next) in here.zip(next) {
        count += u64::from(sum(here, next));
    }
    count
}

impl Place {
    /// The place of `bytes[span]`, where `bytes` begins at `origin`.
    pub fn new(mut origin: Position, bytes: &[u8], span: Range<usize>) -> Place {
        origin.advance(bytes, span.start);
        let before = bytes[..span.start].iter().rev().take(CONTEXT);
        let start = span.start - before.take_while(|byte| !is_line_end(byte)).count();
        let after = bytes[span.end..].iter().take(CONTEXT);
        let end = span.end + after.take_while(|byte| !is_line_end(byte)).count();
        Place {
            line: origin.lines + 1,
            column: origin.characters + 1,
            excerpt: bytes[start..end].to_vec(),
            mark: span.start - start..span.end - start,
        }
    }
}
