//! An input as lines of tokens, and guesses at which numbers count what.

use std::borrow::Cow;
use std::ops::Range;

pub type Token<'a> = Cow<'a, [u8]>;
pub type Line<'a> = Vec<Token<'a>>;

/// A line of more tokens than this is data, never a header.
const WIDEST_HEADER: usize = 4;
/// Leaves room to add counts and line numbers without overflow.
const LARGEST_COUNT: usize = usize::MAX / 8;

/// Tokens are parted by single spaces, so any bytes at all come back as they were.
#[derive(Clone, Debug)]
pub struct Model<'a> {
    pub(super) lines: Vec<Line<'a>>,
    ends_last_line: bool,
}

/// An integer that may say how many of something there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub line: usize,
    pub token: usize,
    pub value: usize,
}

/// The value of a token that is written as an integer usually is.
pub fn integer(token: &[u8]) -> Option<i128> {
    let is_plain =
        token.len() <= 30 && !matches!(token, [b'0', _, ..] | [b'-', b'0', ..] | [b'+', ..]);
    str::from_utf8(token).ok().filter(|_| is_plain)?.parse().ok()
}

pub fn token(value: impl ToString) -> Token<'static> {
    value.to_string().into_bytes().into()
}

impl<'a> Model<'a> {
    pub fn parse(text: &'a [u8]) -> Model<'a> {
        let line = |line: &'a [u8]| match line.strip_suffix(b"\n").unwrap_or(line) {
            [] => Vec::new(),
            line => line.split(|byte| *byte == b' ').map(Token::from).collect(),
        };
        Model {
            lines: text.split_inclusive(|byte| *byte == b'\n').map(line).collect(),
            ends_last_line: text.ends_with(b"\n"),
        }
    }

    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::new();
        for line in &self.lines {
            text.extend(line.join(&b' '));
            text.push(b'\n');
        }
        text.truncate(text.len().saturating_sub(usize::from(!self.ends_last_line)));
        text
    }

    pub(super) fn width(&self, line: usize) -> usize {
        self.lines.get(line).map_or(0, Vec::len)
    }

    /// The longest runs of neighbouring lines that are `alike`, from the end. The first line is
    /// a run of its own.
    pub(super) fn runs(&self, alike: impl Fn(&Line, &Line) -> bool) -> Vec<Range<usize>> {
        let is_start =
            |line: &usize| *line <= 1 || !alike(&self.lines[line - 1], &self.lines[*line]);
        let starts: Vec<_> =
            (0..self.lines.len()).filter(is_start).chain([self.lines.len()]).collect();
        starts.windows(2).rev().map(|pair| pair[0]..pair[1]).collect()
    }

    /// Runs of lines with equally many tokens.
    pub(super) fn blocks(&self) -> Vec<Range<usize>> {
        self.runs(|a, b| a.len() == b.len())
    }

    pub(super) fn is_header(&self, line: usize) -> bool {
        let width = self.width(line);
        let differs = |other: usize| other < self.lines.len() && self.width(other) != width;
        (1..=WIDEST_HEADER).contains(&width)
            && (line == 0 || differs(line - 1) || differs(line + 1))
    }

    pub(super) fn counts_in(&self, line: usize) -> impl Iterator<Item = Count> {
        let tokens = self
            .lines
            .get(line)
            .filter(|tokens| tokens.len() <= 2 * WIDEST_HEADER)
            .into_iter()
            .flatten()
            .enumerate();
        tokens.filter_map(move |(token, text)| {
            let value = integer(text)?.try_into().ok().filter(|value| *value <= LARGEST_COUNT)?;
            Some(Count { line, token, value })
        })
    }

    /// The integers that may count something on `line`: those in the first two lines and in the
    /// two nearest earlier headers, and any that stands alone and counts the lines after it.
    pub(super) fn counts_before(&self, line: usize) -> Vec<Count> {
        let headers = (0..line).rev().filter(|earlier| self.is_header(*earlier)).take(2);
        let counts_the_rest = |earlier: &usize| {
            self.width(*earlier) == 1
                && self
                    .counts_in(*earlier)
                    .any(|count| count.value + earlier + 1 == self.lines.len())
        };
        let mut lines: Vec<_> =
            headers.chain((0..line).rev().find(counts_the_rest)).chain(0..line.min(2)).collect();
        lines.sort_by_key(|line| std::cmp::Reverse(*line));
        lines.dedup();
        lines.into_iter().flat_map(|line| self.counts_in(line)).collect()
    }

    pub(super) fn lower(&mut self, count: Count, by: usize) {
        self.lines[count.line][count.token] = token(count.value.saturating_sub(by));
    }
}

/// The ways to account for taking `taken` out of `total` items: lower one of the counts, or none.
/// If some counts match the total, give or take one, only those are worth trying.
pub fn ways_to_count(counts: &[Count], total: usize, taken: usize) -> Vec<Option<Count>> {
    let mut possible: Vec<_> =
        counts.iter().copied().filter(|count| count.value >= taken).collect();
    possible.sort_by_key(|count| count.value.abs_diff(total));
    // In a short list a match may be chance.
    if total > 12 && possible.first().is_some_and(|count| count.value.abs_diff(total) <= 1) {
        possible.retain(|count| count.value.abs_diff(total) <= 1);
    }
    possible.into_iter().take(5).map(Some).chain([None]).collect()
}

/// Tells guesses apart by the count that they lower, as seen from `line`.
pub fn kind_of(count: Option<Count>, line: usize, shape: usize) -> [usize; 3] {
    let place =
        |count: Count| if count.line <= 1 { count.line } else { 2 + (line - count.line).min(3) };
    count.map_or([usize::MAX, 0, shape], |count| [place(count), count.token, shape])
}
