//! All that the samples hold for one variable.

use super::sample::{Read, Token};
use crate::format::expression::{Expr, Id};
use crate::text::fingerprint;

/// One field of one line of one sample.
pub struct Seen<'a> {
    pub tokens: &'a [Token<'a>],
    /// The numbers before it.
    pub values: Vec<Option<i128>>,
    /// The sample, and the run of the innermost loop.
    pub run: (usize, usize),
}

#[derive(Default)]
pub struct Column<'a> {
    pub seen: Vec<Seen<'a>>,
    pub is_list: bool,
    pub is_in_loop: bool,
    pub is_size: bool,
    /// The variable before it on its line.
    pub neighbour: Option<Id>,
    /// For a number: its least and greatest value, and the earlier value that it never passes.
    pub range: Option<(i128, i128)>,
    pub ceiling: Option<Expr>,
    /// For a word of letters that is as long as some size.
    pub length: Option<Expr>,
}

impl<'a> Column<'a> {
    pub fn tokens(&self) -> impl Iterator<Item = &'a Token<'a>> + Clone {
        self.seen.iter().flat_map(|seen| seen.tokens)
    }

    /// Each number, with those before it.
    pub fn numbers(&self) -> impl Iterator<Item = (i128, &[Option<i128>])> + Clone {
        self.seen.iter().flat_map(|seen| {
            seen.tokens.iter().filter_map(|it| Some((it.number?, &seen.values[..])))
        })
    }

    pub fn read(&self) -> Option<&'a Read> {
        self.tokens().next()?.read
    }

    /// The values of each list, or of each run of the loop. A grid's are its cells.
    pub fn runs(&self, as_grid: bool) -> Vec<Vec<i128>> {
        let cells = |token: &Token| match (self.range, as_grid) {
            (Some(_), _) => Vec::from_iter(token.number),
            (None, true) => token.text.bytes().map(i128::from).collect(),
            (None, false) => vec![fingerprint(token.text.as_bytes()).into()],
        };
        let runs = self.seen.chunk_by(|a, b| a.run == b.run && (as_grid || !self.is_list));
        runs.map(|run| run.iter().flat_map(|seen| seen.tokens).flat_map(cells).collect()).collect()
    }
}
