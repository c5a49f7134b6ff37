//! What a proposal changes in a program. Comments, blanks, layout and the names of variables are no changes.
//!
//! `words` reads both texts as statements of tokens, `rename` gives the proposal the student's names, and
//! `render` writes the student's own text with any choice of the changes.

mod rename;
mod render;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffOp, capture_diff_slices_deadline};

pub use self::words::Grammar;
use self::words::Words;

/// Two statements that have less in common are not one that has been changed.
const MIN_LIKENESS: f64 = 0.5;
const MAX_PAIRS: usize = 1 << 18;

/// Some of the changes, by their indices.
pub type Choice = BTreeSet<usize>;

#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    /// Changed statements with no unchanged one between them.
    Hunk,
    Statement,
    Token,
}

/// Tokens of the student's, and the proposal's in their place.
struct Change {
    /// By side: the student's, and then the proposal's.
    tokens: [Range<usize>; 2],
    hunk: usize,
    statement: usize,
}

pub struct Diff {
    sides: [Words; 2],
    /// In the order of the text.
    changes: Vec<Change>,
}

/// A longer search would only find a tidier difference.
pub fn operations<T: Eq + std::hash::Hash + Ord>(old: &[T], new: &[T]) -> Vec<DiffOp> {
    let deadline = Instant::now() + Duration::from_secs(2);
    capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(deadline))
}

fn differing<T: Eq + std::hash::Hash + Ord>(
    old: &[T],
    new: &[T],
) -> impl Iterator<Item = [Range<usize>; 2]> + use<T> {
    // Only the lengths are taken, since an empty range may be given anywhere in a run of equal items.
    let mut ends = [0, 0];
    operations(old, new).into_iter().filter_map(move |operation| {
        let lengths = [operation.old_range().len(), operation.new_range().len()];
        let ranges = [0, 1].map(|side| ends[side]..ends[side] + lengths[side]);
        ends = [ranges[0].end, ranges[1].end];
        (!matches!(operation, DiffOp::Equal { .. })).then_some(ranges)
    })
}

/// The runs of lines that differ.
pub fn differing_lines(old: &[&str], new: &[&str]) -> Vec<[Range<usize>; 2]> {
    differing(old, new).collect()
}

impl Diff {
    pub fn new(own: &str, proposed: &str, grammar: Grammar, renames: bool) -> Diff {
        let own = Words::of(own, grammar);
        let mut proposed = Words::of(proposed, grammar);
        if renames {
            rename::like(&own, &mut proposed);
        }
        let mut diff = Diff { sides: [own, proposed], changes: Vec::new() };
        let [old, new] = diff.sides.each_ref().map(Words::statement_keys);
        for (hunk, statements) in differing(&old, &new).enumerate() {
            diff.add_hunk(hunk, statements);
        }
        diff
    }

    fn add_hunk(&mut self, hunk: usize, [mut old, mut new]: [Range<usize>; 2]) {
        let pairs = self.pairs(&old, &new);
        for pair in pairs.into_iter().chain([[old.end, new.end]]) {
            for deleted in old.start..pair[0] {
                self.add_statement(hunk, [deleted..deleted + 1, new.start..new.start]);
            }
            for inserted in new.start..pair[1] {
                self.add_statement(hunk, [pair[0]..pair[0], inserted..inserted + 1]);
            }
            if pair[0] < old.end {
                self.add_statement(hunk, pair.map(|at| at..at + 1));
            }
            (old.start, new.start) = (pair[0] + 1, pair[1] + 1);
        }
    }

    fn add_statement(&mut self, hunk: usize, statements: [Range<usize>; 2]) {
        let statement = self.changes.last().map_or(0, |last| last.statement + 1);
        let spans = [0, 1].map(|side| self.sides[side].span(&statements[side]));
        let [old, new] = [0, 1].map(|side| self.sides[side].keys(&spans[side]));
        for within in differing(&old, &new) {
            let tokens = [0, 1].map(|side| {
                spans[side].start + within[side].start..spans[side].start + within[side].end
            });
            // As in `x + 1` to `y - 1`, where each token may be a change of its own.
            let count = if tokens[0].len() == tokens[1].len() { tokens[0].len() } else { 1 };
            for at in 0..count {
                let one = |all: &Range<usize>| {
                    if count > 1 { all.start + at..all.start + at + 1 } else { all.clone() }
                };
                self.changes.push(Change { tokens: tokens.each_ref().map(one), hunk, statement });
            }
        }
    }

