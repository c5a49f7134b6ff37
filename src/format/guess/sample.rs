//! An input as lines of tokens, and walking it by a layout that has no rules yet.

use crate::format::expression::{Id, number};
use crate::format::model::{Count, Field, Item};

/// What a validator has read, and by which of its calls.
#[derive(Clone, Debug)]
pub struct Read {
    pub site: usize,
    pub name: String,
    pub text: String,
    /// The bounds that it gave a number.
    pub range: Option<(i128, i128)>,
    /// The pattern that it gave a word.
    pub pattern: String,
}

pub struct Token<'a> {
    pub text: &'a str,
    pub number: Option<i128>,
    pub read: Option<&'a Read>,
}

pub struct Sample<'a> {
    pub lines: Vec<Vec<Token<'a>>>,
}

/// How far a sample has been walked, and the numbers on the way.
#[derive(Clone)]
pub struct Place<'a> {
    pub lines: &'a [Vec<Token<'a>>],
    pub values: Vec<Option<i128>>,
    /// Tells apart the runs of the innermost loop: how many lines were left when this one began.
    pub run: usize,
}

/// Is told of each field's tokens.
pub type Visit<'a, 'b> = &'b mut dyn FnMut(Id, &'a [Token<'a>], &Place<'a>);

impl<'a> Sample<'a> {
    pub fn new(input: &'a [u8], reads: &'a [Read], joins_words: bool) -> Option<Sample<'a>> {
        let (mut lines, mut reads) =
            (Vec::new(), reads.iter().filter(|it| !it.text.trim().is_empty()).peekable());
        for line in str::from_utf8(input).ok()?.trim_end().lines().map(str::trim) {
            // A validator may read a whole line as one value.
            let is_whole = reads.peek().is_some_and(|read| read.text.trim() == line)
                || (joins_words
                    && !line.is_empty()
                    && !line.split(' ').any(|word| word.ends_with(|it: char| it.is_ascii_digit())));
            let words = if is_whole { vec![line] } else { line.split_ascii_whitespace().collect() };
            let token = |text: &'a str| Token {
                text,
                number: number(text.as_bytes(), 0),
                read: reads.next_if(|it| it.text.trim() == text),
            };
            lines.push(words.into_iter().map(token).collect());
        }
        Some(Sample { lines })
    }

    pub fn token_count(&self) -> usize {
        self.lines.iter().map(Vec::len).sum()
    }

    pub fn start(&'a self) -> Place<'a> {
        Place { lines: &self.lines, values: Vec::new(), run: 0 }
    }
}

impl<'a> Place<'a> {
    /// `None` if the sample does not fit.
    pub fn walk(&mut self, items: &[Item], visit: Visit<'a, '_>) -> Option<()> {
        items.iter().try_for_each(|item| match item {
            Item::Line(fields) => self.line(fields, visit),
            Item::OneOf(kinds) => {
                let mark = Field::Fixed(self.lines.first()?.first()?.text.into());
                self.line(kinds.iter().find(|kind| kind[0] == mark)?, visit)
            }
            Item::Repeat(_, count, body) => {
                let (outer, known) =
                    (std::mem::replace(&mut self.run, self.lines.len()), self.values.len());
                let rounds = match count {
                    Count::Times(size) => size
                        .evaluate(&self.values)
                        .filter(|it| (0..=self.lines.len() as i128).contains(it))?,
                    _ => self.lines.len() as i128,
                };
                for _ in 0..rounds {
                    match count {
                        Count::ToEnd if self.lines.is_empty() => break,
                        Count::Until(words)
                            if self.lines.first()?.iter().map(|it| it.text).eq(words) =>
                        {
                            self.lines = &self.lines[1..];
                            break;
                        }
                        _ => self.walk(body, visit)?,
                    }
                }
                self.values.truncate(known);
                self.run = outer;
                Some(())
            }
        })
    }

    fn line(&mut self, fields: &[Field], visit: Visit<'a, '_>) -> Option<()> {
        let (line, after) = self.lines.split_first()?;
        let mut rest = &line[..];
        for field in fields {
            let (id, count) = match field {
                Field::Fixed(_) => (None, 1),
                Field::One(id) => (Some(*id), 1),
                Field::Many(id, size) => (Some(*id), size.evaluate(&self.values)?.try_into().ok()?),
            };
            let (tokens, later) = rest.split_at_checked(count)?;
            if let Some(id) = id {
                self.values.resize(id, None);
                visit(id, tokens, self);
                self.values.push(
                    tokens
                        .first()
                        .filter(|_| matches!(field, Field::One(_)))
                        .and_then(|it| it.number),
                );
            }
            rest = later;
        }
        self.lines = after;
        rest.is_empty().then_some(())
    }
}
