//! A whole game of best play.

use super::bands::losing;
use super::solver::Player;

/// The part that is kept is always the left one.
pub struct Move {
    pub turn: u32,
    pub stones: u64,
    pub left: u64,
}

impl Move {
    pub fn player(&self) -> Player {
        if self.turn % 2 == 1 { Player::Dongwoo } else { Player::Jaewoo }
    }

    /// The positions of the first and the last stone taken, counted from 1.
    pub fn taken(&self) -> (u64, u64) {
        (self.left + 1, self.left + u64::from(self.turn))
    }

    pub fn thrown_away(&self) -> u64 {
        self.stones - self.taken().1
    }
}

/// The winner always leaves a losing count. Both keep as many stones as they can.
pub fn best_game(mut stones: u64) -> Vec<Move> {
    let mut moves = Vec::new();
    for turn in 1.. {
        let Some(most) = stones.checked_sub(turn.into()) else { break };
        let highest_losing = losing(turn + 1)
            .take_while(|band| *band.start() <= most)
            .last()
            .map(|band| most.min(*band.end()));
        let left = highest_losing.filter(|left| *left >= most.div_ceil(2)).unwrap_or(most);
        moves.push(Move { turn, stones, left });
        stones = left;
    }
    moves
}
