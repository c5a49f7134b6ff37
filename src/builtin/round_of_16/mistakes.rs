//! The ways in which programs get the group wrong.

use std::array::from_fn;
use std::cmp::Ordering;

use super::cases::PROFILES;
use super::input::Input;
use super::solver::Mood;
use crate::Text;
use crate::problem::mistakes::{Cause, Mistakes, Prediction, family};

pub const MISTAKES: Mistakes = Mistakes {
    families,
    simulator: |bytes| {
        Input::parse(bytes)
            .map(|input| Box::new(move |model: &[usize]| simulate(&input, model)) as _)
    },
    probes: || {
        let short = || PROFILES.iter().filter(|profile| profile.name != "largest");
        (100..160).flat_map(|seed| short().map(move |profile| profile.input(seed))).collect()
    },
};

/// Each team's opponent: the right way, and the two others.
const PAIRINGS: [[usize; 4]; 3] = [[3, 2, 1, 0], [1, 0, 3, 2], [2, 3, 0, 1]];

/// The row that each team is given, in the `index`-th of the 24 orders. Order 0 is the right one.
fn row_order(index: usize) -> [usize; 4] {
    let mut rows = [0, 1, 2, 3];
    for (first, pick) in [index / 6, index / 2 % 3, index % 2].into_iter().enumerate() {
        rows[first..=first + pick].rotate_right(1);
    }
    rows
}

fn simulate(input: &Input, model: &[usize]) -> Prediction {
    let &[
        tie,
        ignores_goals,
        order,
        pairing,
        draws,
        season,
        counting,
        forgets_against,
        no_kick_off,
    ] = model
    else {
        unreachable!("one variant a family")
    };
    let (table, opponent) = (row_order(order).map(|row| input.table[row]), PAIRINGS[pairing]);
    let (mut goals, mut banked, mut output) = ([0i64; 4], [0; 4], String::new());
    for scorer in [None].into_iter().chain(input.goals.iter().map(|scorer| Some(*scorer as usize)))
    {
        scorer.inspect(|scorer| goals[*scorer] += 1);
        let goals_for: [i64; 4] = from_fn(|team| i64::from(table[team].goals_for) + goals[team]);
        let ranks: [_; 4] = from_fn(|team| {
            let (tally, rival) = (if season == 1 { goals_for } else { goals }, opponent[team]);
            let is_counted =
                counting < 2 || scorer.is_none_or(|scorer| scorer == team || scorer == rival);
            let earned = match tally[team].cmp(&tally[rival]) {
                Ordering::Greater if is_counted => 3,
                Ordering::Equal if is_counted => {
                    i64::from(draws == 0 || (draws == 1 && goals[team] > 0))
                }
                _ => 0,
            };
            banked[team] = if matches!(counting, 1 | 2) { banked[team] + earned } else { earned };
            let against = i64::from(table[team].goals_against)
                + if forgets_against == 1 { 0 } else { goals[rival] };
            (
                i64::from(table[team].points) + banked[team],
                goals_for[team] - against,
                if ignores_goals == 1 { 0 } else { goals_for[team] },
            )
        });
        let count =
            |wanted| ranks[1..].iter().filter(|rank| (*rank).cmp(&ranks[0]) == wanted).count();
        let (ahead, level) = (count(Ordering::Greater), count(Ordering::Equal));
        let is_through = match tie {
            0 => ahead + level <= 1,
            1 => ahead <= 1,
            2 => ahead <= 1 && level == 0,
            _ => ahead + level > 1,
        };
        if scorer.is_some() || no_kick_off == 0 {
            output += if is_through { Mood::Cry } else { Mood::Unhappy }.word();
            output.push('\n');
        }
    }
    Prediction { output, may_crash: false }
}

fn families() -> Vec<Vec<Option<Cause>>> {
    vec![
        family([TIE_THROUGH.variants(1), TIE_OUT.variants(1), SWAPPED.variants(1)]),
        family([NO_GOALS_FOR.variants(1)]),
        family([ROW_ORDER.variants(23)]),
        family([PAIRING.variants(2)]),
        family([GOALLESS_DRAW.variants(1), ANY_DRAW.variants(1)]),
        family([SEASON_GOALS.variants(1)]),
        family([POINTS_AGAIN.variants(2), ONE_MATCH.variants(1)]),
        family([GOALS_AGAINST.variants(1)]),
        family([NO_KICK_OFF.variants(1)]),
    ]
}

