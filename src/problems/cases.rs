//! Generator profiles, and the named cases that a fixed suite is made of.

use super::Builtin;
use super::random::Random;
use crate::text::display::visible;
use crate::text::error::Result;
use crate::text::lang::{Text, closest};
use crate::tr;

/// A kind of random input.
pub struct Profile {
    pub name: &'static str,
    pub about: Text,
    /// Whether its inputs take so long to run that a search should seldom draw one.
    pub is_large: bool,
    pub(super) generate: fn(&mut Random) -> String,
}

impl Profile {
    pub fn input(&self, seed: u64) -> String {
        (self.generate)(&mut Random::new(seed))
    }
}

pub struct CaseGroup {
    pub name: String,
    pub cases: Vec<Recipe>,
}

/// A case, made only when it is needed.
pub struct Recipe {
    /// With its group's name in front, as in `corners/seat-8`.
    pub name: String,
    make: Box<dyn Fn() -> String + Sync>,
}

impl Recipe {
    pub fn input(&self) -> String {
        (self.make)()
    }
}

impl CaseGroup {
    pub(super) fn new(name: impl Into<String>) -> CaseGroup {
        CaseGroup { name: name.into(), cases: Vec::new() }
    }

    pub(super) fn add(
        &mut self,
        name: impl AsRef<str>,
        make: impl Fn() -> String + Sync + 'static,
    ) {
        self.cases.push(Recipe {
            name: format!("{}/{}", self.name, name.as_ref()),
            make: Box::new(make),
        });
    }

    /// Adds the profile's inputs for the seeds from 1 to `seeds`.
    pub(super) fn draw(&mut self, profile: &'static Profile, seeds: u64) {
        for seed in 1..=seeds {
            self.add(format!("{}-{seed}", profile.name), move || profile.input(seed));
        }
    }
}

impl Builtin {
    /// The fixed suite: the examples, then the problem's own groups.
    pub fn case_groups(&self) -> Vec<CaseGroup> {
        let mut examples = CaseGroup::new("examples");
        for (index, example) in self.examples.iter().enumerate() {
            examples.add((index + 1).to_string(), || example.to_string());
        }
        [examples].into_iter().chain((self.groups)()).collect()
    }

    pub fn profile(&self, name: &str) -> Result<&'static Profile> {
        let names = self.profiles.iter().map(|profile| profile.name);
        self.profiles
            .iter()
            .find(|profile| profile.name == name)
            .ok_or_else(|| self.unknown(name, names.collect()).into())
    }

    pub fn case(&self, name: &str) -> Result<Recipe> {
        let mut cases: Vec<_> =
            self.case_groups().into_iter().flat_map(|group| group.cases).collect();
        match cases.iter().position(|case| case.name == name) {
            Some(index) => Ok(cases.swap_remove(index)),
            None => Err(self
                .unknown(name, cases.iter().map(|case| case.name.as_str()).collect())
                .into()),
        }
    }

    fn unknown(&self, name: &str, known: Vec<&str>) -> Text {
        let (problem, shown) = (self.name, visible(name.as_bytes()));
        let hint = match closest(name, known) {
            Some(near) => tr!("did you mean `{near}`?", "혹시 `{near}` 아닌가요?"),
            None => tr!(
                "`upsolve gen {problem} --list` shows the names",
                "`upsolve gen {problem} --list`로 이름을 볼 수 있습니다"
            ),
        };
        tr!("{problem} has no input called `{shown}`\nhint: {hint}", "{problem} 문제에 `{shown}` 입력은 없습니다\n도움말: {hint}"; hint)
    }
}
