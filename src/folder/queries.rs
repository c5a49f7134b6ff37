//! What `show`, `solve`, `guess`, `validate` and `gen` ask of a folder.

use std::path::Path;
use std::time::Duration;

use super::Folder;
use super::about::About;
use super::contents::{Contents, TimeLimit};
use super::helper::Helper;
use super::{format_file, messages};
use crate::inputs::{self, Test};
use crate::problem::Problem;
use crate::text::lang::{Lang, closest};
use crate::{Cancel, Error, Result, Text, file};

impl Folder {
    pub fn about(&self) -> About {
        let about =
            Some(&self.path).filter(|path| path.is_dir()).and_then(|path| About::read(path).ok());
        about.unwrap_or_default()
    }

    /// The time limit, if it is stated, and the memory limit in MB.
    pub fn stated_limits(&self) -> (Option<Duration>, u64) {
        let time =
            if let TimeLimit::Given(time) = self.contents().time { Some(time) } else { None };
        (time, self.contents().memory_mb)
    }

    /// The first test that has an answer file, or else a short one of the first few.
    pub fn small_example(&self, cancel: &Cancel) -> Result<Option<Test>> {
        if let Some(test) = self.answered_files().next() {
            return test.map(Some);
        }
        let Contents { cases, generators, references, .. } = self.contents();
        let first_few = cases.iter().take(if references.programs.is_empty() { 0 } else { 10 });
        let inputs: Vec<_> =
            first_few.map(|files| generators.input(&files.input, cancel)).collect::<Result<_>>()?;
        let short = inputs.into_iter().min_by_key(|input| input.len().abs_diff(30));
        short
            .map(|input| self.inputs().answered(Test { input, ..Test::default() }, cancel))
            .transpose()
    }

    /// The answer to an input of the user's.
    pub fn solve(&self, path: &Path, input: Vec<u8>, cancel: &Cancel) -> Result<Vec<u8>> {
        let test = self.test_from_file(path, input, cancel)?;
        if test.has_answer() {
            Ok(test.expected)
        } else {
            Err(messages::no_answer_for(file::name(path)))
        }
    }

    /// The text of a `format.txt`.
    pub fn guess_format(&self, lang: Lang, cancel: &Cancel) -> Result<String> {
        let layout = &self.inputs().layout;
        if let Some((guess, constraints)) = layout.guess.as_ref().zip(layout.constraints()) {
            return Ok(guess.text.clone() + &constraints.comments(lang));
        }
        let text = self.inputs().guess_text(&[], messages::may_be_chance().get(lang), cancel)?;
        text.ok_or_else(|| messages::no_guess(self.name()))
    }

    /// Why the input is not valid, if it is not. `name` is how the user knows it.
    pub fn validate(&self, input: &[u8], name: &Text, cancel: &Cancel) -> Result<Option<Error>> {
        if !self.contents().validator.is_present() {
            return Err(messages::no_validator(self.name()));
        }
        Ok(self.contents().validator.flags_that_allow(input, name, cancel)?.err())
    }

    /// What may be amiss in its `format.txt`.
    pub fn format_warnings(&self) -> Vec<Text> {
        self.contents().validator.format.iter().flat_map(|file| file.warnings()).collect()
    }

    pub fn first_generator(&self) -> Result<String> {
        let first = self.contents().generators.seeded.first();
        let format = self.contents().validator.format.as_ref().map(|_| format_file::NAME.into());
        first.map(Helper::name).or(format).ok_or_else(|| inputs::no_generator(self.name()))
    }

    /// The names of all its cases, and of the inputs that `judge` makes.
    pub fn case_names(&self, cancel: &Cancel) -> Result<Vec<String>> {
        let mut names = Vec::from_iter(self.suite().cases.iter().map(|case| case.name.clone()));
        let groups = self.inputs().groups(cancel)?;
        let planned = Vec::from_iter(groups.into_iter().flat_map(|group| group.members));
        let name = |at: usize| Ok(self.inputs().unanswered(planned[at], cancel)?.map(|it| it.name));
        names.extend(self.helpers.tools.runner.map_until(planned.len(), &name, &|_| false)?);
        Ok(names)
    }

    /// The input of a case by the name that the user has typed, or of any seed as `GENERATOR/SEED`.
    pub fn input_named(&self, name: &str, cancel: &Cancel) -> Result<Vec<u8>> {
        let Contents { suite, cases, generators, .. } = self.contents();
        let names = suite.cases.iter().map(|case| case.name.as_str());
        let fixed = names.clone().position(|known| known == name).map(|at| cases[at].input.clone());
        if let Some(source) = fixed.or(generators.seeded_named(name).map(|(_, source)| source)) {
            return generators.input(&source, cancel);
        }
        if let Some(input) = self.inputs().input_named(name, cancel)? {
            return Ok(input);
        }
        let all = self.case_names(cancel)?;
        let near = closest(name, all.iter().map(String::as_str)).or(all.last().map(String::as_str));
        Err(messages::no_such_input(self.name(), name, near.unwrap_or_default()))
    }
}
