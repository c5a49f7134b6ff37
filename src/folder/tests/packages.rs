//! ICPC/Kattis packages. In all of them the right output is the input.

use crate::testing::*;

/// Each case is named by its path under `data`, and holds the last letter of that.
fn package(files: &[(&str, &str)], cases: &[&str]) -> Desk {
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
    for (case, ending) in cases.iter().flat_map(|case| [(case, "in"), (case, "ans")]) {
        desk.write(&format!("p/data/{case}.{ending}"), format!("{}\n", &case[case.len() - 1..]));
    }
    desk
}

/// The score and the full score of a program that fails on these letters.
fn scores(desk: &Desk, failing: &str) -> [f64; 2] {
    desk.write("a", replacing(failing, ""));
    let report = desk.report("judge p a");
    ["score", "max_score"].map(|key| report[key].as_f64().unwrap())
}

#[test]
fn legacy_groups_are_scored_as_the_default_grader_does() {
    let desk = package(
        &[
            ("problem.yaml", "type: scoring"),
            (
                "data/testdata.yaml",
                "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100",
            ),
            ("data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted"),
            (
                "data/secret/g1/testdata.yaml",
                "on_reject: break\ngrader_flags: min\naccept_score: 30",
            ),
            ("data/secret/g2/testdata.yaml", "grader_flags: sum always_accept\naccept_score: '35'"),
        ],
        &["sample/s", "secret/g1/a", "secret/g1/b", "secret/g2/c", "secret/g2/d"],
    );
    for (failing, score) in [("", 100.0), ("s", 100.0), ("b", 70.0), ("c", 65.0), ("ad", 35.0)] {
        assert_eq!(scores(&desk, failing), [score, 100.0], "{failing}");
    }
}

#[test]
fn modern_groups_are_scored_and_may_require_others() {
    let desk = package(
        &[
            (
                "problem.yaml",
                "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 2.5, memory: 77}",
            ),
            ("data/secret/g1/test_group.yaml", "max_score: 20"),
            ("data/secret/g2/test_group.yaml", "max_score: 50\nscore_aggregation: sum"),
            ("data/secret/g3/test_group.yaml", "max_score: 30\nrequire_pass: secret/g1"),
        ],
        &["sample/s", "secret/g1/a", "secret/g1/b", "secret/g2/c", "secret/g2/d", "secret/g3/e"],
    );
    for (failing, score) in [("", 100.0), ("b", 50.0), ("c", 75.0), ("e", 70.0)] {
        assert_eq!(scores(&desk, failing), [score, 100.0], "{failing}");
    }
    assert_has(&desk.run("judge p a").out, &["2.5 s and 77 MB"]);
}

#[test]
fn the_default_validator_takes_its_flags() {
    for (flags, output, verdict) in [
        ("", "YES  1.0", "AC"),
        ("", "yes 1.001", "WA"),
        ("case_sensitive", "YES 1.0", "WA"),
        ("space_change_sensitive", "yes  1.0", "WA"),
        ("space_change_sensitive", "yes 1.0 ", "WA"),
        ("space_change_sensitive", "yes 1.0\r", "AC"),
        ("float_tolerance 1e-2", "yes 1.001", "AC"),
        ("float_absolute_tolerance 1e-4", "yes 1.001", "WA"),
    ] {
        let settings = format!("validator_flags: '{flags}'");
        let desk = package(
            &[
                ("problem.yaml", &settings),
                ("data/secret/1.in", ""),
                ("data/secret/1.ans", "yes 1.0\n"),
            ],
            &[],
        );
        desk.write("a", printing(&format!("{output}\n")));
        assert_verdict(&desk.report("judge p a"), verdict);
    }
}