    /// The statements of a hunk that are most alike, in order.
    fn pairs(&self, old: &Range<usize>, new: &Range<usize>) -> Vec<[usize; 2]> {
        if old.len() * new.len() > MAX_PAIRS {
            return Vec::new();
        }
        let bags = |side: usize, all: &Range<usize>| {
            Vec::from_iter(all.clone().map(|at| self.sides[side].sorted_keys(at)))
        };
        let [olds, news] = [bags(0, old), bags(1, new)];
        // For the statements from each two places on, the greatest sum of likenesses.
        let mut best = vec![vec![0.0f64; news.len() + 1]; olds.len() + 1];
        for (a, b) in (0..olds.len()).rev().flat_map(|a| (0..news.len()).rev().map(move |b| (a, b)))
        {
            let likeness = likeness(&olds[a], &news[b]);
            let paired = if likeness >= MIN_LIKENESS { likeness + best[a + 1][b + 1] } else { 0.0 };
            best[a][b] = paired.max(best[a + 1][b]).max(best[a][b + 1]);
        }
        let mut pairs = Vec::new();
        let (mut a, mut b) = (0, 0);
        while a < olds.len() && b < news.len() {
            if best[a][b] == best[a + 1][b] {
                a += 1;
            } else if best[a][b] == best[a][b + 1] {
                b += 1;
            } else {
                pairs.push([old.start + a, new.start + b]);
                (a, b) = (a + 1, b + 1);
            }
        }
        pairs
    }

    pub fn all(&self) -> Choice {
        (0..self.changes.len()).collect()
    }

    /// The chosen changes, in groups of this grain.
    pub fn groups(&self, chosen: &Choice, grain: Grain) -> Vec<Choice> {
        let group = |at: &usize| match grain {
            Grain::Hunk => self.changes[*at].hunk,
            Grain::Statement => self.changes[*at].statement,
            Grain::Token => *at,
        };
        let chosen = Vec::from_iter(chosen.iter().copied());
        chosen
            .chunk_by(|a, b| group(a) == group(b))
            .map(|it| it.iter().copied().collect())
            .collect()
    }

    /// With the changes that have the other halves of their brackets.
    pub fn with_partners(&self, group: &Choice) -> Choice {
        self.closure(group, |words, token| words.partner(token)..words.partner(token) + 1)
    }

    /// With all the changes within the blocks that they open.
    pub fn with_blocks(&self, group: &Choice) -> Choice {
        self.with_partners(&self.closure(group, Words::block_of))
    }

    fn closure(&self, group: &Choice, reach: impl Fn(&Words, usize) -> Range<usize>) -> Choice {
        let mut all = group.clone();
        let mut open = Vec::from_iter(group.iter().copied());
        while let Some(change) = open.pop() {
            for (side, words) in self.sides.iter().enumerate() {
                for reached in
                    self.changes[change].tokens[side].clone().map(|token| reach(words, token))
                {
                    let from =
                        self.changes.partition_point(|it| it.tokens[side].end <= reached.start);
                    let touched = (from..self.changes.len())
                        .take_while(|at| self.changes[*at].tokens[side].start < reached.end);
                    open.extend(touched.filter(|at| {
                        !self.changes[*at].tokens[side].is_empty() && all.insert(*at)
                    }));
                }
            }
        }
        all
    }

    /// How much of the student's program they take away, or how much they add if that is more.
    pub fn share(&self, chosen: &Choice) -> f64 {
        let size = |side: usize| {
            chosen.iter().map(|at| self.changes[*at].tokens[side].len()).sum::<usize>()
        };
        size(0).max(size(1)) as f64 / self.sides[0].all.len().max(1) as f64
    }
}

/// From 0 to 1, for two sorted lists.
fn likeness(one: &[&str], other: &[&str]) -> f64 {
    let mut rest = other.iter().peekable();
    let is_shared = |key: &&&str| {
        while rest.next_if(|it| it < key).is_some() {}
        rest.next_if_eq(key).is_some()
    };
    2.0 * one.iter().filter(is_shared).count() as f64 / (one.len() + other.len()).max(1) as f64
}
