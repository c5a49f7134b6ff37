//! A built-in problem, as the judge sees it.

use std::path::Path;
use std::time::Duration;

use super::cases::{Profile, Recipe};
use super::{Builtin, Detail};
use crate::problem::mistakes::Mistakes;
use crate::problem::search::Search;
use crate::problem::suite::{Member, Scoring, Suite};
use crate::problem::{Budget, Check, Explanation, Origin, Problem, Test};
use crate::text::compare::{Rule, tokens};
use crate::text::describe::describe_stream;
use crate::text::display;
use crate::text::error::Result;
use crate::text::lang::Text;
use crate::text::strict::Strict;

/// The round of a search in which the large profiles are first drawn. They come again whenever
/// the number of rounds has grown fourfold.
const FIRST_LARGE_ROUND: usize = 64;

pub struct Judged {
    problem: &'static Builtin,
    recipes: Vec<Recipe>,
    suite: Suite,
}

impl Judged {
    pub fn new(problem: &'static Builtin) -> Judged {
        let groups = problem.case_groups();
        let names = |recipes: &[Recipe]| recipes.iter().map(|recipe| recipe.name.clone()).collect();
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
        Judged {
            problem,
            recipes: groups.into_iter().flat_map(|group| group.cases).collect(),
            suite,
        }
    }

    fn test(&self, name: String, input: Vec<u8>, origin: Origin) -> Result<Test> {
        let expected = self
            .problem
            .answer(&input)
            .map_err(|error| describe_stream(&Text::verbatim(&name), &error))?;
        Ok(Test {
            name,
            is_contested: (self.problem.is_contested)(&input),
            input,
            expected,
            origin,
            rules: 0,
        })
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

fn without_stray_blanks(input: &[u8]) -> Vec<u8> {
    let lines =
        input.split(|byte| *byte == b'\n').map(|line| Vec::from_iter(tokens(line)).join(&b' '));
    lines.filter(|line| !line.is_empty()).flat_map(|line| line.into_iter().chain([b'\n'])).collect()
}

impl Problem for Judged {
    fn name(&self) -> String {
        self.problem.name.into()
    }

    fn prepare(&self) -> Result<Budget> {
        Ok(Budget {
            time: Duration::from_secs(self.problem.seconds.into()),
            memory_mb: self.problem.memory_mb.into(),
        })
    }

    fn suite(&self) -> &Suite {
        &self.suite
    }

    fn load(&self, case: usize) -> Result<Test> {
        let recipe = &self.recipes[case];
        let command = format!("upsolve gen {} --case {}", self.problem.name, recipe.name);
        self.test(recipe.name.clone(), recipe.input().into(), Origin::Command(command))
    }

    fn require_generator(&self) -> Result<()> {
        Ok(())
    }

    fn draw(&self, seed: u64, round: usize) -> Result<Test> {
        let (profile, seed) = (self.profile_for(round), seed.wrapping_add(round as u64));
        let command =
            format!("upsolve gen {} --profile {} --seed {seed}", self.problem.name, profile.name);
        let name = format!("{}/{seed}", profile.name);
        self.test(name, profile.input(seed).into(), Origin::Command(command))
    }

    fn adopt(&self, path: &Path, input: Vec<u8>) -> Result<Test> {
        let name = display::path(path);
        let validate = |input: &[u8]| (self.problem.validate)(&mut Strict::new(input), None);
        // Stray blanks are forgiven. Any other fault is shown in the file as it was written.
        let tidy = without_stray_blanks(&input);
        validate(&tidy)
            .or_else(|_| validate(&input))
            .map_err(|error| describe_stream(&Text::verbatim(&name), &error))?;
        self.test(name, tidy, Origin::File(path.into()))
    }

    fn admit(&self, input: Vec<u8>, _rules: usize) -> Result<Option<Test>> {
        if (self.problem.validate)(&mut Strict::new(&input), None).is_err() {
            return Ok(None);
        }
        Ok(Some(self.test(String::new(), input, Origin::MadeUp)?).filter(|test| !test.is_contested))
    }

    fn check(&self, test: &Test, output: &[u8]) -> Result<Check> {
        Ok(Check::by_rule(&Rule::default(), test, output))
    }

    fn shrinking_obstacle(&self, _failing: &Test) -> Result<Option<Text>> {
        Ok(None)
    }

    fn shrinking_starts(&self) -> usize {
        1
    }

    fn shrink(&self, search: &mut dyn Search) -> Result<()> {
        (self.problem.shrink)(search)
    }

    fn mistakes(&self) -> Option<&Mistakes> {
        Some(&self.problem.mistakes)
    }

    fn explain(&self, input: &[u8]) -> Option<Explanation> {
        (self.problem.explain)(&mut Strict::new(input), Detail::Brief).ok()
    }
}
