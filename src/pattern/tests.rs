//! Programs whose failures are known, with no process.

use serde_json::Value;

use crate::testing::*;

const LIST: &str = "N\nA[N]\n1 <= N <= 50\n1 <= A <= 40\n";

/// The pattern of a program that gives `wrong` for an input's numbers, where `right` is the answer.
fn pattern(format: &str, right: fn(&[i64]) -> i64, wrong: fn(&[i64]) -> i64) -> Value {
    let [right, wrong] =
        [right, wrong].map(|answer| program(move |call| prints(answer(&call.numbers()))));
    let desk = Desk::with(&[("p/format.txt", format), ("p/correct.sh", &right), ("a", &wrong)]);
    desk.report("judge p a")["pattern"].clone()
}

fn distinct(numbers: &[i64]) -> i64 {
    std::collections::HashSet::<_>::from_iter(&numbers[1..]).len() as i64
}

#[test]
fn ties_are_named_with_counts_that_add_up() {
    let pattern = pattern(LIST, distinct, |numbers| numbers[0]);
    let condition = &pattern["conditions"][0];
    assert_has(condition["message"].as_str().unwrap(), &["two of A are equal"]);
    assert_eq!(condition["inside"]["failed"], condition["inside"]["total"]);
    assert!(
        condition["outside"]["failed"] == 0 && condition["outside"]["total"].as_u64() > Some(40)
    );
    assert_eq!((&condition["values"][0], &pattern["output"]), (&"A".into(), &"too-large".into()));
    // One of the tie's two values is left out, which keeps the answer.
    assert_eq!(pattern["nearest_passing"]["input"], "1\n1\n");
}

#[test]
fn a_condition_that_only_most_failures_meet_is_refuted() {
    // Nearly every failure has a tie, but a list that ends in 1 fails too.
    let wrong =
        |numbers: &[i64]| numbers[0] + i64::from(numbers.ends_with(&[1]) && numbers.len() > 2);
    assert!(!pattern(LIST, distinct, wrong)["conditions"].to_string().contains("equal"));
}

#[test]
fn failures_that_share_nothing_get_no_condition() {
    let by_hash =
        |numbers: &[i64]| numbers.iter().fold(7, |hash, it| (hash * 31 + it) % 1009) % 3 / 2;
    assert_eq!(pattern(LIST, |_| 0, by_hash)["conditions"], serde_json::json!([]));
}

#[test]
fn the_nearest_passing_input_keeps_the_answer_where_it_can() {
    let format = "N M\nM times: u v\n2 <= N <= 9\n1 <= M <= 9\n1 <= u, v <= N\nu != v\n";
    let degree = |numbers: &[i64]| numbers[2..].iter().filter(|end| **end == 1).count() as i64;
    let outgoing =
        |numbers: &[i64]| numbers[2..].iter().step_by(2).filter(|end| **end == 1).count() as i64;
    let pattern = pattern(format, degree, outgoing);
    assert_eq!(pattern["nearest_passing"]["input"], "2 1\n1 2\n");
    assert_eq!(pattern["nearest_passing"]["change"], "u and v exchanged on line 2");
    assert_has(&pattern["conditions"].to_string(), &["one of v is 1"]);
}

#[test]
fn a_forgotten_impossible_case_is_told_by_its_answer() {
    let third = |numbers: &[i64]| numbers[1..].iter().sum::<i64>() / 3;
    let exact_third = |numbers: &[i64]| match numbers[1..].iter().sum::<i64>() {
        sum if sum % 3 == 0 => sum / 3,
        _ => -1,
    };
    let condition = &pattern(LIST, exact_third, third)["conditions"][0];
    assert_has(condition["message"].as_str().unwrap(), &["the right answer is `-1`"]);
    assert_eq!(condition["inside"]["failed"], condition["inside"]["total"]);
}

#[test]
fn a_value_that_stands_in_many_places_is_changed_in_all_but_the_diagonal() {
    let format = "N\nN times: W[N]\n3 <= N <= 6\n0 <= W <= 9\ndiagonal W = 0\n";
    let roads = |numbers: &[i64]| numbers[1..].iter().filter(|it| **it > 0).count() as i64;
    let pattern = pattern(format, roads, |numbers| numbers[0] * (numbers[0] - 1));
    assert_has(&pattern["conditions"][0].to_string(), &["W has `0` off its diagonal"]);
    assert_eq!(pattern["nearest_passing"]["input"], "3\n0 1 1\n1 0 1\n1 1 0\n");
    assert_eq!(pattern["nearest_passing"]["change"], "6 values of W changed from 0 to 1");
}

#[test]
fn the_markdown_has_no_path_and_no_text_breaks_out_of_its_block() {
    let desk = with_tests(&[("1\n", "2\n")], "a", &printing("````\n# heading\n"));
    let text = desk.markdown("judge p a");
    assert_has(&text, &["````` ```` # heading `````", "Wrong answer"]);
    assert!(!text.contains(desk.path("").to_str().unwrap()), "{text}");
}
