//! Deleting columns: items of arrays, characters of strings, and columns of grids and matrices.

use std::ops::Range;

use super::chunks::chunks;
use super::guess::{Guess, Sites};
use super::model::{Count, Line, Model, kind_of, ways_to_count};

/// What a line's columns are made of.
#[derive(Clone, Copy, PartialEq)]
enum Cells {
    Tokens,
    /// Of a line that is one token.
    Characters,
}

impl Cells {
    fn count(self, line: &Line) -> usize {
        match (self, &line[..]) {
            (Cells::Tokens, _) => line.len(),
            (Cells::Characters, [only]) if only.is_ascii() => only.len(),
            (Cells::Characters, [only]) => String::from_utf8_lossy(only).chars().count(),
            (Cells::Characters, _) => 0,
        }
    }

    /// A shorter line, such as the n - 1 roads between n towns, loses as many of its own last columns.
    fn delete(self, line: &mut Line, columns: &Range<usize>) {
        let end = columns.end.min(self.count(line));
        let columns = end.saturating_sub(columns.len())..end;
        match (self, &mut line[..]) {
            (Cells::Tokens, _) => drop(line.drain(columns)),
            (Cells::Characters, [only]) => {
                let text = String::from_utf8_lossy(only);
                let kept = text.chars().enumerate().filter(|(at, _)| !columns.contains(at));
                *only =
                    kept.map(|(_, character)| character).collect::<String>().into_bytes().into();
            }
            (Cells::Characters, _) => {}
        }
    }
}

pub fn delete_tokens<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    delete(model, level, Cells::Tokens)
}

pub fn delete_characters<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    delete(model, level, Cells::Characters)
}

/// The sets of lines that may share their columns: runs of about equal length, and lines alone.
fn groups(model: &Model, cells: Cells) -> Vec<Range<usize>> {
    let length = |line: usize| cells.count(&model.lines[line]);
    let mut groups = model.runs(|a, b| {
        cells.count(a).abs_diff(cells.count(b)) <= 1 && cells.count(a).min(cells.count(b)) > 0
    });
    groups.extend(model.runs(|a, b| cells.count(a) == cells.count(b)));
    groups.extend(
        (model.lines.len() <= 12)
            .then_some(0..model.lines.len())
            .into_iter()
            .flatten()
            .map(|line| line..line + 1),
    );
    groups.extend((model.lines.len() > 1 && length(0) == length(1)).then(|| {
        0..(1..model.lines.len()).take_while(|line| length(*line) == length(0)).count() + 1
    }));
    groups.sort_by_key(|group| std::cmp::Reverse((group.end, group.len())));
    groups.dedup();
    // The digits of short numbers are left to the moves for numbers.
    let is_number = |line: usize| {
        cells == Cells::Characters && length(line) <= 2 && model.counts_in(line).next().is_some()
    };
    groups.retain(|group| {
        group.clone().any(|line| length(line) > 1) && !(group.len() == 1 && is_number(group.start))
    });
    groups
}

/// Deletes the same columns from neighbouring lines, and lowers one count or none.
fn delete<'a>(model: &'a Model<'a>, level: u32, cells: Cells) -> Sites<'a> {
    Box::new(groups(model, cells).into_iter().flat_map(move |group| {
        let total = group.clone().map(|line| cells.count(&model.lines[line])).max().unwrap_or(0);
        // Brackets go only in pairs, which may lie across the chunks' boundaries.
        let is_finest = cells == Cells::Characters && level == total.next_power_of_two().ilog2();
        let pairs = (2..=if is_finest { total } else { 0 }).rev().map(|end| end - 2..end);
        let columns = chunks(0..total, level).chain(pairs);
        let counts = if columns.clone().next().is_some() {
            model.counts_before(group.start)
        } else {
            Vec::new()
        };
        columns.map(move |chunk| {
            let guess = |count: Option<Count>, by: usize, chunk: Range<usize>| {
                let (group, shape) = (
                    group.clone(),
                    group.len().min(3) + 4 * total.min(5) + 32 * usize::from(chunk.len() == 2),
                );
                Guess::new(model, kind_of(count, group.start, shape), move |model| {
                    count.into_iter().for_each(|count| model.lower(count, by));
                    model.lines[group.clone()]
                        .iter_mut()
                        .for_each(|line| cells.delete(line, &chunk));
                })
            };
            let ways = ways_to_count(&counts, total, chunk.len())
                .into_iter()
                .map(|count| guess(count, chunk.len(), chunk.clone()));
            // A line of n pairs.
            let pairs = chunk.start / 2..chunk.end.div_ceil(2);
            let halves = counts.iter().filter(|count| count.value.checked_mul(2) == Some(total));
            halves
                .map(|count| guess(Some(*count), pairs.len(), 2 * pairs.start..2 * pairs.end))
                .chain(ways)
                .collect()
        })
    }))
}
