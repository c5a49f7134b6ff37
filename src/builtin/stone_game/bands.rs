//! The bands of the first turn, and the counts around which programs go wrong.

use std::ops::RangeInclusive;

use super::solver::LosingBand;
use super::stream::STONES;

/// The counts that lose on this turn, up to the first band past the largest `n`.
pub fn losing(turn: u32) -> impl Iterator<Item = RangeInclusive<u64>> {
    std::iter::successors(Some(LosingBand::FIRST), |band| Some(band.next()))
        .take_while(move |band| band.start(turn) <= 4 * u128::from(STONES.max))
        .map(move |band| band.start(turn) as u64..=band.end(turn) as u64 - 1)
}

/// The bands that Jaewoo wins, up to the largest `n`.
pub fn jaewoo() -> Vec<RangeInclusive<u64>> {
    losing(1).skip(1).filter(|band| *band.start() <= STONES.max).collect()
}

/// The counts whose winner is not that of the count before.
pub fn edges() -> Vec<u64> {
    jaewoo().iter().flat_map(|band| [*band.start(), band.end() + 1]).collect()
}

/// The counts from 1 to `most` that lie within `reach` of a centre, in order.
pub fn around(centres: impl IntoIterator<Item = u64>, reach: u64, most: u64) -> Vec<u64> {
    let near = centres
        .into_iter()
        .flat_map(|centre| centre.saturating_sub(reach).max(1)..=(centre + reach).min(most));
    near.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// The powers of two and of ten, up to the largest `n`.
pub fn powers() -> impl Iterator<Item = u64> {
    (0..=STONES.max.ilog2())
        .map(|bit| 1 << bit)
        .chain((0..=STONES.max.ilog10()).map(|power| 10u64.pow(power)))
}
