//! Every figure in docs/performance.md that needs no outside data. `cargo bench` runs all the
//! parts, and `cargo bench -- solve stress` only those named.

#[path = "../../src/testing/browser.rs"]
mod browser;
mod judging;
mod lab;
mod mutants;
mod page;
mod regression;
mod rerun;
mod solving;
mod wrong;

use lab::Lab;

type Part = fn(&Lab);

const PARTS: [(&str, Part); 11] = [
    ("solve", solving::against_baselines),
    ("scale", solving::scale),
    ("judge", judging::suites),
    ("stress", judging::stress),
    ("shrink", judging::large_array),
    ("files", judging::tiny_files),
    ("rerun", rerun::against_baseline),
    ("wrong", wrong::against_baseline),
    ("regression", regression::rates_and_sizes),
    ("page", page::size_and_speed),
    ("mutants", mutants::kill_rate),
];

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in PARTS {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            println!("\n== {name}");
            part(&Lab::new());
        }
    }
}
