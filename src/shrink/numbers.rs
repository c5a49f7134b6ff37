//! Lowering integers: many together, in ways that keep their order, and then each alone.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::chunks::chunks;
use super::guess::{Guess, Sites};
use super::model::{Model, integer, token};

/// A line and a token in it.
type Cell = (usize, usize);

fn value(model: &Model, (line, at): Cell) -> Option<i128> {
    integer(&model.lines[line][at])
}

fn change<'a>(
    model: &'a Model<'a>,
    kind: [usize; 3],
    cells: Rc<[Cell]>,
    new: impl Fn(i128) -> i128 + 'a,
) -> Guess<'a> {
    Guess::new(model, kind, move |model| {
        for &(line, at) in cells.iter() {
            if let Some(old) = value(model, (line, at)) {
                model.lines[line][at] = token(new(old));
            }
        }
    })
}

/// Integers that are likely to be of one sort: all the data, a block, one of its columns, a line.
fn sorts(model: &Model) -> Vec<Vec<Cell>> {
    let cells = |lines: std::ops::Range<usize>| {
        lines.flat_map(|line| (0..model.width(line)).map(move |at| (line, at)))
    };
    let end = model.lines.len();
    let mut sorts: Vec<Vec<Cell>> =
        vec![cells(end.min(1)..end).collect(), cells(0..end).skip(1).collect()];
    for block in model.blocks().into_iter().take(16) {
        sorts.push(cells(block.clone()).collect());
        let width = model.width(block.start);
        if width <= 6 {
            sorts.extend((0..width).map(|at| block.clone().map(|line| (line, at)).collect()));
        }
        if block.len() <= 3 {
            sorts.extend(block.map(|line| cells(line..line + 1).collect()));
        }
    }
    sorts.iter_mut().for_each(|sort| sort.retain(|cell| value(model, *cell).is_some()));
    sorts.retain(|sort| sort.len() > 1);
    sorts.dedup();
    sorts
}

/// Replaces values by their rank, or by the least of them; subtracts an offset; divides them.
pub fn lower_together<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    Box::new(sorts(model).into_iter().enumerate().flat_map(move |(index, sort)| {
        chunks(0..sort.len(), level).filter(|chunk| chunk.len() > 1).map(move |chunk| {
            let cells: Rc<[Cell]> = sort[chunk].into();
            let values: Rc<[i128]> = cells
                .iter()
                .filter_map(|cell| value(model, *cell))
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect();
            let (least, negatives, has_zero) = (
                values[0],
                values.partition_point(|value| *value < 0) as i128,
                values.contains(&0),
            );
            // Ranks keep each value's sign.
            let rank = move |old: i128| {
                values.partition_point(|value| *value < old) as i128 - negatives
                    + i128::from(old > 0 && !has_zero)
            };
            let mut changes: Vec<Box<dyn Fn(i128) -> i128>> =
                vec![Box::new(|_| 0), Box::new(|_| 1)];
            if level == 0 {
                changes.push(Box::new(rank));
                changes.push(Box::new(move |old| old - (least - 1).max(0)));
                changes.extend([1000, 10, 2].map(|by| {
                    Box::new(move |old: i128| (old + old.signum() * (by - 1)) / by) as _
                }));
            }
            changes
                .into_iter()
                .enumerate()
                .map(|(kind, new)| change(model, [index, kind, 0], cells.clone(), new))
                .collect()
        })
    }))
}

/// Lowers one integer, or all the copies of it.
pub fn lower_each<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    let cells =
        (0..model.lines.len()).flat_map(|line| (0..model.width(line)).map(move |at| (line, at)));
    let integers: Vec<(Cell, i128)> =
        cells.filter_map(|cell| Some((cell, value(model, cell)?))).collect();
    // This is the finest move there is, so it waits for the level at which chunks are single items.
    let is_due = level == integers.len().next_power_of_two().ilog2();
    Box::new((0..integers.len()).rev().take_while(move |_| is_due).map(move |index| {
        let (cell, old) = integers[index];
        let size = old.abs();
        let round = 10i128.pow(size.checked_ilog10().unwrap_or(0));
        let smaller = [
            size / 1000,
            size / 10,
            round - 1,
            size / 2,
            round,
            size - round,
            size - size % round,
            size - size % (round / 10).max(1),
            if size <= 20 { size - 1 } else { size },
        ];
        let mut news: Vec<_> = [0, 1, 2]
            .into_iter()
            .chain(smaller.map(|size| size * old.signum()))
            .filter(|new| new.abs() < size)
            .collect();
        news.extend((old < 0).then_some(size));
        let copies: Rc<[Cell]> = integers
            .iter()
            .filter(|(other, value)| *value == old && (other.0 > 0 || cell.0 == 0))
            .map(|(cell, _)| *cell)
            .collect();
        let together =
            (copies.len() > 1 && copies.last() == Some(&cell) && size > 2).then_some(copies);
        let choices = together.into_iter().chain([Rc::from([cell])]);
        choices
            .flat_map(|cells| {
                news.iter().map(move |&new| {
                    change(model, [cell.0, cell.1, 0], cells.clone(), move |_| new)
                })
            })
            .collect()
    }))
}
