use serde_json::Value;

use crate::builtin::{self, BuiltinProblem};
use crate::testing::learners::{bomb, group, stones};
use crate::testing::*;
use crate::text::strict::Strict;

/// Also checks that the counterexample is one: valid, and answered as the report says.
#[track_caller]
fn judged(problem: &str, source: &str, expected_causes: &[&str]) -> Value {
    let builtin = builtin::find(problem).unwrap();
    let line = format!("judge {problem} a --shrink-seconds 100 --json");
    let report = Desk::with(&[("a", source)])
        .run_changed(&line, |job| job.problem = Box::new(BuiltinProblem::with_short_cases(builtin)))
        .report();
    assert_eq!(causes(&report), expected_causes, "{}", report["counterexample"]);
    let (input, example) = (failing_input(&report).as_bytes(), &report["counterexample"]);
    (builtin.validate)(&mut Strict::new(input), None).unwrap();
    assert_eq!(example["expected"], str::from_utf8(&builtin.answer(input).unwrap()).unwrap());
    assert_ne!(example["actual"], example["expected"]);
    assert_ne!(example["explanation"]["contested"], true);
    report
}

#[test]
fn each_mistake_with_the_bomb_is_named_and_shown_in_few_questions() {
    for (mistakes, causes, most_questions) in [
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
        (&["DECIMAL"], &["decimal-point"], 3),
        (&["PROMPT", "UNHEARD_OF"], &["extra-output"], 3),
        (&["REVERSED"], &["wrong-direction"], 3),
        (&["DEBUG"], &["extra-output"], 3),
        (&["PROMPT"], &["extra-output"], 3),
        (&["SILENT"], &["no-output"], 3),
        (&["CRASH"], &[], 7),
        (&["SKIP_PASSES", "NO_WRAP", "PROMPT"], &["never-wraps", "skip-passes", "extra-output"], 3),
    ] {
        let report = judged("9517", &bomb(mistakes), causes);
        assert_verdict(&report, if mistakes == ["CRASH"] { "RE" } else { "WA" });
        let input = failing_input(&report);
        assert!(input.lines().count() - 2 <= most_questions, "{mistakes:?}\n{input}");
    }
}

#[test]
fn a_mistake_that_no_model_reproduces_gets_no_guess() {
    judged("9517", &bomb(&["UNHEARD_OF"]), &[]);
    judged("9517", &bomb(&["UNHEARD_OF", "WRAP_ONCE"]), &[]);
    judged("27077", &group(&["PACKED"]), &[]);
}

#[test]
fn a_tie_break_mistake_needs_no_goals_and_only_single_digits() {
    for (name, cause) in [
        ("TIE_THROUGH", "tie-is-through"),
        ("TIE_OUT", "tie-is-out"),
        ("NO_GOALS_FOR", "ignores-goals-for"),
    ] {
        let report = judged("27077", &group(&[name]), &[cause]);
        let input = failing_input(&report);
        assert!(input.ends_with("\n0\n") && input.len() == 26, "{input}");
    }
}

#[test]
fn each_other_mistake_with_the_group_is_named() {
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
        let report = judged("27077", &group(&[name]), &[cause]);
        assert!(failing_input(&report).lines().count() <= 7, "{}", failing_input(&report));
    }
}

#[test]
fn each_mistake_with_the_stones_is_scored_named_and_shown_in_one_query() {
    for (name, causes, score) in [
        ("INT", &["in-32-bits"][..], 195),
        ("DOUBLE", &["through-double"], 195),
        ("OFF_BY_ONE", &["band-off-by-one"], 0),
        ("SWAPPED", &["names-swapped"], 0),
        ("ENDS_ONLY", &["ends-only"], 0),
        ("LOG2", &["log2-parity"], 0),
        ("FLOAT_LOG2", &["log2-parity"], 0),
        ("TABLE 1000", &["table-too-short"], 62),
    ] {
        let report = judged("31541", &stones(name), causes);
        assert_eq!(report["score"], score, "{name}");
        assert!(failing_input(&report).starts_with("1\n"), "{name}");
    }
}
