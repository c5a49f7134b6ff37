//! The strict reader: the statement's limits, and its layout to the byte.

use std::ops::Range;

use super::input::{Choice, Expected, Fault, Field, MAX_TOKEN, Place, StreamError, Tokens};
use super::place::Position;

pub struct Strict<'a> {
    bytes: &'a [u8],
    cursor: usize,
    token: Range<usize>,
}

impl<'a> Strict<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Strict { bytes, cursor: 0, token: 0..0 }
    }

    /// The run of visible bytes at the cursor; else the one other byte there.
    fn next_span(&self) -> Range<usize> {
        let rest = self.bytes[self.cursor..].iter().take(MAX_TOKEN + 1);
        let length = rest.take_while(|byte| **byte > b' ').count();
        self.cursor..(self.cursor + length.max(1)).min(self.bytes.len())
    }

    fn mismatch(&self, expected: Expected) -> StreamError {
        let span = self.next_span();
        let fault = match (self.bytes.is_empty(), span.is_empty()) {
            (true, _) => Fault::Empty,
            (_, true) => Fault::Missing(expected),
            _ => Fault::Unexpected(expected),
        };
        StreamError::at(Place::new(Position::default(), self.bytes, span), fault)
    }

    fn expect<T>(
        &mut self,
        expected: Expected,
        parse: impl Fn(&[u8]) -> Option<T>,
    ) -> Result<T, StreamError> {
        let span = self.next_span();
        let value = parse(&self.bytes[span.clone()]).ok_or_else(|| self.mismatch(expected))?;
        self.cursor = span.end;
        self.token = span;
        Ok(value)
    }

    fn byte(&mut self, byte: u8, expected: Expected) -> Result<(), StreamError> {
        if self.bytes.get(self.cursor) != Some(&byte) {
            return Err(self.mismatch(expected));
        }
        self.cursor += 1;
        Ok(())
    }
}

impl Tokens for Strict<'_> {
    fn number(&mut self, field: Field) -> Result<u64, StreamError> {
        let parse = |token: &[u8]| field.parse(token).filter(|_| !matches!(token, [b'0', _, ..]));
        self.expect(Expected::Number(field), parse)
    }

    fn count(&mut self, field: Field) -> Result<u64, StreamError> {
        self.number(field)
    }

    fn word(&mut self, choice: Choice) -> Result<usize, StreamError> {
        self.expect(Expected::Word(choice), |token| {
            choice.words.iter().position(|word| token == word.as_bytes())
        })
    }

    fn space(&mut self) -> Result<(), StreamError> {
        self.byte(b' ', Expected::Space)
    }

    fn line_end(&mut self) -> Result<(), StreamError> {
        self.byte(b'\n', Expected::LineEnd)
    }

    fn finish(&mut self) -> Result<(), StreamError> {
        if self.cursor < self.bytes.len() {
            return Err(self.mismatch(Expected::End));
        }
        Ok(())
    }

    fn reject(&self, fault: Fault) -> StreamError {
        StreamError::at(Place::new(Position::default(), self.bytes, self.token.clone()), fault)
    }
}
