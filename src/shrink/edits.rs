//! What the moves of a problem that knows its own grammar are made of.

use super::search::{Offer, Search};
use crate::Result;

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
