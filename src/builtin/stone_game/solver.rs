//! Who wins the stone game, in one table look-up.
//!
//! From `m` stones on turn `k` the mover can leave any count from `ceil((m - k) / 2)` to `m - k`.
//! So `m` wins exactly if that range meets a band `[lo, hi]` that loses on turn `k + 1`, that is,
//! if `lo + k <= m <= 2 hi + k`.
//!
//! **Claim.** On every turn `k` the losing counts are band 0, `[0, k - 1]`, and for `j >= 1` the
//! bands `[lo_j(k), hi_j(k)]`, where
//!
//! ```text
//! lo_j(k) = 2 hi_{j-1}(k + 1) + k + 1        hi_j(k) = lo_j(k + 1) + k - 1.
//! ```
//!
//! **Proof.** By induction on `m`, for all turns at once; a move only leads to fewer stones.
//! Below `k` there is no move. Band `j` of the next turn makes `lo_j(k + 1) + k` to
//! `2 hi_j(k + 1) + k` winning, and the gaps between those stretches are the bands claimed.
//!
//! **Closed form.** If `lo_j(k) = a k + b`, then `hi_j(k) = (a + 1) k + a + b - 1`, and so
//! `lo_{j+1}(k) = (2a + 3) k + 4a + 2b + 1`. Band 0 has `a = b = 0`.
//!
//! **No band vanishes.** Losing band `j` holds `hi - lo + 1 = k + a >= 1` counts. And `hi` grows
//! with `k`, so `lo_{j+1}(k) >= 2 (hi_j(k) + 1)`: the winning band between the two is not empty,
//! and the stretches in the proof really are apart.
//!
//! **One look-up.** Call a count where the winner changes an edge. By that same inequality,
//! of three edges in a row the last is at least twice the first. So numbers of one bit length
//! span at most two edges, and a table by bit length holds the stretch between them.
//!
//! **Nothing overflows.** Bands are held in 128 bits and followed only while `lo <= m < 2^64`.
//! With `1 <= k < 2^32` and `a k + b < 2^64`, the band's `hi` and the next `lo` are below 2^68.

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first.
    Dongwoo,
    /// Moves second.
    Jaewoo,
}

impl Player {
    /// The name that the judge expects.
    pub const fn handle(self) -> &'static str {
        match self {
            Player::Dongwoo => "kidw0124",
            Player::Jaewoo => "eoaud0108",
        }
    }
}

/// A losing band, for all turns at once: on turn `k` it starts at `slope * k + offset`.
#[derive(Clone, Copy)]
pub(crate) struct LosingBand {
    slope: u128,
    offset: u128,
}

impl LosingBand {
    pub(crate) const FIRST: LosingBand = LosingBand { slope: 0, offset: 0 };

    pub(crate) const fn next(self) -> LosingBand {
        LosingBand { slope: 2 * self.slope + 3, offset: 4 * self.slope + 2 * self.offset + 1 }
    }

    pub(crate) const fn start(self, turn: u32) -> u128 {
        self.slope * turn as u128 + self.offset
    }

    /// The first count past the band.
    pub(crate) const fn end(self, turn: u32) -> u128 {
        self.start(turn) + turn as u128 + self.slope
    }
}

/// Among the numbers with `z` leading zeros, Jaewoo wins on the `lengths[z]` from `starts[z]` on.
/// That stretch wraps round past `u64::MAX` where he wins at both ends and not in the middle.
struct Stretches {
    starts: [u64; 65],
    lengths: [u64; 65],
}

static STRETCHES: Stretches = {
    let mut table = Stretches { starts: [0; 65], lengths: [0; 65] };
    let mut band = LosingBand::FIRST;
    let mut bits = 0;
    while bits <= 64 {
        let (low, high) = (1 << bits >> 1, 1 << bits);
        while band.end(1) <= low {
            band = band.next();
        }
        let (start, end) = if band.start(1) <= low {
            (band.next().start(1), band.end(1))
        } else {
            (band.start(1), band.end(1))
        };
        // An edge beyond these numbers may as well be at `high`.
        let start = if start < high { start } else { high };
        let end = if end < high { end } else { high };
        let is_all_jaewoo = start == end && band.start(1) <= low;
        table.starts[64 - bits] = if is_all_jaewoo { low } else { start } as u64;
        table.lengths[64 - bits] =
            if is_all_jaewoo { high - low } else { end.wrapping_sub(start) } as u64;
        bits += 1;
    }
    table
};

/// Who wins a row of `stones` stones under perfect play.
///
/// # Constraints
/// None: the answer is exact for every `u64`. With no stones Dongwoo cannot move, and loses.
///
/// # Complexity
/// O(1).
///
/// # Examples
/// ```
/// use upsolve::stone_game::{Player, answer};
///
/// assert_eq!(answer(4), Player::Jaewoo);
/// assert_eq!(answer(1_000_000_000_000_000_000).handle(), "kidw0124");
/// ```
#[inline]
pub fn answer(stones: u64) -> Player {
    let zeros = stones.leading_zeros() as usize;
    let is_inside = stones.wrapping_sub(STRETCHES.starts[zeros]) < STRETCHES.lengths[zeros];
    if is_inside { Player::Jaewoo } else { Player::Dongwoo }
}
