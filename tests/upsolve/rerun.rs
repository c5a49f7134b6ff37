//! The loop of editing and judging again.

use std::fs::{self, File};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::*;

/// Each of its helpers adds a line to the file `log` when it runs.
fn logging_folder() -> Desk {
    let desk = Desk::with(&[("p/a", ECHO), ("p/offset", "0")]);
    let log = format!("#!/bin/sh\necho >> {:?}\n", desk.path("log"));
    desk.write("p/generator.sh", format!("{log}echo $(($1 + $(cat {:?})))", desk.path("p/offset")));
    desk.write("p/validator.sh", format!("{log}grep -qx '[0-9][0-9]*'"));
    desk.write("p/correct.sh", format!("{log}cat"));
    desk
}

#[test]
fn a_second_judge_runs_no_helper_until_something_that_it_could_read_changes() {
    let desk = logging_folder();
    let runs = || {
        desk.write("log", "");
        assert_verdict(&desk.report("judge p p/a"), "AC");
        desk.read("log").len()
    };
    assert_eq!([runs(), runs()], [300, 0]);
    desk.write("p/a", "#!/bin/sh\nhead");
    assert_eq!(runs(), 0);
    desk.write("p/offset", "5");
    assert_eq!([runs(), runs()], [300, 0]);
}

#[test]
fn the_last_counterexample_is_run_again_though_the_suite_does_not_have_it() {
    let desk = logging_folder();
    desk.write("a", "#!/bin/sh\nsed s/777/8/");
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
fn watching_judges_each_save_and_drops_an_outdated_run() {
    let desk = with_tests(&[("1", "1")], "a", "#!/bin/sh\necho 2");
    let out = File::create(desk.path("out")).unwrap();
    let mut judge = desk
        .command("judge p a --watch --time-limit 200")
        .stdout(out.try_clone().unwrap())
        .stderr(out)
        .spawn()
        .unwrap();
    let save = |text: &str| {
        desk.write("new", text);
        fs::rename(desk.path("new"), desk.path("a")).unwrap();
    };
    let reports = || desk.read("out").matches("Waiting for a to be saved").count();
    wait_until("the first report", || reports() == 1);
    save(&format!("#!/bin/sh\n: > {:?}\nsleep 300", desk.path("hangs")));
    wait_until("the second version runs", || desk.path("hangs").exists());
    save(ECHO);
    wait_until("the second report", || reports() == 2);
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_has(&desk.read("out"), &["Wrong answer", "Accepted The last counterexample is mended"]);
    assert!(!desk.read("out").contains("Time limit"));
}

#[test]
fn a_short_answer_is_shown_whole_with_each_differing_line_marked() {
    let desk =
        with_tests(&[("1\n2\n3\n4\n5\n6\n7\n8\n9\n", "1\n0\n3\n4\n5\n6\n7\n0\n9\n")], "a", ECHO);
    assert_has(&desk.run("judge p a").out, &["1 1 1 2 0 2 ← 3 3 3", "7 7 7 8 0 8 ← 9 9 9"]);
    desk.write("p/checker.sh", "#!/bin/sh\ncmp -s $2 $3 || { echo no luck >&2; exit 1; }");
    desk.write("p/2.in", "1");
    desk.write("p/2.out", "2");
    assert_eq!(desk.run("judge p a").out.matches("no luck").count(), 1);
}
