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
    assert_eq!((names(&report).len(), names(&report)[1]), (162, "generator.c/1"));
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
fn compare_says_whether_blanks_count() {
    let desk = with_tests(&[(" 1   2", "1 2")], "a", ECHO);
    assert_verdict(&desk.report("judge p a --compare tokens"), "AC");
    assert_verdict(&desk.report("judge p a --compare layout"), "WA");
}

#[test]
fn a_reference_that_fills_a_char_array_reads_all_of_it() {
    needs!("g++", "python3");
    let reference = "#include <iostream>\nchar rows[2][3];\nint main() { std::cin >> rows[0]; std::cout << rows[0][2]; }";
    let desk = Desk::with(&[
        ("p/correct.cpp", reference),
        ("p/1.in", "abc\n"),
        ("a.py", "print(input()[2])"),
    ]);
    assert_verdict(&desk.report("judge ./p a.py --no-guess"), "AC");
}
