//! Taking out labels: a graph's vertices, or the values of a permutation. What names one must go
//! with it, wherever it stands.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::format::model::{Format, Kind};
use crate::format::read::{Cell, Reading};
use crate::format::rewrite::Rewrite;

/// The input without a chunk of the labels that `size` bounds, or `None` if it bounds none. A vertex
/// merges into a neighbour, so that a tree stays a tree and a graph stays connected.
pub fn without(
    format: &Format,
    input: &[u8],
    reading: &Reading,
    size: usize,
    chunk: Range<usize>,
) -> Option<Vec<u8>> {
    let is_label = |cell: &&Cell| {
        let variable = &format.variables[cell.variable];
        cell.bounded_by == Some(size) && variable.kind == Kind::Number(0) && !variable.is_size
    };
    let labels = Vec::from_iter(reading.cells.iter().filter(is_label));
    let first = labels.iter().map(|cell| cell.value).min()?.clamp(0, 1);
    let gone = first + chunk.start as i128..first + chunk.end as i128;
    let within = |item: &Range<usize>| {
        let before = |at: usize| labels.partition_point(|cell| cell.bytes.start < at);
        &labels[before(item.start)..before(item.end)]
    };
    // A loop around the size, as of test cases, has no part in this.
    let runs = reading.runs.iter().enumerate().filter(|(_, run)| {
        run.items.first().is_some_and(|item| item.start > reading.cells[size].bytes.start)
    });

    let mut merges = Merges::default();
    for item in runs.clone().flat_map(|(_, run)| &run.items) {
        if let [from, to, ..] = within(item) {
            merges.join(from.value, to.value, &gone);
        }
    }
    let mut renumbered = |cell: &Cell| match merges.target(cell.value) {
        label if label < gone.start => label,
        label => (label - chunk.len() as i128).max(gone.start - 1).max(first),
    };
    let mut rewrite = Rewrite::new(input, reading);
    for cell in &labels {
        rewrite.replace(&cell.bytes, renumbered(cell).to_string());
    }
    for (index, run) in runs.clone() {
        let mut edges = HashSet::new();
        let is_kept = |at: &usize| match within(&run.items[*at]) {
            [] => !(run.sizes.contains(&size) && chunk.contains(at)),
            [only] => !gone.contains(&only.value),
            [from, to, ..] => {
                // A problem may want the lower end first.
                let mut ends = [renumbered(from), renumbered(to)];
                if ends.is_sorted() != (from.value <= to.value) {
                    rewrite.replace(&from.bytes, ends[1].to_string());
                    rewrite.replace(&to.bytes, ends[0].to_string());
                }
                ends.sort();
                ends[0] != ends[1] && edges.insert(ends)
            }
        };
        let kept = Vec::from_iter((0..run.items.len()).filter(is_kept));
        let dropped = (run.items.len() - kept.len()) as i128;
        if dropped > 0 {
            for count in run.sizes.iter().map(|cell| &reading.cells[*cell]) {
                rewrite.replace(&count.bytes, (count.value - dropped).to_string());
            }
            rewrite.reorder(index, kept.into_iter());
        }
    }
    let size = &reading.cells[size];
    rewrite.replace(&size.bytes, (size.value - chunk.len() as i128).to_string());
    Some(rewrite.written())
}

/// Which vertex each one that goes has merged into.
#[derive(Default)]
struct Merges(HashMap<i128, i128>);

impl Merges {
    fn target(&mut self, mut label: i128) -> i128 {
        while let Some(&next) = self.0.get(&label) {
            // Skipping a step keeps the chains short.
            let further = self.0.get(&next).copied().unwrap_or(next);
            self.0.insert(label, further);
            label = further;
        }
        label
    }

    fn join(&mut self, from: i128, to: i128, gone: &Range<i128>) {
        let from = self.target(from);
        let to = self.target(to);
        if from != to && gone.contains(&from) {
            self.0.insert(from, to);
        } else if from != to && gone.contains(&to) {
            self.0.insert(to, from);
        }
    }
}
