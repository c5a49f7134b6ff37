//! Folders of test files, and folders of programs.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, json};

use crate::testing::*;

fn adder() -> String {
    program(|call| prints(call.numbers().iter().sum::<i64>()))
}

/// From 20 to 99 values of up to a billion.
fn array(seed: u64) -> String {
    let draw = |place: u64| (seed * 100 + place).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 20;
    let values = Vec::from_iter(
        (0..20 + draw(99) % 80).map(|at| (1 + draw(at) % 1_000_000_000).to_string()),
    );
    format!("{}\n{}\n", values.len(), values.join(" "))
}

/// The problem: the sum of an array. The wrong program adds in 32 bits.
fn sum_folder() -> Desk {
    let sum = |call: &Call| call.numbers()[1..].iter().sum::<i64>();
    Desk::with(&[
        ("p/generator.sh", &program(|call| prints(array(call.seed())))),
        ("p/correct.sh", &program(move |call| prints(sum(call)))),
        ("p/testcase_1.txt", "2\n1 2\n"),
        ("wrong", &program(move |call| prints(sum(call) as i32))),
    ])
}

fn names(report: &Value) -> Vec<&str> {
    report["cases"].as_array().unwrap().iter().map(|case| case["name"].as_str().unwrap()).collect()
}

#[test]
fn test_files_are_found_at_any_depth_in_natural_order() {
    let desk = Desk::with(&[("a", &adder())]);
    for (input, answer) in [
        ("10.in", "10.out"),
        ("2.in", "2.ans"),
        ("깊은/곳/x.in", "깊은/곳/x.out"),
        ("coci/v.in.10", "coci/v.out.10"),
        ("coci/v.in.9", "coci/v.out.9"),
    ] {
        desk.write(&format!("p/{input}"), "1 2\n");
        desk.write(&format!("p/{answer}"), "3\n");
    }
    let report = desk.report("judge p a");
    assert_eq!(names(&report), ["2", "10", "coci/v.in.9", "coci/v.in.10", "깊은/곳/x"]);
    assert_eq!(report["score"], 100);
    desk.write("p/10.out", "4\n");
    let report = desk.report("judge p a");
    assert_eq!(json!([report["verdict"], report["first_failure"]["name"]]), json!(["WA", "10"]));
    assert_has(&report["notes"].to_string(), &["no reference"]);
}

#[test]
fn how_a_test_file_was_saved_changes_no_verdict() {
    let desk = Desk::with(&[
        ("a", &adder()),
        ("p/1.in", "\u{FEFF}1 2\r\n"),
        ("p/1.out", "\u{FEFF}3\r\n"),
        ("p/3.in", "1 2"),
        ("p/3.out", "3"),
    ]);
    desk.write("p/2.in", utf16("1 2\r\n"));
    desk.write("p/2.out", utf16("3\r\n"));
    assert_verdict(&desk.report("judge p a"), "AC");
}

#[test]
fn a_tolerance_is_suggested_and_then_accepts() {
    let desk = Desk::with(&[
        ("a", &printing("0.33333333\n")),
        ("p/1.in", ""),
        ("p/1.out", "0.3333333333"),
    ]);
    assert_has(&desk.report("judge p a")["notes"].to_string(), &["--tolerance 1e-6"]);
    assert_verdict(&desk.report("judge p a --tolerance 1e-6"), "AC");
    assert_verdict(&desk.report("judge p a --tolerance 1e-12"), "WA");
}

#[test]
fn a_search_offers_the_smallest_failure_of_its_first_hundred_seeds_with_any_number_of_jobs() {
    let desk = sum_folder();
    let judged = desk.report("judge p wrong --shrink-seconds 0");
    for jobs in [1, 4] {
        let searched =
            desk.report(&format!("stress p wrong --seed 1 --shrink-seconds 0 -j {jobs}"));
        assert_eq!(failing_input(&searched), failing_input(&judged));
    }
}

#[test]
fn without_a_validator_the_smallest_failure_is_offered_unshrunk() {
    let desk = sum_folder();
    let report = desk.report("judge p wrong");
    let generated = (1..=100).map(array);
    assert_eq!(failing_input(&report).len(), generated.map(|input| input.len()).min().unwrap());
    assert_has(&report["notes"].to_string(), &["no validator"]);
}

