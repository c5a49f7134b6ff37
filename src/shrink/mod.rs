//! Shrinking without a grammar. Moves guess at an input's structure, and the validator, which the
//! search asks first, throws out the wrong guesses. They come after the format's own shrinking,
//! which knows test cases, squares and graphs, so they know only lines, columns and values.

pub mod chunks;
mod columns;
pub mod edits;
mod guess;
mod letters;
mod lines;
mod model;
mod numbers;
pub mod search;
mod sums;
#[cfg(test)]
mod tests;
pub mod values;

use std::collections::HashMap;

use self::guess::Move;
pub use self::model::Model;
use self::search::{Offer, Search};
use crate::Result;

pub const DELETIONS: [Move; 5] = [
    lines::delete,
    columns::delete_tokens,
    columns::delete_characters,
    lines::delete_from_blocks,
    sums::merge,
];
pub const SIMPLIFICATIONS: [Move; 4] =
    [numbers::lower_together, letters::shorten_words, letters::replace, numbers::lower_each];

/// Lower values can block deletions, as when a sum must overflow, so they wait for this many levels.
const SIMPLIFYING_DELAY: u32 = 6;

pub fn shrink(search: &mut dyn Search) -> Result<()> {
    'restart: loop {
        let start = search.current().to_vec();
        let mut rejections = HashMap::new();
        for level in 0..=start.len().max(1).ilog2() + 1 + SIMPLIFYING_DELAY {
            let deletions = DELETIONS.map(|each| Some((each, level)));
            let simplifications =
                SIMPLIFICATIONS.map(|each| Some((each, level.checked_sub(SIMPLIFYING_DELAY)?)));
            for (index, (each, level)) in
                deletions.into_iter().chain(simplifications).flatten().enumerate()
            {
                sweep(search, each, level, rejections.entry(index).or_default())?;
            }
            // After a good gain, coarse chunks are worth trying again.
            if search.current().len() * 10 < start.len() * 9 {
                continue 'restart;
            }
        }
        if search.current() == start {
            return Ok(());
        }
    }
}

/// Tries a move at every site. `rejections` counts, for each kind of guess, how many in a row
/// were invalid; a kind that keeps being invalid is dropped until the next restart.
fn sweep(
    search: &mut dyn Search,
    each: Move,
    level: u32,
    rejections: &mut HashMap<[usize; 3], u32>,
) -> Result<()> {
    let mut done = 0;
    'changed: loop {
        let text = search.current().to_vec();
        let model = Model::parse(&text);
        let patience = if text.len() > 2000 { 6 } else { 16 };
        for site in each(&model, level).skip(done) {
            for guess in site {
                let in_a_row = rejections.entry(guess.kind).or_default();
                if *in_a_row < patience {
                    match search.offer(guess.text())? {
                        Offer::Taken => {
                            *in_a_row = 0;
                            continue 'changed;
                        }
                        Offer::Invalid => *in_a_row += 1,
                        Offer::Useless => *in_a_row = 0,
                        Offer::Ignored => {}
                    }
                }
            }
            done += 1;
        }
        return Ok(());
    }
}
