//! Programs with known mistakes, written apart from the models that have to recognise them.

use serde_json::Value;

use crate::support::*;

/// Also checks that the counterexample is one: valid, and answered as the report says.
#[track_caller]
fn judged(problem: &str, fixture: &str, macros: &[&str], expected_causes: &[&str]) -> Value {
    let desk = Desk::with(&[("a.c", &with(fixture, macros))]);
    let report = desk.report(&format!("judge {problem} a.c --time-limit 20 --shrink-seconds 100"));
    assert_eq!(causes(&report), expected_causes, "{macros:?}");
    let (input, example) = (failing_input(&report), &report["counterexample"]);
    desk.feed(&format!("validate {problem}"), input).ok();
    assert_eq!(desk.feed(&format!("solve {problem}"), input).ok(), example["expected"]);
    assert_ne!(example["actual"], example["expected"]);
    assert_ne!(example["explanation"]["contested"], true);
    report
}

#[test]
fn each_mistake_with_the_bomb_is_named_and_shown_in_few_questions() {
    needs!("gcc");
    for (macros, causes, most_questions) in [
        (&["REPLAY"][..], &["replays-first-answer"][..], 4),
        (&["PASS_FIRST"], &["passes-on-explosion"], 3),
        (&["PLAYS_ON"], &["plays-after-explosion"], 4),
        (&["SKIPS_LONG"], &["plays-after-explosion"], 4),
        (&["NO_BREAK"], &["plays-after-explosion"], 4),
        (&["NO_WRAP"], &["never-wraps"], 3),
        (&["WRAP_ONCE"], &["wraps-once"], 12),
        (&["REMAINDER"], &["wraps-to-zero"], 3),
        (&["FUSE 220"], &["wrong-fuse"], 4),
        (&["FUSE 180"], &["wrong-fuse"], 4),
        (&["SKIP_PASSES"], &["skip-passes"], 3),
        (&["PASS 1"], &["always-passes"], 3),
        (&["PASS 0"], &["never-passes"], 3),
        (&["EARLY"], &["wraps-early"], 3),
        (&["FORMAT \"%d.0\""], &["decimal-point"], 3),
        (&["PROMPT", "UNHEARD_OF"], &["extra-output"], 3),
        (&["REVERSED"], &["wrong-direction"], 3),
        (&["DEBUG"], &["extra-output"], 3),
        (&["PROMPT"], &["extra-output"], 3),
        (&["SILENT"], &["no-output"], 3),
        (&["CRASH"], &[], 7),
        (&["SKIP_PASSES", "NO_WRAP", "PROMPT"], &["never-wraps", "skip-passes", "extra-output"], 3),
    ] {
        let report = judged("9517", BOMB, macros, causes);
        assert_verdict(&report, if macros == ["CRASH"] { "RE" } else { "WA" });
        let input = failing_input(&report);
        assert!(input.lines().count() - 2 <= most_questions, "{macros:?}\n{input}");
    }
}

#[test]
fn a_mistake_that_no_model_reproduces_gets_no_guess() {
    needs!("gcc");
    judged("9517", BOMB, &["UNHEARD_OF"], &[]);
    judged("9517", BOMB, &["UNHEARD_OF", "WRAP_ONCE"], &[]);
    judged("27077", GROUP, &["PACKED"], &[]);
}

#[test]
fn a_tie_break_mistake_needs_no_goals_and_only_single_digits() {
    needs!("gcc");
    for (name, cause) in [
        ("TIE_THROUGH", "tie-is-through"),
        ("TIE_OUT", "tie-is-out"),
        ("NO_GOALS_FOR", "ignores-goals-for"),
    ] {
        let report = judged("27077", GROUP, &[name], &[cause]);
        let input = failing_input(&report);
        assert!(input.ends_with("\n0\n") && input.len() == 26, "{input}");
    }
}

#[test]
fn each_other_mistake_with_the_group_is_named() {
    needs!("gcc");
    for (name, cause) in [
        ("ORDER", "team-order"),
        ("PAIRING", "wrong-pairing"),
        ("GOALLESS", "draw-earns-nothing"),
        ("SEASON", "season-goals"),
        ("POINTS_AGAIN", "points-added-again"),
        ("ONE_MATCH", "one-match-only"),
        ("STALE", "goals-against-stale"),
        ("NO_KICK_OFF", "no-kick-off-line"),
        ("SWAPPED", "words-swapped"),
        ("CAPITALS", "wrong-case"),
        ("STOPS_SHORT", "too-few-lines"),
    ] {
        let report = judged("27077", GROUP, &[name], &[cause]);
        assert!(failing_input(&report).lines().count() <= 7, "{}", failing_input(&report));
    }
}

