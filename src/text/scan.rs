//! The forgiving reader: tokens between any blanks, streamed through one fixed buffer.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use super::digits::{Batch, LOOK_BACK};
use super::input::{
    Choice, Expected, Fault, Field, MAX_COUNT, MAX_TOKEN, Place, StreamError, Tokens,
};
use super::place::{CONTEXT, Position};

const CAPACITY: usize = 256 << 10;
/// Ctrl-Z, which DOS tools leave at the end of a file.
pub const END_MARK: u8 = 0x1A;

pub struct Scanner<R> {
    source: R,
    /// `LOOK_BACK` bytes of padding, then the input up to `filled`.
    buffer: Vec<u8>,
    filled: usize,
    cursor: usize,
    /// Where the buffered input begins.
    origin: Position,
    token: Range<usize>,
    /// The last token's place, saved once it has left the buffer.
    passed_token: Option<Place>,
    source_is_dry: bool,
    is_typed: bool,
}

impl<R: Read> Scanner<R> {
    pub fn new(source: R) -> Self {
        Scanner {
            source,
            buffer: vec![0; LOOK_BACK + CAPACITY],
            filled: LOOK_BACK,
            cursor: LOOK_BACK,
            origin: Position::default(),
            token: LOOK_BACK..LOOK_BACK,
            passed_token: None,
            source_is_dry: false,
            is_typed: false,
        }
    }

    /// When a person is typing, the input is over with the line that holds its last value.
    pub fn typed(mut self, is_typed: bool) -> Self {
        self.is_typed = is_typed;
        self
    }

