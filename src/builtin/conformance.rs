//! What every built-in problem must satisfy. A new problem gets all of it by being registered.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use sha2::{Digest, Sha256};

use super::cases::Profile;
use super::definition::Builtin;
use super::{ALL, BuiltinProblem, Detail, find};
use crate::cancel::Cancel;
use crate::inputs::Test;
use crate::problem::Problem;
use crate::text::display::hex;
use crate::text::document::Block;
use crate::text::input::{Choice, Fault, Field, StreamError, Tokens};
use crate::text::strict::Strict;

/// Every problem with its whole suite, made once for all the tests.
static SUITES: LazyLock<Vec<(&Builtin, Vec<Test>)>> = LazyLock::new(|| {
    let with_suite = |problem| {
        let judged = BuiltinProblem::new(problem);
        (problem, (0..judged.suite().cases.len()).map(|case| judged.case(case).unwrap()).collect())
    };
    ALL.iter().copied().map(with_suite).collect()
});

fn is_valid(problem: &Builtin, input: &[u8], subtask: Option<usize>) -> bool {
    (problem.validate)(&mut Strict::new(input), subtask).is_ok()
}

/// The strict reader, keeping the least and the most that it has read for each field.
struct Extremes<'a>(Strict<'a>, &'a mut BTreeMap<&'static str, (u64, u64)>);

impl Tokens for Extremes<'_> {
    fn number(&mut self, field: Field) -> Result<u64, StreamError> {
        let value = self.0.number(field)?;
        let (least, most) = self.1.entry(field.en).or_insert((value, value));
        (*least, *most) = (value.min(*least), value.max(*most));
        Ok(value)
    }
    fn count(&mut self, field: Field) -> Result<u64, StreamError> {
        self.number(field)
    }
    fn word(&mut self, choice: Choice) -> Result<usize, StreamError> {
        self.0.word(choice)
    }
    fn space(&mut self) -> Result<(), StreamError> {
        self.0.space()
    }
    fn line_end(&mut self) -> Result<(), StreamError> {
        self.0.line_end()
    }
    fn finish(&mut self) -> Result<(), StreamError> {
        self.0.finish()
    }
    fn reject(&self, fault: Fault) -> StreamError {
        self.0.reject(fault)
    }
}

#[test]
fn each_name_finds_its_own_problem() {
    for problem in ALL {
        for name in problem.names() {
            assert_eq!(find(name).unwrap().name, problem.name);
        }
    }
}

#[test]
fn the_suites_are_as_pinned() {
    let line = |(problem, tests): &(&Builtin, Vec<Test>)| {
        let mut hash = Sha256::new();
        for test in tests {
            for part in [test.name.as_bytes(), &test.input, &test.expected] {
                hash.update(part);
            }
        }
        let hash = hex(&hash.finalize());
        format!("{hash}  {}, {} cases\n", problem.name, tests.len())
    };
    assert_eq!(SUITES.iter().map(line).collect::<String>(), include_str!("suites.sha256"));
}

#[test]
fn every_case_has_its_own_name_and_is_valid_for_its_subtask() {
    for (problem, tests) in &*SUITES {
        let mut names = BTreeSet::new();
        for Test { name, input, is_contested, .. } in tests {
            let group = name.split('/').next().unwrap();
            let subtask = group.strip_prefix("subtask").map(|n| n.parse::<usize>().unwrap() - 1);
            assert!(is_valid(problem, input, subtask), "{} {name}", problem.name);
            assert_eq!(*is_contested, group == "contested", "{} {name}", problem.name);
            assert!(names.insert(name), "{} has {name} twice", problem.name);
        }
    }
}

#[test]
fn the_scored_cases_reach_every_bound() {
    for (problem, tests) in &*SUITES {
        let mut seen = BTreeMap::new();
        for test in tests.iter().filter(|test| !test.is_contested) {
            (problem.validate)(&mut Extremes(Strict::new(&test.input), &mut seen), None).unwrap();
        }
        for (name, field) in problem.fields {
            assert_eq!(seen[field.en], (field.min, field.max), "{} {name}", problem.name);
        }
    }
}

