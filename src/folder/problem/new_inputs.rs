//! Inputs that are none of the folder's own: where they come from, and what makes them valid.

use super::Folder;
use super::formatted::Formatted;
use crate::folder::boundary::{self, BoundaryGroup};
use crate::folder::contents::{CaseFiles, Contents};
use crate::folder::generator::InputSource;
use crate::folder::helper::Helper;
use crate::folder::{infinity, messages};
use crate::format::{Blanks, Format, Guess, guess, guess_for_function};
use crate::problem::{BoundaryTests, Generator, Origin, Problem, Reference, Test};
use crate::program::Code;
use crate::text::examples::{Examples, arguments, input_of};
use crate::{Cancel, Error, Result, Text, file};
use std::path::Path;

/// A guess is made from at most this many of the first inputs.
const GUESSED_FROM: usize = 24;
/// A round of a search gives up after so many seeds whose inputs were dropped.
const SEEDS_A_ROUND: u64 = 60;

impl Folder {
    /// Whether there is more to run than the suite.
    pub(super) fn makes_inputs(&self) -> bool {
        self.formatted().is_some() || self.boundary_source().is_some()
    }

    pub(super) fn made_inputs(
        &self,
        cancel: &Cancel,
    ) -> Result<Option<Box<dyn BoundaryTests + '_>>> {
        if let Some(formatted) = self.formatted() {
            return Ok(Some(Box::new(formatted)));
        } else if self.wants_guess() {
            self.note(messages::nothing_guessed());
        }
        Ok(self.boundary_group(cancel)?.map(|group| Box::new(group) as _))
    }

    pub(super) fn formatted(&self) -> Option<Formatted<'_>> {
        match &self.contents.validator.format {
            Some(file) => Some(Formatted::Stated(self, file)),
            None => Some(Formatted::Guessed(self, self.wants_guess().then(|| self.guess())??)),
        }
    }

    fn wants_guess(&self) -> bool {
        let Contents {
            references,
            generators,
            validator,
            cases,
            is_package,
            allows_many_answers,
            ..
        } = &self.contents;
        let has_files = cases
            .iter()
            .any(|files| matches!(files.input, InputSource::File(_) | InputSource::Held(..)));
        let knows_more = !generators.seeded.is_empty()
            || validator.programs.iter().any(|it| it.testlib_code().is_some());
        let can_answer = !(references.programs.is_empty() || *allows_many_answers);
        has_files && can_answer && !(knows_more || *is_package || self.settings.no_guess)
    }

    pub(super) fn guess(&self) -> Option<&Guess> {
        // A file that cannot be read is reported when its case is loaded.
        let read = |files: &CaseFiles| Some((files.input.stored()?.ok()?, Vec::new()));
        let inputs =
            || Vec::from_iter(self.contents.cases.iter().take(GUESSED_FROM).filter_map(read));
        let make = || {
            self.examples().map_or_else(|| guess(&inputs(), ""), |it| guess_for_function(it, ""))
        };
        self.guess.get_or_init(make).as_ref()
    }

    /// A function has few examples and seldom a validator, so even a failing example is shrunk by the guess.
    pub(super) fn shrinks_by_guess(&self, like: &Test) -> bool {
        self.examples().is_some()
            && !self.contents.validator.is_present()
            && !like.is_guessed
            && self.wants_guess()
    }

    /// Whether a guessed input's answer is an infinity, as no sample's is.
    pub(super) fn breaks_unseen_promise(&self, test: &Test) -> bool {
        let has_infinity = |test: &Test| infinity::is_printed(&test.input, &test.expected);
        test.is_guessed
            && has_infinity(test)
            && !self.answered_files().flatten().any(|it| has_infinity(&it))
    }

    /// A function's typed input, as its harness reads it.
    pub(super) fn tidy_arguments(&self, input: Vec<u8>, path: &Path) -> Result<Vec<u8>> {
        let Some(Examples { names, .. }) = self.examples() else { return Ok(input) };
        let values = arguments(&input).ok().filter(|it| it.len() == names.len());
        values
            .map(|it| input_of(&it))
            .ok_or_else(|| messages::not_arguments(file::name(path), names.join(", ")))
    }

    /// The validator's source, if the `limits` group can be made from it.
    pub(super) fn boundary_source(&self) -> Option<Box<Code>> {
        let is_wanted = !(self.settings.no_limit_tests || self.contents.is_package);
        self.contents.validator.programs.first().filter(|_| is_wanted)?.testlib_code()
    }

    pub(super) fn boundary_group(&self, cancel: &Cancel) -> Result<Option<BoundaryGroup<'_>>> {
        let Some(validator) = self.boundary_source() else { return Ok(None) };
        let (key, command_for) = (self.key(cancel)?, Box::new(|name: &str| self.command_for(name)));
        Ok(Some(BoundaryGroup {
            contents: &self.contents,
            tools: &self.tools,
            validator,
            key,
            command_for,
            state: &self.boundary,
        }))
    }

    /// The name and the files of a search's input. The generators take turns.
    fn round(&self, seed: u64, round: usize) -> (String, CaseFiles) {
        let generators = &self.contents.generators;
        let (name, input) =
            generators.case(round % generators.seeded.len(), seed.wrapping_add(round as u64));
        (name, CaseFiles::new(input, None))
    }

    pub(super) fn prepare_to_shrink(&self, like: &Test, cancel: &Cancel) -> Result<()> {
        let Contents { references, validator, checker, cases, is_package, .. } = &self.contents;
        if references.programs.is_empty() && !like.is_unanswered {
            return Err(messages::no_reference_to_shrink());
        } else if !validator.is_present() && !like.is_guessed && !self.shrinks_by_guess(like) {
            return Err(messages::no_validator_to_shrink());
        }
        let unavailable = |error: Error| match error.is_about_a_program() {
            true => messages::cannot_build_to_shrink(error.message.first_line()),
            false => error,
        };
        self.build_all(validator.programs.iter(), true, cancel).map_err(unavailable)?;
        validator.left_out.iter().for_each(|path| self.note(messages::validator_left_out(path)));
        // From here on a package's programs are relied on, so they must agree with its data.
        if let (true, Origin::File(path)) = (is_package, &like.origin) {
            validator.require_valid(&like.input, like.flag_set, &Text::of(path), cancel)?;
            let is_its =
                |files: &&CaseFiles| matches!(&files.input, InputSource::File(own) if own == path);
            if let Some(answer) = cases.iter().find(is_its).and_then(|files| files.answer.as_ref())
            {
                references.hold_to_answer(like, answer, checker, cancel)?;
            }
        }
        Ok(())
    }

    /// What a smaller input must keep to. Shrinking breaks no doubtful rule that `like` keeps.
    fn guess_for(&self, like: &Test) -> Option<&Format> {
        let Guess { format, cautious, .. } = self.guess()?;
        [cautious, format].into_iter().find(|it| it.check(&like.input, Blanks::Loose).is_ok())
    }

    /// The stated format, or else one that is worked out from the folder's inputs and this one.
    pub(super) fn format_text(&self, like: &Test, cancel: &Cancel) -> Result<Option<String>> {
        if let Some(file) = &self.contents.validator.format {
            return Ok(Some(file.text.clone()));
        } else if like.is_guessed || self.examples().is_some() {
            return Ok(self.guess().map(|guess| guess.text.clone()));
        }
        for more in [&[][..], &like.input] {
            let guess = || Ok(self.guess_text(more, "", cancel)?.unwrap_or_default().into());
            let text = self.once("format", more, guess, cancel)?;
            let text = String::from_utf8_lossy(&text).into_owned();
            let fits = |it: Format| it.without_rules().check(&like.input, Blanks::Loose).is_ok();
            if Format::parse(&text).is_ok_and(fits) {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }

    /// From the first inputs and one `more`, and from what a testlib validator reads in them.
    pub(super) fn guess_text(
        &self,
        more: &[u8],
        doubt: &str,
        cancel: &Cancel,
    ) -> Result<Option<String>> {
        if let Some(examples) = self.examples() {
            return Ok(guess_for_function(examples, doubt).map(|it| it.text));
        }
        let Contents { cases, generators, validator, suite, .. } = &self.contents;
        let cheap = (0..cases.len()).filter(|case| !suite.cases[*case].is_costly);
        let cheap = Vec::from_iter(cheap.take(GUESSED_FROM));
        let input = |at: usize| generators.input(&cases[cheap[at]].input, cancel);
        let mut inputs = self.tools.runner.map(cheap.len(), input)?;
        if !more.is_empty() {
            // A guess goes by the shortest few.
            inputs.sort_by_key(Vec::len);
            inputs.truncate(GUESSED_FROM / 3);
            inputs.push(more.into());
        }
        let code = validator.programs.first().and_then(Helper::testlib_code);
        let reads = code
            .map_or(Ok(Vec::new()), |code| boundary::reads(&code, &inputs, &self.tools, cancel))?;
        let guess_with = |reads: Vec<_>| {
            let reads = reads.into_iter().chain(std::iter::repeat(Vec::new()));
            guess(&Vec::from_iter(inputs.iter().cloned().zip(reads)), doubt)
        };
        Ok(guess_with(reads).or_else(|| guess_with(Vec::new())).map(|it| it.text))
    }
}

impl Generator for Folder {
    fn generate(&self, seed: u64, round: usize, cancel: &Cancel) -> Result<Test> {
        if self.contents.generators.seeded.is_empty()
            && let Some(group) = self.made_inputs(cancel)?
        {
            let seeds = (0..SEEDS_A_ROUND)
                .map(|retry| seed.wrapping_add(round as u64).wrapping_add(retry * 1_000_000_007));
            let test = { seeds }.find_map(|seed| group.generate(seed, cancel).transpose());
            return test.unwrap_or_else(|| Err(messages::no_usable_input(self.name())));
        }
        let (name, files) = self.round(seed, round);
        self.test(name, &files, self.contents.generators.input(&files.input, cancel)?, cancel)
    }

    fn generate_within(
        &self,
        seed: u64,
        round: usize,
        max_bytes: usize,
        cancel: &Cancel,
    ) -> Result<Option<Test>> {
        if self.contents.generators.seeded.is_empty() {
            return self.generate(seed, round, cancel).map(Some);
        }
        let (name, files) = self.round(seed, round);
        let input = self.contents.generators.input(&files.input, cancel)?;
        (input.len() <= max_bytes).then(|| self.test(name, &files, input, cancel)).transpose()
    }
}

impl Reference for Folder {
    fn test_if_valid(&self, input: Vec<u8>, like: &Test, cancel: &Cancel) -> Result<Option<Test>> {
        let (flag_set, is_guessed) =
            (like.flag_set, like.is_guessed || self.shrinks_by_guess(like));
        let breaks_guess = is_guessed
            && self.guess_for(like).is_some_and(|it| it.check(&input, Blanks::Exact).is_err());
        let is_valid = || {
            self.contents.validator.accepts(&input, flag_set, &messages::made_up_input(), cancel)
        };
        if breaks_guess || !self.holds(&format!("valid {flag_set}"), &input, is_valid, cancel)? {
            return Ok(None);
        }
        let test = Test { input, flag_set, is_guessed, ..Test::default() };
        // A crash needs no answer.
        if like.is_unanswered {
            return Ok(Some(self.contents.with_answer(test, None)));
        }
        match self.answered(test, cancel) {
            Err(error) if is_guessed && error.is_about_a_program() => Ok(None),
            test => test.map(Some),
        }
    }
}
