//! `upsolve solve` against other solutions, and on ever larger inputs.

use std::fs::{self, File};
use std::process::Stdio;

use upsolve::unstable::{Cancel, Launchers, Limits, RunRequest, Runner};

use crate::lab::{Lab, UPSOLVE, in_turns, milliseconds};

const SOLVE: &str = "upsolve solve stone-game";

/// From the file `in` to a new file `out`. Making those is not timed.
fn file_to_file(lab: &Lab, line: &str) -> f64 {
    let _ = fs::remove_file(lab.path("out"));
    let mut command = lab.command(line);
    command
        .stdin(File::open(lab.path("in")).unwrap())
        .stdout(File::create(lab.path("out")).unwrap());
    milliseconds(|| assert!(command.status().unwrap().success(), "{line}"))
}

fn pipe_to_file(lab: &Lab, line: &str) -> f64 {
    let _ = fs::remove_file(lab.path("out"));
    let mut command = lab.command(line);
    command.stdout(File::create(lab.path("out")).unwrap());
    milliseconds(|| {
        let mut cat = lab.command("cat in").stdout(Stdio::piped()).spawn().unwrap();
        assert!(command.stdin(cat.stdout.take().unwrap()).status().unwrap().success());
        cat.wait().unwrap()
    })
}

pub fn against_baselines(lab: &Lab) {
    for (name, source) in [
        ("plain", include_str!("baselines/plain.cpp")),
        ("tuned", include_str!("baselines/tuned.cpp")),
        ("floor", include_str!("baselines/floor.cpp")),
    ] {
        lab.write("baseline.cpp", source);
        lab.run(&format!("g++ -O2 -static baseline.cpp -o {name}"));
    }
    lab.run("upsolve export stone-game --as rust -o export.rs");
    lab.run("rustc -O --edition 2021 export.rs");
    for profile in ["uniform", "log-uniform", "clustered"] {
        lab.write("in", lab.run(&format!("upsolve gen stone-game --profile {profile} --seed 1")));
        let answer = lab.run(&format!("{SOLVE} in"));
        let floor = format!("./floor {}", answer.len());
        for rival in ["./plain", "./tuned", "./export"] {
            file_to_file(lab, rival);
            assert!(fs::read(lab.path("out")).unwrap() == answer, "{rival} disagrees");
        }
        let contenders = [SOLVE, "./plain", "./tuned", &floor, "./export"];
        let [own, plain, tuned, least, export] =
            in_turns(101, contenders, |line| file_to_file(lab, line));
        let [piped, piped_least] = in_turns(51, [SOLVE, &floor], |line| pipe_to_file(lab, line));
        println!("{profile}: upsolve {own:.1} ms");
        println!("  plain C++ {plain:.1} ms: upsolve is {:.1} times faster", plain.over(&own));
        println!("  tuned C++ {tuned:.1} ms: upsolve is {:.2} times faster", tuned.over(&own));
        println!("  the floor {least:.1} ms: upsolve takes {:.2} times as long", own.over(&least));
        println!("  the export {export:.1} ms: {:.2} times upsolve's", export.over(&own));
        println!("  from a pipe {piped:.1} ms: {:.2} times that floor", piped.over(&piped_least));
    }
}

pub fn scale(lab: &Lab) {
    let million = lab.run("upsolve gen stone-game --profile uniform --seed 1");
    let queries = million.strip_prefix(b"1000000\n").unwrap();
    let (runner, cancel) =
        (Runner::new(Launchers::new(UPSOLVE.into()).unwrap(), 1), Cancel::on(Default::default()));
    for millions in [1, 10] {
        let input = [format!("{millions}000000\n").as_bytes(), &queries.repeat(millions)].concat();
        lab.write("in", &input);
        let [time] = in_turns(21, [SOLVE], |line| file_to_file(lab, line));
        let command = [UPSOLVE, "solve", "stone-game"].map(Into::into).into();
        let request = RunRequest {
            input: &input,
            exact_memory: true,
            ..RunRequest::new(command, Limits::generous(10))
        };
        let peak = runner.run(&request, &cancel).unwrap().memory_kib as f64 / 1024.0;
        println!("{millions} million queries: {time:.1} ms, peak {peak:.1} MB");
    }
    for problem in ["round-of-16", "birthday-bomb"] {
        lab.write("in", lab.run(&format!("upsolve gen {problem} --profile largest --seed 1")));
        let solve = format!("upsolve solve {problem}");
        let [own, start] = in_turns(301, [&solve, "true"], |line| file_to_file(lab, line));
        println!("{problem}, largest input: {own:.2} ms, against {start:.2} ms for `true`");
    }
}