#[test]
fn each_subtask_has_a_case_that_the_one_before_does_not_allow() {
    for (problem, tests) in &*SUITES {
        for before in 1..problem.subtasks.len() {
            let group = format!("subtask{}/", before + 1);
            let mut own = tests.iter().filter(|test| test.name.starts_with(&group));
            assert!(own.any(|test| !is_valid(problem, &test.input, Some(before - 1))), "{group}");
        }
    }
}

#[test]
fn profiles_give_valid_uncontested_inputs_that_depend_only_on_the_seed() {
    for problem in ALL {
        assert!(problem.profile("random").is_ok(), "`gen` needs its default");
        for profile in problem.profiles.iter().filter(|profile| !profile.is_large) {
            let inputs: Vec<_> =
                (0..200).chain([u64::MAX]).map(|seed| profile.input(seed)).collect();
            assert_eq!(inputs[7], profile.input(7));
            assert!(BTreeSet::from_iter(&inputs).len() > 50, "{} barely varies", profile.name);
            for input in &inputs {
                assert!(is_valid(problem, input.as_bytes(), None), "{input}");
                assert!(!(problem.is_contested)(input.as_bytes()), "{input}");
            }
        }
    }
}

#[test]
fn a_search_starts_small_and_draws_from_every_profile() {
    for problem in ALL {
        let judged = BuiltinProblem::new(problem);
        let cancel = Cancel::on(Default::default());
        let generate = |round| judged.inputs().usual(0, round, &cancel).unwrap();
        let names: Vec<_> = (0..100).map(|round| generate(round).name).collect();
        assert!(names[0].starts_with(problem.profiles[0].name));
        for Profile { name, .. } in problem.profiles {
            assert!(names.iter().any(|drawn| drawn.starts_with(&format!("{name}/"))), "{name}");
        }
    }
}

#[test]
fn the_model_without_faults_is_right_on_every_probe() {
    for problem in ALL {
        let Some(mistakes) = &problem.mistakes else { continue };
        let right = vec![0; (mistakes.families)().len()];
        for probe in (mistakes.probes)() {
            assert!(is_valid(problem, probe.as_bytes(), None), "{probe}");
            let simulate = (mistakes.simulator)(probe.as_bytes()).unwrap();
            let answer = problem.answer(probe.as_bytes()).unwrap();
            assert_eq!(simulate(&right).output.as_bytes(), answer, "{probe}");
        }
    }
}

#[test]
fn the_scored_cases_catch_every_known_mistake_and_nothing_else() {
    for (problem, tests) in &*SUITES {
        let Some(mistakes) = &problem.mistakes else { continue };
        let families = (mistakes.families)();
        let mut scored: Vec<_> = tests.iter().filter(|test| !test.is_contested).collect();
        scored.sort_by_key(|test| test.input.len());
        let simulators: Vec<_> =
            scored.iter().map(|test| (mistakes.simulator)(&test.input).unwrap()).collect();
        for (family, variants) in families.iter().enumerate() {
            for (variant, cause) in variants.iter().enumerate() {
                let mut model = vec![0; families.len()];
                model[family] = variant;
                let is_caught = simulators
                    .iter()
                    .zip(&scored)
                    .any(|(simulate, test)| simulate(&model).output.as_bytes() != test.expected);
                assert_eq!(is_caught, cause.is_some(), "{} {model:?} {cause:?}", problem.name);
            }
        }
    }
}

#[test]
fn every_case_has_an_explanation_and_a_brief_one_is_short() {
    for (problem, tests) in &*SUITES {
        let Some(explain) = problem.explain else { continue };
        for test in tests {
            let brief = explain(&mut Strict::new(&test.input), Detail::Brief).unwrap();
            let rows = |block: &Block| if let Block::Table(rows) = block { rows.len() } else { 1 };
            let lines: usize = brief.blocks.iter().map(rows).sum();
            assert!((1..=60).contains(&lines), "{} {}: {lines} lines", problem.name, test.name);
            assert!(brief.json["omitted"].is_u64());
        }
    }
}
