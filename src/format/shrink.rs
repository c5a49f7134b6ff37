//! Shrinking by structure: taking items out of everything that one size counts, and lowering that size.

mod labels;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::model::{Format, Kind};
use super::read::{Blanks, Reading};
use super::rewrite::Rewrite;
use crate::Result;
use crate::shrink::chunks::{lengths, remove_chunks};
use crate::shrink::search::{Offer, Search};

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

/// A size that counts nothing, as a graph's vertices, is only lowered from its top when it is above this.
const MAX_SIZE_CUT_ANYWHERE: usize = 64;
const MAX_SIZE: i128 = 1 << 30;

/// One of an input's `groups`.
struct Group {
    /// As the format's own lines.
    input: Vec<u8>,
    reading: Reading,
    size: Option<usize>,
    runs: Vec<usize>,
}

impl Group {
    fn find(format: &Format, input: &[u8], index: usize) -> Option<Group> {
        let input = format.lines(input)?.into_owned();
        let reading = format.read(&input)?;
        let (size, runs) = groups(&reading).into_iter().nth(index)?;
        Some(Group { input, reading, size, runs })
    }

    fn count(&self) -> usize {
        match self.size {
            Some(size) => self.reading.cells[size].value.clamp(0, MAX_SIZE) as usize,
            None => self.reading.runs[self.runs[0]].items.len(),
        }
    }

    /// Whether the search took an input that lacks the chunk.
    fn remove(
        &self,
        format: &Format,
        chunk: Range<usize>,
        search: &mut dyn Search,
    ) -> Result<bool> {
        let Group { input, reading, size, runs } = self;
        let mut offer = |lines: Vec<u8>| -> Result<bool> {
            let is_valid = format.check_lines(&lines, Blanks::Exact).is_ok();
            let candidate = format.input(lines).filter(|_| is_valid);
            // The input itself is ignored at no cost, but still ends the search once its time is up.
            let candidate = candidate.unwrap_or_else(|| search.current().to_vec());
            Ok(search.offer(candidate)? == Offer::Taken)
        };
        if offer(without(format, input, reading, *size, runs, chunk.clone()))? {
            return Ok(true);
        }
        let merged = size.and_then(|size| labels::without(format, input, reading, size, chunk));
        merged.map_or(Ok(false), offer)
    }
}

/// False if there is no such group.
fn shrink_group(format: &Format, search: &mut dyn Search, index: usize) -> Result<bool> {
    let Some(mut group) = Group::find(format, search.current(), index) else { return Ok(false) };
    let is_top_only = group.runs.is_empty() && group.count() > MAX_SIZE_CUT_ANYWHERE;
    let count = group.count();
    let mut remove = |chunk: Range<usize>| {
        let is_taken = chunk.end <= group.count() && group.remove(format, chunk, search)?;
        if is_taken && let Some(smaller) = Group::find(format, search.current(), index) {
            group = smaller;
        }
        Ok(is_taken)
    };
    if is_top_only {
        let mut top = count;
        for length in lengths(count) {
            while length <= top && remove(top - length..top)? {
                top -= length;
            }
        }
    } else {
        remove_chunks(count, remove)?;
    }
    Ok(true)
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
