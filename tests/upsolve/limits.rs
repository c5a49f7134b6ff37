//! Programs that misbehave, and the verdicts that they must get.

use serde_json::Value;

use crate::support::*;

const HEADERS: &str =
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n";

/// Judges on one input a C program that runs `body` and then prints the right answer.
fn judge(functions: &str, body: &str) -> Value {
    let source = format!("{HEADERS}{functions}\nint main(void) {{ {body}; puts(\"4\"); }}");
    Desk::with(&[("a.c", &source), ("in", BOMB_INPUT)]).report("judge 9517 a.c --input in")
}

fn figure(report: &Value, key: &str) -> u64 {
    report["cases"][0][key].as_u64().unwrap()
}

#[test]
fn spinning_and_sleeping_run_out_of_time_and_end_the_judging() {
    needs!("gcc");
    for body in ["for (volatile int i = 0;;) i++", "pause()"] {
        let desk = Desk::with(&[("a.c", &format!("{HEADERS}int main(void) {{ {body}; }}"))]);
        let report = desk.report("judge 9517 a.c --time-limit 0.1");
        assert_verdict(&report, "TLE");
        assert_eq!(report["cases"].as_array().unwrap().len(), 1);
        assert_eq!(report["score"], 0);
    }
}

#[test]
fn time_is_cpu_time_and_that_of_children_counts() {
    needs!("gcc");
    let report = judge("", "usleep(1200000)");
    assert_verdict(&report, "AC");
    assert!(figure(&report, "wall_ms") >= 1200 && figure(&report, "cpu_ms") < 200);
    let burn = "#include <time.h>\n#include <sys/wait.h>";
    assert_verdict(
        &judge(burn, "if (!fork()) { while (clock() < 1200000); _exit(0); } wait(0)"),
        "TLE",
    );
}

#[test]
fn memory_is_what_is_resident() {
    needs!("gcc");
    let touch = |bytes| {
        format!(
            "volatile char *p = malloc(400 << 20); for (long i = 0; i < {bytes}; i += 4096) p[i] = 1"
        )
    };
    assert_verdict(&judge("", &touch(400 << 20)), "MLE");
    assert_verdict(&judge("", &touch(1)), "AC");
    assert_verdict(&judge("volatile char table[400 << 20];", "table[5] = 1"), "AC");
    let report = judge("", &touch(100 << 20));
    assert!((100 << 10..105 << 10).contains(&figure(&report, "memory_kib")), "{report}");
}

#[test]
fn a_runaway_allocation_is_stopped_near_the_limit() {
    needs!("gcc");
    let report = judge("char *volatile p;", "for (;;) memset(p = malloc(1 << 20), 1, 1 << 20)");
    assert_verdict(&report, "MLE");
    assert!(figure(&report, "memory_kib") < 1 << 20);
}

#[test]
fn the_judges_own_memory_is_not_charged_to_the_program() {
    needs!("gcc");
    // The judge holds this whole input, of which the program reads nothing.
    let desk = Desk::with(&[
        ("a.c", "#include <stdio.h>\nint main(void) { puts(\"4\"); }"),
        ("p/1.out", "4"),
    ]);
    desk.write("p/1.in", vec![b'7'; 200 << 20]);
    let report = desk.report("judge p a.c");
    assert_verdict(&report, "AC");
    assert!(figure(&report, "memory_kib") < 4 << 10, "{report}");
}

#[test]
fn endless_output_is_cut_off() {
    needs!("gcc");
    let report = judge("", "for (;;) puts(\"4\")");
    assert_verdict(&report, "OLE");
    assert!(report["counterexample"]["actual"].as_str().unwrap().len() <= 64 << 10);
}

#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    needs!("gcc");
    let down = "int down(int n) { volatile char pad[200]; pad[0] = 1; return n ? down(n - 1) + pad[0] : 0; }";
    assert_verdict(&judge(down, "if (down(300000) != 300000) return 1"), "AC");
}

#[test]
fn a_crash_is_put_in_plain_words() {
    needs!("gcc");
    for (body, words) in [
        ("*(volatile int *)0 = 0", "segmentation fault"),
        ("abort()", "aborted"),
        ("puts(\"4\"); return 3", "status 3"),
    ] {
        let report = judge("", body);
        assert_verdict(&report, "RE");
        assert_has(report["counterexample"]["ending"].as_str().unwrap(), &[words]);
    }
}

#[test]
fn a_traceback_names_the_learners_own_file() {
    needs!("python3");
    let desk = Desk::with(&[("내 풀이.py", "k = 1\nprint([][k])\n"), ("in", BOMB_INPUT)]);
    let ran = desk.run("judge 9517 '내 풀이.py' --input in");
    assert_has(&ran.out, &["Runtime error", "\"내 풀이.py\", line 2", "IndexError"]);
}

#[test]
fn noise_on_either_stream_changes_nothing_but_the_verdict() {
    needs!("gcc");
    let flood = "static char b[1 << 20]; memset(b, 27, sizeof b); for (int i = 0; i < 50; i++) fwrite(b, 1, sizeof b, stderr)";
    assert_verdict(&judge("", flood), "AC");
    assert_verdict(&judge("", &format!("{flood}; return 1")), "RE");
    assert_verdict(&judge("", "printf(\"\\xff\\xfe\")"), "WA");
    assert_verdict(&judge("", "close(0); close(2)"), "AC");
}

#[test]
fn options_replace_the_limits() {
    needs!("gcc");
    let source = "#include <stdio.h>\nvolatile char t[40 << 20];\nint main(void) { for (int i = 0; i < sizeof t; i += 999) t[i] = 1; printf(\"4%3000000s\", \"\"); }";
    let desk = Desk::with(&[("a.c", source), ("in", BOMB_INPUT)]);
    for (options, verdict) in
        [("", "OLE"), ("--output-limit 4", "AC"), ("--memory-limit 20 --output-limit 4", "MLE")]
    {
        assert_verdict(&desk.report(&format!("judge 9517 a.c --input in {options}")), verdict);
    }
}
