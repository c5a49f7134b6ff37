//! Inputs for the stone game.

use std::collections::HashSet;

use super::bands::{around, edges, powers};
use super::input::{Input, SUBTASKS};
use super::stream::{QUERIES, STONES};
use crate::Text;
use crate::builtin::cases::{CaseGroup, Profile};
use crate::random::Random;

pub static PROFILES: [Profile; 8] = [
    Profile {
        name: "tiny",
        about: Text::new("a few queries with n up to 20", "n이 20 이하인 쿼리 몇 개"),
        is_large: false,
        generate: |random| few(random, 5, |random| random.between(1, SUBTASKS[0].0)),
    },
    Profile {
        name: "small",
        about: Text::new("n up to 1,000", "n이 1,000 이하"),
        is_large: false,
        generate: |random| few(random, 20, |random| random.between(1, SUBTASKS[1].0)),
    },
    Profile {
        name: "medium",
        about: Text::new("n up to 500,000", "n이 500,000 이하"),
        is_large: false,
        generate: |random| few(random, 50, |random| any_length(random, SUBTASKS[2].0)),
    },
    Profile {
        name: "random",
        about: Text::new(
            "up to 100 queries with n of any length",
            "n의 자릿수가 제각각인 쿼리 100개 이하",
        ),
        is_large: false,
        generate: |random| few(random, 100, |random| any_length(random, STONES.max)),
    },
    Profile {
        name: "edges",
        about: Text::new("n right beside a change of winner", "승자가 바뀌는 경계 바로 옆의 n"),
        is_large: false,
        generate: |random| few(random, 100, near_edge(2)),
    },
    Profile {
        name: "uniform",
        about: Text::new(
            "a million queries, uniform up to 10^18",
            "10^18까지 고르게 뽑은 쿼리 100만 개",
        ),
        is_large: true,
        generate: |random| {
            distinct(random, QUERIES.max, |random| random.between(STONES.min, STONES.max))
        },
    },
    Profile {
        name: "log-uniform",
        about: Text::new(
            "a million queries with n of any length",
            "n의 자릿수가 제각각인 쿼리 100만 개",
        ),
        is_large: true,
        generate: |random| distinct(random, QUERIES.max, |random| any_length(random, STONES.max)),
    },
    Profile {
        name: "clustered",
        about: Text::new(
            "a million queries close to the changes of winner",
            "승자가 바뀌는 경계 근처의 쿼리 100만 개",
        ),
        is_large: true,
        generate: |random| distinct(random, QUERIES.max, near_edge(20_000)),
    },
];

/// Every bit length is as likely as any other.
fn any_length(random: &mut Random, most: u64) -> u64 {
    let least = 1 << random.between(0, most.ilog2().into());
    random.between(least, most.min(2 * least - 1))
}

fn near_edge(reach: u64) -> impl Fn(&mut Random) -> u64 {
    let edges = edges();
    move |random| {
        let edge = random.pick(&edges);
        random.between(edge.saturating_sub(reach).max(1), edge + reach - 1)
    }
}

fn few(random: &mut Random, most: u64, draw: impl Fn(&mut Random) -> u64) -> String {
    let count = random.between(1, most);
    distinct(random, count, draw)
}

fn distinct(random: &mut Random, count: u64, draw: impl Fn(&mut Random) -> u64) -> String {
    let mut seen = HashSet::with_capacity(count as usize);
    let rows = std::iter::repeat_with(|| draw(random))
        .filter(|n| seen.insert(*n))
        .take(count as usize)
        .collect();
    // Short numbers are used up early, and would all come first.
    Input(random.shuffled(rows)).to_string()
}

/// This many queries, uniform up to the largest `n`.
pub fn queries(count: u64) -> String {
    distinct(&mut Random::new(1), count, |random| random.between(STONES.min, STONES.max))
}

fn shuffled(rows: Vec<u64>) -> String {
    Input(Random::new(1).shuffled(rows)).to_string()
}

pub fn groups() -> Vec<CaseGroup> {
    let mut groups = Vec::new();
    for (index, (most, _)) in SUBTASKS.into_iter().enumerate() {
        let mut group = CaseGroup::new(format!("subtask{}", index + 1));
        group.add("band-edges", move || Input(around(edges(), 2, most)).to_string());
        group.add("powers", move || shuffled(around(powers(), 1, most)));
        group.add("largest-n", move || Input(vec![most]).to_string());
        group.add_seeds(&PROFILES[index], 2);
        if most <= QUERIES.max {
            group.add("every-n", move || shuffled((1..=most).collect()));
        } else {
            PROFILES
                .iter()
                .filter(|profile| profile.is_large)
                .for_each(|profile| group.add_seeds(profile, 1));
        }
        groups.push(group);
    }
    groups[0].add("smallest-n", || Input(vec![STONES.min]).to_string());
    groups
}
