//! Where blanks are part of the answer.

use crate::testing::*;

#[test]
fn a_folder_of_programs_compares_as_the_collection_does() {
    let desk = Desk::with(&[("p/correct.sh", &printing("1 2\n3\n")), ("p/1.in", "1")]);
    for (output, verdict) in [
        ("1 2 \t\r\n3 \n\n", "AC"),
        ("1\n2 3", "AC"),
        ("1  2\n3", "WA"),
        ("1 2\n\n3", "WA"),
        (" 1 2\n3", "WA"),
        ("1\t2\n3", "WA"),
        ("\n1 2\n3", "WA"),
    ] {
        desk.write("a", printing(output));
        let report = desk.report("judge p a");
        assert_verdict(&report, verdict);
        assert_eq!(causes(&report), Vec::from_iter((verdict == "WA").then_some("layout")));
        assert_verdict(&desk.report("judge p a --compare tokens"), "AC");
    }
}

#[test]
fn in_test_files_blanks_count_only_where_the_answer_is_a_picture() {
    let desk = with_tests(&[("2", " *\n**\n")], "a", &printing("*\n**\n"));
    assert_eq!(causes(&desk.report("judge p a")), ["layout"]);
    assert_has(&desk.run("judge p a").out, &["1 ·* * ←"]);
    assert_verdict(&desk.report("judge p a --compare tokens"), "AC");
    let desk = with_tests(&[("2", "1 2  \n")], "a", &printing(" 1   2"));
    assert_verdict(&desk.report("judge p a"), "AC");
    assert_verdict(&desk.report("judge p a --compare layout"), "WA");
}

#[test]
fn a_built_in_problem_keeps_its_rule_unless_told_otherwise() {
    let desk = Desk::with(&[("a", &printing(" 4")), ("in", BOMB_INPUT)]);
    assert_verdict(&desk.report("judge 9517 a --input in"), "AC");
    assert_verdict(&desk.report("judge 9517 a --input in --compare layout"), "WA");
}

#[test]
fn a_lone_blank_line_is_line_one() {
    let desk = with_tests(&[("1", "3\n")], "a", &printing("\n"));
    assert_has(&desk.run("judge p a").out, &["your output 1 3 (nothing) ←"]);
}
