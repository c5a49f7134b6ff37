//! A folder's validator, references and checker, as they are asked about one input.

use std::path::{Path, PathBuf};

use super::contents::{CaseFiles, Contents};
use super::generator::InputSource;
use super::helper::{Helper, Part, Protocol};
use super::messages;
use super::open::Settings;
use crate::inputs::{Answer, Jury, Maker, Origin, Patience, Test};
use crate::program::{Key, Tools};
use crate::text::display::{shell_path, shell_word};
use crate::{Cancel, Error, Result, Text, file};

/// So many of the first cases count as samples.
const SAMPLES: usize = 24;
/// With no answer to go by, only an endless output is too long.
const UNANSWERED_OUTPUT_BYTES: u64 = 64 << 20;

pub struct Helpers {
    pub name: String,
    pub contents: Contents,
    pub settings: Settings,
    pub tools: Tools,
    /// Those that the helpers might read.
    pub files: Vec<PathBuf>,
    /// The rules of a format that need not be among those files.
    pub bounds: Option<String>,
}

impl Helpers {
    /// Those that make and check the suite's tests, apart from the reference and the single generators.
    pub fn test_makers(&self) -> impl Iterator<Item = &Helper> {
        let Contents { generators, references, validator, checker, cases, .. } = &self.contents;
        let is_seeded = |files: &CaseFiles| matches!(files.input, InputSource::Seeded(..));
        let are_seeds_used = !references.programs.is_empty() || cases.iter().any(is_seeded);
        let generators = generators.seeded.iter().filter(move |_| are_seeds_used);
        let of_inputs = validator.programs.iter().chain(generators);
        checker.programs.iter().chain(of_inputs.filter(|_| !self.contents.is_package))
    }

    /// Builds side by side: these helpers, and the reference that gives the answers if that is wanted.
    pub fn build_all<'a>(
        &self,
        helpers: impl Iterator<Item = &'a Helper>,
        with_reference: bool,
        cancel: &Cancel,
    ) -> Result<()> {
        let helpers: Vec<_> = helpers.collect();
        let build = |at: usize| match helpers.get(at) {
            Some(helper) => helper.build(cancel).map(drop),
            None => self.contents.references.first(cancel).map(drop),
        };
        self.tools.runner.map(helpers.len() + usize::from(with_reference), build).map(drop)
    }

    /// Adds the text of the helpers, and of any file that they might read.
    pub fn add_sources(&self, key: &mut Key) {
        let Contents { generators, references, validator, .. } = &self.contents;
        let helpers =
            [&generators.seeded, &generators.single, &references.programs, &validator.programs];
        helpers.into_iter().flatten().for_each(|helper| helper.fingerprint(key));
        for path in &self.files {
            key.add(path.file_name().unwrap_or_default().as_encoded_bytes());
            let stamp = || path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
            key.add(file::read(path, 4 << 20).unwrap_or_else(|_| format!("{:?}", stamp()).into()));
        }
        key.add(format!("{:?}", (&self.settings.given, &self.contents.examples, &self.bounds)));
    }
}

impl Jury for Helpers {
    fn accepts(&self, test: &Test, cancel: &Cancel) -> Result<bool> {
        let validator = &self.contents.validator;
        if test.provenance.maker != Maker::Author || test.provenance.is_made_up() {
            return validator.accepts(&test.input, test.flag_set, &test.label(), cancel);
        } else if !self.contents.is_package {
            validator.require_valid(&test.input, test.flag_set, &test.label(), cancel)?;
        }
        Ok(true)
    }

    fn answer(&self, test: &Test, patience: Patience, cancel: &Cancel) -> Result<Answer> {
        let Contents { references, checker, memory_mb, .. } = &self.contents;
        let answer = references.answer(test, patience, *memory_mb, cancel)?;
        // A package's answer files need not be outputs at all. Then no output can stand for one.
        if let (Answer::Given(output, ..), Protocol::Icpc) = (&answer, checker.protocol) {
            let answered = Test { expected: output.clone(), ..test.clone() };
            checker.require_answer_passes(&answered, cancel)?;
        }
        Ok(answer)
    }

