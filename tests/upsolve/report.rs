//! Verdicts, scores and notes on the built-in problems, and how they are shown.

use serde_json::json;

use crate::support::*;

#[test]
fn right_programs_get_full_marks() {
    needs!("gcc");
    for builtin in ALL {
        let (problem, (source, points)) = (
            builtin.name,
            match builtin.number {
                "27077" => (GROUP, 100),
                "31541" => (STONES, 350),
                "9517" => (BOMB, 100),
                _ => (builtin.sources.reference, builtin.max_score()),
            },
        );
        let report =
            Desk::with(&[("a.c", source)]).report(&format!("judge {problem} a.c --time-limit 20"));
        let keys = ["verdict", "score", "max_score", "counterexample", "diagnosis", "notes"];
        assert_eq!(
            json!(keys.map(|key| &report[key])),
            json!(["AC", points, points, null, [], []])
        );
        let case = &report["cases"][0];
        assert_eq!((&case["name"], &case["verdict"]), (&json!("examples/1"), &json!("AC")));
        assert!(["cpu_ms", "wall_ms", "memory_kib"].iter().all(|key| case[key].is_u64()));
    }
}

#[test]
fn differing_only_at_210_seconds_is_accepted_with_a_note() {
    needs!("gcc");
    let desk = Desk::with(&[("a.c", &with(BOMB, &["FUSE 211"]))]);
    let report = desk.report("judge 9517 a.c");
    assert_eq!(report["score"], 100);
    assert_has(&report["notes"].to_string(), &["contested"]);
    assert_verdict(&desk.report("stress 9517 a.c --runs 300 --seed 1"), "AC");
}

#[test]
fn line_ends_never_matter_and_other_layout_gets_a_note() {
    let desk = Desk::with(&[("in", "2\n1\n4\n")]);
    for (output, verdict, notes) in [
        ("kidw0124 \\r\\neoaud0108\\r\\n\\n", "AC", 0),
        ("kidw0124 eoaud0108", "AC", 1),
        ("kidw0124\\nEOAUD0108", "WA", 0),
    ] {
        desk.write("a", format!("#!/bin/sh\nprintf '{output}'"));
        let report = desk.report("judge 31541 a --input in");
        assert_verdict(&report, verdict);
        assert_eq!(report["notes"].as_array().unwrap().len(), notes);
    }
}

#[test]
fn the_text_shows_the_first_failure_and_a_command_that_regenerates_it() {
    needs!("gcc");
    let desk = Desk::with(&[("a.c", &with(BOMB, &["WRAP_ONCE"]))]);
    let text = desk.run("judge 9517 a.c").out;
    assert_has(
        &text,
        &["examples Accepted 3/3", "Wrong answer 0/100", "expected your output", "explodes at 210"],
    );
    let command = text.split_once("Its input: upsolve ").unwrap().1.lines().next().unwrap();
    desk.write("in", desk.run(command).ok());
    assert_verdict(&desk.report("judge 9517 a.c --input in"), "WA");
    assert_has(
        &desk.run("judge 9517 a.c --lang ko").out,
        &["맞았습니다!!", "틀렸습니다", "틀린 이유"],
    );
}

#[test]
fn a_large_input_is_cut_on_screen() {
    let desk = Desk::with(&[("a", "#!/bin/sh\nyes cry | head -n 1001")]);
    desk.write("in", desk.run("gen 27077 --case largest/all-at-most").ok());
    let text = desk.run("judge 27077 a --input in").out;
    assert_has(&text, &["997 more lines", "←"]);
    assert!(text.lines().count() < 100, "{text}");
}

#[test]
fn a_counterexample_is_saved_to_a_new_file_only_and_runs_again() {
    needs!("gcc");
    let desk = Desk::with(&[("a.c", &with(BOMB, &["NO_WRAP"])), ("right.c", BOMB)]);
    let report = desk.report("judge 9517 a.c --save wrong.txt");
    assert_eq!(desk.read("wrong.txt"), failing_input(&report));
    assert_verdict(&desk.report("judge 9517 a.c --input wrong.txt"), "WA");
    assert_verdict(&desk.report("judge 9517 right.c --input wrong.txt"), "AC");
    let saved = desk.run("judge 9517 a.c --save 'a b' --time-limit 2.5").out;
    assert_has(&saved, &["upsolve judge birthday-bomb a.c --input 'a b' --time-limit 2.5"]);
    desk.run("judge 9517 a.c --save right.c").fails(2, &["right.c", "already exists"]);
    assert_eq!(desk.read("right.c"), BOMB);
    desk.run("judge 9517 a.c --input right.c").fails(2, &["right.c, line 1"]);
}

