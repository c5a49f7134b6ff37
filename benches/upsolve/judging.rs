//! How fast programs are judged, searched and shrunk.

use std::process::{Command, Stdio};

use upsolve::unstable::ALL;

use crate::lab::{Lab, in_turns, milliseconds};

pub fn suites(lab: &Lab) {
    for problem in ALL {
        lab.write("right.c", problem.sources.reference);
        let judge = format!("upsolve judge {} right.c", problem.name);
        let [time] = in_turns(7, [&judge], |line| milliseconds(|| lab.run(line)));
        println!("{}: {time:.0} ms for a right C program, already compiled", problem.name);
    }
}

pub fn stress(lab: &Lab) {
    const RUNS: usize = 3000;
    lab.write("right.c", include_str!("../../src/builtin/birthday_bomb/reference.c"));
    lab.run("gcc -O2 -static right.c -o right");
    // With nothing to do in the child, the standard library calls `posix_spawn`.
    let mut bare = Command::new(lab.path("right"));
    bare.stdin(Stdio::null());
    let cores = std::thread::available_parallelism().unwrap().get();
    let rate = |jobs: usize| {
        let line =
            format!("upsolve stress birthday-bomb right --runs {RUNS} --seed 1 --jobs {jobs}");
        let time = milliseconds(|| match jobs {
            0 => (0..RUNS).for_each(|_| assert!(bare.status().is_ok())),
            _ => drop(lab.run(&line)),
        });
        1000.0 * RUNS as f64 / time
    };
    let [bare, one, all] = in_turns(9, [0, 1, cores], rate);
    println!("a bare loop: {bare:.0} runs a second");
    println!("1 job: {one:.0}, {:.2} of the bare loop", one.over(&bare));
    println!("{cores} jobs: {all:.0}, {:.2} times 1 job", all.over(&one));
}

/// The problem is the sum of an array.
pub fn large_array(lab: &Lab) {
    let values: Vec<_> =
        (0..100_000u64).map(|at| (1 + at * at * 7919 % 1_000_000_000).to_string()).collect();
    let input = format!("{}\n{}\n", values.len(), values.join(" "));
    let sum = include_str!("array/sum.c");
    lab.write("p/large.in", &input);
    lab.write("p/validator.c", include_str!("array/validator.c"));
    lab.write("p/correct.c", sum);
    for (mistake, old, new) in [
        ("values pass through a float", "+= value", "+= (long long)(float)value"),
        ("the total has 32 bits", "long long total", "int total"),
    ] {
        lab.write("wrong.c", sum.replace(old, new));
        let judge = || lab.report("judge p wrong.c");
        let [time] = in_turns(5, [()], |()| milliseconds(judge));
        let shrunk = &judge()["counterexample"]["input"];
        let (from, to) = (input.len(), shrunk.as_str().unwrap().len());
        println!("{mistake}: {from} bytes to {to}, {shrunk}, in {time:.0} ms");
    }
}

pub fn tiny_files(lab: &Lab) {
    if which::which("oj").is_err() {
        return println!("skipped: `oj` (online-judge-tools) is not installed");
    }
    for value in 1..=400 {
        lab.write(&format!("test/{value}.in"), format!("2\n{value} 1\n"));
        lab.write(&format!("test/{value}.out"), format!("{}\n", value + 1));
    }
    lab.write("sum.c", include_str!("array/sum.c"));
    lab.run("gcc -O2 sum.c -o sum");
    let parallel = format!("oj test -c ./sum -j {}", std::thread::available_parallelism().unwrap());
    let lines = [
        "upsolve judge test sum",
        "upsolve judge test sum --jobs 1",
        "oj test -c ./sum",
        &parallel,
    ];
    let times = in_turns(5, lines, |line| milliseconds(|| lab.run(line)));
    for (line, time) in lines.iter().zip(&times) {
        println!("{line}: {time:.0} ms, {:.1} times the first", time.over(&times[0]));
    }
}
