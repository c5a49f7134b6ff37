//! Removing vertices from a graph or a tree, or positions from an array that queries point into.

use std::ops::Range;

use super::columns::Cells;
use super::guess::{Guess, Sites};
use super::model::{Count, Line, Model, Token, chunks, integer, token};

/// What becomes of a line that names a removed label.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Dropped,
    /// The vertex merges into a neighbour, so that a tree stays a tree.
    Contracted,
    /// It names the nearest label that is left.
    Redirected,
}

/// Which of the columns that could hold labels do.
#[derive(Clone, Copy, PartialEq)]
enum Columns {
    FirstTwo,
    All,
    /// The first is the type of a query.
    AllButFirst,
    /// Only the second; the third is a value.
    Second,
}

/// Removes a range of labels, renumbers the rest, and lowers the counts.
pub fn remove<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    // After a count of test cases that is down to 1, the next line is the header.
    let header = usize::from(model.lines.first().is_some_and(|line| line[..] == [token(1)]));
    let sizes = model
        .counts_in(header)
        .take(2)
        .filter(move |count| count.value > 1 && model.lines.len() > header + 1);
    Box::new(sizes.flat_map(move |size| {
        // With far more labels than lines, nearly all of them are unused, and fine chunks are too many.
        let is_worthwhile =
            level < 3 || 1 << level.min(30) <= 8 * model.lines.len().max(model.width(header + 1));
        chunks(0..size.value, level)
            .filter(move |gone| gone.len() < size.value)
            .take_while(move |_| is_worthwhile)
            .map(move |gone| {
                use {Columns::*, Fate::*};
                let plans = [
                    (FirstTwo, Dropped),
                    (FirstTwo, Contracted),
                    (All, Redirected),
                    (All, Dropped),
                    (AllButFirst, Redirected),
                    (Second, Redirected),
                ];
                let guess = |(kind, (columns, fate))| {
                    let removal = Removal { size, gone: gone.clone(), columns, fate };
                    Guess::new(model, [size.token, kind, 0], move |model| removal.apply(model))
                };
                plans.into_iter().enumerate().map(guess).collect()
            })
    }))
}

struct Removal {
    size: Count,
    /// Counted from 0, whatever the input counts from.
    gone: Range<usize>,
    columns: Columns,
    fate: Fate,
}

/// A label's number, where `A` and `a` are 1.
fn label(text: &[u8]) -> Option<usize> {
    match text {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 0x1F)),
        _ => integer(text)?.try_into().ok(),
    }
}

fn write_label(old: &[u8], number: usize) -> Token<'static> {
    match old {
        [letter] if letter.is_ascii_alphabetic() => {
            vec![letter & !0x1F | number.clamp(1, 26) as u8].into()
        }
        _ => token(number),
    }
}

impl Removal {
    fn apply(&self, model: &mut Model) {
        let (n, first) = (self.size.value, self.size.line + 1);
        let mut blocks: Vec<_> = model
            .blocks()
            .into_iter()
            .filter(|block| block.end > first)
            .map(|block| block.start.max(first)..block.end)
            .collect();
        // A list of n values can run on into a line that holds something else.
        if let Some(top) = blocks.pop_if(|top| top.len() > n && model.width(top.start) == 1) {
            blocks.extend([top.start + n..top.end, top.start..top.start + n]);
        }
        let starts_at_zero = blocks.iter().any(|block| {
            let lines = &model.lines[block.clone()];
            lines.len() > 1
                && self
                    .label_columns(lines)
                    .iter()
                    .take(2)
                    .any(|column| lines.iter().any(|line| label(&line[*column]) == Some(0)))
        });
        let base = usize::from(!starts_at_zero);
        let mut counted = vec![self.size];
        for block in blocks {
            let (width, is_top) = (model.width(block.start), block.start == first);
            let counts_next = model.counts_in(block.start).any(|count| {
                counted.iter().any(|other| (other.line, other.token) == (count.line, 0))
            });
            if block.len() <= 3
                && (width == n || (width + 1 == n && width > 3))
                && (is_top || width > 3)
            {
                model.lines[block].iter_mut().for_each(|line| self.thin_array(line, base));
            } else if block.len() == n
                && is_top
                && (width == 1 || self.label_columns(&model.lines[block.clone()]).len() < 2)
            {
                model.lines.drain(first + self.gone.start..first + self.gone.end);
            } else if !(counts_next && block.len() == 1) {
                let count = model
                    .counts_before(block.start)
                    .into_iter()
                    .find(|count| count.value == block.len() && !counted.contains(count));
                let kept = self.relabel(&model.lines[block.clone()], base);
                if let Some(count) = count.filter(|_| width > 1) {
                    model.lower(count, block.len() - kept.len());
                    counted.push(count);
                }
                model.lines.splice(block, kept);
            }
        }
        // A header may name vertices too, such as where a path starts and ends.
        let is_label = |count: &Count| {
            self.columns == Columns::All
                && count.token >= 2
                && count.value <= n
                && !counted
                    .iter()
                    .any(|other| (other.line, other.token) == (count.line, count.token))
        };
        for count in model.counts_in(self.size.line).filter(is_label).collect::<Vec<_>>() {
            model.lines[count.line][count.token] = token(self.renumber(count.value, base));
        }
        model.lower(self.size, self.gone.len());
    }

