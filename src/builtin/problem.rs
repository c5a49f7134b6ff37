//! A built-in problem, as the judge sees it.

use std::path::Path;
use std::time::{Duration, Instant};

use super::Detail;
use super::cases::{LazyCase, Profile};
use super::definition::Builtin;
use crate::problem::mistakes::Mistakes;
use crate::problem::search::Moves;
use crate::problem::suite::{Member, Scoring, Suite};
use crate::problem::{
    Check, Dimension, Explanation, Generator, Origin, Problem, ProblemLimits, Reference, Test,
    usual_output_limit,
};
use crate::text::compare::{CompareMode, Spacing};
use crate::text::decode::without_stray_blanks;
use crate::text::strict::Strict;
use crate::{Cancel, Error, Result, Text, file};

/// The round of a search in which the large profiles are first drawn. They come again whenever
/// the number of rounds has grown fourfold.
const FIRST_LARGE_ROUND: usize = 64;

pub struct BuiltinProblem {
    problem: &'static Builtin,
    cases: Vec<LazyCase>,
    suite: Suite,
    pub spacing: Spacing,
}

impl BuiltinProblem {
    pub fn new(problem: &'static Builtin) -> BuiltinProblem {
        let groups = problem.case_groups();
        let names = |cases: &[LazyCase]| cases.iter().map(|case| case.name.clone()).collect();
        let mut suite =
            Suite::pass_fail(groups.iter().map(|group| (group.name.clone(), names(&group.cases))));
        if !problem.subtasks.is_empty() {
            // Each subtask includes the inputs of those before it, so none scores after a failure.
            (suite.root.scoring, suite.root.stops_at_failure) = (Scoring::Sum, true);
            for (member, (_, points)) in suite.root.members[1..].iter_mut().zip(problem.subtasks) {
                if let Member::Group(group) = member {
                    group.scoring = Scoring::AllOrNothing((*points).into());
                }
            }
        }
        BuiltinProblem {
            problem,
            cases: groups.into_iter().flat_map(|group| group.cases).collect(),
            suite,
            spacing: Spacing::Free,
        }
    }

    fn test(&self, name: String, input: Vec<u8>, origin: Origin) -> Result<Test> {
        let expected = self
            .problem
            .answer(&input)
            .map_err(|error| Error::in_input(&Text::verbatim(&name), &error))?;
        let (is_contested, output_limit) =
            ((self.problem.is_contested)(&input), usual_output_limit(&expected));
        Ok(Test { name, input, expected, origin, output_limit, is_contested, ..Test::default() })
    }

    /// `options` are those that make `upsolve gen` print the input.
    fn generated(&self, name: String, input: String, options: &str) -> Result<Test> {
        let command = format!("upsolve gen {} {options}", self.problem.name);
        let origin = Origin::Generated { command, label: Text::verbatim(&name), seeded: None };
        self.test(name, input.into(), origin)
    }

    /// The test for one of the suite's cases.
    pub fn case(&self, case: usize) -> Result<Test> {
        let case = &self.cases[case];
        self.generated(case.name.clone(), case.input(), &format!("--case {}", case.name))
    }

    fn profile_for(&self, round: usize) -> &'static Profile {
        let (large, small): (Vec<_>, Vec<_>) =
            self.problem.profiles.iter().partition(|profile| profile.is_large);
        let turns = std::iter::successors(Some(FIRST_LARGE_ROUND), |start| start.checked_mul(4));
        let since_turn = turns.map_while(|start| round.checked_sub(start)).last();
        // One more of the small profiles joins in every four rounds.
        since_turn
            .and_then(|index| large.get(index))
            .unwrap_or(&small[round % small.len().min(1 + round / 4)])
    }
}

impl Problem for BuiltinProblem {
    fn name(&self) -> String {
        self.problem.name.into()
    }

    fn limits(&self, _: &Cancel) -> Result<ProblemLimits> {
        let time = Duration::from_secs(self.problem.seconds.into());
        Ok(ProblemLimits::for_c(time, self.problem.memory_mb.into()))
    }

    fn suite(&self) -> &Suite {
        &self.suite
    }

    fn load(&self, case: usize, _: &Cancel) -> Result<Test> {
        self.case(case)
    }

    fn test_from_file(&self, path: &Path, input: Vec<u8>, _: &Cancel) -> Result<Test> {
        let name = path.to_string_lossy().into();
        let validate = |input: &[u8]| (self.problem.validate)(&mut Strict::new(input), None);
        // Stray blanks are forgiven. Any other fault is shown in the file as it was written.
        let tidy = without_stray_blanks(&input);
        validate(&tidy)
            .or_else(|_| validate(&input))
            .map_err(|error| Error::in_input(&file::name(path), &error))?;
        self.test(name, tidy, Origin::File(path.into()))
    }

    fn check(&self, test: &Test, output: &[u8], _: &Cancel) -> Result<Check> {
        Ok(Check::by_mode(
            &CompareMode { spacing: self.spacing, ..CompareMode::default() },
            test,
            output,
        ))
    }

    fn generator(&self) -> Result<&dyn Generator> {
        Ok(self)
    }

    fn reference(&self, _: &Test, _: &Cancel) -> Result<&dyn Reference> {
        Ok(self)
    }

    fn dimensions(&self) -> Vec<Dimension<'_>> {
        let dimension = |&(name, max, input): &(&str, u64, fn(u64) -> String)| {
            let make = move |size, _: &Cancel| {
                let (input, start) = (input(size), Instant::now());
                Ok(Some((self.test(String::new(), input.into(), Origin::MadeUp)?, start.elapsed())))
            };
            Dimension { names: vec![name.into()], max, make: Box::new(make) }
        };
        self.problem.dimensions.iter().map(dimension).collect()
    }

    fn shrinker(&self) -> Option<Moves> {
        self.problem.shrink
    }

    fn mistakes(&self) -> Option<&Mistakes> {
        self.problem.mistakes.as_ref()
    }

    fn explain(&self, input: &[u8]) -> Option<Explanation> {
        self.problem.explain?(&mut Strict::new(input), Detail::Brief).ok()
    }
}

impl Generator for BuiltinProblem {
    fn generate(&self, seed: u64, round: usize, _: &Cancel) -> Result<Test> {
        let (profile, seed) = (self.profile_for(round), seed.wrapping_add(round as u64));
        let (name, options) = (
            format!("{}/{seed}", profile.name),
            format!("--profile {} --seed {seed}", profile.name),
        );
        self.generated(name, profile.input(seed), &options)
    }
}

impl Reference for BuiltinProblem {
    fn test_if_valid(&self, input: Vec<u8>, _: &Test, _: &Cancel) -> Result<Option<Test>> {
        if (self.problem.validate)(&mut Strict::new(&input), None).is_err() {
            return Ok(None);
        }
        Ok(Some(self.test(String::new(), input, Origin::MadeUp)?).filter(|test| !test.is_contested))
    }
}

#[cfg(test)]
mod tests;
