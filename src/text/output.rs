//! The fast writer: lines that each hold one of two words, sent on in large blocks.

use std::io::Write;

use super::digits::{MOST, accelerated};
use super::input::StreamError;

/// Whole blocks keep every write aligned to the pages of the file behind it.
const BLOCK: usize = 256 << 10;
/// Lines are copied this many at a time, as one piece of `WIDTH` bytes.
const RUN: usize = 6;
const WIDTH: usize = 64;

/// Some lines, padded to a fixed width.
#[derive(Clone, Copy)]
struct Piece {
    bytes: [u8; WIDTH],
    length: usize,
}

impl Piece {
    fn new<'a>(words: impl Iterator<Item = &'a str>) -> Piece {
        let mut piece = Piece { bytes: [b'\n'; WIDTH], length: 0 };
        for word in words {
            piece.bytes[piece.length..][..word.len()].copy_from_slice(word.as_bytes());
            piece.length += word.len() + 1;
        }
        piece
    }

    #[inline(always)]
    fn copy_to(&self, buffer: &mut [u8], at: usize) -> usize {
        buffer[at..at + WIDTH].copy_from_slice(&self.bytes);
        at + self.length
    }
}

/// Holds back the last block until `finish`, so a short input with a fault prints nothing.
pub struct Output<W: Write> {
    sink: W,
    singles: [Piece; 2],
    /// Indexed by one bit for each line, the first line's highest.
    runs: [Piece; 1 << RUN],
    buffer: Vec<u8>,
    filled: usize,
    /// Whether the last block sent ended in the middle of a line.
    is_mid_line: bool,
}

impl<W: Write> Output<W> {
    /// Each word has at most nine bytes.
    pub fn new(sink: W, words: [&str; 2]) -> Self {
        let run = |bits: usize| Piece::new((0..RUN).rev().map(|line| words[bits >> line & 1]));
        Output {
            sink,
            singles: words.map(|word| Piece::new(std::iter::once(word))),
            runs: std::array::from_fn(run),
            buffer: vec![0; BLOCK + (MOST / RUN + 2) * WIDTH],
            filled: 0,
            is_mid_line: false,
        }
    }

    /// Writes a line for each item: the second word if `is_second` says so, else the first.
    #[inline]
    pub fn lines<T>(
        &mut self,
        items: &[T],
        is_second: impl Fn(&T) -> bool,
    ) -> Result<(), StreamError> {
        for items in items.chunks(MOST) {
            self.filled = accelerated(
                #[inline(always)]
                || self.fill(items, &is_second),
            );
            if self.filled >= BLOCK {
                self.sink.write_all(&self.buffer[..BLOCK]).map_err(StreamError::Write)?;
                self.is_mid_line = self.buffer[BLOCK - 1] != b'\n';
                self.buffer.copy_within(BLOCK..self.filled, 0);
                self.filled -= BLOCK;
            }
        }
        Ok(())
    }

    /// Returns how full the buffer then is.
    #[inline(always)]
    fn fill<T>(&mut self, items: &[T], is_second: impl Fn(&T) -> bool) -> usize {
        let (buffer, mut at) = (&mut self.buffer[..], self.filled);
        let runs = items.chunks_exact(RUN);
        let rest = runs.remainder();
        for run in runs {
            let bits = run.iter().fold(0, |bits, item| 2 * bits + usize::from(is_second(item)));
            at = self.runs[bits].copy_to(buffer, at);
        }
        for item in rest {
            at = self.singles[usize::from(is_second(item))].copy_to(buffer, at);
        }
        at
    }

    pub fn finish(mut self) -> Result<(), StreamError> {
        self.is_mid_line = false;
        let written = self.sink.write_all(&self.buffer[..self.filled]);
        written.and_then(|()| self.sink.flush()).map_err(StreamError::Write)
    }
}

/// A fault in the input must not leave half an answer behind.
impl<W: Write> Drop for Output<W> {
    fn drop(&mut self) {
        if self.is_mid_line {
            let rest = self.buffer.split_inclusive(|byte| *byte == b'\n').next();
            let _ = self.sink.write_all(rest.unwrap_or_default());
        }
    }
}

/// Standard output. The standard library's handle would cut every block in two at its last line end.
pub fn unbuffered_stdout() -> Box<dyn Write> {
    #[cfg(unix)]
    {
        use std::os::unix::io::AsFd;
        if let Ok(descriptor) = std::io::stdout().as_fd().try_clone_to_owned() {
            return Box::new(std::fs::File::from(descriptor));
        }
    }
    Box::new(std::io::stdout())
}
