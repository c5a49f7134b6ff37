//! What is claimed for each level of evidence, and where inputs are looked for.

use serde_json::Value;

use crate::testing::*;

const LIST: &str = "N\nA[N]\n1 <= N <= 1000\n1 <= A <= 9\n";

fn sum(call: &Call) -> i64 {
    call.numbers()[1..].iter().sum()
}

fn has_repeat(call: &Call) -> bool {
    let values = &call.numbers()[1..];
    (1..values.len()).any(|at| values[..at].contains(&values[at]))
}

/// Sums of lists in which no value repeats. `right` is a reference.
fn sums(solution: &str) -> Desk {
    let tests = [("3\n1 5 9\n", "15\n"), ("4\n2 7 3 8\n", "20\n"), ("5\n6 4 1 9 2\n", "22\n")];
    let desk = with_tests(&tests, "a", solution);
    desk.write("right", program(|call| prints(sum(call))));
    desk
}

/// It fails only on lists of one.
fn short_lists_wrong() -> String {
    program(|call| prints(if call.numbers()[0] == 1 { 0 } else { sum(call) }))
}

fn first_doubt(report: &Value) -> &Value {
    assert_verdict(report, "AC");
    let [doubt, ..] = &report["doubtful"].as_array().unwrap()[..] else { panic!("{report:#}") };
    doubt
}

#[test]
fn an_input_with_no_answer_is_neither_passed_nor_mended() {
    let desk = sums(&short_lists_wrong());
    desk.write("p/format.txt", LIST);
    assert_verdict(&desk.report("judge p a --reference right"), "WA");
    let report = desk.report("judge p a");
    assert_verdict(&report, "AC");
    assert_eq!(report["last_counterexample_mended"], Value::Null);
    assert_eq!(report["answers_checked"], 3);
    let text = desk.run("judge p a").ok();
    assert_has(&text, &["format.txt not checked"]);
    assert!(!text.contains("100/100") && !text.contains("is mended"), "{text}");
}

#[test]
fn examples_alone_earn_no_accepted() {
    let desk = Desk::with(&[("a", ECHO), ("p/sample_1.in", "1\n"), ("p/sample_1.out", "1\n")]);
    let text = desk.run("judge p a").ok();
    assert_has(&text, &["passes the examples"]);
    assert!(!text.contains("Accepted"), "{text}");
    assert_verdict(&desk.report("judge p a"), "AC");
}

#[test]
fn a_guess_of_which_nothing_survives_says_why() {
    let desk = sums(&program(|call| prints(sum(call))));
    let knows_only_the_samples = |call: &Call| match call.input {
        "3\n1 5 9\n" | "4\n2 7 3 8\n" | "5\n6 4 1 9 2\n" => prints(sum(call)),
        _ => exits(1).saying("KeyError"),
    };
    desk.write("right", program(knows_only_the_samples));
    let report = desk.report("judge p a --reference right");
    assert_has(&report["notes"].to_string(), &["the reference crashes on them (KeyError)"]);
}

#[test]
fn what_breaks_a_rule_of_every_sample_is_doubtful() {
    let desk = sums(&program(|call| prints(if has_repeat(call) { 0 } else { sum(call) })));
    let report = desk.report("judge p a --reference right");
    let doubt = first_doubt(&report);
    assert_has(doubt["reason"].as_str().unwrap(), &["Every sample keeps `distinct"]);
    assert_eq!(doubt["actual"], "0");
    // Once a format says that values may repeat, it counts.
    desk.write("p/format.txt", LIST);
    assert_verdict(&desk.report("judge p a --reference right"), "WA");
}

#[test]
fn a_guess_tries_a_grid_that_is_not_square() {
    let tests = [("2 2\n1 2\n3 4\n", "4\n"), ("3 3\n1 2 3\n4 5 6\n7 8 0\n", "9\n")];
    let desk = with_tests(&tests, "a", &program(|call| prints(call.numbers()[0].pow(2))));
    desk.write("right", program(|call| prints(call.numbers().len() - 2)));
    let report = desk.report("judge p a --reference right");
    let input = report["counterexample"]["input"].as_str();
    let input = input.or(report["doubtful"][0]["input"].as_str()).unwrap();
    let sizes = Vec::from_iter(input.split_whitespace().take(2));
    assert_ne!(sizes[0], sizes[1]);
}

#[test]
fn an_answer_that_looks_like_an_infinity_is_doubtful() {
    let desk = sums(&short_lists_wrong());
    desk.write("p/format.txt", LIST);
    let answer = |call: &Call| if call.numbers()[0] == 1 { 987_654_321 } else { sum(call) };
    desk.write("right", program(move |call| prints(answer(call))));
    let report = desk.report("judge p a --reference right");
    assert_has(first_doubt(&report)["reason"].as_str().unwrap(), &["infinity"]);
}

#[test]
fn a_lone_reference_is_named_as_such() {
    let desk = Desk::with(&[("a", &replacing("7", "8")), ("p/correct.sh", ECHO)]);
    desk.write("p/generator.sh", seed_printer());
    assert_has(&desk.run("judge p a").out, &["One reference solution alone", "--checker"]);
    desk.write("p/correct2.sh", ECHO);
    let text = desk.run("judge p a").out;
    assert!(text.contains("Wrong answer") && !text.contains("alone"), "{text}");
}

#[test]
fn a_checker_needs_no_answer_to_reject_an_output() {
    let desk = Desk::with(&[("a", &printing("3\n")), ("p/format.txt", "N\n1 <= N <= 9\n")]);
    let wants_even = |call: &Call| exits(call.file(1).trim().parse::<i32>().unwrap() % 2);
    desk.write("check", program(wants_even));
    assert_verdict(&desk.report("judge p a --checker check"), "WA");
}

#[test]
fn inputs_are_made_where_the_generator_does_not_look() {
    let desk = Desk::with(&[("p/correct.sh", &program(|call| prints(sum(call))))]);
    desk.write("p/generator.sh", program(|call| prints(format!("2\n{0} {0}\n", call.seed()))));
    desk.write("p/validator.sh", program(|call| exits((call.numbers().len() != 3).into())));
    desk.write("a", program(|call| prints(2 * call.numbers()[1])));
    let report = desk.report("judge p a");
    let name = report["first_failure"]["name"].as_str().or(report["doubtful"][0]["name"].as_str());
    assert!(name.is_some_and(|name| name.contains("changed/")), "{report:#}");
    assert_verdict(&desk.report("judge p a --no-limit-tests"), "AC");
}

#[test]
fn a_slow_reference_gets_only_what_it_can_answer() {
    let desk = sums(&program(|call| prints(sum(call))));
    desk.write("p/format.txt", LIST);
    let seconds = |call: &Call| if call.numbers()[0] > 20 { 100.0 } else { 0.001 };
    desk.write("right", program(move |call| prints(sum(call)).after_working(seconds(call))));
    let text = desk.run("judge p a --reference right").ok();
    assert_has(&text, &["too slow"]);
    assert!(!text.contains("--reference") && !text.contains("1,000 of 1,000"), "{text}");
}