#[test]
fn an_output_validator_decides_and_may_score() {
    let validator = &program(|call| {
        let leave =
            |name, text: &str| std::fs::write(call.arguments[2].clone() + name, text).unwrap();
        if call.arguments[3..] != ["flag"] {
            return exits(1);
        }
        if call.input == call.file(1) {
            leave("score.txt", "2.5\n");
            return exits(42);
        }
        leave("judgemessage.txt", &format!("not {}", call.file(1)));
        exits(43)
    });
    let settings = "type: scoring\nvalidation: custom score\nvalidator_flags: flag";
    let desk = package(
        &[("problem.yaml", settings), ("output_validators/v/run", validator), ("cat", ECHO)],
        &["secret/a", "secret/b"],
    );
    assert_eq!([scores(&desk, "")[0], scores(&desk, "b")[0]], [5.0, 2.5]);
    assert_has(&desk.run("judge p a").out, &["The checker says: not b"]);
    desk.write("p/data/testdata.yaml", "range: 0 4");
    desk.run("judge p p/cat").fails(2, &["5 points", "full score of 4"]);
    desk.write("p/problem.yaml", "validation: custom");
    desk.run("judge p a").fails(2, &["output_validators/v", "status 1"]);
}

#[test]
fn a_failure_is_shrunk_under_its_groups_validator_flags() {
    let desk = package(
        &[
            ("problem.yaml", ""),
            ("data/secret/testdata.yaml", "input_validator_flags: '3'"),
            ("data/secret/1.in", "abcdxefg\n"),
            ("data/secret/1.ans", "abcdxefg\n"),
            ("submissions/accepted/cat.sh", ECHO),
            (
                "input_validators/long.sh",
                &program(|call| {
                    let word = call.input.lines().next().unwrap_or_default().trim();
                    exits(if word.len() >= call.arguments[0].parse().unwrap() { 42 } else { 43 })
                }),
            ),
        ],
        &[],
    );
    desk.write("a", replacing("x", ""));
    desk.write("p/data/secret/later/testdata.yaml", "input_validator_flags: '9'");
    desk.write("p/data/secret/later/1.in", "123456789\n");
    desk.write("p/data/secret/later/1.ans", "123456789\n");
    let report = desk.report("judge p a --shrink-seconds 100");
    desk.write("small", failing_input(&report));
    assert_verdict(&desk.report("judge p a --input small"), "WA");
    assert!(failing_input(&report).len() == 4 && failing_input(&report).contains('x'), "{report}");
    desk.write("p/input_validators/bounds.ctd", "");
    let report = desk.report("judge p a --shrink-seconds 100");
    assert_eq!(failing_input(&report).len(), 4);
    assert_has(&report["notes"].to_string(), &["cannot run the validator", "bounds.ctd"]);
    desk.write("p/input_validators/broken/build", program(|_| exits(1)));
    let report = desk.report("judge p a");
    assert_eq!(failing_input(&report), "abcdxefg\n");
    assert_has(&report["notes"].to_string(), &["not shrunk", "does not compile"]);
}

#[test]
fn an_input_is_not_shrunk_where_no_output_can_stand_for_an_answer_file() {
    let validator = &program(|call| {
        exits(if call.file(1) == format!("answer {}", call.input) { 42 } else { 43 })
    });
    let desk = package(
        &[
            ("problem.yaml", "validation: custom"),
            ("output_validators/v.sh", validator),
            ("input_validators/v.sh", &program(|_| exits(42))),
            ("submissions/accepted/cat.sh", ECHO),
            ("data/secret/1.in", "abx\n"),
            ("data/secret/1.ans", "answer abx\n"),
        ],
        &[],
    );
    desk.write("a", replacing("x", ""));
    let report = desk.report("judge p a");
    assert_eq!(failing_input(&report), "abx\n");
    assert_has(&report["notes"].to_string(), &["could not be used"]);
}

#[test]
fn the_time_limit_is_found_wherever_a_contest_system_keeps_it() {
    for (name, text, limit) in [
        (".timelimit", "1.5\r\n", 1500),
        ("domjudge-problem.ini", "name = x\nTimeLimit = '3'", 3000),
        ("submissions/accepted/a.sh", ECHO, 1000),
    ] {
        let desk = package(&[("problem.yaml", ""), (name, text), ("cat", ECHO)], &["secret/a"]);
        assert_eq!(desk.report("judge p p/cat")["time_limit_ms"], limit);
    }
}

