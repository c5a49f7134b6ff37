//! The inputs that are one step from a given one. Only the problem can tell which of them are valid.

mod words;

use std::borrow::Cow;
use std::ops::Range;

use super::expression::decimal;
use super::model::{Format, Kind};
use super::read::{Cell, Items, Reading};
use super::rewrite::Rewrite;
use super::shrink::{groups, without};
use crate::Text;
use crate::random::Random;

/// One small change.
#[derive(Clone)]
enum Step {
    /// Two cells that stand side by side, in some rounds of a loop.
    Ends(Vec<usize>),
    /// All the lists or words of a variable, each reversed.
    Mirror(usize),
    Transpose(usize),
    /// Of a run.
    Reverse(usize),
    Exchange(usize, usize),
    /// A cell, and its new text.
    Set(usize, String),
    /// All the cells of its variable that are like this one, and their new text.
    SetAlike(Vec<usize>, String),
    /// A variable, a letter of its words, and the letter to put wherever that stands.
    AllLetters(usize, u8, u8),
    /// A cell, the place of a letter in it, and the new letter.
    Letter(usize, usize, u8),
    /// An item of all that one size counts, as in shrinking.
    Remove(usize, usize),
    Repeat(usize, usize),
}

pub struct Neighbour {
    pub input: Vec<u8>,
    pub change: Text,
    /// Whether it has the same values, in other places.
    pub is_rearranged: bool,
}

pub struct Neighbours<'a> {
    format: &'a Format,
    /// As the format's own lines.
    input: Cow<'a, [u8]>,
    reading: Reading,
}

impl Format {
    pub fn neighbours<'a>(&'a self, input: &'a [u8]) -> Option<Neighbours<'a>> {
        let input = self.lines(input)?;
        let reading = self.read(&input).filter(|it| !it.cells.is_empty())?;
        Some(Neighbours { format: self, input, reading })
    }
}

