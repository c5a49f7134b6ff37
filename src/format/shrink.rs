//! Shrinking by structure: taking items out of everything that one size counts, and lowering that size.

use std::ops::Range;

use super::model::{Format, Kind};
use super::read::{Blanks, Reading};
use super::rewrite::Rewrite;
use crate::Result;
use crate::problem::search::{Offer, Search};

/// Only candidates that the format allows are offered.
pub fn shrink(format: &Format, search: &mut dyn Search) -> Result<()> {
    loop {
        let before = search.current().len();
        let mut group = 0;
        while shrink_group(format, search, group)? {
            group += 1;
        }
        if search.current().len() == before {
            return Ok(());
        }
    }
}

/// A size's cell with the runs that it counts, or a run that nothing counts. The outermost come first.
pub fn groups(reading: &Reading) -> Vec<(Option<usize>, Vec<usize>)> {
    let mut by_size = std::collections::BTreeMap::<_, Vec<_>>::new();
    reading
        .cells
        .iter()
        .flat_map(|cell| cell.bounded_by)
        .for_each(|size| _ = by_size.entry(size).or_default());
    for (index, run) in reading.runs.iter().enumerate() {
        run.sizes.iter().for_each(|size| by_size.entry(*size).or_default().push(index));
    }
    let uncounted = reading.runs.iter().rposition(|run| run.sizes.is_empty());
    let counted = by_size.into_iter().map(|(size, runs)| (Some(size), runs));
    uncounted.map(|run| (None, vec![run])).into_iter().chain(counted).collect()
}

/// Tries halves, then quarters, and so on. False if there is no such group.
fn shrink_group(format: &Format, search: &mut dyn Search, group: usize) -> Result<bool> {
    let (mut length, mut end) = (usize::MAX, usize::MAX);
    'changed: loop {
        let current = search.current().to_vec();
        let input = format.lines(&current).unwrap_or_default();
        let Some(reading) = format.read(&input) else { return Ok(false) };
        let Some((size, runs)) = groups(&reading).into_iter().nth(group) else { return Ok(false) };
        let counted = size.map(|size| reading.cells[size].value.clamp(0, 1 << 30) as usize);
        let total = counted.unwrap_or_else(|| reading.runs[runs[0]].items.len());
        length = length.min(total.div_ceil(2));
        // A size that counts nothing, as a graph's vertices, is only lowered from its top.
        let last_start =
            |length: usize| if runs.is_empty() && total > 64 { total - length } else { 0 };
        while length > 0 {
            end = end.min(total);
            while end > last_start(length) {
                let chunk = end.saturating_sub(length)..end;
                end = chunk.start;
                let candidate = without(format, &input, &reading, size, &runs, chunk);
                let is_valid = format.check_lines(&candidate, Blanks::Exact).is_ok();
                let candidate = format.input(candidate).filter(|_| is_valid);
                // The input itself is ignored at no cost, but still ends the search once its time is up.
                if search.offer(candidate.unwrap_or_else(|| current.clone()))? == Offer::Taken {
                    continue 'changed;
                }
            }
            (length, end) = (length / 2, usize::MAX);
        }
        return Ok(true);
    }
}

pub fn without(
    format: &Format,
    input: &[u8],
    reading: &Reading,
    size: Option<usize>,
    runs: &[usize],
    chunk: Range<usize>,
) -> Vec<u8> {
    let (start, taken) = (chunk.start as i128, chunk.len() as i128);
    let mut rewrite = Rewrite::new(input, reading);
    for run in runs {
        // A run of N - 1 items loses its last ones where one of N does.
        let count = reading.runs[*run].items.len();
        let end = chunk.end.min(count);
        rewrite.reorder(*run, (0..end.saturating_sub(chunk.len())).chain(end..count));
    }
    for (index, cell) in reading.cells.iter().enumerate().filter(|_| size.is_some()) {
        // Positions and vertices move down with the items that they name.
        let lowered = match format.variables[cell.variable].kind {
            Kind::Number(0) if Some(index) == size => cell.value - taken,
            Kind::Number(0) if cell.bounded_by == size && cell.value > start => {
                (cell.value - taken).max(start).max(1)
            }
            _ => continue,
        };
        rewrite.replace(&cell.bytes, lowered.to_string());
    }
    rewrite.written()
}
