//! Causes that are found by running another build, or other inputs.

use crate::support::*;

/// `body` starts on line 5, after `n` has been read.
fn c_program(header: &str, body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <{header}>\nint main(void) {{\nint n; scanf(\"%d\", &n);\n{body}\n}}"
    )
}

#[test]
fn a_checked_build_names_the_users_own_line() {
    needs!("g++");
    for (name, header, body, cause) in [
        ("a.c", "stdlib.h", "\nprintf(\"%d\", n * 1000000000);", Some("integer-overflow")),
        ("a.c", "stdlib.h", "static int a[5];\nprintf(\"%d\", 1 + !a[n]);", Some("out-of-bounds")),
        (
            "a.c",
            "stdlib.h",
            "int *a = calloc(n, 4);\nprintf(\"%d\", 1 + !a[n]);",
            Some("out-of-bounds"),
        ),
        ("a.c", "stdlib.h", "\nprintf(\"%d\", 7 / (n - 5));", Some("division-by-zero")),
        ("a.c", "stdlib.h", "int sum;\nprintf(\"%d\", sum % 1000 + n);", Some("uninitialised")),
        (
            "a.cpp",
            "vector",
            "std::vector<int> a(n);\nprintf(\"%d\", 1 + !a[n]);",
            Some("out-of-bounds"),
        ),
        ("a.c", "stdlib.h", "\nprintf(\"%d\", n);", None),
    ] {
        let desk = with_tests(&[("5\n", "5000000000\n")], name, &c_program(header, body));
        let report = desk.report(&format!("judge p {name}"));
        assert_eq!(lines(&report), Vec::from_iter(cause.map(|id| (id, Some(6)))), "{body}");
    }
}

#[test]
fn rust_is_run_again_with_overflow_checks() {
    needs!("rustc");
    let source =
        "fn main() {\nlet n = std::hint::black_box(5i32);\nprintln!(\"{}\", n * 1000000000);\n}";
    let report = with_tests(&[("5\n", "5000000000\n")], "a.rs", source).report("judge p a.rs");
    assert_eq!(lines(&report), [("integer-overflow", Some(3))]);
}

#[test]
fn one_input_gets_only_the_known_mistakes_that_bear_on_it() {
    needs!("python3");
    let desk = Desk::with(&[
        ("a.py", include_str!("../../examples/birthday-bomb/learner.py")),
        ("in", BOMB_INPUT),
    ]);
    let report = desk.report("judge 9517 a.py --input in");
    let said = report["diagnosis"].to_string();
    assert_has(&said, &["replays the first answer", "during which it explodes", "extra-output"]);
    assert!(!said.contains("wraps past"), "{said}");
}

#[test]
fn an_accepted_program_is_warned_of_a_bad_index() {
    needs!("gcc");
    let warnings = |size: u32| {
        let body = format!("static int a[{size}];\nvolatile int b = a[n]; puts(\"1\");");
        let desk = with_tests(&[("5\n", "1\n")], "a.c", &c_program("stdlib.h", &body));
        desk.run("judge p a.c").ok()
    };
    assert_has(&warnings(5), &["Accepted", "index 5", "line 6"]);
    assert!(!warnings(6).contains("line 6"));
}

#[test]
fn a_python_exception_comes_with_the_values_on_its_line() {
    needs!("python3");
    let source = "def at(items, i):\n    return items[i]\nprint(at([7] * 3, int(input())))";
    let report = with_tests(&[("5\n", "7\n")], "a.py", source).report("judge p a.py");
    assert_eq!(lines(&report), [("uncaught-exception", Some(2))]);
    assert_has(&report["diagnosis"].to_string(), &["i = 5", "len(items) = 3"]);
}
