//! Folders of test files, and folders of programs.

use serde_json::{Value, json};

use crate::support::*;

const ADD: &str = "#!/bin/sh\nread a b\necho $((a + b))\n";

/// The problem: the sum of an array. The wrong program adds in 32 bits.
const SUM: &str = "#include <stdio.h>
int main(void) { int n; long long v; TOTAL t = 0; scanf(\"%d\", &n); while (n--) scanf(\"%lld\", &v), t += v; printf(\"%lld\", (long long)t); }";
const SUM_GENERATOR: &str = "#include <stdio.h>\n#include <stdlib.h>
int main(int c, char **v) { srand(atoi(v[1])); int n = 20 + rand() % 80; printf(\"%d\\n\", n);
    while (n--) printf(\"%d%c\", 1 + rand() % 1000000000, n ? ' ' : '\\n'); }";
const SUM_VALIDATOR: &str = "#include <stdio.h>
int main(void) { int n; long long v; if (scanf(\"%d\", &n) != 1 || n < 1 || getchar() != '\\n') return 3;
    while (n--) if (scanf(\"%lld\", &v) != 1 || v < 1 || v > 1000000000 || getchar() != (n ? ' ' : '\\n')) return 3;
    return getchar() != EOF; }";

fn sum_folder() -> Desk {
    Desk::with(&[
        ("p/generator.c", SUM_GENERATOR),
        ("p/validator.c", SUM_VALIDATOR),
        ("p/correct.c", &with(SUM, &["TOTAL long long"])),
        ("p/metadata.yaml", "timeLimitMs: 1500\nmemoryLimitMb: 64\n"),
        ("p/testcase_1.txt", "2\n1 2\n"),
        ("p/singlegen_ones.sh", "#!/bin/sh\necho 3; echo 1 1 1"),
        ("wrong.c", &with(SUM, &["TOTAL int"])),
    ])
}

fn names(report: &Value) -> Vec<&str> {
    report["cases"].as_array().unwrap().iter().map(|case| case["name"].as_str().unwrap()).collect()
}

#[test]
fn test_files_are_found_at_any_depth_in_natural_order() {
    let desk = Desk::with(&[("a", ADD)]);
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
        ("a", ADD),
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
        ("a", "#!/bin/sh\necho 0.33333333"),
        ("p/1.in", ""),
        ("p/1.out", "0.3333333333"),
    ]);
    assert_has(&desk.report("judge p a")["notes"].to_string(), &["--tolerance 1e-6"]);
    assert_verdict(&desk.report("judge p a --tolerance 1e-6"), "AC");
    assert_verdict(&desk.report("judge p a --tolerance 1e-12"), "WA");
}

#[test]
fn a_folder_of_programs_is_judged_and_shrunk_and_left_unchanged() {
    needs!("gcc");
    let desk = sum_folder();
    let before = desk.files("p");
    let report = desk.report("judge p p/correct.c");
    assert_verdict(&report, "AC");
    assert_eq!(json!([report["time_limit_ms"], report["memory_limit_mb"]]), json!([1500, 64]));
    assert_eq!((names(&report).len(), names(&report)[1]), (102, "generator.c/1"));
    for line in ["judge p wrong.c", "stress p wrong.c --seed 1000"] {
        let report = desk.report(&format!("{line} --shrink-seconds 100"));
        let values: Vec<u64> =
            failing_input(&report).split_whitespace().map(|n| n.parse().unwrap()).collect();
        assert!(values[0] == 3 && values[1..].iter().sum::<u64>() >= 1 << 31, "{values:?}");
    }
    assert_eq!(desk.run("gen p --seed 7").ok(), desk.run("gen p --case generator.c/7").ok());
    assert!(before == desk.files("p"));
}

#[test]
fn a_search_offers_the_smallest_failure_of_its_first_hundred_seeds_with_any_number_of_jobs() {
    needs!("gcc");
    let desk = sum_folder();
    let judged = desk.report("judge p wrong.c --shrink-seconds 0");
    for jobs in [1, 4] {
        let searched =
            desk.report(&format!("stress p wrong.c --seed 1 --shrink-seconds 0 -j {jobs}"));
        assert_eq!(failing_input(&searched), failing_input(&judged));
    }
}

#[test]
fn without_a_validator_the_smallest_failure_is_offered_unshrunk() {
    needs!("gcc");
    let desk = sum_folder();
    std::fs::remove_file(desk.path("p/validator.c")).unwrap();
    let report = desk.report("judge p wrong.c");
    let generated = (1..=100).map(|seed| desk.run(&format!("gen p --seed {seed}")).ok());
    assert_eq!(failing_input(&report).len(), generated.map(|input| input.len()).min().unwrap());
    assert_has(&report["notes"].to_string(), &["no validator"]);
}

#[test]
fn a_checker_gets_the_input_the_output_and_the_answer_in_that_order() {
    // Any two numbers that add up to the input are right.
    let checker = "#!/bin/sh\nread n < \"$1\"; read a b < \"$2\"\ngrep -q '1 4' \"$3\" || exit 3\n\
        [ -n \"$b\" ] || exit 2\n[ $((a + b)) = $n ] || { echo wrong sum >&2; exit 1; }";
    let desk = Desk::with(&[("p/checker.sh", checker), ("p/1.in", "5\n"), ("p/1.out", "1 4\n")]);
    for (output, verdict) in [("2 3", "AC"), ("2", "WA"), ("2 2", "WA")] {
        desk.write("a", format!("#!/bin/sh\necho {output}"));
        assert_verdict(&desk.report("judge p a"), verdict);
    }
    assert_has(&desk.run("judge p a").out, &["The checker says: wrong sum"]);
}

#[test]
fn testlib_is_looked_for_above_the_folder_and_else_asked_for() {
    needs!("gcc");
    let correct = "#include \"testlib.h\"\nint main(void) { puts(\"3\"); }";
    let desk = Desk::with(&[("a", ADD), ("all/p/1.in", "1 2\n"), ("all/p/correct.c", correct)]);
    desk.run("judge all/p a").fails(2, &["correct.c", "github.com/MikeMirzayanov/testlib"]);
    desk.write("mine/testlib.h", "#include <stdio.h>");
    assert_verdict(&desk.report("judge all/p a --include mine"), "AC");
    desk.write("third_party/testlib/testlib.h", "#include <stdio.h>");
    assert_verdict(&desk.report("judge all/p a"), "AC");
}

#[test]
fn new_writes_a_problem_that_works_and_overwrites_nothing() {
    needs!("python3");
    let desk =
        Desk::with(&[("p/notes.txt", "mine"), ("first.py", "input()\nprint(input().split()[0])")]);
    desk.run("new p --lang ko").ok();
    assert_verdict(&desk.report("stress p p/correct.py --runs 4 --seed 1"), "AC");
    assert_verdict(&desk.report("judge p first.py --input p/sample_1.in"), "WA");
    desk.write("q/correct.py", "mine");
    desk.run("new q").fails(2, &["correct.py", "nothing was written"]);
    assert_eq!(
        (desk.files("q").len(), desk.read("q/correct.py"), desk.read("p/notes.txt")),
        (1, "mine".into(), "mine".into())
    );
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
        let desk = Desk::with(&[("a", ADD), ("p/notes in brief.txt", "")]);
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
    let desk =
        Desk::with(&[("a", ADD), ("p/correct.sh", ADD), ("p/a.in", "1 2"), ("p/a.out", "\x7FELF")]);
    assert_verdict(&desk.report("judge p a"), "AC");
}

#[test]
fn under_a_tolerance_more_decimals_are_not_too_much_output() {
    let desk = Desk::with(&[
        ("a", "#!/bin/sh\nyes 0.500000000000 | head -n 200000"),
        ("p/1.in", ""),
        ("p/1.out", &"0.5\n".repeat(200_000)),
    ]);
    assert_verdict(&desk.report("judge p a --tolerance 1e-6"), "AC");
}

#[test]
fn a_strict_checker_never_sees_trailing_blanks() {
    let checker = "#!/bin/sh\nprintf '1\\n2' | cmp -s - \"$2\" && cmp -s \"$2\" \"$3\"";
    let desk = Desk::with(&[
        ("p/checker.sh", checker),
        ("p/1.in", "1"),
        ("p/1.out", "1 \n2\n"),
        ("a", "#!/bin/sh\nprintf '1\\r\\n2 \\n\\n'"),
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
        let desk = Desk::with(&[("a", ADD)]);
        [(input, "1 2"), (answer, "3"), (lone, "2 2")]
            .iter()
            .for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
        desk.run("judge p a").fails(2, &[&format!("p/{lone} has no answer")]);
    }
    let desk =
        Desk::with(&[("a", ADD), ("p/a_in.txt", "1 2"), ("p/a_out.txt", "3"), ("p/b_in.txt", "")]);
    assert_has(&desk.report("judge p a")["notes"].to_string(), &["b_in.txt"]);
}
