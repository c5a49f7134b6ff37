//! Small problems with right and wrong programs, which pin down the guess, shrinking and the pattern.
//!
//! | variable | is |
//! | --- | --- |
//! | `UPSOLVE_CANDIDATE` | the executable to measure, in place of this build |
//! | `UPSOLVE_BASELINE` | an executable to compare it with. Programs on which they differ are listed |
//! | `UPSOLVE_ROWS` | set to list every program |
//! | `UPSOLVE_ONLY` | a piece of `part/problem/program`, to run only those that have it |

use std::collections::BTreeMap;
use std::env::var;
use std::fmt;
use std::fs::File;

use serde::Deserialize;
use serde_json::Value;

use crate::lab::{Lab, UPSOLVE};

const PARTS: [(&str, &str); 4] = [
    ("guess", include_str!("regression/guess.toml")),
    ("format", include_str!("regression/format.toml")),
    ("validator", include_str!("regression/validator.toml")),
    ("function", include_str!("regression/function.toml")),
];

/// Enough for shrinking to end by itself, so that sizes do not depend on the machine.
const SHRINK_SECONDS: u32 = 120;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Problem {
    /// The reference, in Python.
    correct: String,
    /// Inputs, which the reference answers.
    samples: Vec<String>,
    /// The rest of the folder, by name.
    files: BTreeMap<String, String>,
    wrong: BTreeMap<String, Edit>,
    right: BTreeMap<String, Edit>,
}

/// A program is the reference with the first text replaced by the second.
type Edit = [String; 2];

/// What one executable said of one program.
#[derive(PartialEq)]
struct Outcome {
    verdict: String,
    counterexample: String,
    is_doubtful: bool,
    conditions: usize,
}

#[derive(Default)]
struct Totals {
    wrong: usize,
    caught: usize,
    right: usize,
    falsely_failed: usize,
    doubtful_wrong: usize,
    doubtful_right: usize,
    bytes: usize,
    /// Of the counterexamples to programs that every executable catches.
    shared_bytes: usize,
    conditions: usize,
}

struct Contender {
    name: &'static str,
    upsolve: String,
    lab: Lab,
    totals: BTreeMap<&'static str, Totals>,
}

pub fn rates_and_sizes(_: &Lab) {
    let candidate = var("UPSOLVE_CANDIDATE").unwrap_or(UPSOLVE.into());
    let mut contenders = vec![Contender::new("candidate", candidate)];
    contenders.extend(var("UPSOLVE_BASELINE").map(|path| Contender::new("baseline", path)));
    let only = var("UPSOLVE_ONLY").unwrap_or_default();
    for (part, text) in PARTS {
        let problems: BTreeMap<String, Problem> = toml::from_str(text).unwrap();
        for (name, problem) in &problems {
            let wrong = problem.wrong.iter().map(|program| (program, false));
            let right = problem.right.iter().map(|program| (program, true));
            for ((program, edit), is_right) in wrong.chain(right) {
                let row = format!("{part}/{name}/{program}");
                if row.contains(&only) {
                    let judge = |it: &Contender| it.judge(&row, problem, edit);
                    let outcomes = Vec::from_iter(contenders.iter().map(judge));
                    record(&mut contenders, part, &row, is_right, &outcomes);
                }
            }
        }
    }
    print_totals(&contenders);
}

fn record(
    contenders: &mut [Contender],
    part: &'static str,
    row: &str,
    is_right: bool,
    outcomes: &[Outcome],
) {
    let is_listed = var("UPSOLVE_ROWS").is_ok() || outcomes.iter().any(|it| *it != outcomes[0]);
    let is_caught_by_all = outcomes.iter().all(Outcome::has_failed);
    for (contender, outcome) in contenders.iter_mut().zip(outcomes) {
        if is_listed {
            println!("{row:<44} {:<9} {outcome}", contender.name);
        }
        for part in [part, "all"] {
            contender.totals.entry(part).or_default().add(outcome, is_right, is_caught_by_all);
        }
    }
}