#[test]
fn each_mistake_with_the_stones_is_scored_named_and_shown_in_one_query() {
    needs!("gcc");
    for (name, causes, score) in [
        ("INT", &["in-32-bits"][..], 195),
        ("DOUBLE", &["through-double"], 195),
        ("OFF_BY_ONE", &["band-off-by-one"], 0),
        ("SWAPPED", &["names-swapped"], 0),
        ("ENDS_ONLY", &["ends-only"], 0),
        ("LOG2", &["log2-parity"], 0),
        ("FLOAT_LOG2", &["log2-parity"], 0),
        ("TABLE 1000", &["table-too-short"], 62),
        ("ONE_IN_A_MILLION", &[], 195),
    ] {
        let report = judged("31541", STONES, &[name], causes);
        assert_eq!(report["score"], score, "{name}");
        assert!(failing_input(&report).starts_with("1\n"), "{name}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux counts write calls")]
fn flushing_every_line_is_pointed_out_whether_or_not_this_machine_keeps_up() {
    needs!("gcc");
    let desk = Desk::with(&[("a.c", &with(STONES, &["FLUSH"]))]);
    desk.write("in", desk.run("gen 31541 --case subtask3/every-n").ok());
    let report = desk.report("judge 31541 a.c --input in --time-limit 60");
    assert_has(&report["notes"].to_string(), &["flushes its output on every line"]);
}

#[test]
fn on_a_folder_extra_text_is_named_only_when_it_cannot_be_a_wrong_answer() {
    for (answers, script, expected) in [
        (&["7"][..], "printf 'Enter n '; cat", &["extra-output"][..]),
        (&["PRIME"], "printf 'Answer: '; cat", &["extra-output"]),
        (&["PRIME"], "echo debug; cat", &["extra-output"]),
        (&["1", "2", "3"], "echo 0; cat", &["extra-output"]),
        (&["PRIME"], "echo NOT PRIME", &[]),
        (&["PRIME", "NOT PRIME"], "echo NOT PRIME", &[]),
        (&["1 2"], "echo 1 2 2", &[]),
        (&["가능"], "echo 불가능", &[]),
        (&["NO", "YES"], "echo NO; grep YES; true", &[]),
    ] {
        let desk = Desk::with(&[("a", &format!("#!/bin/sh\n{script}"))]);
        for (number, answer) in answers.iter().enumerate() {
            desk.write(&format!("p/{number}.in"), answer);
            desk.write(&format!("p/{number}.out"), answer);
        }
        let report = desk.report("judge p a");
        assert_verdict(&report, "WA");
        assert_eq!(causes(&report), expected, "{script}");
    }
}

#[test]
fn a_program_that_answers_differently_each_time_is_reported_as_such() {
    let desk = Desk::with(&[("a", "#!/bin/sh\necho $$")]);
    assert_eq!(causes(&desk.report("judge 9517 a")), ["nondeterministic"]);
}

#[test]
fn the_learners_program_is_mended_one_fault_at_a_time() {
    needs!("python3");
    let mut source = include_str!("../../examples/birthday-bomb/learner.py").to_owned();
    let mut left =
        vec!["replays-first-answer", "passes-on-explosion", "wraps-once", "extra-output"];
    let desk = Desk::new();
    for (fault, old, new) in [
        ("extra-output", "print(turn)\n", ""),
        ("replays-first-answer", "while elapsed", "if elapsed"),
        ("passes-on-explosion", "z == \"T\"", "z == \"T\" and elapsed < 210"),
        ("wraps-once", "if holder > 8", "while holder > 8"),
    ] {
        desk.write("my.py", &source);
        assert_eq!(causes(&desk.report("judge 9517 my.py --shrink-seconds 100")), left);
        source = source.replace(old, new);
        left.retain(|other| *other != fault);
    }
    desk.write("my.py", &source);
    assert_verdict(&desk.report("judge 9517 my.py"), "AC");
}
