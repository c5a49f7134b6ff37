//! `upsolve hint`

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

/// Counts the values that are at least `k`. The slip is `>`, on line 5.
const COUNTING: [(&str, &str, &str); 4] = [
    (
        "python3",
        "a.py",
        "k, *values = map(int, input().split())\ncount = 0\n# value > k\nfor value in values:\n    \
         if value > k:\n        count += 1\nprint(count)\n",
    ),
    (
        "gcc",
        "a.c",
        "#include <stdio.h>\nint main(void) {\n  int k, value, count = 0; scanf(\"%d\", &k);\n  \
         while (scanf(\"%d\", &value) == 1)\n    if (value > k)\n      count++;\n  \
         printf(\"%d\\n\", count);\n}\n",
    ),
    (
        "g++",
        "a.cpp",
        "#include <iostream>\r\nint main() {\r\n  int k, count = 0; std::cin >> k;\r\n  \
         auto counts = [&](int value) {\r\n    return value > k;\r\n  };\r\n  \
         for (int value; std::cin >> value;) count += counts(value);\r\n  std::cout << count;\r\n}\r\n",
    ),
    (
        "javac",
        "a.java",
        "public class Main { public static void main(String[] args) throws Exception {\n\
         byte[] in = System.in.readAllBytes(); int count = 0;\n\
         for (int at = 2; at < in.length; at += 2) {\n\n  if (in[at] > in[0])\n    count++;\n}\n\
         System.out.println(count); } }\n",
    ),
];

/// One-digit values: `k`, and up to eight more.
fn counting(name: &str, source: &str) -> Desk {
    Desk::with(&[
        (name, source),
        (
            "p/generator.sh",
            "#!/bin/sh\nawk -v seed=$1 'BEGIN { srand(seed); for (n = 1 + rand() * 8; n >= 1; n--) \
             printf \"%d \", rand() * 10; printf \"%d\\n\", rand() * 10 }'",
        ),
        (
            "p/correct.sh",
            "#!/bin/sh\nawk '{ for (i = 2; i <= NF; i++) n += $i >= $1; print n + 0 }'",
        ),
    ])
}

fn hint(desk: &Desk, rest: &str) -> Value {
    desk.report(&format!("hint p {rest} --seconds 600"))
}

/// The source with the hint's edits made.
fn mended(source: &str, hint: &Value) -> String {
    let mut lines: Vec<_> = source.lines().collect();
    for edit in hint["edits"].as_array().unwrap() {
        let line = &mut lines[edit["line"].as_u64().unwrap() as usize - 1];
        assert_eq!(*line, edit["before"]);
        *line = edit["after"].as_str().unwrap();
    }
    lines.join("\n")
}

fn finds_the_slip((tool, name, source): (&str, &str, &str)) {
    needs!(tool);
    let desk = counting(name, source);
    let before = desk.files("");
    let hint = hint(&desk, name);
    assert_eq!(desk.files(""), before);
    assert_eq!((&hint["verdict"], &hint["edits"][0]["line"]), (&json!("WA"), &json!(5)), "{hint}");
    assert!(hint["fresh_inputs"].as_u64() >= Some(200), "{hint}");
    assert!(hint["tests_passed"].as_u64() > hint["fresh_inputs"].as_u64(), "{hint}");
    assert!(hint["tried"].as_u64() > Some(10), "{hint}");
    desk.write(name, mended(source, &hint));
    assert_verdict(&desk.report(&format!("stress p {name} --runs 30")), "AC");
}

#[test]
fn a_slip_in_python() {
    finds_the_slip(COUNTING[0]);
}

#[test]
fn a_slip_in_c() {
    finds_the_slip(COUNTING[1]);
}

#[test]
fn a_slip_in_a_cpp_lambda_with_crlf() {
    finds_the_slip(COUNTING[2]);
}

#[test]
fn a_slip_in_java() {
    finds_the_slip(COUNTING[3]);
}

