//! The fast writer: lines from a short list, sent on in large blocks.

use std::io::Write;

use super::digits::MOST;
use super::input::StreamError;

/// Whole blocks keep every write aligned to the pages of the file behind it.
const BLOCK: usize = 256 << 10;
const WIDTH: usize = 16;

/// A line padded to a fixed width, so that writing it is one store.
#[derive(Clone, Copy)]
pub struct Line {
    bytes: [u8; WIDTH],
    length: usize,
}

impl Line {
    pub const fn new(word: &str) -> Line {
        let mut bytes = [b'\n'; WIDTH];
        let mut at = 0;
        while at < word.len() {
            bytes[at] = word.as_bytes()[at];
            at += 1;
        }
        assert!(at < WIDTH);
        Line { bytes, length: at + 1 }
    }
}

/// Holds back the last block until `finish`, so a short input with a fault prints nothing.
pub struct Output<W> {
    sink: W,
    buffer: Vec<u8>,
    filled: usize,
}

impl<W: Write> Output<W> {
    pub fn new(sink: W) -> Self {
        Output { sink, buffer: vec![0; BLOCK + MOST * WIDTH], filled: 0 }
    }

    /// Writes a line for each item.
    #[inline]
    pub fn lines<T>(
        &mut self,
        items: &[T],
        line: impl Fn(&T) -> &'static Line,
    ) -> Result<(), StreamError> {
        for items in items.chunks(MOST) {
            let (buffer, mut filled) = (&mut self.buffer[..], self.filled);
            for item in items {
                let line = line(item);
                buffer[filled..filled + WIDTH].copy_from_slice(&line.bytes);
                filled += line.length;
            }
            if filled >= BLOCK {
                self.sink.write_all(&buffer[..BLOCK]).map_err(StreamError::Write)?;
                buffer.copy_within(BLOCK..filled, 0);
                filled -= BLOCK;
            }
            self.filled = filled;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), StreamError> {
        let written = self.sink.write_all(&self.buffer[..self.filled]);
        written.and_then(|()| self.sink.flush()).map_err(StreamError::Write)
    }
}
