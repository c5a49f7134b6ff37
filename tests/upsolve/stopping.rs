//! Nothing outlives the judge, however it ends.

use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::support::*;

/// Leaves a grandchild behind in a session of its own, which writes down its process id.
fn straying(desk: &Desk, then: &str) -> String {
    let (file, new) = (desk.path("pid"), desk.path("pid.new"));
    format!(
        "#include <stdio.h>\n#include <unistd.h>\nint main(void) {{
            if (!fork()) {{
                setsid();
                if (fork()) return 0;
                FILE *f = fopen({new:?}, \"w\"); fprintf(f, \"%d\", getpid()); fclose(f);
                rename({new:?}, {file:?});
                return sleep(300);
            }}
            while (access({file:?}, F_OK)) usleep(1000);
            {then};
        }}"
    )
}

fn stray_is_alive(desk: &Desk) -> bool {
    test_kill_process(Pid::from_raw(desk.read("pid").parse().unwrap()).unwrap()).is_ok()
}

fn start(desk: &Desk, line: &str) -> Child {
    desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn end_with(signal: Signal, judge: Child) -> Ran {
    kill_process(Pid::from_child(&judge), signal).unwrap();
    judge.wait_with_output().unwrap().into()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux lets a process adopt orphans")]
fn a_child_in_a_new_session_ends_with_its_run() {
    needs!("gcc");
    let desk = Desk::with(&[("in", BOMB_INPUT)]);
    desk.write("a.c", straying(&desk, "puts(\"4\")"));
    assert_verdict(&desk.report("judge 9517 a.c --input in"), "AC");
    assert!(!stray_is_alive(&desk));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux lets a process adopt orphans")]
fn nothing_survives_ctrl_c_or_a_killed_judge() {
    needs!("gcc");
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let desk = Desk::with(&[("in", BOMB_INPUT)]);
        desk.write("a.c", straying(&desk, "pause()"));
        let judge = start(&desk, "judge 9517 a.c --input in --time-limit 200");
        wait_until("the program runs", || desk.path("pid").exists());
        let ran = end_with(signal, judge);
        if signal == Signal::KILL {
            wait_until("the launcher has cleaned up", || !stray_is_alive(&desk));
        } else {
            assert_eq!((ran.status, stray_is_alive(&desk)), (Some(130), false));
        }
    }
}

/// A folder whose validator hangs on the first input that shrinking offers.
fn stuck_in_shrinking() -> Desk {
    let desk = Desk::with(&[
        ("p/1.in", "1 2 3\n"),
        ("p/correct.sh", "#!/bin/sh\necho 1\n"),
        ("a.sh", "#!/bin/sh\necho 2\n"),
    ]);
    let mark = desk.path("shrinking");
    desk.write(
        "p/validator.sh",
        format!("#!/bin/sh\ngrep -q '1 2 3' && exit\n: > {mark:?}\nsleep 300\n"),
    );
    desk
}

#[test]
fn ctrl_c_during_shrinking_gives_the_best_so_far() {
    let desk = stuck_in_shrinking();
    let judge = start(&desk, "judge p a.sh --json --shrink-seconds 200");
    wait_until("shrinking has begun", || desk.path("shrinking").exists());
    let report = end_with(Signal::INT, judge).report();
    assert_eq!(failing_input(&report), "1 2 3\n");
    assert_has(&report["notes"].to_string(), &["interrupted"]);
}

#[test]
fn the_end_of_the_budget_gives_the_best_so_far() {
    let report = stuck_in_shrinking().report("judge p a.sh --shrink-seconds 0.2");
    assert_eq!(failing_input(&report), "1 2 3\n");
    assert_has(&report["notes"].to_string(), &["ran out of time"]);
}

#[test]
fn ctrl_c_after_a_failure_reports_that_failure() {
    let desk = with_tests(&[("1", "2"), ("2", "2")], "a", "");
    let mark = desk.path("second");
    desk.write("a", format!("#!/bin/sh\ngrep 1 && exit\n: > {mark:?}\nsleep 300"));
    let judge = start(&desk, "judge p a --json --jobs 1 --time-limit 200");
    wait_until("the second case runs", || mark.exists());
    let report = end_with(Signal::INT, judge).report();
    assert_eq!(failing_input(&report), "1\n");
    assert_has(&report["notes"].to_string(), &["interrupted"]);
}