    /// An array with an item for each label. Under `Columns::All` its values are labels too.
    fn thin_array(&self, line: &mut Line, base: usize) {
        let (length, is_of_labels) = (
            line.len(),
            line.iter().all(|text| label(text).is_some_and(|value| value <= self.size.value)),
        );
        let is_gone = |text: &Token| label(text).is_some_and(|value| self.is_gone(value, base));
        if self.columns == Columns::All && is_of_labels && self.fate == Fate::Dropped {
            // From a permutation it is the values that go.
            line.retain(|text| !is_gone(text));
        } else {
            let skipped = self.size.value - length;
            Cells::Tokens.delete(
                line,
                &(self.gone.start.saturating_sub(skipped)
                    ..self.gone.start.saturating_sub(skipped) + self.gone.len()),
            );
        }
        for text in line.iter_mut().filter(|_| self.columns == Columns::All) {
            if let Some(value) =
                label(text).filter(|value| (base..=self.size.value).contains(value))
            {
                *text = write_label(text, self.renumber(value, base));
            }
        }
    }

    fn label_columns(&self, lines: &[Line]) -> Vec<usize> {
        let width = lines.first().map_or(0, Vec::len);
        let wanted = match self.columns {
            _ if width == 1 => 0..1,
            Columns::FirstTwo => 0..width.min(2),
            Columns::All => 0..width,
            Columns::AllButFirst => 1..width,
            Columns::Second => 1..width.min(2),
        };
        let is_label = |line: &Line, column: usize| {
            label(&line[column]).is_some_and(|value| value <= self.size.value)
        };
        // In a list of queries a column may hold labels on only some of its lines.
        let is_lenient = self.columns == Columns::AllButFirst;
        wanted
            .filter(|column| is_lenient || lines.iter().all(|line| is_label(line, *column)))
            .collect()
    }

    fn is_gone(&self, value: usize, base: usize) -> bool {
        value.checked_sub(base).is_some_and(|index| self.gone.contains(&index))
    }

    /// A removed label becomes the one before the gap, or else the first.
    fn renumber(&self, value: usize, base: usize) -> usize {
        match value.checked_sub(base) {
            Some(index) if index >= self.gone.end => value - self.gone.len(),
            Some(index) if index >= self.gone.start => self.gone.start.saturating_sub(1) + base,
            _ => value,
        }
    }

    fn relabel<'a>(&self, lines: &[Line<'a>], base: usize) -> Vec<Line<'a>> {
        let columns = self.label_columns(lines);
        let labels = |line: &Line| {
            columns.iter().filter_map(|column| label(&line[*column])).collect::<Vec<_>>()
        };
        let merged = self
            .contraction(lines.iter().map(labels).filter(|_| self.fate == Fate::Contracted), base);
        let mut kept = Vec::new();
        for line in lines {
            let mut new = line.clone();
            for column in &columns {
                if let Some(value) = label(&line[*column]).filter(|value| *value <= self.size.value)
                {
                    new[*column] = write_label(&line[*column], self.renumber(merged(value), base));
                }
            }
            let is_touched =
                columns.len() > 1 && labels(line).iter().any(|value| self.is_gone(*value, base));
            let is_loop = matches!(labels(&new)[..], [from, to, ..] if from == to);
            if !(is_touched
                && (self.fate == Fate::Dropped || (self.fate == Fate::Contracted && is_loop)))
            {
                kept.push(new);
            }
        }
        if columns.len() > 1 && lines.len() > 2 && lines.is_sorted_by_key(labels) {
            kept.sort_by_key(labels);
        }
        kept
    }

    /// For each label, the one that it merges into along the edges.
    fn contraction(
        &self,
        edges: impl Iterator<Item = Vec<usize>>,
        base: usize,
    ) -> impl Fn(usize) -> usize {
        let mut neighbours = std::collections::BTreeMap::<usize, Vec<usize>>::new();
        for edge in edges {
            if let [from, to, ..] = edge[..] {
                neighbours.entry(from).or_default().push(to);
                neighbours.entry(to).or_default().push(from);
            }
        }
        // Each vertex that stays claims the removed ones that it reaches first, the lowest going first.
        let mut merged = std::collections::HashMap::new();
        for keeper in neighbours.keys().copied().filter(|value| !self.is_gone(*value, base)) {
            let mut stack = vec![keeper];
            while let Some(vertex) = stack.pop() {
                for next in neighbours[&vertex].iter().filter(|next| self.is_gone(**next, base)) {
                    merged.entry(*next).or_insert_with(|| {
                        stack.push(*next);
                        keeper
                    });
                }
            }
        }
        move |value| merged.get(&value).copied().unwrap_or(value)
    }
}
