//! Causes that show in the output, and the wrong answers that must not be taken for them.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::testing::*;

/// A program that prints these words, and then its input.
fn echo_after(words: &'static str) -> String {
    program(move |call| prints(format!("{words}{}", call.input)))
}

#[test]
fn a_list_with_one_item_too_many_is_no_debug_output() {
    let tests = [("2 3", "2\n3\n"), ("2 3 5", "2\n3\n5\n"), ("2 3 5 7", "2\n3\n5\n7\n")];
    let report = with_tests(
        &tests,
        "a",
        &program(|call| prints(format!("1\n{}", call.input.replace(' ', "\n")))),
    )
    .report("judge p a");
    assert_verdict(&report, "WA");
    assert!(causes(&report).is_empty(), "{report}");
}

#[test]
fn debug_lines_are_named_though_the_answer_is_wrong_too() {
    let tests = [("1", "2"), ("2", "4"), ("3", "6")];
    let report = with_tests(&tests, "a", &echo_after("[debug]\n")).report("judge p a");
    assert_eq!(causes(&report), ["extra-output"]);
    assert_has(&report["diagnosis"].to_string(), &["another fault"]);
}

#[test]
fn letter_case_is_a_cause_only_for_the_statements_own_words() {
    let lower = &program(|call| prints(call.input.to_lowercase()));
    for (tests, source, expected) in [
        (&[("Ab", "aB"), ("xY", "Xy")][..], lower, &[][..]),
        (&[("Ab", "Bc")], &printing("bc\n"), &[]),
        (&[("7", "YES")], &printing("Yes\n"), &["wrong-case"]),
    ] {
        assert_eq!(causes(&with_tests(tests, "a", source).report("judge p a")), expected);
    }
}

#[test]
fn where_a_checker_allows_any_output_a_changing_one_is_no_cause_and_is_shrunk() {
    let runs = AtomicU64::new(1000);
    let desk = Desk::with(&[
        ("p/checker.sh", &program(|call| exits(call.file(1).contains('x').into()))),
        ("p/correct.sh", &printing("fine\n")),
        ("p/validator.sh", &program(|call| exits(call.input.lines().all(str::is_empty).into()))),
        ("p/1.in", "abxcd\n"),
        (
            "a",
            &program(move |call| prints(format!("{}\n{}", runs.fetch_add(1, Relaxed), call.input))),
        ),
    ]);
    let report = desk.report("judge p a --shrink-seconds 100");
    assert_eq!((causes(&report).len(), failing_input(&report)), (0, "x\n"));
}

#[test]
fn right_answers_that_are_joined_or_hold_invisible_characters() {
    for (printed, cause) in [
        ("1234", Some("missing-separator")),
        ("12\x0034", Some("invisible-characters")),
        ("12\x0035", None),
        ("1235", None),
    ] {
        let desk = with_tests(&[("1\n", "12 34\n")], "a", &printing(printed));
        assert_eq!(causes(&desk.report("judge p a")), Vec::from_iter(cause), "{printed}");
    }
}

#[test]
fn state_is_blamed_only_where_the_items_are_test_cases() {
    let lines =
        |values: Vec<i64>| prints(String::from_iter(values.iter().map(|it| format!("{it}\n"))));
    let validator = program(|call| {
        let lines = Vec::from_iter(call.input.lines());
        let is_digit = |line: &&str| matches!(line.as_bytes(), [b'1'..=b'9']);
        let is_valid = lines.len() > 1
            && lines.iter().all(is_digit)
            && lines[0].parse() == Ok(lines.len() - 1);
        exits((!is_valid).into())
    });
    let running_sums = program(move |call| {
        let values = call.numbers();
        lines((1..values.len()).map(|last| values[1..=last].iter().sum()).collect())
    });
    let desk = Desk::with(&[
        ("p/1.in", "3\n1\n5\n2\n"),
        ("p/validator.sh", &validator),
        ("p/correct.sh", &program(move |call| lines(call.numbers().split_off(1)))),
        ("a", &running_sums),
    ]);
    assert_eq!(causes(&desk.report("judge p a")), ["state-carried-over"]);
    desk.write("p/1.in", "3\n1\n2\n5\n");
    let sorted = program(move |call| {
        let mut values = call.numbers().split_off(1);
        values.sort();
        lines(values)
    });
    desk.write("p/correct.sh", sorted);
    let report = desk.report("judge p a");
    assert_verdict(&report, "WA");
    assert!(causes(&report).is_empty());
}

#[test]
fn on_a_folder_extra_text_is_named_only_when_it_cannot_be_a_wrong_answer() {
    for (answers, source, expected) in [
        (&["7"][..], echo_after("Enter n "), &["extra-output"][..]),
        (&["PRIME"], echo_after("Answer: "), &["extra-output"]),
        (&["PRIME"], echo_after("debug\n"), &["extra-output"]),
        (&["1", "2", "3"], echo_after("0\n"), &["extra-output"]),
        (&["PRIME"], printing("NOT PRIME\n"), &[]),
        (&["PRIME", "NOT PRIME"], printing("NOT PRIME\n"), &[]),
        (&["1 2"], printing("1 2 2\n"), &[]),
        (&["가능"], printing("불가능\n"), &[]),
        (
            &["NO", "YES"],
            program(|call| prints(if call.input.contains("YES") { "NO\nYES\n" } else { "NO\n" })),
            &[],
        ),
    ] {
        let desk = Desk::with(&[("a", &source)]);
        for (number, answer) in answers.iter().enumerate() {
            desk.write(&format!("p/{number}.in"), answer);
            desk.write(&format!("p/{number}.out"), answer);
        }
        let report = desk.report("judge p a");
        assert_verdict(&report, "WA");
        assert_eq!(causes(&report), expected, "{}", report["counterexample"]);
    }
}

#[test]
fn a_program_that_answers_differently_each_time_is_reported_as_such() {
    let desk = Desk::with(&[("a", &counting_runs(""))]);
    assert_eq!(causes(&desk.report("judge 9517 a")), ["nondeterministic"]);
}
