//! The ways in which programs get the stone game wrong.

use super::bands::{around, edges, jaewoo, powers};
use super::cases::PROFILES;
use super::input::{Input, SUBTASKS};
use super::solver::Player;
use super::stream::STONES;
use crate::problem::mistakes::{Cause, Mistakes, Prediction, Simulator, family};
use crate::text::lang::grouped;
use crate::{Text, tr};

pub const MISTAKES: Mistakes = Mistakes { families, simulator, probes };

/// How far the starts and the ends of Jaewoo's bands may be moved.
const SHIFTS: [(i64, i64); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
/// Tables are often made a little longer than they need be.
const TABLE_SLACK: [u64; 3] = [0, 4, 9];

/// In floating point, the logarithm of a number just below a large power of two is rounded up.
const LOGARITHMS: [fn(u64) -> u32; 3] = [
    u64::ilog2,
    |n| (n as f64).log2() as u32,
    |n| ((n as f64).ln() / std::f64::consts::LN_2) as u32,
];

/// How a program comes by its `n`.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Exact,
    /// The low 32 bits, and who is said to win when those are not positive.
    Signed(Player),
    Unsigned,
    Clamped,
    /// As C++ streams do it: after one number is too large, nothing more is read.
    Stuck,
    /// Rounded to a double. If the edges are rounded too, the number says which counts stand
    /// for them: the last before a band (bit 0), and the first after it (bit 1).
    Double(Option<u8>),
}

const READINGS: [Reading; 11] = {
    use Reading::*;
    let (first, second) = (Signed(Player::Dongwoo), Signed(Player::Jaewoo));
    [
        Exact,
        first,
        second,
        Unsigned,
        Clamped,
        Stuck,
        Double(None),
        Double(Some(0)),
        Double(Some(1)),
        Double(Some(2)),
        Double(Some(3)),
    ]
};

/// How a program decides, once it has its `n`.
#[derive(Clone, Copy)]
enum Method {
    Bands(i64, i64),
    EndsOnly,
    /// With the way in which it takes the whole part of log2 n.
    LogParity(fn(u64) -> u32),
    /// Right up to a bound, and always the same past it.
    Table {
        bound: u64,
        slack: u64,
        beyond: Player,
    },
}

fn methods() -> Vec<Method> {
    let mut methods = vec![Method::Bands(0, 0), Method::EndsOnly];
    methods.extend(LOGARITHMS.map(Method::LogParity));
    methods.extend(SHIFTS.map(|(start, end)| Method::Bands(start, end)));
    for (bound, _) in SUBTASKS.into_iter().filter(|(bound, _)| *bound < STONES.max) {
        for slack in TABLE_SLACK {
            methods.extend([Player::Dongwoo, Player::Jaewoo].map(|beyond| Method::Table {
                bound,
                slack,
                beyond,
            }));
        }
    }
    methods
}

fn simulator(bytes: &[u8]) -> Option<Simulator> {
    let (Input(rows), methods, bands) = (Input::parse(bytes)?, methods(), jaewoo());
    Some(Box::new(move |model| {
        let (reading, method, is_swapped) = (READINGS[model[0]], methods[model[1]], model[2] == 1);
        let in_band = |n: u64, start_shift: i64, end_shift: i64| {
            // No shift or rounding reaches from one band into the next.
            let Some(band) =
                bands.get(bands.partition_point(|band| band.end() + band.end() / 4 < n))
            else {
                return false;
            };
            let (start, end) = (
                band.start().wrapping_add_signed(start_shift),
                band.end().wrapping_add_signed(end_shift),
            );
            let Reading::Double(Some(form)) = reading else { return (start..=end).contains(&n) };
            let n = n as f64;
            (if form & 1 == 1 { n > (start - 1) as f64 } else { n >= start as f64 })
                && (if form & 2 == 2 { n < (end + 1) as f64 } else { n <= end as f64 })
        };
        let mut prediction = Prediction { output: String::new(), may_crash: false };
        let mut has_overflowed = false;
        for &n in &rows {
            has_overflowed |=
                n > i32::MAX as u64 && !matches!(reading, Reading::Exact | Reading::Double(_));
            let n = read(n, reading, has_overflowed);
            let jaewoo_wins = match method {
                _ if n == 0 => reading == Reading::Signed(Player::Jaewoo),
                Method::Bands(start_shift, end_shift) => in_band(n, start_shift, end_shift),
                // Every move is forced, so the game lasts while the triangular numbers fit.
                Method::EndsOnly => ((8 * u128::from(n) + 1).isqrt() - 1) / 2 % 2 == 0,
                Method::LogParity(log2) => n >= 4 && log2(n).is_multiple_of(2),
                Method::Table { bound, slack, .. } if n <= bound + slack => in_band(n, 0, 0),
                Method::Table { beyond, .. } => {
                    prediction.may_crash = true;
                    beyond == Player::Jaewoo
                }
            };
            prediction.output +=
                if jaewoo_wins != is_swapped { Player::Jaewoo } else { Player::Dongwoo }.handle();
            prediction.output.push('\n');
        }
        prediction.may_crash |= has_overflowed;
        prediction
    }))
}

fn read(n: u64, reading: Reading, has_overflowed: bool) -> u64 {
    match reading {
        Reading::Signed(_) => (n as i32).max(0) as u64,
        Reading::Unsigned => (n as u32).into(),
        Reading::Clamped => n.min(i32::MAX as u64),
        Reading::Stuck if has_overflowed => i32::MAX as u64,
        Reading::Double(_) => n as f64 as u64,
        Reading::Exact | Reading::Stuck => n,
    }
}

