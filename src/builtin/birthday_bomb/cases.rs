//! Inputs for the bomb. Only the group `contested` has an answer that ends at exactly 210 seconds.

use super::input::Input;
use super::solver::Reply::{self, Right, Skip, Wrong};
use super::solver::{FUSE_SECONDS, Player, Question};
use super::stream::{FIRST, QUESTIONS, REPLIES, REPLY, SECONDS};
use crate::Text;
use crate::builtin::cases::{CaseGroup, Profile};
use crate::random::Random;

const LONGEST: u32 = SECONDS.max as u32;
const MOST: usize = QUESTIONS.max as usize;

pub static PROFILES: [Profile; 5] = [
    Profile {
        name: "tiny",
        about: Text::new("a few slow answers", "오래 걸리는 대답 몇 개"),
        is_large: false,
        generate: |random| play(random, (35, LONGEST), 50, 1),
    },
    Profile {
        name: "near-fuse",
        about: Text::new(
            "a right answer that ends close to the explosion",
            "폭발 직전이나 직후에 끝나는 정답",
        ),
        is_large: false,
        generate: |random| {
            let off_by = random.between(1, 12) as u32;
            let end =
                if random.percent(50) { FUSE_SECONDS - off_by } else { FUSE_SECONDS + off_by };
            answer_ending_at(random.between(FIRST.min, FIRST.max), end, Right, 2)
        },
    },
    Profile {
        name: "random",
        about: Text::new("any times and replies", "시간과 대답이 모두 무작위"),
        is_large: false,
        generate: |random| {
            let (longest, right_percent) = (random.pick(&[30, 60, LONGEST]), random.between(0, 90));
            play(random, (1, longest), right_percent, 10)
        },
    },
    Profile {
        name: "laps",
        about: Text::new(
            "quick right answers, so that the bomb goes round many times",
            "빠른 정답이 이어져 폭탄이 여러 바퀴 도는 입력",
        ),
        is_large: false,
        generate: |random| {
            let longest = random.between(5, 25) as u32;
            play(random, (1, longest), 80, 3)
        },
    },
    Profile {
        name: "largest",
        about: Text::new("100 questions", "문제 100개"),
        is_large: false,
        generate: |random| {
            let longest = random.pick(&[4, 6, LONGEST]);
            play(random, (1, longest), 50, u64::MAX)
        },
    },
];

/// A random game, with up to `most_after` questions after the explosion; `u64::MAX` fills it up.
fn play(
    random: &mut Random,
    (least, most): (u32, u32),
    right_percent: u64,
    most_after: u64,
) -> String {
    loop {
        let mut question = || Question {
            seconds: random.between(least.into(), most.into()) as u32,
            reply: if random.percent(right_percent) { Right } else { random.pick(&REPLIES) },
        };
        let questions = (0..MOST).map(|_| question()).collect();
        let mut input =
            Input { first: Player::after(random.between(FIRST.min, FIRST.max)), questions };
        let explosion = input.clock().position(|elapsed| elapsed >= FUSE_SECONDS);
        if let Some(explosion) = explosion.filter(|_| !input.is_contested()) {
            input.questions.truncate(
                explosion + 1 + random.between(0, most_after).min(QUESTIONS.max) as usize,
            );
            return input.to_string();
        }
    }
}

/// A game made of runs of equal questions: how many, how long each takes, and the reply.
pub fn game(first: u64, runs: &[(usize, u32, Reply)]) -> String {
    let questions =
        runs.iter().flat_map(|&(count, seconds, reply)| vec![Question { seconds, reply }; count]);
    Input { first: Player::after(first - 1), questions: questions.collect() }.to_string()
}

/// Wrong answers, then one with this reply that ends at `end` seconds, then `after` slow wrong ones.
pub fn answer_ending_at(first: u64, end: u32, reply: Reply, after: usize) -> String {
    // Steps of 97 never land on the fuse, nor on a round number that is mistaken for it.
    let steps = (end - 1) / 97;
    game(first, &[(steps as usize, 97, Wrong), (1, end - 97 * steps, reply), (after, 97, Wrong)])
}

pub fn groups() -> Vec<CaseGroup> {
    let mut corners = CaseGroup::new("corners");
    for seat in FIRST.min..=FIRST.max {
        corners.add(format!("seat-{seat}-one-pass"), move || {
            game(seat, &[(1, LONGEST, Right), (2, LONGEST, Wrong)])
        });
        corners.add(format!("seat-{seat}-to-8"), move || {
            game(seat, &[(16 - seat as usize, 1, Right), (3, 90, Skip)])
        });
    }
    for (reply, letter) in REPLIES.into_iter().zip(REPLY.words) {
        corners.add(format!("only-{letter}"), move || game(4, &[(3, LONGEST, reply)]));
        corners.add(format!("{letter}-at-209"), move || {
            answer_ending_at(8, FUSE_SECONDS - 1, reply, 1)
        });
        corners.add(format!("{letter}-at-211"), move || {
            answer_ending_at(8, FUSE_SECONDS + 1, reply, 0)
        });
    }
    corners.add("T-at-211-then-more", || answer_ending_at(2, FUSE_SECONDS + 1, Right, 2));
    corners.add("passes-after-explosion", || {
        game(1, &[(2, LONGEST, Wrong), (1, 50, Wrong), (3, 1, Right)])
    });
    corners.add("quick-pass-would-fit", || {
        game(6, &[(3, LONGEST, Wrong), (1, 1, Right), (1, 20, Skip)])
    });
    corners.add("two-laps", || game(8, &[(9, 1, Right), (3, LONGEST, Wrong)]));
    corners.add("most-passes", || game(8, &[(MOST - 1, 2, Right), (1, 13, Right)]));
    corners.add("most-after-explosion", || game(7, &[(MOST, LONGEST, Right)]));

    let [tiny, near_fuse, any, laps, hundred] = &PROFILES;
    let mut random = CaseGroup::new("random");
    [(tiny, 6), (near_fuse, 4), (any, 8), (laps, 8)]
        .into_iter()
        .for_each(|(profile, seeds)| random.add_seeds(profile, seeds));
    let mut largest = CaseGroup::new("largest");
    largest.add_seeds(hundred, 5);
    let mut contested = CaseGroup::new("contested");
    contested.add("T-at-210", || answer_ending_at(1, FUSE_SECONDS, Right, 1));
    contested.add("T-at-210-last", || answer_ending_at(8, FUSE_SECONDS, Right, 0));
    contested.add("N-at-210", || answer_ending_at(3, FUSE_SECONDS, Wrong, 0));
    vec![corners, random, largest, contested]
}
