//! Deleting lines: list items, edges, queries and the rows of a grid.

use super::chunks::chunks;
use super::guess::{Guess, Sites};
use super::model::{Model, kind_of, ways_to_count};

/// Deletes k lines, and lowers one count by k or none.
pub fn delete<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    let mut blocks = model.blocks();
    let end = model.lines.len();
    // Queries differ in width, and a sentinel or a second list can look like the list before it.
    let counted = (0..end)
        .filter(|line| *line <= 1 || model.width(*line) == 1 && model.is_header(*line))
        .take(8)
        .flat_map(|line| {
            let fitting = model
                .counts_in(line)
                .filter(move |count| count.value > 1 && line + count.value < end);
            fitting
                .flat_map(move |count| [line + 1..line + 1 + count.value, end - count.value..end])
        });
    for block in counted.chain((blocks.len() > 8).then_some(1..end)).collect::<Vec<_>>() {
        if !blocks.contains(&block) {
            blocks.insert(0, block);
        }
    }
    Box::new(blocks.into_iter().flat_map(move |block| {
        let total = block.len();
        chunks(block, level).map(move |chunk| {
            let guess = |count| {
                let chunk = chunk.clone();
                Guess::new(
                    model,
                    kind_of(count, chunk.start, model.width(chunk.start)),
                    move |model| {
                        count.into_iter().for_each(|count| model.lower(count, chunk.len()));
                        model.lines.drain(chunk.clone());
                    },
                )
            };
            ways_to_count(&model.counts_before(chunk.start), total, chunk.len())
                .into_iter()
                .map(guess)
                .collect()
        })
    }))
}

/// Deletes the same rows from two or three blocks of n lines, and lowers n. A guessed format
/// may take such blocks for one.
pub fn delete_from_blocks<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    let shapes = (0..2).flat_map(|line| model.counts_in(line)).filter_map(move |count| {
        let rest = model.lines.len() - count.line - 1;
        // The blocks may have an empty line between them.
        let (blocks, gap) = [(2, 0), (3, 0), (2, 1)]
            .into_iter()
            .find(|(blocks, gap)| count.value.checked_mul(*blocks) == rest.checked_sub(*gap))?;
        Some((count, blocks, gap))
    });
    Box::new(shapes.flat_map(move |(count, blocks, gap)| {
        chunks(0..count.value, level).map(move |chunk| {
            vec![Guess::new(model, [count.line, count.token, blocks], move |model| {
                model.lower(count, chunk.len());
                for start in
                    (0..blocks).rev().map(|block| count.line + 1 + block * (count.value + gap))
                {
                    model.lines.drain(start + chunk.start..start + chunk.end);
                }
            })]
        })
    }))
}