#[test]
fn the_full_score_does_not_follow_the_contestants() {
    let validator = &program(|call| {
        let score = if call.input.trim().is_empty() { "40" } else { "90" };
        std::fs::write(call.arguments[2].clone() + "score.txt", score).unwrap();
        exits(42)
    });
    let files = [
        ("problem.yaml", "type: scoring\nvalidation: custom"),
        ("output_validators/v.sh", validator),
        ("data/secret/g/testdata.yaml", "range: 0 100"),
    ];
    let desk = package(&files, &["sample/s", "secret/g/a"]);
    assert_eq!([scores(&desk, "a"), scores(&desk, "")], [[130.0, 190.0], [180.0, 190.0]]);
    assert_has(&desk.run("judge p a").out, &["DOMjudge would score"]);
}

#[test]
fn a_draft_package_keeps_its_subtasks_under_either_set_of_keys() {
    let header = ("problem.yaml", "problem_format_version: 2023-07-draft\ntype: scoring");
    for (top, group) in [
        ("on_reject: continue", "accept_score: 50\ngrader_flags: min"),
        ("", "scoring: {score: 50}"),
    ] {
        let files = [
            header,
            ("data/testdata.yaml", top),
            ("data/secret/g1/testdata.yaml", group),
            ("data/secret/g2/testdata.yaml", group),
        ];
        let desk = package(&files, &["secret/g1/a", "secret/g2/b", "secret/g2/c"]);
        assert_eq!(scores(&desk, "c"), [50.0, 100.0], "{group}");
    }
}

#[test]
fn a_derived_time_limit_comes_from_the_slowest_submission_that_runs_and_is_remembered() {
    let desk = package(
        &[
            ("problem.yaml", ""),
            ("submissions/accepted/a.sh", ECHO),
            ("submissions/accepted/broken/build", &program(|_| exits(1))),
        ],
        &["secret/a"],
    );
    let mark = desk.path("fast");
    let slow_at_first =
        move |_: &Call| prints("").after_working(if mark.exists() { 0.0 } else { 0.45 });
    desk.write("p/submissions/accepted/slow.sh", program(slow_at_first));
    for _ in 0..2 {
        assert_eq!(desk.report("judge p p/submissions/accepted/a.sh")["time_limit_ms"], 3000);
        desk.write("fast", "");
    }
}

#[test]
fn stated_limits_get_no_allowance_and_a_validator_gets_its_stated_time() {
    let settings =
        "problem_format_version: 2025-09\nlimits: {time_limit: 2, memory: 99, validation_time: 1}";
    let desk = package(&[("problem.yaml", settings), ("a.py", &printing("a\n"))], &["secret/a"]);
    desk.write("config.toml", "[toolchains.python]\ncompile = []\nrun = ['{source}']");
    assert_has(&desk.run("judge p p/a.py").ok(), &["2 s and 99 MB"]);
    desk.write("p/output_validator/run", program(|_| exits(42).after_sleeping(8.0)));
    desk.run("judge p p/a.py").fails(2, &["output_validator", "ran out of time"]);
}

#[test]
fn flags_that_name_one_output_validator_choose_it() {
    let desk = package(
        &[
            ("problem.yaml", "validation: custom"),
            (
                "output_validators/one.sh",
                &program(|call| exits(if call.arguments[3..] == ["flag"] { 42 } else { 1 })),
            ),
            ("output_validators/other.sh", &program(|_| exits(1))),
            ("data/testdata.yaml", "output_validator_flags: {name: one, flags: flag}"),
        ],
        &["secret/a"],
    );
    assert_eq!(scores(&desk, ""), [100.0, 100.0]);
    desk.write("p/data/testdata.yaml", "output_validator_flags: {name: none}");
    desk.run("judge p a").fails(2, &["`none`"]);
}
