use std::collections::HashMap;

use proptest::prelude::*;

use super::oracle::{game_table, mover_wins, take};
use super::play::best_game;
use super::solver::{LosingBand, Player, answer};
use crate::testing::seeded;

fn first_wins(stones: u64) -> bool {
    answer(stones) == Player::Dongwoo
}

fn jaewoo_bands() -> Vec<(u64, u64)> {
    std::iter::successors(Some(LosingBand::FIRST.next()), |band| Some(band.next()))
        .take_while(|band| band.end(1) <= u64::MAX.into())
        .map(|band| (band.start(1) as u64, band.end(1) as u64 - 1))
        .collect()
}

#[test]
fn agrees_with_literal_play() {
    let mut seen = HashMap::new();
    for stones in 0..=300 {
        let wins = mover_wins(&vec![b'o'; stones], 1, &mut seen);
        assert_eq!(first_wins(stones as u64), wins, "{stones} stones");
    }
}

#[test]
fn agrees_with_the_whole_game_table() {
    for (stones, wins) in game_table(600_000).into_iter().enumerate() {
        assert_eq!(first_wins(stones as u64), wins, "{stones} stones");
    }
}

#[test]
fn has_the_published_bands() {
    let bands: Vec<_> = jaewoo_bands().into_iter().filter(|band| band.0 < 10u64.pow(18)).collect();
    assert_eq!(bands.len(), 51);
    assert_eq!(bands[..5], [(4, 7), (24, 33), (88, 109), (264, 309), (712, 805)]);
    assert!(bands.contains(&(573_448, 598_021)));
    assert_eq!(bands[50], (671_036_344_478_203_912, 677_791_743_919_259_653));
    assert!(first_wins(10u64.pow(18)));
}

#[test]
fn the_table_by_bit_length_matches_the_bands_at_every_edge_and_power_of_two() {
    let bands = jaewoo_bands();
    let edges = bands.iter().flat_map(|band| [band.0, band.1]);
    for centre in edges.chain((1..64).map(|bit| 1 << bit)).chain([u64::MAX - 1]) {
        for stones in centre - 1..=centre + 1 {
            let is_in_band = bands.iter().any(|band| (band.0..=band.1).contains(&stones));
            assert_eq!(first_wins(stones), !is_in_band, "{stones} stones");
        }
    }
}

#[test]
fn a_game_of_best_play_is_legal_on_a_real_row_and_never_lets_the_win_slip() {
    let mut seen = HashMap::new();
    for stones in 1..=300 {
        let mut row = vec![b'o'; stones];
        let game = best_game(stones as u64);
        for (turn, played) in (1..).zip(&game) {
            let was_winning = mover_wins(&row, turn, &mut seen);
            row = take(&row, played.taken().0 as usize - 1, turn);
            assert_eq!(row.len() as u64, played.left);
            assert_ne!(mover_wins(&row, turn + 1, &mut seen), was_winning);
        }
        assert!(row.len() <= game.len(), "the loser could still move");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_table_by_bit_length_matches_the_bands_anywhere(bits: u64, shift in 0..63u32) {
        let stones = (bits >> shift).max(1);
        let is_in_band = jaewoo_bands().iter().any(|band| (band.0..=band.1).contains(&stones));
        prop_assert_eq!(first_wins(stones), !is_in_band);
    }

    #[test]
    fn a_game_of_best_play_is_legal_at_any_size(bits in 1..=10u64.pow(18), shift in 0..60u32) {
        let start = (bits >> shift).max(1);
        let (game, mut stones) = (best_game(start), start);
        for (turn, played) in (1..).zip(&game) {
            let (first, last) = played.taken();
            prop_assert!(first >= 1 && last <= stones && last - first + 1 == turn);
            stones = (first - 1).max(stones - last);
            prop_assert_eq!(stones, played.left);
        }
        prop_assert!(stones <= game.len() as u64 && game.len() < 200);
        prop_assert_eq!(game.len() % 2 == 1, first_wins(start));
    }
}
