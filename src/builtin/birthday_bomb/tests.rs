use proptest::prelude::*;

use super::PROBLEM;
use super::input::Input;
use super::oracle::last_holder;
use super::solver::{Player, Question, answer};
use super::stream::REPLIES;
use crate::testing::seeded;

#[test]
fn answers_the_inputs_that_known_mistakes_fail_on() {
    let long = |passes| format!("8 {} {}{}", passes + 3, "1 T ".repeat(passes), "100 N ".repeat(3));
    for (input, expected) in [
        ("1 4 100 N 100 N 10 T 5 N", "1\n"),
        ("1 3 100 N 100 N 100 T", "1\n"),
        ("1 4 100 N 100 N 50 N 1 T", "1\n"),
        ("8 3 100 T 100 N 100 N", "1\n"),
        ("1 4 100 N 100 N 11 T 50 N", "1\n"),
        (&long(9), "1\n"),
        (&long(8), "8\n"),
    ] {
        assert_eq!(PROBLEM.answer(input.as_bytes()).unwrap(), expected.as_bytes(), "{input}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn agrees_with_a_ticking_clock(
        first in 1..=8u8,
        longest in prop::sample::select(&[5u32, 30, 100][..]),
        draws in prop::collection::vec((0..100u32, prop::sample::select(&REPLIES[..])), 1..100),
    ) {
        let question = |(draw, reply)| Question { seconds: draw % longest + 1, reply };
        let questions = draws.into_iter().map(question).collect();
        let input = Input { first: Player::new(first).unwrap(), questions };
        let expected = last_holder(first, &input.questions);
        prop_assert_eq!(answer(input.first, &input.questions).map(Player::number), expected);
        let streamed = PROBLEM.answer(input.to_string().as_bytes()).ok();
        prop_assert_eq!(streamed, expected.map(|player| format!("{player}\n").into_bytes()));
    }
}