#[test]
fn judge_suggests_it_and_the_change_is_shown_only_on_request() {
    needs!("python3");
    let source = "n = int(input())\nprint(n + 2)\n";
    let desk = with_tests(&[("1\n", "2\n"), ("7\n", "8\n")], "a.py", source);
    assert_has(&desk.run("judge p a.py").out, &["upsolve hint p a.py"]);
    let said = desk.run("hint p a.py").out;
    assert_has(&said, &["line 2 makes all 2 tests pass", "evidence is thin", "--show"]);
    assert!(!said.contains("n + 1") && !said.contains("correct"), "{said}");
    let shown = desk.run("hint p a.py --show --lang ko").out;
    assert_has(&shown, &["- 2 | print(n + 2) + 2 | print(n + 1)", "근거가 약합니다"]);
}

#[test]
fn two_slips_are_mended_one_after_the_other() {
    needs!("python3");
    let source = "n = int(input())\nif n < 0:\n    print('Minus')\nelse:\n    print(n * 3)\n";
    let tests = [("-1\n", "MINUS\n"), ("-7\n", "MINUS\n"), ("5\n", "10\n"), ("9\n", "18\n")];
    let hint = hint(&with_tests(&tests, "a.py", source), "a.py");
    assert_eq!(mended(source, &hint) + "\n", source.replace("Minus", "MINUS").replace('3', "2"));
}

#[test]
fn an_edit_that_only_fresh_inputs_refute_is_not_reported() {
    needs!("python3");
    // The suite's seeds are small. On them `n + 1` is right, and on larger ones no small edit is.
    let desk = Desk::with(&[
        ("p/generator.sh", "#!/bin/sh\necho $1"),
        ("p/correct.sh", "#!/bin/sh\nread n; [ $n -gt 99999 ] && echo large || echo $((n + 1))"),
        ("a.py", "print(int(input()) + 2)\n"),
    ]);
    let hint = hint(&desk, "a.py");
    assert_eq!((&hint["edits"], &hint["tests_passed"]), (&json!([]), &json!(0)));
}

#[test]
fn a_search_that_finds_nothing_counts_its_edits_and_gives_the_next_step() {
    needs!("python3");
    let desk = with_tests(&[("1\n", "far\n")], "a.py", "print(int(input()) + 2)\n");
    let tried = hint(&desk, "a.py")["tried"].take();
    let said = desk.run("hint p a.py").out;
    assert_has(&said, &[&format!("Tried {tried} small edits"), "upsolve trace p a.py"]);
}

#[test]
fn an_edit_that_leaves_the_program_too_slow_is_reported_as_that() {
    needs!("gcc");
    let source = "#include <stdio.h>\nint main(void) { volatile long long n, rounds = 0;\n\
                  scanf(\"%lld\", &n);\nwhile (rounds * rounds != n) rounds++;\n\
                  printf(\"%lld\", rounds + 1); }";
    // The last test is too long to sift with, and has no root.
    let endless = format!("2{}\n", " ".repeat(20_000));
    let desk = with_tests(&[("4\n", "2\n"), ("81\n", "9\n"), (&endless, "1\n")], "a.c", source);
    let hint = hint(&desk, "a.c --time-limit 0.2");
    assert_eq!((&hint["still_too_slow"], &hint["tests_passed"]), (&json!(true), &json!(2)));
}

