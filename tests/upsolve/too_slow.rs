//! The line where a slow program's time goes.

use serde_json::Value;

use crate::support::*;

/// Each source spins for ever on line 3.
fn names_the_line(name: &str, source: &str) -> Value {
    let report = with_tests(&[("1\n", "1\n")], name, source)
        .report(&format!("judge p {name} --time-limit 1"));
    assert_eq!(lines(&report), [("too-slow", Some(3))]);
    assert!(report["diagnosis"][0]["growth"].is_null());
    report
}

#[test]
fn in_python() {
    needs!("python3");
    let source = "n = int(input())\ndef spin():\n    while n: sum(range(999))\nspin()";
    assert_has(&names_the_line("a.py", source)["notes"].to_string(), &["never ends"]);
}

#[test]
fn in_cpp_past_the_librarys_own_lines() {
    needs!("g++", "addr2line");
    let source = "#include <set>\nint main() { std::set<int> s;\n\
                  for (unsigned i = 0; s.size() < 2000; i++) { s.insert(i % 999); s.erase(i % 997); }\n}";
    names_the_line("a.cpp", source);
}

#[test]
fn a_long_set_up_is_not_blamed_for_what_follows_it() {
    needs!("python3");
    let source =
        "import time\nwhile time.process_time() < 2: sum(range(999))\nwhile True: sum(range(999))";
    let report =
        with_tests(&[("1\n", "1\n")], "a.py", source).report("judge p a.py --time-limit 4");
    assert_eq!(lines(&report), [("too-slow", Some(3))]);
}

#[test]
fn in_java() {
    needs!("javac");
    let source = "public class Main { static volatile long n;\npublic static void main(String[] a) {\n\
                  while (n >= 0) n++;\n} }";
    names_the_line("a.java", source);
}

#[test]
fn time_that_goes_into_reading_names_the_faster_call() {
    needs!("python3");
    let source =
        "import sys\nwhile True:\n    for _ in range(100000): input()\n    sys.stdin.seek(0)";
    let desk = with_tests(&[(&"1\n".repeat(100_000), "1\n")], "a.py", source);
    let report = desk.report("judge p a.py --time-limit 1");
    assert_eq!(lines(&report), [("too-slow", Some(3))]);
    assert_has(&report["diagnosis"].to_string(), &["reading", "sys.stdin.readline"]);
}