const TIE_HINT: Text = Text::new(
    "Count the other teams that are ahead of Korea or level with it. Korea is through if there is at most one.",
    "한국보다 앞서거나 한국과 완전히 같은 팀을 세어 보세요. 그런 팀이 하나 이하일 때만 진출입니다.",
);
const DRAW_HINT: Text = Text::new(
    "A draw gives both teams a point, and a match that stands at 0:0 is a draw too.",
    "비기면 두 팀 모두 승점 1점을 얻습니다. 아직 0:0인 경기도 무승부입니다.",
);
const AFRESH_HINT: Text = Text::new(
    "Keep the starting table unchanged. For every line, add the points of both matches, as they stand, to a copy of it.",
    "처음 성적은 그대로 두세요. 한 줄을 출력할 때마다 그 복사본에 두 경기의 현재 결과를 더하면 됩니다.",
);
const TIE_THROUGH: Cause = Cause {
    id: "tie-is-through",
    behaviour: Text::new(
        "counts an exact tie as through",
        "승점, 골 득실, 득점이 모두 같아도 진출로 보는",
    ),
    hint: TIE_HINT,
};
const TIE_OUT: Cause = Cause {
    id: "tie-is-out",
    behaviour: Text::new(
        "counts any tie as out, even one between two teams for first place",
        "두 팀이 공동 1위일 때까지 동률을 모두 탈락으로 보는",
    ),
    hint: TIE_HINT,
};
const SWAPPED: Cause = Cause {
    id: "words-swapped",
    behaviour: Text::new("swaps `cry` and `unhappy`", "`cry`와 `unhappy`를 바꿔 출력하는"),
    hint: Text::new(
        "The fan cries with joy: `cry` means that Korea is through.",
        "기뻐서 우는 것이므로, 한국이 진출할 때가 `cry`입니다.",
    ),
};
const NO_GOALS_FOR: Cause = Cause {
    id: "ignores-goals-for",
    behaviour: Text::new("does not use goals for to break a tie", "동률일 때 다득점을 따지지 않는"),
    hint: Text::new(
        "Compare points, then goal difference, then goals for.",
        "승점, 골 득실, 다득점 순으로 비교하세요.",
    ),
};
const ROW_ORDER: Cause = Cause {
    id: "team-order",
    behaviour: Text::new("reads the teams in another order", "팀의 순서를 다르게 읽는"),
    hint: Text::new(
        "The four lines are Korea, Uruguay, Ghana and Portugal, in that order.",
        "네 줄은 한국, 우루과이, 가나, 포르투갈 순서입니다.",
    ),
};
const PAIRING: Cause = Cause {
    id: "wrong-pairing",
    behaviour: Text::new("pairs the teams in another way", "맞붙는 팀을 다르게 짝짓는"),
    hint: Text::new(
        "Korea plays Portugal, and Ghana plays Uruguay.",
        "한국은 포르투갈과, 가나는 우루과이와 경기합니다.",
    ),
};
const GOALLESS_DRAW: Cause = Cause {
    id: "draw-earns-nothing",
    behaviour: Text::new(
        "gives no point for a match that stands at 0:0",
        "0:0인 경기에 승점을 주지 않는",
    ),
    hint: DRAW_HINT,
};
const ANY_DRAW: Cause = Cause {
    id: "draw-earns-nothing",
    behaviour: Text::new("gives no point for a draw", "무승부에 승점을 주지 않는"),
    hint: DRAW_HINT,
};
const SEASON_GOALS: Cause = Cause {
    id: "season-goals",
    behaviour: Text::new(
        "decides a match by the season's goals",
        "이전 경기의 득점까지 합쳐 승패를 정하는",
    ),
    hint: Text::new(
        "Both matches start at 0:0. Keep their goals apart from the table's goals for.",
        "두 경기는 0:0에서 시작합니다. 이번 경기의 점수는 누적 득점과 따로 세어야 합니다.",
    ),
};
const POINTS_AGAIN: Cause = Cause {
    id: "points-added-again",
    behaviour: Text::new("adds the points again at every goal", "골이 날 때마다 승점을 또 더하는"),
    hint: AFRESH_HINT,
};
const ONE_MATCH: Cause = Cause {
    id: "one-match-only",
    behaviour: Text::new(
        "counts the points of the scorer's match only",
        "방금 골이 난 경기의 승점만 반영하는",
    ),
    hint: AFRESH_HINT,
};
const GOALS_AGAINST: Cause = Cause {
    id: "goals-against-stale",
    behaviour: Text::new("does not update goals against", "실점을 갱신하지 않는"),
    hint: Text::new(
        "Every goal is also a goal against the scorer's opponent.",
        "한 팀이 골을 넣으면 상대 팀의 실점도 1 늘어납니다.",
    ),
};
const NO_KICK_OFF: Cause = Cause {
    id: "no-kick-off-line",
    behaviour: Text::new("prints no line for the kick-off", "경기 시작 시점의 줄을 출력하지 않는"),
    hint: Text::new(
        "There are N + 1 lines; the first is for 0:0, before any goal.",
        "출력은 N + 1줄입니다. 첫 줄은 골이 나기 전, 0:0일 때의 답입니다.",
    ),
};