    /// Reads between one and `most` numbers, many at a time where the input is plain.
    pub fn numbers<'a>(
        &mut self,
        field: Field,
        most: u64,
        batch: &'a mut Batch,
    ) -> Result<&'a [u64], StreamError> {
        match batch.read(&self.buffer[..self.filled], self.cursor, field, most) {
            Some(token) => {
                self.cursor = token.end;
                self.set_token(token);
            }
            None => batch.set(self.number(field)?),
        }
        Ok(batch.values())
    }

    fn set_token(&mut self, token: Range<usize>) {
        self.token = token;
        self.passed_token = None;
    }

    fn place(&self, span: Range<usize>) -> Place {
        let input = &self.buffer[LOOK_BACK..self.filled];
        Place::new(self.origin, input, span.start - LOOK_BACK..span.end - LOOK_BACK)
    }

    /// Drops what has been read, but for the context that an excerpt needs.
    fn make_room(&mut self) {
        let token_is_near = self.cursor - self.token.end < CAPACITY / 2;
        let mut keep = self.cursor;
        if self.passed_token.is_none() && !self.token.is_empty() {
            if token_is_near {
                keep = self.token.start;
            } else {
                self.passed_token = Some(self.place(self.token.clone()));
            }
        }
        let dropped = (keep - LOOK_BACK).saturating_sub(CONTEXT);
        self.origin.advance(&self.buffer[LOOK_BACK..self.filled], dropped);
        self.buffer.copy_within(LOOK_BACK + dropped..self.filled, LOOK_BACK);
        self.filled -= dropped;
        self.cursor -= dropped;
        let moved = |offset: usize| offset.saturating_sub(dropped).max(LOOK_BACK);
        self.token = moved(self.token.start)..moved(self.token.end);
    }

    /// The byte `ahead` of the cursor. It waits for no more input than that, as a terminal needs.
    fn peek(&mut self, ahead: usize) -> Result<Option<u8>, StreamError> {
        while self.cursor + ahead >= self.filled {
            if self.source_is_dry {
                return Ok(None);
            }
            self.make_room();
            match self.source.read(&mut self.buffer[self.filled..]) {
                Ok(0) => self.source_is_dry = true,
                Ok(length) => self.filled += length,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(StreamError::Read(error)),
            }
        }
        Ok(Some(self.buffer[self.cursor + ahead]))
    }

    /// The length of the blank that begins `ahead` of the cursor, or 0.
    fn blank(&mut self, ahead: usize) -> Result<usize, StreamError> {
        Ok(match self.peek(ahead)? {
            // 0xA0 alone is the no-break space of Western Windows files.
            Some(b'\t'..=b'\r' | b' ' | 0xA0) => 1,
            // The no-break space in UTF-8, and the full-width space in CP949.
            Some(0xC2) if self.peek(ahead + 1)? == Some(0xA0) => 2,
            Some(0xA1) if self.peek(ahead + 1)? == Some(0xA1) => 2,
            Some(first @ 0xE2..=0xEF) => {
                let second = self.peek(ahead + 1)?.unwrap_or(0);
                let bytes = [first, second, self.peek(ahead + 2)?.unwrap_or(0)];
                let is_blank = |c: char| {
                    c.is_whitespace()
                        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
                };
                3 * usize::from(
                    std::str::from_utf8(&bytes).map(|s| s.starts_with(is_blank)) == Ok(true),
                )
            }
            _ => 0,
        })
    }

    /// Moves to the next token, and says whether there is one.
    fn advance(&mut self) -> Result<bool, StreamError> {
        loop {
            match self.blank(0)? {
                0 => break,
                length => self.cursor += length,
            }
        }
        let mut length = 0;
        let mut is_ascii = true;
        while let Some(byte) = self.peek(length)? {
            // Past a foreign byte the token is wrong anyway; do not cut its characters in half.
            let may_be_blank = is_ascii || byte.is_ascii();
            let ends =
                if byte == END_MARK { length > 0 } else { may_be_blank && self.blank(length)? > 0 };
            if ends || length > MAX_TOKEN {
                break;
            }
            is_ascii &= byte.is_ascii();
            length += 1;
            if byte == END_MARK {
                break;
            }
        }
        if length > 0 {
            self.set_token(self.cursor..self.cursor + length);
            self.cursor += length;
        }
        Ok(length > 0)
    }

    fn expect<T>(
        &mut self,
        expected: Expected,
        parse: impl Fn(&[u8]) -> Option<T>,
    ) -> Result<T, StreamError> {
        if !self.advance()? {
            let is_empty = self.token.is_empty() && self.passed_token.is_none();
            return Err(self.reject(if is_empty {
                Fault::Empty
            } else {
                Fault::Missing(expected)
            }));
        }
        let token = &self.buffer[self.token.clone()];
        let value = if token.len() > MAX_TOKEN { None } else { parse(token) };
        value.ok_or_else(|| self.reject(Fault::Unexpected(expected)))
    }
}

impl<R: Read> Tokens for Scanner<R> {
    fn number(&mut self, field: Field) -> Result<u64, StreamError> {
        self.expect(Expected::Number(field), |token| field.parse(token))
    }

    fn count(&mut self, field: Field) -> Result<u64, StreamError> {
        self.number(Field { max: MAX_COUNT, ..field })
    }

    fn word(&mut self, choice: Choice) -> Result<usize, StreamError> {
        self.expect(Expected::Word(choice), |token| {
            choice.words.iter().position(|word| token.eq_ignore_ascii_case(word.as_bytes()))
        })
    }

    fn space(&mut self) -> Result<(), StreamError> {
        Ok(())
    }

    fn line_end(&mut self) -> Result<(), StreamError> {
        Ok(())
    }

    fn finish(&mut self) -> Result<(), StreamError> {
        self.source_is_dry |= self.is_typed;
        while self.advance()? {
            if self.buffer[self.token.start] != END_MARK {
                return Err(self.reject(Fault::Unexpected(Expected::End)));
            }
        }
        Ok(())
    }

    fn reject(&self, fault: Fault) -> StreamError {
        let place = self.passed_token.clone().unwrap_or_else(|| self.place(self.token.clone()));
        StreamError::at(place, fault)
    }
}
