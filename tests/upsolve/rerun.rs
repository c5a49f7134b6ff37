//! The loop of editing and judging again.

use std::fs::{self, File};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::*;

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