#[test]
fn what_a_program_prints_and_is_called_stays_text() {
    let desk = Desk::with(&[("in", BOMB_INPUT)]);
    let name = "a\x1B[2J;$(touch x)";
    desk.write(
        name,
        "#!/bin/sh\nprintf '\\033]0;x\\007\\302\\233\\377\\r'; printf '\\033[2J\\b' >&2; exit 1",
    );
    for options in ["", "--json", "--input in --lang ko"] {
        let ran = desk.run(&format!("judge 9517 '{name}' {options}"));
        assert_eq!(ran.status, Some(1));
        assert_is_plain(&(ran.out + &ran.err));
    }
    assert_eq!(desk.files("").len(), 2);
}

#[test]
fn a_beginners_error_message_is_put_in_plain_words() {
    needs!("python3");
    for (source, phrase) in [
        ("int('N')", "Split the line first"),
        ("a, b = input().split()", "one line at a time"),
        ("while True: input()", "after the input had ended"),
        ("input() + 1", "convert it with int()"),
        ("import sys; ['3'].index(sys.stdin.readline())", ".strip()"),
        ("open('input.txt')", "standard input"),
        ("if True:\npass", "indentation"),
        ("print(“4”)", "curly quote"),
        ("while True: pass", "never ends"),
    ] {
        let desk = Desk::with(&[("a.py", source), ("in", BOMB_INPUT)]);
        let report = desk.report("judge 9517 a.py --input in --time-limit 1");
        assert_has(&report["notes"].to_string(), &[phrase]);
        let cause = match report["verdict"].as_str() {
            Some("RE") => Some("uncaught-exception"),
            Some("TLE") => Some("too-slow"),
            _ => None,
        };
        assert_eq!(lines(&report), Vec::from_iter(cause.map(|cause| (cause, Some(1)))));
    }
}

#[test]
fn outputs_that_part_within_a_line_are_shown_side_by_side() {
    for (answer, output, row) in
        [("7", "7 7", "1 7 7 7 ←"), ("7 7", "7", "1 7 7 7 ←"), ("7", "7\\n8", "2 (nothing) 8 ←")]
    {
        let desk = Desk::with(&[
            ("p/1.in", "1"),
            ("p/1.out", answer),
            ("a", &format!("#!/bin/sh\nprintf '{output}\\n'")),
        ]);
        assert_has(&desk.run("judge p a").out, &[row]);
    }
}

#[test]
fn stray_blanks_in_a_pasted_input_never_reach_the_program() {
    let desk =
        Desk::with(&[("a", "#!/bin/sh\nexit 1"), ("in", &BOMB_INPUT.replace('\n', " \r\n\n  "))]);
    assert_eq!(failing_input(&desk.report("judge 9517 a --input in")), BOMB_INPUT);
}

#[test]
fn a_crash_on_a_contested_input_is_not_excused() {
    let desk = Desk::with(&[("in", "1\n4\n100 N\n100 N\n10 T\n5 N\n")]);
    for (script, verdict) in [("echo 2", "AC"), ("exit 1", "RE"), ("yes", "OLE")] {
        desk.write("a", format!("#!/bin/sh\n{script}"));
        assert_verdict(&desk.report("judge 9517 a --input in"), verdict);
    }
}

#[test]
fn long_texts_are_cut_in_json_and_a_key_says_which() {
    let report =
        with_tests(&[(&"1\n".repeat(1 << 20), "2")], "a", "#!/bin/sh\necho 3").report("judge p a");
    assert_eq!(failing_input(&report).len(), 1 << 20);
    assert_eq!(report["counterexample"]["truncated"], json!(["input"]));
}

#[test]
fn a_printed_command_runs_when_pasted_whatever_the_name() {
    for name in ["a\u{2005}b", "-a", "it's $x\t%s\\"] {
        let desk = with_tests(&[("1", "2")], name, ECHO);
        let printed = Ran::of(desk.command("judge p --save wrong --").arg(name)).out;
        let command = printed.rsplit_once("  upsolve ").unwrap().1;
        let again = Ran::of(desk.program("sh").args(["-c", &format!("\"$0\" {command}"), UPSOLVE]));
        assert_eq!(again.status, Some(1), "{command}: {}", again.err);
    }
}
