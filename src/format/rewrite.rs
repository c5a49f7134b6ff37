//! Writing an input out again, with items taken out, repeated or moved, and with other values.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::read::{Items, Reading};

enum Piece {
    Text(Vec<u8>),
    /// The indices of a run's items.
    Order(Vec<usize>),
}

pub struct Rewrite<'a> {
    input: &'a [u8],
    reading: &'a Reading,
    /// By their start and their level, with their end. A run's level is one more than its index,
    /// and so more than that of all within it.
    pieces: BTreeMap<(usize, Reverse<usize>), (usize, Piece)>,
}

impl<'a> Rewrite<'a> {
    pub fn new(input: &'a [u8], reading: &'a Reading) -> Rewrite<'a> {
        Rewrite { input, reading, pieces: BTreeMap::new() }
    }

    pub fn replace(&mut self, bytes: &Range<usize>, text: impl Into<Vec<u8>>) {
        self.pieces.insert((bytes.start, Reverse(0)), (bytes.end, Piece::Text(text.into())));
    }

    pub fn exchange(&mut self, one: &Range<usize>, other: &Range<usize>) {
        self.replace(one, &self.input[other.clone()]);
        self.replace(other, &self.input[one.clone()]);
    }

    pub fn reorder(&mut self, run: usize, order: impl Iterator<Item = usize>) {
        let items = &self.reading.runs[run].items;
        if let Some((first, last)) = items.first().zip(items.last()) {
            let piece = (last.end, Piece::Order(order.collect()));
            self.pieces.insert((first.start, Reverse(run + 1)), piece);
        }
    }

    pub fn written(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.write(0..self.input.len(), usize::MAX, &mut out);
        let lines = out.split_inclusive(|byte| *byte == b'\n');
        lines.flat_map(|line| line.trim_ascii_end().iter().chain(b"\n")).copied().collect()
    }

    fn write(&self, bytes: Range<usize>, above: usize, out: &mut Vec<u8>) {
        let (mut done, first) = (bytes.start, Reverse(usize::MAX));
        let within = self.pieces.range((bytes.start, first)..(bytes.end, first));
        for (&(start, Reverse(level)), (end, piece)) in within {
            if start < done || level >= above || *end > bytes.end {
                continue;
            }
            out.extend(&self.input[done..start]);
            done = *end;
            match piece {
                Piece::Text(text) => out.extend(text),
                Piece::Order(order) => {
                    let run = &self.reading.runs[level - 1];
                    for (place, item) in order.iter().enumerate() {
                        out.extend(
                            (place > 0 && matches!(run.of, Items::Values(_))).then_some(b' '),
                        );
                        self.write(run.items[*item].clone(), level, out);
                    }
                }
            }
        }
        out.extend(&self.input[done..bytes.end]);
    }
}
