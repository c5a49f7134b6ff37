//! The first and the second judge on a problem, against an older upsolve that `UPSOLVE_BASELINE` names.

use std::fs;
use std::process::Command;

use crate::lab::{Lab, UPSOLVE, in_turns, milliseconds};

/// Popular problems with a C++ generator, validator and reference.
const PROBLEMS: [u32; 6] = [1260, 2805, 12100, 1697, 11053, 2579];

fn judge(lab: &Lab, upsolve: &str, folder: &str, source: &str) -> f64 {
    let mut command = Command::new(upsolve);
    command.args(["judge", folder, source]).current_dir(lab.path(""));
    command.env("XDG_CACHE_HOME", lab.path(if upsolve == UPSOLVE { "cache" } else { "old-cache" }));
    milliseconds(|| assert!(command.output().unwrap().status.success(), "{folder}"))
}

pub fn against_baseline(lab: &Lab) {
    let Ok(old) = std::env::var("UPSOLVE_BASELINE") else {
        return println!("skipped: UPSOLVE_BASELINE does not name an older upsolve");
    };
    lab.run("upsolve new python");
    lab.write("sum.c", include_str!("array/largest_sum.c"));
    let [new_time, old_time] =
        in_turns(3, [UPSOLVE, &old], |upsolve| judge(lab, upsolve, "python", "sum.c"));
    println!(
        "second judge, Python helpers: {new_time:.0} ms, {:.1} times as fast",
        old_time.over(&new_time)
    );

    let Ok(clone) = std::env::var("UPSOLVE_COLLECTION") else {
        return println!("skipped: UPSOLVE_COLLECTION does not name a clone of the collection");
    };
    assert!(lab.command("upsolve fetch --from").arg(&clone).output().unwrap().status.success());
    let mut next = [PROBLEMS.iter(), PROBLEMS.iter()];
    let [new_time, old_time] =
        in_turns(PROBLEMS.len() - 1, [(0, UPSOLVE), (1, &old)], |(own, upsolve)| {
            let folder = format!("{clone}/testcase/boj/{}", next[own].next().unwrap());
            let files = fs::read_dir(&folder)
                .unwrap()
                .map(|file| file.unwrap().path().display().to_string());
            let reference =
                files.filter(|path| path.contains("/correct") && path.ends_with(".cpp")).min();
            lab.write(
                "my.cpp",
                fs::read_to_string(reference.unwrap()).unwrap() + "\n// A build of its own.",
            );
            judge(lab, upsolve, &folder, "my.cpp")
        });
    println!(
        "first judge: {new_time:.0} ms against {old_time:.0} ms, {:.2} of the time",
        new_time.over(&old_time)
    );
}
