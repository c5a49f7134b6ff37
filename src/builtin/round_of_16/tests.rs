use proptest::prelude::*;

use super::input::Input;
use super::oracle::is_through;
use super::solver::{Mood, Record, answer};
use super::stream::TEAMS;
use crate::testing::seeded;

fn table(rows: [[u32; 3]; 4]) -> [Record; 4] {
    rows.map(|[goals_for, goals_against, points]| Record { goals_for, goals_against, points })
}

#[test]
fn a_tie_counts_only_if_no_replay_can_put_korea_out() {
    let at_kick_off = |points: [u32; 4]| answer(table(points.map(|p| [0, 0, p])), &[])[0];
    assert_eq!(at_kick_off([5, 5, 0, 0]), Mood::Cry);
    assert_eq!(at_kick_off([4, 5, 4, 0]), Mood::Unhappy);
    assert_eq!(at_kick_off([5, 5, 5, 0]), Mood::Unhappy);
    assert_eq!(at_kick_off([5, 5, 5, 5]), Mood::Unhappy);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn agrees_with_every_order_of_replays(
        rows in prop::array::uniform4(prop::array::uniform3(0..4u32)),
        base in prop::sample::select(&[0, 9997][..]),
        goals in prop::collection::vec(prop::sample::select(&TEAMS[..]), 0..10),
    ) {
        let input = Input { table: table(rows.map(|row| row.map(|value| value + base))), goals };
        let expected: Vec<_> = (0..=input.goals.len())
            .map(|count| if is_through(input.table, &input.goals[..count]) { "cry" } else { "unhappy" })
            .collect();
        let moods: Vec<_> = answer(input.table, &input.goals).into_iter().map(Mood::word).collect();
        prop_assert_eq!(&moods, &expected);
        let streamed = super::PROBLEM.answer(input.to_string().as_bytes()).unwrap();
        prop_assert_eq!(streamed, (expected.join("\n") + "\n").into_bytes());
    }
}
