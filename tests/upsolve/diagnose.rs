//! Programs with known mistakes, written apart from the models that have to recognise them.

use serde_json::Value;

use crate::support::*;

/// Also checks that the counterexample is one: valid, and answered as the report says.
#[track_caller]
fn judged(problem: &str, fixture: &str, macros: &[&str], expected_causes: &[&str]) -> Value {
    let desk = Desk::with(&[("a.c", &with(fixture, macros))]);
    let report = desk.report(&format!("judge {problem} a.c --time-limit 20 --shrink-seconds 100"));
    assert_eq!(causes(&report), expected_causes, "{macros:?}");
    let (input, example) = (failing_input(&report), &report["counterexample"]);
    desk.feed(&format!("validate {problem}"), input).ok();
    assert_eq!(desk.feed(&format!("solve {problem}"), input).ok(), example["expected"]);
    assert_ne!(example["actual"], example["expected"]);
    assert_ne!(example["explanation"]["contested"], true);
    report
}

#[test]
fn a_mistake_that_only_a_million_queries_show_is_scored_and_shown_in_one() {
    needs!("gcc");
    let report = judged("31541", STONES, &["ONE_IN_A_MILLION"], &[]);
    assert_eq!(report["score"], 195);
    assert!(failing_input(&report).starts_with("1\n"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux counts write calls")]
fn flushing_every_line_is_pointed_out_whether_or_not_this_machine_keeps_up() {
    needs!("gcc");
    let desk = Desk::with(&[("a.c", &with(STONES, &["FLUSH"]))]);
    desk.write("in", desk.run("gen 31541 --case subtask3/every-n").ok());
    let report = desk.report("judge 31541 a.c --input in --time-limit 60");
    assert_has(&report["notes"].to_string(), &["flushes its output on every line"]);
}

#[test]
fn the_learners_program_is_mended_one_fault_at_a_time() {
    needs!("python3");
    let mut source = include_str!("../../examples/birthday-bomb/learner.py").to_owned();
    let mut left =
        vec!["replays-first-answer", "passes-on-explosion", "wraps-once", "extra-output"];
    let desk = Desk::new();
    for (fault, old, new) in [
        ("extra-output", "print(turn)\n", ""),
        ("replays-first-answer", "while elapsed", "if elapsed"),
        ("passes-on-explosion", "z == \"T\"", "z == \"T\" and elapsed < 210"),
        ("wraps-once", "if holder > 8", "while holder > 8"),
    ] {
        desk.write("my.py", &source);
        assert_eq!(causes(&desk.report("judge 9517 my.py --shrink-seconds 100")), left);
        source = source.replace(old, new);
        left.retain(|other| *other != fault);
    }
    desk.write("my.py", &source);
    assert_verdict(&desk.report("judge 9517 my.py"), "AC");
}
