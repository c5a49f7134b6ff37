//! The first and the second judge on a problem, against an older upsolve that `UPSOLVE_BASELINE` names.

use std::fs;
use std::process::Command;

use crate::lab::{Lab, UPSOLVE, in_turns, milliseconds};

/// Popular problems with a C++ validator and reference.
const PROBLEMS: [u32; 6] = [1260, 2805, 12100, 1697, 11053, 2606];

/// An upsolve, its flags, and the name of its own cache folder.
type Contender<'a> = (&'a str, &'a [&'a str], &'a str);

fn judge(lab: &Lab, (upsolve, flags, cache): Contender, folder: &str, source: &str) -> f64 {
    let mut command = Command::new(upsolve);
    command.args(["judge", folder, source]).args(flags).current_dir(lab.path(""));
    command.env("XDG_CACHE_HOME", lab.path(cache));
    milliseconds(|| assert!(command.output().unwrap().status.success(), "{folder}"))
}

pub fn against_baseline(lab: &Lab) {
    let Ok(old) = std::env::var("UPSOLVE_BASELINE") else {
        return println!("skipped: UPSOLVE_BASELINE does not name an older upsolve");
    };
    let (new, old): (Contender, Contender) = ((UPSOLVE, &[], "cache"), (&old, &[], "old-cache"));
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/starter-1"))
        .unwrap()
        .flatten()
    {
        lab.write(
            &format!("python/{}", entry.file_name().display()),
            std::fs::read(entry.path()).unwrap(),
        );
    }
    lab.write("sum.c", include_str!("array/largest_sum.c"));
    let [new_time, old_time] =
        in_turns(3, [new, old], |upsolve| judge(lab, upsolve, "python", "sum.c"));
    println!(
        "second judge, Python helpers: {new_time:.0} ms, {:.1} times as fast",
        old_time.over(&new_time)
    );

    let Ok(clone) = std::env::var("UPSOLVE_COLLECTION") else {
        return println!("skipped: UPSOLVE_COLLECTION does not name a clone of the collection");
    };
    assert!(lab.command("upsolve fetch --from").arg(&clone).output().unwrap().status.success());
    let small: Contender = (UPSOLVE, &["--no-limit-tests"], "small-cache");
    let mut next = [(); 3].map(|()| PROBLEMS.iter());
    let [new_time, small_time, old_time] =
        in_turns(PROBLEMS.len() - 1, [(0, new), (1, small), (2, old)], |(own, upsolve)| {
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
    for (name, time) in [("first judge", new_time), ("with --no-limit-tests", small_time)] {
        let ratio = time.over(&old_time);
        println!("{name}: {time:.0} ms against {old_time:.0} ms, {ratio:.2} of the time");
    }
}
