//! Python's messages, as it prints them, put in plain words.

use crate::testing::*;

/// `step` is `compile` or `run`, whichever fails with this last line.
fn failing_in(step: &str, source: &'static str, last_line: &'static str) -> serde_json::Value {
    let heading = if step == "run" { "Traceback (most recent call last):\n" } else { "" };
    let python = program(move |call| {
        // `py_compile` gives a fault of indentation in one line.
        if last_line.starts_with("Sorry: ") {
            return exits(1).saying(last_line);
        }
        let place = format!("  File \"{}\", line 1, in <module>", call.path.display());
        exits(1).saying(format!("{heading}{place}\n    {source}\n{last_line}"))
    });
    let compile = if step == "run" { "[]" } else { "['{source}']" };
    let desk = Desk::with(&[
        ("a.py", &format!("{source}\n{python}")),
        ("in", BOMB_INPUT),
        ("config.toml", &format!("[toolchains.python]\ncompile = {compile}\nrun = ['{{source}}']")),
    ]);
    desk.report("judge 9517 a.py --input in")
}

#[test]
fn a_beginners_exception_is_put_in_plain_words() {
    for (source, said, phrase) in [
        (
            "int('N')",
            "ValueError: invalid literal for int() with base 10: 'N'",
            "Split the line first",
        ),
        (
            "a, b = input().split()",
            "ValueError: not enough values to unpack (expected 2, got 1)",
            "one line at a time",
        ),
        ("while True: input()", "EOFError: EOF when reading a line", "after the input had ended"),
        (
            "input() + 1",
            "TypeError: can only concatenate str (not \"int\") to str",
            "convert it with int()",
        ),
        ("['3'].index(readline())", r"ValueError: '3\n' is not in list", ".strip()"),
        (
            "open('input.txt')",
            "FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'",
            "standard input",
        ),
    ] {
        let report = failing_in("run", source, said);
        assert_has(&report["notes"].to_string(), &[phrase]);
        assert_eq!(lines(&report), [("uncaught-exception", Some(1))]);
    }
}

#[test]
fn a_beginners_syntax_error_is_put_in_plain_words() {
    for (source, said, phrase) in [
        (
            "pass",
            "Sorry: IndentationError: expected an indented block after 'if' statement on line 1 (Main.py, line 2)",
            "indentation",
        ),
        ("print(“4”)", "SyntaxError: invalid character '“' (U+201C)", "curly quote"),
    ] {
        let report = failing_in("compile", source, said);
        assert_has(&report["notes"].to_string(), &[phrase]);
        assert_eq!(lines(&report), []);
    }
}