fn families() -> Vec<Vec<Option<Cause>>> {
    let reading = |reading| match reading {
        Reading::Exact => None,
        Reading::Double(_) => Some(THROUGH_DOUBLE),
        _ => Some(IN_32_BITS),
    };
    let method = |method| match method {
        Method::Bands(0, 0) => None,
        Method::Bands(start, end) => Some(off_by_one(start, end)),
        Method::EndsOnly => Some(ENDS_ONLY),
        Method::LogParity(_) => Some(LOG_PARITY),
        Method::Table { bound, .. } => Some(short_table(bound)),
    };
    vec![
        READINGS.map(reading).to_vec(),
        methods().into_iter().map(method).collect(),
        family([SWAPPED.variants(1)]),
    ]
}

/// A crash hides every answer of its input, so each scale gets inputs that reach no further.
fn probes() -> Vec<String> {
    let bounds = SUBTASKS.into_iter().flat_map(|(bound, _)| [bound, bound + 10]);
    let scales = bounds
        .chain([100, 10_000, 2_000_000, 1 << 27, i32::MAX as u64, 1 << 33, 1 << 45, 1 << 53])
        .filter(|most| *most <= STONES.max);
    let up_to = scales.map(|most| {
        Input(around(edges().into_iter().chain(powers()).chain([most]), 1, most)).to_string()
    });
    let drawn = (100..110).flat_map(|seed| {
        PROFILES.iter().filter(|profile| !profile.is_large).map(move |profile| profile.input(seed))
    });
    let near_bounds = around(SUBTASKS.map(|(bound, _)| bound + 5), 5, STONES.max)
        .into_iter()
        .map(|n| Input(vec![n]).to_string());
    up_to.chain(drawn).chain(near_bounds).collect()
}

fn off_by_one(start: i64, end: i64) -> Cause {
    let (start, end) = (4 + start, 7 + end);
    Cause {
        id: "band-off-by-one",
        behaviour: tr!(
            "has the edges of Jaewoo's bands off by one, as in {start}-{end} for 4-7",
            "재우가 이기는 구간의 경계가 하나 어긋난(4~7이 아니라 {start}~{end})"
        ),
        hint: Text::new(
            "Jaewoo wins on 4-7, 24-33, 88-109, ..., with both ends included. Check < against <=, and which side your binary search takes on a tie.",
            "재우는 4~7, 24~33, 88~109, ...에서 이기고, 양 끝도 포함됩니다. <와 <=를 바꿔 쓰지 않았는지, 이분 탐색이 같은 값에서 어느 쪽으로 가는지 확인해 보세요.",
        ),
    }
}

fn short_table(bound: u64) -> Cause {
    let bound = grouped(bound);
    Cause {
        id: "table-too-short",
        behaviour: tr!(
            "looks n up in a table that stops at {bound}",
            "{bound}까지만 만든 표에서 답을 찾는"
        ),
        hint: Text::new(
            "No table can reach 10^18. Print the places where the winner changes, and look for the rule that gives the next one.",
            "10^18까지 표를 만들 수는 없습니다. 승자가 바뀌는 지점만 출력해 보고, 다음 지점이 나오는 규칙을 찾아보세요.",
        ),
    }
}

const IN_32_BITS: Cause = Cause {
    id: "in-32-bits",
    behaviour: Text::new("holds n in 32 bits", "n을 32비트 정수에 담는"),
    hint: Text::new(
        "n goes up to 10^18. Use long long (with %lld), or long in Java.",
        "n은 10^18까지 커집니다. long long(%lld)을, Java에서는 long을 쓰세요.",
    ),
};
const THROUGH_DOUBLE: Cause = Cause {
    id: "through-double",
    behaviour: Text::new("passes n through a double", "n을 실수형(double)으로 다루는"),
    hint: Text::new(
        "A double is exact only up to 2^53. Stay with integers: no float() or / in Python, and BigInt in JavaScript.",
        "double은 2^53까지만 정확합니다. 끝까지 정수로 계산하세요. Python에서는 float()와 /를 피하고, JavaScript에서는 BigInt를 씁니다.",
    ),
};
const SWAPPED: Cause = Cause {
    id: "names-swapped",
    behaviour: Text::new("swaps the two names", "두 사람의 이름을 바꿔 출력하는"),
    hint: Text::new(
        "Dongwoo moves first and is `kidw0124`; Jaewoo is `eoaud0108`.",
        "먼저 시작하는 동우가 `kidw0124`, 재우가 `eoaud0108`입니다.",
    ),
};
const ENDS_ONLY: Cause = Cause {
    id: "ends-only",
    behaviour: Text::new(
        "takes stones only from an end, and never throws the smaller part away",
        "돌을 끝에서만 가져가고 작은 쪽을 버리지 않는",
    ),
    hint: Text::new(
        "A move in the middle discards stones too. From m stones, turn k can leave anything from ceil((m-k)/2) to m-k.",
        "가운데에서 가져가면 작은 쪽이 버려집니다. 돌이 m개일 때 k번째 차례에는 ceil((m-k)/2)개부터 m-k개까지 어느 개수든 남길 수 있습니다.",
    ),
};
const LOG_PARITY: Cause = Cause {
    id: "log2-parity",
    behaviour: Text::new(
        "guesses from the parity of log2 n",
        "log2 n이 홀수인지 짝수인지로 답을 짐작하는",
    ),
    hint: Text::new(
        "That fits only up to n = 15. Solve n up to 1,000 by brute force, and look at the pattern again.",
        "그 규칙은 n = 15까지만 맞습니다. 1,000까지 완전 탐색으로 구해 놓고 규칙을 다시 찾아보세요.",
    ),
};
