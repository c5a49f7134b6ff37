//! Shrinking by structure: taking items out of everything that one size counts, and lowering that size.

use std::ops::Range;

use super::model::{Format, Kind};
use super::read::{Blanks, Reading, Run};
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
fn groups(reading: &Reading) -> Vec<(Option<usize>, Vec<&Run>)> {
    let mut by_size = std::collections::BTreeMap::<_, Vec<_>>::new();
    reading
        .cells
        .iter()
        .flat_map(|cell| cell.bounded_by)
        .for_each(|size| _ = by_size.entry(size).or_default());
    for run in &reading.runs {
        run.sizes.iter().for_each(|size| by_size.entry(*size).or_default().push(run));
    }
    let uncounted = reading.runs.iter().rev().filter(|run| run.sizes.is_empty()).take(1);
    uncounted
        .map(|run| (None, vec![run]))
        .chain(by_size.into_iter().map(|(size, runs)| (Some(size), runs)))
        .collect()
}

/// Tries halves, then quarters, and so on. False if there is no such group.
fn shrink_group(format: &Format, search: &mut dyn Search, group: usize) -> Result<bool> {
    let (mut length, mut end) = (usize::MAX, usize::MAX);
    'changed: loop {
        let input = search.current().to_vec();
        let Some(reading) = format.read(&input) else { return Ok(false) };
        let Some((size, runs)) = groups(&reading).into_iter().nth(group) else { return Ok(false) };
        let counted = size.map(|size| reading.cells[size].value.clamp(0, 1 << 30) as usize);
        let total = counted.unwrap_or_else(|| runs[0].items.len());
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
                let is_valid = format.check(&candidate, Blanks::Exact).is_ok();
                // The input itself is ignored at no cost, but still ends the search once its time is up.
                if search.offer(if is_valid { candidate } else { input.clone() })? == Offer::Taken {
                    continue 'changed;
                }
            }
            (length, end) = (length / 2, usize::MAX);
        }
        return Ok(true);
    }
}

fn without(
    format: &Format,
    input: &[u8],
    reading: &Reading,
    size: Option<usize>,
    runs: &[&Run],
    chunk: Range<usize>,
) -> Vec<u8> {
    let (start, taken) = (chunk.start as i128, chunk.len() as i128);
    let mut splices = Vec::new();
    for run in runs {
        // A run of N - 1 items loses its last ones where one of N does.
        let end = chunk.end.min(run.items.len());
        splices.extend(
            run.items[end.saturating_sub(chunk.len())..end]
                .iter()
                .map(|it| (it.clone(), String::new())),
        );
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
        splices.push((cell.bytes.clone(), lowered.to_string()));
    }
    splices.sort_by_key(|(bytes, text)| (bytes.start, std::cmp::Reverse(bytes.end), text.len()));
    let (mut smaller, mut done) = (Vec::new(), 0);
    for (bytes, text) in splices {
        if bytes.start >= done {
            smaller.extend(input[done..bytes.start].iter().chain(text.as_bytes()));
            done = bytes.end;
        }
    }
    smaller.extend(&input[done..]);
    let lines = smaller.split_inclusive(|byte| *byte == b'\n');
    lines.flat_map(|line| line.trim_ascii_end().iter().chain(b"\n")).copied().collect()
}
