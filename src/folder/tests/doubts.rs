//! What a folder says may be wrong, or out of date.

use crate::testing::*;

fn echoing() -> Desk {
    Desk::with(&[("a", ECHO), ("p/correct.sh", ECHO), ("p/generator.sh", &seed_printer())])
}

#[test]
fn references_that_disagree_accept_no_program() {
    let desk = echoing();
    desk.write(
        "p/correct2.sh",
        program(|call| prints(if call.input == "7\n" { "8\n" } else { call.input })),
    );
    desk.run("judge p a").fails(2, &["references disagree", "input: 7", "other: 8"]);
}

#[test]
fn inputs_that_come_again_are_counted_once() {
    let desk = echoing();
    desk.write("p/generator.sh", program(|call| prints(call.seed() % 4)));
    let report = desk.report("stress p a --runs 50");
    assert_eq!(report["distinct_inputs"], 4);
    assert_has(&report["notes"].to_string(), &["repeats itself", "only 4 different"]);
}

#[test]
fn the_last_counterexample_is_dropped_with_the_problem_that_it_was_for() {
    let desk = echoing();
    desk.write("a", replacing("7", "8"));
    assert_verdict(&desk.report("judge p a"), "WA");
    desk.write("p/generator.sh", printing("1\n"));
    assert_verdict(&desk.report("judge p a"), "AC");
}

#[test]
fn an_empty_input_is_blamed_on_no_program() {
    let desk = echoing();
    desk.write("empty", "\n");
    desk.run("judge p a --input empty").fails(2, &["the input is empty"]);
}

#[test]
fn a_time_out_says_by_how_much_and_only_a_near_one_may_be_this_machines() {
    for (seconds, phrase, is_near) in
        [(1.5, "1.5 times the limit", true), (9.0, "more than 2 times", false)]
    {
        let desk = echoing();
        desk.write("p/generator.sh", printing(&"1 ".repeat(5000)));
        desk.write("a", program(move |call| prints(call.input).after_working(seconds)));
        let notes = desk.report("judge p a --time-limit 1")["notes"].to_string();
        assert_has(&notes, &[phrase, "The reference takes 0.00 s"]);
        assert_eq!(notes.contains("faster judge"), is_near);
    }
}

#[test]
fn a_list_is_named_only_where_the_answer_has_no_brackets() {
    let causes_of = |answer, printed| {
        causes(&with_tests(&[("2 1\n", answer)], "a", &printing(printed)).report("judge p a"))
            .join(" ")
    };
    assert_eq!(causes_of("1 2\n", "[1, 2]\n"), "prints-a-list");
    assert_eq!(causes_of("1 2\n", "[I@1b6d3586\n"), "prints-a-list");
    assert_eq!(causes_of("[1, 2]\n", "[2, 1]\n"), "");
}

#[test]
fn a_looser_comparison_is_suggested_and_can_be_chosen() {
    for (printed, how) in [("b 2\na 1\n", "any-order"), ("A 1\nB 2\n", "any-case")] {
        let desk = with_tests(&[("1\n", "a 1\nb 2\n")], "a", &printing(printed));
        assert_has(&desk.run("judge p a").out, &["Wrong answer", &format!("--compare {how}")]);
        assert_verdict(&desk.report(&format!("judge p a --compare {how}")), "AC");
    }
    let desk = with_tests(&[("1\n", "a 1\nb 2\n")], "a", &printing("a 2\nb 1\n"));
    assert_verdict(&desk.report("judge p a --compare any-order,any-case"), "WA");
}

#[test]
fn what_a_statement_allows_is_used_and_said() {
    let judged = |promise: &str, printed: &str| {
        let examples =
            format!("{promise}\nInput: n = 1\nOutput: [1,2]\nInput: n = 2\nOutput: [2,1]");
        Desk::with(&[("examples.txt", &examples), ("a", &printing(printed))]).run("judge a")
    };
    assert_has(&judged("Return them in any order.", "[1,2]").ok(), &["compared in any order"]);
    assert_has(&judged("Return any of them.", "[1,2]").ok(), &["Doubtful", "--checker"]);
    judged("Return any of them.", "[3]").fails(2, &["could not be checked", "--checker"]);
    assert_eq!(judged("", "[1,2]").status, Some(1));
}