    fn complete(&self, test: &mut Test) {
        test.output_limit = match test.has_answer() {
            true => self.contents.checker.output_limit(&test.expected, test.flag_set),
            false => UNANSWERED_OUTPUT_BYTES,
        };
    }

    fn command_for(&self, name: &str) -> String {
        let Settings { supplied, input_format, .. } = &self.settings;
        let problem = (!self.name.is_empty()).then(|| shell_path(Path::new(&self.name)));
        let generator = supplied.iter().filter(|(part, _)| *part == Part::Generator);
        let generator = generator.map(|(_, path)| format!("--generator {}", shell_path(path)));
        let format = input_format.iter().map(|path| format!("--input-format {}", shell_path(path)));
        let words: Vec<_> = problem.into_iter().chain(generator).chain(format).collect();
        format!("upsolve gen {} --case {}", words.join(" "), shell_word(name))
    }

    fn hold_to_file(&self, test: &Test, answer: &Path, cancel: &Cancel) -> Result<()> {
        let Contents { references, checker, is_package, .. } = &self.contents;
        if *is_package { Ok(()) } else { references.hold_to_answer(test, answer, checker, cancel) }
    }

    fn second_opinion(&self, test: &Test, cancel: &Cancel) -> Result<Option<Text>> {
        self.contents.references.doubt_on(test, &self.contents.checker, cancel)
    }

    fn prepare_for_changes(&self, like: &Test, by_guess: bool, cancel: &Cancel) -> Result<()> {
        let Contents { references, validator, checker, cases, is_package, .. } = &self.contents;
        if references.programs.is_empty() && like.has_answer() {
            return Err(messages::no_reference_to_shrink());
        } else if !validator.is_present() && !by_guess {
            return Err(messages::no_validator_to_shrink());
        }
        let unavailable = |error: Error| match error.is_about_a_program() {
            true => messages::cannot_build_to_shrink(error.message.first_line()),
            false => error,
        };
        self.build_all(validator.programs.iter(), true, cancel).map_err(unavailable)?;
        self.contents.note(validator.left_out.iter().map(messages::validator_left_out));
        // From here on a package's programs are relied on, so they must agree with its data.
        if let (true, Origin::File(path)) = (is_package, &like.provenance.origin) {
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

    fn samples(&self, cancel: &Cancel) -> Result<Vec<Test>> {
        let Contents { cases, generators, validator, .. } = &self.contents;
        let cheap = cases.iter().filter(|files| !matches!(files.input, InputSource::Single(_)));
        // With no validator to give the bounds, a guess must see every file.
        let is_wanted = |(at, files): &(usize, &CaseFiles)| {
            *at < SAMPLES || !validator.is_present() && files.input.is_stored()
        };
        let wanted = Vec::from_iter(cheap.enumerate().filter(is_wanted).map(|(_, files)| files));
        self.tools.runner.map(wanted.len(), |at| {
            let input = generators.input(&wanted[at].input, cancel)?;
            let expected = wanted[at].read_answer().transpose()?.unwrap_or_default();
            Ok(Test { input, expected, ..Test::default() })
        })
    }

    fn cache_key(&self, cancel: &Cancel) -> Result<Option<(Key, &Tools)>> {
        let Contents { references, validator, is_package, .. } = &self.contents;
        let are_only_files = references.programs.is_empty()
            && self.test_makers().next().is_none()
            && validator.format.is_none()
            && self.bounds.is_none();
        if *is_package || are_only_files {
            return Ok(None);
        }
        let mut key = Key::default();
        for helper in self.test_makers().chain(references.first(cancel)?) {
            key.add(helper.build(cancel)?.key.name());
            helper.fingerprint(&mut key);
        }
        self.add_sources(&mut key);
        key.add(format!("{:?}", self.contents.checker.flags));
        Ok(Some((key, &self.tools)))
    }
}