fn print_totals(contenders: &[Contender]) {
    println!(
        "{:<20} caught  falsely failed  doubtful (wrong, right)  bytes (caught by all)  conditions",
        ""
    );
    for part in PARTS.map(|(part, _)| part).into_iter().chain(["all"]) {
        for contender in contenders {
            if let Some(totals) = contender.totals.get(part) {
                println!("{part:<10}{:<10} {totals}", contender.name);
            }
        }
    }
}

impl Contender {
    fn new(name: &'static str, upsolve: String) -> Contender {
        Contender { name, upsolve, lab: Lab::new(), totals: BTreeMap::new() }
    }

    /// Each program has a folder of its own, so that no outcome depends on the programs before it.
    fn judge(&self, folder: &str, problem: &Problem, [old, new]: &Edit) -> Outcome {
        let lab = &self.lab;
        lab.write(&format!("{folder}/correct.py"), &problem.correct);
        for (name, text) in &problem.files {
            lab.write(&format!("{folder}/{name}"), text);
        }
        for (number, input) in (1..).zip(&problem.samples) {
            let stem = format!("{folder}/sample_{number}");
            lab.write(&format!("{stem}.in"), input);
            let input = File::open(lab.path(&format!("{stem}.in"))).unwrap();
            let mut reference = lab.command(&format!("python3 {folder}/correct.py"));
            let answer = reference.stdin(input).output().unwrap();
            assert!(answer.status.success(), "{stem}: {answer:?}");
            lab.write(&format!("{stem}.out"), answer.stdout);
        }
        assert_eq!(problem.correct.matches(old).count(), 1, "{folder}: {old}");
        lab.write(&format!("{folder}.py"), problem.correct.replace(old, new));
        let options = format!("--fail-fast --shrink-seconds {SHRINK_SECONDS} --json");
        let line = format!("{} judge ./{folder} {folder}.py {options}", self.upsolve);
        let output = lab.command(&line).output().unwrap();
        let report = serde_json::from_slice(&output.stdout).unwrap_or_default();
        Outcome::of(&report).unwrap_or_else(|| panic!("{line}: {output:?}"))
    }
}

impl Outcome {
    fn of(report: &Value) -> Option<Outcome> {
        let length = |list: &Value| list.as_array().map_or(0, Vec::len);
        Some(Outcome {
            verdict: report["verdict"].as_str()?.into(),
            counterexample: report["counterexample"]["input"].as_str().unwrap_or("").into(),
            is_doubtful: length(&report["doubtful"]) > 0,
            conditions: length(&report["pattern"]["conditions"]),
        })
    }

    fn has_failed(&self) -> bool {
        self.verdict != "AC"
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Outcome { verdict, counterexample, conditions, .. } = self;
        let doubt = if self.is_doubtful { "doubtful" } else { "" };
        let bytes = counterexample.len();
        let input = counterexample.trim_end().replace('\n', "/");
        write!(out, "{verdict:<3} {doubt:<8} {conditions} conditions {bytes:>4} bytes  {input:.60}")
    }
}

impl Totals {
    fn add(&mut self, outcome: &Outcome, is_right: bool, is_caught_by_all: bool) {
        if is_right {
            self.right += 1;
            self.falsely_failed += usize::from(outcome.has_failed());
            self.doubtful_right += usize::from(outcome.is_doubtful);
            return;
        }
        self.wrong += 1;
        self.caught += usize::from(outcome.has_failed());
        self.doubtful_wrong += usize::from(outcome.is_doubtful);
        self.bytes += outcome.counterexample.len();
        self.shared_bytes += if is_caught_by_all { outcome.counterexample.len() } else { 0 };
        self.conditions += outcome.conditions;
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let caught = format!("{}/{}", self.caught, self.wrong);
        let failed = format!("{}/{}", self.falsely_failed, self.right);
        let doubtful = format!("{}, {}", self.doubtful_wrong, self.doubtful_right);
        let bytes = format!("{} ({})", self.bytes, self.shared_bytes);
        write!(
            out,
            "{caught:>6}  {failed:>14}  {doubtful:>23}  {bytes:>21}  {:>10}",
            self.conditions
        )
    }
}
