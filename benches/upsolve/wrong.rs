//! Real wrong programs, from the save to the full report, against an older upsolve.
//!
//! `UPSOLVE_WRONG` names a folder of them, each named by its problem's number.

use std::collections::BTreeMap;
use std::env::var;
use std::fs;
use std::path::Path;

use serde_json::Value;
use walkdir::WalkDir;

use crate::lab::{Figures, Lab, UPSOLVE, milliseconds};

/// A rerun with no change needs no compiler.
const STEPS: [&str; 3] = ["first judge", "after a save", "compiling aside"];

pub fn against_baseline(lab: &Lab) {
    let (Ok(old), Ok(clone), Ok(folder)) =
        (var("UPSOLVE_BASELINE"), var("UPSOLVE_COLLECTION"), var("UPSOLVE_WRONG"))
    else {
        return println!("skipped: set UPSOLVE_BASELINE, UPSOLVE_COLLECTION and UPSOLVE_WRONG");
    };
    let contenders = [(UPSOLVE, lab), (&old, &Lab::new())];
    for (upsolve, lab) in contenders {
        lab.run(&format!("{upsolve} fetch --from {clone}"));
    }
    let (mut times, mut bytes) = (BTreeMap::<_, [Figures; 2]>::new(), [0; 2]);
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().flatten() {
        let Some(language) = entry.path().extension().map(|it| it.display().to_string()) else {
            continue;
        };
        print!("{:<12}", entry.file_name().display().to_string());
        for (own, (upsolve, lab)) in contenders.into_iter().enumerate() {
            let (steps, report) = judge_three_times(lab, upsolve, entry.path());
            let size = report["counterexample"]["input"].as_str().map_or(0, str::len);
            print!(" | {} {size:>6} bytes, {steps:>6.0?} ms", report["verdict"]);
            bytes[own] += size;
            for (step, time) in steps.into_iter().enumerate() {
                for group in ["all", &language] {
                    times.entry((step, group.to_string())).or_default()[own].0.push(time);
                }
            }
        }
        println!();
    }
    for ((step, group), [new, old]) in times {
        let (step, ratio) = (STEPS[step], old.over(&new));
        println!("{step}, {group}: {new:.0} ms against {old:.0} ms, {ratio:.1} times as fast");
    }
    println!("counterexamples: {} bytes against {}", bytes[0], bytes[1]);
}

fn judge_three_times(lab: &Lab, upsolve: &str, source: &Path) -> ([f64; 3], Value) {
    let (name, text) = (source.file_name().unwrap().to_str().unwrap(), fs::read(source).unwrap());
    let comment = if name.ends_with(".py") { "\n# saved\n" } else { "\n// saved\n" };
    let mut report = Value::Null;
    let times = ["", comment, comment].map(|addition| {
        lab.write(name, [&text, addition.as_bytes()].concat());
        milliseconds(|| {
            let output = lab.command(&format!("{upsolve} judge {name} --json")).output().unwrap();
            report = serde_json::from_slice(&output.stdout).unwrap();
        })
    });
    fs::remove_file(lab.path(name)).unwrap();
    (times, report)
}