#[test]
fn an_edit_that_no_run_can_choose_gets_a_build_and_only_the_confirmed_one_is_cached() {
    needs!("gcc");
    let source = "#include <stdio.h>\n#define BASE 11\nint main(void) { int n; scanf(\"%d\", &n);\n\
                  printf(\"%d\", n % BASE + n / BASE % BASE); }";
    let desk = with_tests(&[("25\n", "7\n"), ("108\n", "8\n"), ("947\n", "11\n")], "a.c", source);
    let cache = desk.path("cache");
    let hint = Ran::of(desk.command("hint p a.c --json").env("XDG_CACHE_HOME", &cache)).report();
    assert_eq!(hint["edits"][0]["after"], "#define BASE 10");
    let sources = desk.files("cache").into_iter().filter(|(name, _)| name.ends_with(".c"));
    let sources = BTreeSet::from_iter(sources.map(|(_, text)| String::from_utf8(text).unwrap()));
    let kept =
        sources.iter().filter_map(|text| text.lines().find(|it| it.starts_with("#define BASE")));
    assert_eq!(BTreeSet::from_iter(kept), BTreeSet::from(["#define BASE 10", "#define BASE 11"]));
}

#[test]
fn what_gets_no_hint_is_told_why() {
    needs!("python3");
    let desk = with_tests(&[("1\n", "2\n")], "a.py", "import os\nos.system('')\nprint(1)");
    let report = hint(&desk, "a.py");
    assert_eq!((&report["tried"], &report["edits"]), (&json!(0), &json!([])));
    assert_has(&report["notes"].to_string(), &["`system` on line 2"]);
    desk.write("a.py", "print(1)");
    assert_has(&desk.run("hint p a.py --seconds 0").out, &["before the search had finished"]);
    desk.write("a.py", "print(2)");
    assert_has(&desk.run("hint p a.py").ok(), &["No test fails"]);
    desk.write("a.py", "print(");
    assert_verdict(&hint(&desk, "a.py"), "CE");
    desk.write("a", ECHO);
    desk.run("hint p a").fails(2, &["Python, C, C++ and Java"]);
}

/// `index + 1` passes the tests, but reads past the source's three bytes.
fn assert_bad_index_is_refused(tests: &[(&str, &str)]) {
    // What `calloc` gives is followed by zeros.
    let source = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int index; scanf(\"%d\", &index);\n\
                  char *text = calloc(3, 1); for (int i = 3; i--;) text[i] = 'a' + i;\n\
                  printf(\"%d\", text[index]); }";
    let desk = with_tests(tests, "a.c", source);
    let refused = hint(&desk, "a.c");
    assert!(refused["tried"].as_u64() > Some(0), "{refused}");
    assert!(!refused["edits"].to_string().contains("index + 1"), "{refused}");
    desk.write("a.c", source.replace("[index]", "[index + 1]"));
    assert_verdict(&desk.report("judge p a.c"), "AC");
    // With room for it the same edit is reported, so only the bad index kept it out.
    desk.write("a.c", source.replace("calloc(3", "calloc(4"));
    assert_has(&hint(&desk, "a.c")["edits"].to_string(), &["index + 1"]);
}

#[test]
fn an_edit_that_passes_only_by_reading_past_an_array_is_not_reported() {
    needs!("gcc");
    assert_bad_index_is_refused(&[("2\n", "0\n"), ("00\n", "98\n"), ("01\n", "99\n")]);
}

#[test]
fn a_bad_index_is_looked_for_on_more_than_the_counterexample() {
    needs!("gcc");
    assert_bad_index_is_refused(&[("0\n", "98\n"), ("1\n", "99\n"), ("02\n", "0\n")]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_edited_program_writes_outside_its_folder() {
    needs!("python3");
    let desk = with_tests(&[("1\n", "7\n")], "kept.txt", "mine");
    let [log, kept] = ["log.txt", "kept.txt"].map(|name| desk.path(name));
    // No list of names would see this call.
    let write = "getattr(__builtins__, 'op' + 'en')(log, chr(119))";
    desk.write(
        "a.py",
        format!(
            "log, kept = {log:?}, {kept:?}\ntry: {write}\nexcept OSError: pass\nprint(input())"
        ),
    );
    let ran = desk.run("hint p a.py --json");
    assert!(
        serde_json::from_str::<Value>(&ran.out).unwrap()["tried"].as_u64() > Some(5),
        "{ran:?}"
    );
    assert_eq!(desk.read("kept.txt"), "mine");
}