impl Neighbours<'_> {
    /// Those that often leave the answer alone come first.
    pub fn all(&self) -> impl Iterator<Item = Neighbour> {
        let cells = 0..self.reading.cells.len();
        let sets = cells.clone().flat_map(|cell| self.changes_of(cell));
        let is_first = |step: &Step, cell| matches!(step, Step::SetAlike(all, _) if all[0] == cell);
        let wider = cells.flat_map(move |cell| {
            self.changes_of_alike(cell).into_iter().filter(move |it| is_first(it, cell)).take(2)
        });
        let steps = self
            .symmetries()
            .into_iter()
            .chain(sets)
            .chain(self.resizings(Step::Remove))
            .chain(wider);
        let changed = steps.map(|step| (self.take(&step), step)).filter(|it| it.0 != *self.input);
        changed.filter_map(|(lines, step)| {
            let is_rearranged = matches!(
                step,
                Step::Ends(_)
                    | Step::Mirror(_)
                    | Step::Transpose(_)
                    | Step::Reverse(_)
                    | Step::Exchange(..)
            );
            Some(Neighbour {
                input: self.format.input(lines)?,
                change: self.describe(&step),
                is_rearranged,
            })
        })
    }

    pub fn any(&self, random: &mut Random) -> Option<Vec<u8>> {
        let cell = random.between(0, self.reading.cells.len() as u64 - 1) as usize;
        let steps = match random.between(0, 11) {
            0 | 1 => self.symmetries(),
            2 => self.resizings(Step::Remove),
            3 | 4 => self.resizings(Step::Repeat),
            5 | 6 => self.changes_of_alike(cell),
            _ => [self.changes_of(cell), Vec::from_iter(self.redrawn(cell, random))].concat(),
        };
        self.format.input(self.take(random.shuffled(steps).first()?))
    }

    fn symmetries(&self) -> Vec<Step> {
        let Reading { cells, runs } = &self.reading;
        let is_edge = |at: &usize| {
            let ([from, to], gap) = ([&cells[*at], &cells[at + 1]], cells[*at].bytes.end);
            let [a, b] = [from, to].map(|end| &self.format.variables[end.variable]);
            let is_alike = from.bounded_by.is_some() && from.bounded_by == to.bounded_by
                || (&a.kind, a.range(&[])) == (&b.kind, b.range(&[]));
            is_alike
                && !(a.is_list || b.is_list || a.is_size || b.is_size)
                && self.input[gap] == b' '
        };
        let edges = Vec::from_iter((0..cells.len() - 1).filter(is_edge));
        let mut steps = Vec::from_iter(edges.iter().map(|edge| Step::Ends(vec![*edge])));
        let is_first_column = |at: &&usize| cells[**at].variable == cells[edges[0]].variable;
        let all = Vec::from_iter(edges.iter().filter(is_first_column).copied());
        steps.extend((all.len() > 1).then_some(Step::Ends(all)));
        let grids = (0..self.format.variables.len()).filter(|id| self.rows(*id).len() > 1);
        steps.extend(grids.flat_map(|id| [Step::Mirror(id), Step::Transpose(id)]));
        let is_row = |run: &usize| match runs[*run].of {
            Items::Values(id) | Items::Letters(id) => self.rows(id).len() > 1,
            Items::Rounds(_) => false,
        };
        let whole = Vec::from_iter((0..runs.len()).rev().filter(|run| !is_row(run)));
        let pairs = |run: usize| (1..runs[run].items.len()).map(move |at| Step::Exchange(run, at));
        steps.extend(whole.iter().flat_map(|run| pairs(*run)));
        steps.extend(whole.into_iter().filter(|run| runs[*run].items.len() > 2).map(Step::Reverse));
        steps
    }

    /// The runs of a variable's lists, if they make one grid.
    fn rows(&self, id: usize) -> Vec<usize> {
        let runs = &self.reading.runs;
        let is_its = |run: &usize| [Items::Values(id), Items::Letters(id)].contains(&runs[*run].of);
        let rows = Vec::from_iter((0..runs.len()).filter(is_its));
        let is_grid = rows.windows(2).all(|it| runs[it[0]].sizes == runs[it[1]].sizes);
        if is_grid { rows } else { Vec::new() }
    }

    fn resizings(&self, step: fn(usize, usize) -> Step) -> Vec<Step> {
        let groups = groups(&self.reading).into_iter().enumerate();
        let steps = groups.flat_map(|(group, (_, runs))| {
            let count = runs.iter().map(|run| self.reading.runs[*run].items.len()).max();
            (0..count.unwrap_or(0)).map(move |item| step(group, item))
        });
        steps.collect()
    }

    fn counts_items(&self, cell: usize) -> bool {
        self.reading.runs.iter().any(|run| run.sizes.contains(&cell))
    }

    fn changes_of(&self, at: usize) -> Vec<Step> {
        let Cell { variable, value, bytes, .. } = &self.reading.cells[at];
        let others = self.reading.cells.iter().filter(|cell| cell.variable == *variable);
        match &self.format.variables[*variable].kind {
            _ if self.counts_items(at) => Vec::new(),
            Kind::Number(places) => {
                let mut values = vec![value - 1, value + 1];
                values.extend(others.take(6).map(|cell| cell.value).chain([0, 1, -value]));
                let is_new = |index: &usize| {
                    values[*index] != *value && !values[..*index].contains(&values[*index])
                };
                let new = (0..values.len()).filter(is_new);
                new.map(|index| Step::Set(at, decimal(values[index], *places))).collect()
            }
            Kind::Word(words) => words.iter().map(|word| Step::Set(at, word.clone())).collect(),
            Kind::Letters(known) => {
                let mut letters =
                    Vec::from_iter(others.flat_map(|it| &self.input[it.bytes.clone()]));
                let has_symbols = letters.iter().any(|it| it.is_ascii_punctuation());
                let symbols = known.iter().filter(|it| has_symbols && it.is_ascii_punctuation());
                letters.extend(known.iter().take(3).chain(symbols.take(6)));
                letters.sort();
                letters.dedup();
                let each =
                    |place| letters.iter().map(move |letter| Step::Letter(at, place, **letter));
                (0..bytes.len()).flat_map(each).collect()
            }
        }
    }

    /// The cell's changes, made wherever its value or letter stands. A matrix keeps its diagonal.
    fn changes_of_alike(&self, at: usize) -> Vec<Step> {
        let (cells, own) = (&self.reading.cells, &self.reading.cells[at]);
        let all = Vec::from_iter((0..cells.len()).filter(|it| cells[*it].variable == own.variable));
        let (side, is_alike) = (self.rows(own.variable).len(), |it: &usize| {
            self.input[cells[*it].bytes.clone()] == self.input[own.bytes.clone()]
        });
        let has_diagonal =
            side > 1 && side * side == all.len() && all.iter().step_by(side + 1).all(is_alike);
        let free =
            all.iter().enumerate().filter(|(place, _)| !has_diagonal || place % (side + 1) != 0);
        let alike = Vec::from_iter(free.map(|(_, cell)| *cell).filter(is_alike));
        let widen = |step| match step {
            Step::Set(_, text) if alike.len() > 1 => Some(Step::SetAlike(alike.clone(), text)),
            Step::Letter(_, place, new) => {
                Some(Step::AllLetters(own.variable, self.input[own.bytes.start + place], new))
            }
            _ => None,
        };
        self.changes_of(at).into_iter().filter_map(widen).collect()
    }

    /// A value anywhere in the cell's bounds, or a word of another length.
    fn redrawn(&self, at: usize, random: &mut Random) -> Vec<Step> {
        let cell = &self.reading.cells[at];
        let (variable, text) = (&self.format.variables[cell.variable], self.text(&cell.bytes));
        let texts = match (&variable.kind, variable.range(&[])) {
            _ if self.counts_items(at) => Vec::new(),
            (Kind::Number(places), Some((low, high))) if low <= high => {
                let high =
                    cell.bounded_by.map_or(high, |size| self.reading.cells[size].value).max(low);
                let ranges = [(low, high), (low, high.min(low + 20)), (low, low), (high, high)];
                ranges.map(|range| decimal(super::columns::within(range, random), *places)).into()
            }
            (Kind::Letters(_), _) if !variable.is_list && text.is_ascii() => {
                let place = random.between(0, text.len() as u64 - 1) as usize;
                let (before, after) = text.split_at(place);
                let others = self.reading.cells.iter().filter(|it| it.variable == cell.variable);
                let resized =
                    [[before, &after[1..]].concat(), [before, &after[..1], after].concat()];
                others.take(3).map(|it| self.text(&it.bytes)).chain(resized).collect()
            }
            _ => Vec::new(),
        };
        texts.into_iter().map(|text| Step::Set(at, text)).collect()
    }

    fn take(&self, step: &Step) -> Vec<u8> {
        let (reading, mut rewrite) = (&self.reading, Rewrite::new(&self.input, &self.reading));
        let (cells, count) = (&reading.cells, |run: usize| reading.runs[run].items.len());
        match *step {
            Step::Ends(ref edges) => edges
                .iter()
                .for_each(|at| rewrite.exchange(&cells[*at].bytes, &cells[at + 1].bytes)),
            Step::Mirror(id) => self
                .rows(id)
                .into_iter()
                .for_each(|run| rewrite.reorder(run, (0..count(run)).rev())),
            Step::Transpose(id) => {
                let rows =
                    Vec::from_iter(self.rows(id).into_iter().map(|run| &reading.runs[run].items));
                for row in (0..rows.len()).filter(|row| rows[*row].len() == rows.len()) {
                    (0..row).for_each(|column| {
                        rewrite.exchange(&rows[row][column], &rows[column][row])
                    });
                }
            }
            Step::Reverse(run) => rewrite.reorder(run, (0..count(run)).rev()),
            Step::Exchange(run, at) => {
                rewrite.reorder(run, (0..at - 1).chain([at, at - 1]).chain(at + 1..count(run)))
            }
            Step::Set(cell, ref text) => rewrite.replace(&cells[cell].bytes, &**text),
            Step::SetAlike(ref alike, ref text) => {
                alike.iter().for_each(|cell| rewrite.replace(&cells[*cell].bytes, &**text))
            }
            Step::AllLetters(id, old, new) => {
                let places =
                    cells.iter().filter(|it| it.variable == id).flat_map(|it| it.bytes.clone());
                places
                    .filter(|at| self.input[*at] == old)
                    .for_each(|at| rewrite.replace(&(at..at + 1), [new]));
            }
            Step::Letter(cell, place, letter) => {
                let at = cells[cell].bytes.start + place;
                rewrite.replace(&(at..at + 1), [letter]);
            }
            Step::Remove(group, item) => {
                let (size, runs) = &groups(reading)[group];
                return without(self.format, &self.input, reading, *size, runs, item..item + 1);
            }
            Step::Repeat(group, item) => {
                let (size, runs) = &groups(reading)[group];
                for run in runs.iter().copied().filter(|run| count(*run) > 0) {
                    let item = item.min(count(run) - 1);
                    rewrite.reorder(run, (0..=item).chain(item..count(run)));
                }
                size.iter().for_each(|size| {
                    rewrite.replace(&cells[*size].bytes, (cells[*size].value + 1).to_string())
                });
            }
        }
        rewrite.written()
    }

    fn text(&self, bytes: &Range<usize>) -> String {
        String::from_utf8_lossy(&self.input[bytes.clone()]).into()
    }
}
