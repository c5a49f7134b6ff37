//! A built-in problem, as the judge sees it.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Detail;
use super::cases::{LazyCase, Profile};
use super::definition::Builtin;
use crate::format::shapes::Shape;
use crate::inputs::{
    Answer, Dimension, Draft, Inputs, Jury, Layout, Maker, Origin, Patience, Request, Source, Test,
    Voucher, usual_output_limit,
};
use crate::problem::suite::{Member, Scoring, Suite};
use crate::problem::{Check, Expertise, Problem, ProblemLimits};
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
    inputs: Inputs,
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
        let layout = Layout { has_validator: true, ..Layout::default() };
        BuiltinProblem {
            problem,
            inputs: Inputs::new(Arc::new(problem), vec![Box::new(problem)], layout),
            cases: groups.into_iter().flat_map(|group| group.cases).collect(),
            suite,
            spacing: Spacing::Free,
        }
    }

    /// The test for one of the suite's cases.
    pub fn case(&self, case: usize) -> Result<Test> {
        self.load(case, &Cancel::on(Default::default()))
    }
}

impl Builtin {
    fn profile_for(&'static self, round: usize) -> &'static Profile {
        let (large, small): (Vec<_>, Vec<_>) =
            self.profiles.iter().partition(|profile| profile.is_large);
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

    fn load(&self, case: usize, cancel: &Cancel) -> Result<Test> {
        let case = &self.cases[case];
        let blank = self.inputs.blank(case.name.clone(), Maker::Author, Text::verbatim(&case.name));
        self.inputs.answered(Test { input: case.input().into(), ..blank }, cancel)
    }

    fn test_from_file(&self, path: &Path, input: Vec<u8>, cancel: &Cancel) -> Result<Test> {
        let blank = Test::named(path.to_string_lossy().into(), Origin::File(path.into()));
        let validate = |input: &[u8]| (self.problem.validate)(&mut Strict::new(input), None);
        // Stray blanks are forgiven. Any other fault is shown in the file as it was written.
        let tidy = without_stray_blanks(&input);
        validate(&tidy)
            .or_else(|_| validate(&input))
            .map_err(|error| Error::in_input(&file::name(path), &error))?;
        self.inputs.answered(Test { input: tidy, ..blank }, cancel)
    }

    fn check(&self, test: &Test, output: &[u8], _: &Cancel) -> Result<Check> {
        Ok(Check::by_mode(
            &CompareMode { spacing: self.spacing, ..CompareMode::default() },
            test,
            output,
        ))
    }

    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn expertise(&self) -> Expertise<'_> {
        let explain =
            |input: &[u8]| self.problem.explain?(&mut Strict::new(input), Detail::Brief).ok();
        Expertise {
            shrinker: self.problem.shrink,
            mistakes: self.problem.mistakes.as_ref(),
            explain: Some(Box::new(explain)),
            ..Expertise::default()
        }
    }
}

impl Jury for &'static Builtin {
    fn accepts(&self, test: &Test, _: &Cancel) -> Result<bool> {
        // Its own profiles are held to the rules by its tests.
        let is_own = !test.provenance.is_made_up();
        Ok(is_own || (self.validate)(&mut Strict::new(&test.input), None).is_ok())
    }

    fn answer(&self, test: &Test, _: Patience, _: &Cancel) -> Result<Answer> {
        let start = Instant::now();
        let output = Builtin::answer(self, &test.input)
            .map_err(|error| Error::in_input(&test.label(), &error))?;
        Ok(Answer::Given(output, Voucher::Author, start.elapsed()))
    }

    fn complete(&self, test: &mut Test) {
        test.is_contested = (self.is_contested)(&test.input);
        test.output_limit = usual_output_limit(&test.expected);
    }

    fn command_for(&self, name: &str) -> String {
        format!("upsolve gen {} --case {name}", self.name)
    }
}

impl Source for &'static Builtin {
    fn maker(&self) -> Maker {
        Maker::Author
    }

    fn blank(&self, request: Request, _: &Inputs) -> Option<Test> {
        let Request::Small { seed, round } = request else { return None };
        let profile = self.profile_for(round).name;
        let name = format!("{profile}/{seed}");
        let command = format!("upsolve gen {} --profile {profile} --seed {seed}", self.name);
        Some(Test::named(name.clone(), Origin::Generated { command, label: Text::verbatim(name) }))
    }

    fn draft(&self, request: Request, _: u64, _: &Inputs, _: &Cancel) -> Result<Option<Draft>> {
        let Request::Small { seed, round } = request else { return Ok(None) };
        Ok(Some(self.profile_for(round).input(seed).into_bytes().into()))
    }

    fn dimensions(&self, _: Shape, _: &Inputs, _: &Cancel) -> Result<Vec<Dimension<'_>>> {
        let dimension = |&(name, max, input): &(&str, u64, fn(u64) -> String)| {
            let make = move |size, _: &Cancel| Ok(Some(input(size).into()));
            Dimension { names: vec![name.into()], max, make: Box::new(make) }
        };
        Ok(self.dimensions.iter().map(dimension).collect())
    }
}

#[cfg(test)]
mod tests;
