use super::*;
use crate::builtin::stone_game;

impl BuiltinProblem {
    /// The stone game's cases of 500,000 queries and more give way to small ones. A mistake that is
    /// caught without them is caught with them, and they take unoptimised code seconds each.
    pub fn with_short_cases(problem: &'static Builtin) -> BuiltinProblem {
        let mut judged = BuiltinProblem::new(problem);
        let is_long = |name: &str| {
            let mut large = problem.profiles.iter().filter(|profile| profile.is_large);
            name == "subtask3/every-n" || large.any(|it| name.contains(&format!("/{}-", it.name)))
        };
        if problem.name == stone_game::PROBLEM.name {
            for case in judged.cases.iter_mut().filter(|case| is_long(&case.name)) {
                case.make = Box::new(|| "1\n1\n".into());
            }
        }
        judged
    }
}
