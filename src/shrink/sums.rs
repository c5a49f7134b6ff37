//! Merging neighbours into their sums. A total that must overflow lets nothing be deleted.

use super::chunks::chunks;
use super::guess::{Guess, Sites};
use super::model::{Line, Model, Token, integer, kind_of, token};

/// Adds up pairs of integers, along a line or down a column of lines, and lowers their count.
pub fn merge<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    let along = (1..model.lines.len()).rev().filter(|line| model.width(*line) > 1).take(4);
    let down =
        model.blocks().into_iter().filter(|block| block.len() > 1 && model.width(block.start) == 1);
    let lists = along
        .map(|line| (line..line + 1, model.width(line)))
        .chain(down.map(|block| (block.clone(), block.len())));
    Box::new(lists.flat_map(move |(lines, total)| {
        chunks(0..total, level).filter(|chunk| chunk.len() > 1).map(move |chunk| {
            let guess = |count| {
                let (lines, chunk) = (lines.clone(), chunk.clone());
                Guess::new(model, kind_of(Some(count), lines.start, 0), move |model| {
                    let mut items: Line = model.lines[lines.clone()].concat();
                    let Some(sums) = pair_sums(&items[chunk.clone()]) else { return };
                    items.splice(chunk.clone(), sums);
                    let width = if lines.len() == 1 { items.len() } else { 1 };
                    model.lines.splice(lines.clone(), items.chunks(width).map(<[_]>::to_vec));
                    model.lower(count, chunk.len() / 2);
                })
            };
            model
                .counts_before(lines.start)
                .into_iter()
                .filter(|count| count.value == total)
                .map(guess)
                .collect()
        })
    }))
}

fn pair_sums(items: &[Token]) -> Option<Vec<Token<'static>>> {
    let sum =
        |pair: &[Token]| pair.iter().map(|item| integer(item)).sum::<Option<i128>>().map(token);
    items.chunks(2).map(sum).collect()
}
