//! Slow answers that know nothing of bands.

use std::collections::HashMap;

/// The row that is left when `turn` stones are taken from `row`, starting at index `at`.
pub fn take(row: &[u8], at: usize, turn: usize) -> Vec<u8> {
    let (left, right) = (&row[..at], &row[at + turn..]);
    if left.len() >= right.len() { left.to_vec() } else { right.to_vec() }
}

/// Whether the mover wins, by trying every move on a real row of stones.
pub fn mover_wins(row: &[u8], turn: usize, seen: &mut HashMap<(Vec<u8>, usize), bool>) -> bool {
    if let Some(wins) = seen.get(&(row.to_vec(), turn)) {
        return *wins;
    }
    let mut starts = 0..(row.len() + 1).saturating_sub(turn);
    let wins = starts.any(|at| !mover_wins(&take(row, at, turn), turn + 1, seen));
    seen.insert((row.to_vec(), turn), wins);
    wins
}

/// Whether the first player wins, for every count up to `most`: the whole game table, filled from
/// the last turn that can be reached back to the first.
pub fn game_table(most: usize) -> Vec<bool> {
    let left_at = |turn: usize| most.checked_sub(turn * (turn - 1) / 2);
    let last_turn = (1..).take_while(|turn| left_at(*turn).is_some()).last().unwrap();
    let mut wins = vec![false; most + 1];
    let mut losses_below = vec![0u32; most + 2];
    for turn in (1..=last_turn).rev() {
        let largest = left_at(turn).unwrap();
        for stones in 0..=largest {
            losses_below[stones + 1] = losses_below[stones] + u32::from(!wins[stones]);
        }
        for (stones, wins) in wins[..=largest].iter_mut().enumerate() {
            *wins = stones
                .checked_sub(turn)
                .is_some_and(|rest| losses_below[rest + 1] > losses_below[rest.div_ceil(2)]);
        }
    }
    wins
}
