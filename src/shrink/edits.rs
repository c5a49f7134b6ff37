//! What the moves of a problem that knows its own grammar are made of.

use std::ops::Range;

use crate::Result;
use crate::problem::search::{Offer, Search};

/// A structured input that is shrunk by edits.
pub struct Subject<'a, T> {
    pub search: &'a mut dyn Search,
    pub value: T,
}

impl<T: Clone + ToString> Subject<'_, T> {
    /// Keeps the edit if the search takes the result.
    pub fn attempt(&mut self, edit: impl FnOnce(&mut T)) -> Result<bool> {
        let mut candidate = self.value.clone();
        edit(&mut candidate);
        let is_taken = self.search.offer(candidate.to_string().into_bytes())? == Offer::Taken;
        if is_taken {
            self.value = candidate;
        }
        Ok(is_taken)
    }

    /// Plays `round` again and again until it changes nothing.
    pub fn settle(&mut self, round: impl Fn(&mut Self) -> Result<()>) -> Result<()> {
        loop {
            let before = self.search.current().to_vec();
            round(self)?;
            if self.search.current() == before {
                return Ok(());
            }
        }
    }
}

/// Asks `remove` to take out chunks of `count` items: all, halves, and so on down to single items.
/// Each size is tried from the end, so that a removal moves none of the chunks still to come.
pub fn remove_chunks(
    mut count: usize,
    mut remove: impl FnMut(Range<usize>) -> Result<bool>,
) -> Result<()> {
    let mut size = count;
    while size > 0 {
        let mut end = count;
        while end > 0 {
            let chunk = end.saturating_sub(size)..end;
            end = chunk.start;
            if remove(chunk.clone())? {
                count -= chunk.len();
            }
        }
        size = if size == 1 { 0 } else { size.div_ceil(2).min(count) };
    }
    Ok(())
}

/// Asks `set` for ever lower values from `least` up to below `value`, by bisection.
pub fn lower(least: u64, value: u64, mut set: impl FnMut(u64) -> Result<bool>) -> Result<()> {
    if value <= least || set(least)? {
        return Ok(());
    }
    let (mut refused, mut taken) = (least, value);
    // Most values are at their floor already, and one try shows that.
    if taken - refused > 4 && !set(taken - 1)? && !set(taken - 2)? {
        return set(refused + (taken - refused) / 2).map(drop);
    }
    while taken - refused > 1 {
        let middle = refused + (taken - refused) / 2;
        if set(middle)? { taken = middle } else { refused = middle }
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

    #[test]
    fn lowering_finds_a_threshold() {
        for threshold in [0, 1, 2, 500, 998, 999, 1000] {
            let mut value = 1000;
            let set = |lower| {
                let is_taken = (threshold..value).contains(&lower);
                value = if is_taken { lower } else { value };
                Ok(is_taken)
            };
            lower(0, 1000, set).unwrap();
            assert_eq!(value, threshold);
        }
    }
}
