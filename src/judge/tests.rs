//! Scores, retries, skipping and searches, with no process.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::{Task, Verdict};
use crate::cancel::Cancel;
use crate::testing::learners::{bomb, group, stones};
use crate::testing::*;

#[test]
fn one_judge_judges_two_sources() {
    let desk = with_tests(&[("1", "1"), ("2", "2")], "right", ECHO);
    desk.write("wrong", printing("1"));
    let (opened, cancel) = (desk.open("judge p right"), Cancel::on(Default::default()));
    let (right, wrong) = (&opened.sources[0], &desk.open("judge p wrong").sources[0]);
    let judge = opened.judge();
    let outcomes = [wrong, right, wrong].map(|source| {
        let (report, _) = judge.judge(source, Task::Suite, &cancel).unwrap();
        (report.verdict, report.counterexample.map(|found| found.trial.test.input.clone()))
    });
    let failed = (Verdict::WrongAnswer, Some(b"2\n".to_vec()));
    assert_eq!(outcomes, [failed.clone(), (Verdict::Accepted, None), failed]);
}

#[test]
fn a_near_miss_in_parallel_is_confirmed_by_a_second_run() {
    for (jobs, verdict) in [(1, "TLE"), (2, "AC")] {
        let is_first = AtomicBool::new(true);
        let slow_once = program(move |_| {
            prints(4).after_working(if is_first.swap(false, Relaxed) { 1.1 } else { 0.1 })
        });
        let desk = Desk::with(&[("in", BOMB_INPUT), ("a", &slow_once)]);
        assert_verdict(&desk.report(&format!("judge 9517 a --input in --jobs {jobs}")), verdict);
    }
}

#[test]
fn a_time_out_ends_the_judging() {
    for endless in
        [|_: &Call| prints(4).after_working(99.0), |_: &Call| prints(4).after_sleeping(99.0)]
    {
        let report = Desk::with(&[("a", &program(endless))]).report("judge 9517 a");
        assert_verdict(&report, "TLE");
        assert_eq!(report["cases"].as_array().unwrap().len(), 1);
        assert_eq!(report["score"], 0);
    }
}

#[test]
fn slow_failures_end_the_judging_early() {
    let desk = with_tests(&[("1", "2"); 50], "a", &program(|_| exits(1).after_sleeping(1.1)));
    let report = desk.report("judge p a --jobs 1");
    assert_verdict(&report, "RE");
    assert!(report["cases"].as_array().unwrap().len() <= 2);
}

#[test]
fn differing_only_at_210_seconds_is_accepted_with_a_note() {
    let desk = Desk::with(&[("a", &bomb(&["FUSE 211"]))]);
    let report = desk.report("judge 9517 a");
    assert_eq!(report["score"], 100);
    assert_has(&report["notes"].to_string(), &["contested"]);
    assert_verdict(&desk.report("stress 9517 a --runs 300 --seed 1"), "AC");
}

#[test]
fn a_crash_on_a_contested_input_is_not_excused() {
    let desk = Desk::with(&[("in", "1\n4\n100 N\n100 N\n10 T\n5 N\n")]);
    let flood = printing(&"y\n".repeat(1 << 20));
    for (source, verdict) in [(printing("2"), "AC"), (program(|_| exits(1)), "RE"), (flood, "OLE")]
    {
        desk.write("a", source);
        assert_verdict(&desk.report("judge 9517 a --input in"), verdict);
    }
}

#[test]
fn stray_blanks_in_a_pasted_input_never_reach_the_program() {
    let desk = Desk::with(&[
        ("a", &program(|_| exits(1))),
        ("in", &BOMB_INPUT.replace('\n', " \r\n\n  ")),
    ]);
    assert_eq!(failing_input(&desk.report("judge 9517 a --input in")), BOMB_INPUT);
}

#[test]
fn the_last_counterexample_is_run_again_though_the_suite_does_not_have_it() {
    let desk = Desk::with(&[("p/generator.sh", &seed_printer()), ("p/correct.sh", ECHO)]);
    let digits_only = program(|call| exits(call.input.trim_end().parse::<u64>().is_err().into()));
    desk.write("p/validator.sh", digits_only);
    desk.write("a", program(|call| prints(call.input.replace("777", "8"))));
    assert_verdict(&desk.report("judge p a"), "AC");
    assert_verdict(&desk.report("stress p a --seed 777 --runs 1"), "WA");
    let report = desk.report("judge p a");
    assert_eq!((failing_input(&report), report["score"].as_u64()), ("777\n", Some(0)));
    assert_eq!(report["last_counterexample_mended"], false);
    desk.write("a", ECHO);
    assert_has(&desk.run("judge p a").ok(), &["last counterexample is mended"]);
    assert!(desk.report("judge p a")["last_counterexample_mended"].is_null());
}

#[test]
fn a_seed_gives_the_same_counterexample_with_any_number_of_jobs() {
    for (problem, source) in
        [("9517", bomb(&["WRAP_ONCE"])), ("27077", group(&["STALE"])), ("31541", stones("DOUBLE"))]
    {
        let desk = Desk::with(&[("a", &source)]);
        let [one, four] = [1, 4].map(|jobs| {
            desk.report(&format!(
                "stress {problem} a --seed 5 --runs 5000 --shrink-seconds 100 -j {jobs}"
            ))
        });
        assert_verdict(&one, "WA");
        assert_eq!((&one["runs"], failing_input(&one)), (&four["runs"], failing_input(&four)));
        assert!(causes(&one).len() == 1 && causes(&one) == causes(&four));
    }
}

#[test]
fn a_search_ends_at_its_runs_or_its_seconds_and_has_no_score() {
    let desk = Desk::with(&[("a", &bomb(&[]))]);
    let report = desk.report("stress 9517 a --runs 77");
    assert_verdict(&report, "AC");
    assert!(
        report["runs"] == 77 && report.get("score").is_none() && report["counterexample"].is_null()
    );
    let report = desk.report("stress 9517 a --seconds 0.2");
    assert!(report["search_ms"].as_u64().unwrap() >= 200);
}

#[test]
fn shrinking_keeps_a_program_stopping_short() {
    let doubled = |numbers: Vec<i64>| Vec::from_iter(numbers[1..].iter().map(|it| 2 * it));
    let desk = Desk::with(&[
        ("p/format.txt", "T\nT times: a\n1 <= T <= 5\n0 <= a <= 9\n"),
        ("p/1.in", "3\n5\n6\n7\n"),
    ]);
    desk.write(
        "p/correct.sh",
        program(move |call| {
            prints(doubled(call.numbers()).iter().map(|it| format!("{it}\n")).collect::<String>())
        }),
    );
    // It answers only the first case, and that wrongly for 0.
    desk.write(
        "a",
        program(move |call| prints(format!("{}\n", doubled(call.numbers())[0].max(1)))),
    );
    assert_eq!(failing_input(&desk.report("judge p a --pattern-seconds 0")), "2\n1\n0\n");
}
