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
fn a_printed_command_runs_when_pasted_whatever_the_name() {
    for name in ["a\u{2005}b", "-a", "it's $x\t%s\\"] {
        let desk = with_tests(&[("1", "2")], name, ECHO);
        let printed = Ran::of(desk.command("judge p --save wrong --").arg(name)).out;
        let command = printed.rsplit_once("  upsolve ").unwrap().1;
        let again = Ran::of(desk.program("sh").args(["-c", &format!("\"$0\" {command}"), UPSOLVE]));
        assert_eq!(again.status, Some(1), "{command}: {}", again.err);
    }
}