#[test]
fn other_usual_names_for_test_files_are_paired() {
    for (input, answer) in [
        ("input1.txt", "output1.txt"),
        ("in1.txt", "out1.txt"),
        ("in1.txt", "ans1.txt"),
        ("입력1.txt", "정답1.txt"),
        ("Input/input00.txt", "Output/output00.txt"),
        ("in/1.in", "out/1.out"),
        ("1.IN", "1.SOL"),
        ("01", "01.a"),
        ("testcase_2.dat", "testcase_2.dat.out"),
    ] {
        let desk = Desk::with(&[("a", &adder()), ("p/notes in brief.txt", "")]);
        desk.write(&format!("p/{input}"), "1 2");
        desk.write(&format!("p/{answer}"), "3");
        let report = desk.report("judge p a");
        assert_eq!(
            json!([report["verdict"], names(&report).len(), report["notes"]]),
            json!(["AC", 1, []]),
            "{input}"
        );
    }
}

#[test]
fn a_compiled_a_out_is_no_answer() {
    let desk = Desk::with(&[
        ("a", &adder()),
        ("p/correct.sh", &adder()),
        ("p/a.in", "1 2"),
        ("p/a.out", "\x7FELF"),
    ]);
    assert_verdict(&desk.report("judge p a"), "AC");
}

#[test]
fn under_a_tolerance_more_decimals_are_not_too_much_output() {
    let desk = Desk::with(&[
        ("a", &printing(&"0.500000000000\n".repeat(200_000))),
        ("p/1.in", ""),
        ("p/1.out", &"0.5\n".repeat(200_000)),
    ]);
    assert_verdict(&desk.report("judge p a --tolerance 1e-6"), "AC");
}

#[test]
fn a_strict_checker_never_sees_trailing_blanks() {
    let checker = &program(|call| exits(([call.file(1), call.file(2)] != ["1\n2"; 2]).into()));
    let desk = Desk::with(&[
        ("p/checker.sh", checker),
        ("p/1.in", "1"),
        ("p/1.out", "1 \n2\n"),
        ("a", &printing("1\r\n2 \n\n")),
    ]);
    assert_verdict(&desk.report("judge p a"), "AC");
}

#[test]
fn no_input_is_dropped_in_silence() {
    for [input, answer, lone] in [
        ["in1.txt", "out1.txt", "in2.txt"],
        ["01", "01.a", "02"],
        ["input/9", "output/9", "input/10"],
    ] {
        let desk = Desk::with(&[("a", &adder())]);
        [(input, "1 2"), (answer, "3"), (lone, "2 2")]
            .iter()
            .for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
        desk.run("judge p a").fails(2, &[&format!("p/{lone} has no answer")]);
    }
    let desk = Desk::with(&[
        ("a", &adder()),
        ("p/a_in.txt", "1 2"),
        ("p/a_out.txt", "3"),
        ("p/b_in.txt", ""),
    ]);
    assert_has(&desk.report("judge p a")["notes"].to_string(), &["b_in.txt"]);
}

#[test]
fn a_second_judge_runs_no_helper_until_something_that_it_could_read_changes() {
    let (desk, count) =
        (Desk::with(&[("p/a", ECHO), ("p/offset", "0")]), Arc::new(AtomicUsize::new(0)));
    for name in ["generator", "validator", "correct"] {
        let (count, offset) = (count.clone(), desk.path("p/offset"));
        let helper = program(move |call| {
            count.fetch_add(1, Relaxed);
            let offset: u64 = std::fs::read_to_string(&offset).unwrap().parse().unwrap();
            if name == "generator" { prints(call.seed() + offset) } else { prints(call.input) }
        });
        desk.write(&format!("p/{name}.sh"), helper);
    }
    let runs = || {
        assert_verdict(&desk.report("judge p p/a"), "AC");
        count.swap(0, Relaxed)
    };
    let first = runs();
    assert!(first >= 300 && runs() == 0);
    desk.write("p/a", replacing("x", ""));
    assert_eq!(runs(), 0);
    desk.write("p/offset", "5");
    assert!(runs() >= 300 && runs() == 0);
}
