//! Halving by chunks, which every way of shrinking is built on.

use std::iter::successors;
use std::ops::Range;

use crate::Result;

/// The lengths of chunks: all `count` items, half of them, and so on down to one.
pub fn lengths(count: usize) -> impl Iterator<Item = usize> + Clone {
    successors((count > 0).then_some(count), |length| (*length > 1).then(|| length.div_ceil(2)))
}

/// From the end, so that a removal moves none of the chunks still to come.
fn cut(whole: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let ends = (whole.start + 1..=whole.end).rev().step_by(length);
    ends.map(move |end| end.saturating_sub(length).max(whole.start)..end)
}

/// `whole` as one chunk at level 0, two at level 1, and so on. There are none after single items.
pub fn chunks(whole: Range<usize>, level: u32) -> impl Iterator<Item = Range<usize>> + Clone {
    let length = lengths(whole.len()).nth(level as usize);
    length.into_iter().flat_map(move |length| cut(whole.clone(), length))
}

/// The chunks of every level, the longest first.
pub fn all_chunks(count: usize) -> impl Iterator<Item = Range<usize>> {
    lengths(count).flat_map(move |length| cut(0..count, length))
}

/// Asks `remove` to take out ever shorter chunks of `count` items. It says whether it did.
pub fn remove_chunks(
    mut count: usize,
    mut remove: impl FnMut(Range<usize>) -> Result<bool>,
) -> Result<()> {
    for length in lengths(count) {
        for chunk in cut(0..count, length) {
            if remove(chunk.clone())? {
                count -= chunk.len();
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_come_out_until_only_what_matters_is_left() {
        let mut items: Vec<u32> = (0..1000).collect();
        let mut tries = 0;
        let remove = |chunk: Range<usize>| {
            tries += 1;
            let is_spare = !items[chunk.clone()].iter().any(|item| [3, 777].contains(item));
            if is_spare {
                items.drain(chunk);
            }
            Ok(is_spare)
        };
        remove_chunks(1000, remove).unwrap();
        assert_eq!(items, [3, 777]);
        assert!(tries < 60, "{tries}");
    }
}
