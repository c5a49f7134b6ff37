//! Inputs for the group. Tables are written as rows of goals for, goals against and points.

use std::array::from_fn;

use super::input::Input;
use super::solver::{Record, Team};
use super::stream::{GOALS, GOALS_FOR, TEAMS};
use crate::Text;
use crate::builtin::cases::{CaseGroup, Profile};
use crate::random::Random;

const TOP: u32 = GOALS_FOR.max as u32;
type Row = [u32; 3];

pub static PROFILES: [Profile; 6] = [
    Profile {
        name: "tiny",
        about: Text::new("a close table and a few goals", "비슷비슷한 성적과 골 몇 개"),
        is_large: false,
        generate: |random| close_race(random, [2, 2, 2], 0, 0, 3),
    },
    Profile {
        name: "ties",
        about: Text::new("teams that are level, or nearly", "동률이거나 거의 동률인 팀들"),
        is_large: false,
        generate: |random| close_race(random, [1, 1, 0], 0, 4, 12),
    },
    Profile {
        name: "random",
        about: Text::new("a table as in real football", "실제 축구에 있을 법한 성적"),
        is_large: false,
        generate: |random| close_race(random, [6, 6, 6], 0, 0, 12),
    },
    Profile {
        name: "see-saw",
        about: Text::new("leads that keep changing hands", "역전이 거듭되는 경기"),
        is_large: false,
        generate: |random| close_race(random, [3, 3, 3], 0, 30, 60),
    },
    Profile {
        name: "extreme",
        about: Text::new(
            "impossible tables, with values near 0 and 10,000",
            "0이나 10,000에 가까운, 현실에 없는 성적",
        ),
        is_large: false,
        generate: |random| {
            let points = random.pick(&[0, TOP - 3]);
            let mut row = |_| {
                [
                    random.pick(&[0, 1, TOP - 1, TOP]),
                    random.pick(&[0, 1, TOP - 1, TOP]),
                    points + random.between(0, 3) as u32,
                ]
            };
            input(from_fn(&mut row), see_saw(random, 20))
        },
    },
    Profile {
        name: "largest",
        about: Text::new("1,000 goals", "골 1,000개"),
        is_large: false,
        generate: |random| {
            let base = random.pick(&[0, TOP - 3]);
            close_race(random, [3, 3, 2], base, GOALS.max, GOALS.max)
        },
    },
];

fn input(rows: [Row; 4], goals: Vec<Team>) -> String {
    Input {
        table: rows.map(|[goals_for, goals_against, points]| Record {
            goals_for,
            goals_against,
            points,
        }),
        goals,
    }
    .to_string()
}

/// Each column's values lie within its `spread` above `base`.
fn close_race(
    random: &mut Random,
    spread: Row,
    base: u32,
    fewest_goals: u64,
    most_goals: u64,
) -> String {
    let rows = from_fn(|_| spread.map(|spread| base + random.between(0, spread.into()) as u32));
    let goals = random.between(fewest_goals, most_goals);
    input(rows, see_saw(random, goals))
}

/// Goals that favour whoever is behind.
fn see_saw(random: &mut Random, count: u64) -> Vec<Team> {
    let mut scored = [0; 4];
    let mut goal = |_| {
        let team = random.between(0, 3) as usize;
        let scorer =
            if scored[team] > scored[3 - team] && random.percent(60) { 3 - team } else { team };
        scored[scorer] += 1;
        TEAMS[scorer]
    };
    (0..count).map(&mut goal).collect()
}

/// Korea and one rival fight for second place: of the other two, one is far ahead, one far behind.
fn duel(korea: Row, rival: Row, rival_index: usize) -> [Row; 4] {
    let mut rows = [korea, [0, TOP, 0], [0, TOP, 0], [0, TOP, 0]];
    rows[rival_index] = rival;
    rows[rival_index % 3 + 1] = [TOP, 0, TOP];
    rows
}

pub fn groups() -> Vec<CaseGroup> {
    let mut ties = CaseGroup::new("ties");
    // In each pair the first is ahead, on the named rule, and behind on all that follow it.
    let narrow = [
        ("points", [1, 5, 5], [5, 1, 4]),
        ("difference", [1, 2, 4], [3, 5, 4]),
        ("goals", [3, 4, 4], [2, 3, 4]),
    ];
    let extreme = [
        ("points-extreme", [0, TOP, TOP - 9], [TOP, 0, TOP - 10]),
        ("difference-extreme", [1, 0, TOP - 9], [TOP, TOP, TOP - 9]),
        ("goals-extreme", [TOP, TOP, TOP - 9], [TOP - 1, TOP - 1, TOP - 9]),
    ];
    for rival in 1..4 {
        let name = super::stream::SCORER.words[rival];
        for (rule, ahead, behind) in narrow.into_iter().chain(extreme) {
            ties.add(format!("ahead-of-{name}-on-{rule}"), move || {
                input(duel(ahead, behind, rival), vec![])
            });
            ties.add(format!("behind-{name}-on-{rule}"), move || {
                input(duel(behind, ahead, rival), vec![])
            });
        }
        ties.add(format!("level-second-with-{name}"), move || {
            input(duel([2, 2, 4], [2, 2, 4], rival), vec![])
        });
    }
    let places = [
        ("two-level-first", [5, 0, 5, 0]),
        ("three-level-first", [5, 5, 0, 5]),
        ("four-level", [0, 0, 0, 0]),
        ("three-level-second", [4, 4, 4, 5]),
        ("two-level-third", [1, 5, 1, 6]),
        ("first-above-a-tie", [6, 5, 5, 5]),
        ("second-above-a-tie", [4, 3, 5, 3]),
    ];
    for (name, points) in places {
        ties.add(name, move || input(points.map(|points| [0, 0, points]), vec![]));
    }

    let [tiny, level, real, see_saw, impossible, thousand] = &PROFILES;
    let mut random = CaseGroup::new("random");
    let draws = [(tiny, 4), (level, 4), (real, 6), (see_saw, 10), (impossible, 6)];
    draws.into_iter().for_each(|(profile, seeds)| random.add_seeds(profile, seeds));
    let mut largest = CaseGroup::new("largest");
    largest.add_seeds(thousand, 3);
    let rout = |scorers: [Team; 2]| {
        (0..GOALS.max as usize).map(|goal| scorers[goal % 2]).collect::<Vec<_>>()
    };
    largest.add("all-at-most", move || input([[TOP; 3]; 4], rout([Team::Korea, Team::Portugal])));
    // The gaps in goal difference and in goals for grow past anything that a table can start with.
    largest.add("widest-difference", move || {
        input(
            [[0, TOP, 4], [TOP, 0, 0], [0, TOP, 0], [0, 0, 9]],
            rout([Team::Uruguay, Team::Portugal]),
        )
    });
    largest.add("widest-goals", move || {
        input(
            [[1, 0, 4], [TOP, TOP, 4], [0, TOP, 0], [0, 0, 9]],
            rout([Team::Ghana, Team::Uruguay]),
        )
    });
    vec![ties, random, largest]
}
