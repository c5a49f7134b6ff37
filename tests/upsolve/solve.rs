use std::io::{Read, Write};
use std::process::Stdio;

use crate::support::*;

const EXAMPLES: [(&str, &str, &str); 3] = [
    (
        "27077",
        "2 3 1\n0 2 1\n5 5 3\n5 2 6\n5\nportugal\nuruguay\nuruguay\nkorea\nkorea\n",
        "unhappy\nunhappy\nunhappy\nunhappy\nunhappy\ncry\n",
    ),
    ("31541", "3\n1\n4\n8\n", "kidw0124\neoaud0108\nkidw0124\n"),
    ("volim", "5\n6\n70 T\n50 P\n30 N\n50 T\n30 P\n80 T\n", "7\n"),
];

#[test]
fn input_as_people_have_it_gives_the_clean_answer() {
    let desk = Desk::new();
    for (problem, input, answer) in EXAMPLES {
        let mut forms = vec![
            input.into(),
            input.trim_end().into(),
            format!("\u{FEFF}{input}"),
            format!("{input}\x1A"),
            format!("{}\x1A", input.trim_end()),
            input.to_uppercase(),
            input.to_lowercase(),
        ];
        for blank in ["\r\n", "\r", " ", "\t\n\n", "\u{A0}\n", "\u{200B}\n", "\u{3000}"] {
            forms.push(input.replace('\n', blank));
            forms.push(input.replace(' ', blank));
        }
        let wide = utf16(&input.replace('\n', "\r\n"));
        for form in forms.into_iter().map(String::into_bytes).chain([wide]) {
            assert_eq!(desk.feed(&format!("solve {problem}"), &form).ok(), answer, "{form:?}");
        }
        desk.write("입력 1.txt", input);
        assert_eq!(desk.run(&format!("solve {problem} '입력 1.txt'")).ok(), answer);
    }
}

#[test]
fn counts_may_pass_the_statements_limit_and_values_may_repeat() {
    let desk = Desk::new();
    let input = format!("1000001\n{}", "4\n".repeat(1_000_001));
    assert!(desk.feed("solve stone-game", input).ok() == "eoaud0108\n".repeat(1_000_001));
    assert_eq!(desk.feed("solve 9517", format!("1 300 {}", "1 T ".repeat(300))).ok(), "2\n");
}

#[test]
fn bad_input_is_named_with_its_place_and_a_hint() {
    let desk = Desk::new();
    let long = format!("1\n{}", "1".repeat(65));
    for (problem, input, phrases) in [
        ("31541", "예제 입력 1\n1\n4\n", &["line 1, column 1", "예제 입력 1", "heading"][..]),
        ("31541", "1\n1e18\n", &["line 2, column 1", "`1e18`", "every digit"]),
        ("31541", "1 1,000", &["line 1, column 3", "only digits"]),
        ("31541", "1\n0\n", &["from 1 to 10^18", "too small"]),
        ("31541", "1\n1000000000000000001\n", &["too large"]),
        ("31541", "1\n18446744073709551617\n", &["64 bits"]),
        ("31541", "1\n-4\n", &["negative"]),
        ("31541", "3\n1\n4\n", &["item 3 of 3", "fewer items"]),
        ("31541", "1\n1\n4\n", &["line 3, column 1", "more values"]),
        ("31541", "100000001\n1\n", &["line 1", "too large"]),
        ("31541", "100000000\n1\n", &["item 2 of"]),
        ("31541", &long, &["64 bytes"]),
        ("31541", " \n", &["empty"]),
        ("31541", "1\n\x1B[2J\n", &["line 2"]),
        ("27077", "0 0 0 0 0 0 0 0 0 0 0 0\n1\nkorae\n", &["line 3", "did you mean `korea`"]),
        ("27077", "0 0 10001", &["column 5", "10,000"]),
        ("9517", "9\n1\n", &["from 1 to 8"]),
        ("9517", "1\n2\n100 T\n9 N\n", &["109", "210"]),
    ] {
        desk.feed(&format!("solve {problem}"), input).fails(2, phrases);
    }
    desk.feed("solve 31541", cp949("예제 입력 1\n1\n4\n")).fails(2, &["예제 입력 1", "heading"]);
    desk.feed("solve 31541 --lang ko", "1\nx").fails(2, &["오류", "2번째 줄 1번째 칸"]);
    desk.run("solve 31541 .").fails(2, &["directory"]);
    desk.run("solve 31541 absent.txt").fails(2, &["absent.txt", "no such file"]);
}

#[test]
fn answers_before_an_error_are_right_and_whole() {
    let ran = Desk::new().feed("solve 31541", format!("200000\n{}x\n", "1\n4\n".repeat(50_000)));
    ran.fails(2, &["line 100002"]);
    assert!("kidw0124\neoaud0108\n".repeat(50_000).starts_with(&ran.out));
    assert!(ran.out.ends_with('\n'));
}

#[test]
fn answers_stream_and_a_closed_pipe_ends_them_quietly() {
    let desk = Desk::new();
    let mut command = desk.command("solve 31541");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    std::thread::spawn(move || {
        let _ = input.write_all(b"100000000\n");
        while input.write_all(&b"4\n".repeat(4096)).is_ok() {}
    });
    let mut first = [0; 10];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    assert_eq!(&first, b"eoaud0108\n");
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.status, &*ran.err), (Some(0), ""));
}
