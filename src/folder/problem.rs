//! A folder as the judge sees it: its parts, put together into tests.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use super::generator::InputSource;
use super::helper::{Helper, HelperFinder, Protocol};
use super::layout::{self, CaseFiles, Layout, TimeLimit, USUAL_TIME};
use super::listing::Listing;
use super::{messages, time_limit};
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::file;
use crate::problem::suite::Suite;
use crate::problem::{Check, Generator, Origin, Problem, ProblemLimits, Reference, Test};
use crate::program::{Tools, lock};
use crate::text::compare::{Spacing, tokens};
use crate::text::display::{self, shell_path, shell_word};
use crate::text::lang::{Text, closest};

/// What the user has said about the folder.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub tolerance: Option<f64>,
    pub spacing: Option<Spacing>,
    pub includes: Vec<PathBuf>,
    /// A time limit of the user's own, so that none need be worked out.
    pub time: Option<Duration>,
}

pub struct Folder {
    path: PathBuf,
    tools: Tools,
    layout: Layout,
    /// What has come up while judging.
    notes: Mutex<Vec<Text>>,
}

impl Folder {
    /// Reads what the folder holds. Nothing is compiled or run yet.
    pub fn open(path: &Path, tools: &Tools, settings: Settings) -> Result<Folder> {
        let finder = HelperFinder::new(path, &settings.includes, tools);
        let mut layout = layout::read(&Listing::of(path)?, &finder)?;
        layout.time = settings.time.map_or(layout.time, TimeLimit::Given);
        if let Some(tolerance) = settings.tolerance {
            for flags in &mut layout.checker.flags {
                flags.mode = flags.mode.with_tolerance(tolerance);
            }
            layout
                .notes
                .extend(layout.checker.programs.first().map(|_| messages::tolerance_unused()));
        }
        if let Some(spacing) = settings.spacing {
            layout.checker.keeps_pictures = false;
            layout.checker.flags.iter_mut().for_each(|flags| flags.mode.spacing = spacing);
            layout
                .notes
                .extend(layout.checker.programs.first().map(|_| messages::compare_unused()));
        }
        Ok(Folder { path: path.into(), tools: tools.clone(), layout, notes: Mutex::default() })
    }

    /// The input of a case by the name that the user has typed, or of any seed as `GENERATOR/SEED`.
    pub fn input_named(&self, name: &str, cancel: &Cancel) -> Result<Vec<u8>> {
        let Layout { suite, cases, generators, .. } = &self.layout;
        let names = suite.cases.iter().map(|case| case.name.as_str());
        let fixed = names.clone().position(|known| known == name).map(|at| cases[at].input.clone());
        let seeded = name.rsplit_once('/').and_then(|(file, seed)| {
            let generator = generators.seeded.iter().position(|known| known.name() == file)?;
            Some(InputSource::Seeded(generator, seed.parse().ok()?))
        });
        let unknown = || {
            let near = closest(name, names.clone()).or(names.clone().next_back());
            messages::no_such_input(&self.path, name, near.unwrap_or_default())
        };
        generators.input(&fixed.or(seeded).ok_or_else(unknown)?, cancel)
    }

    pub fn first_generator(&self) -> Result<String> {
        let first = self.layout.generators.seeded.first();
        first.map(Helper::name).ok_or_else(|| messages::no_generator(&self.path))
    }

    fn note(&self, note: Text) {
        let mut notes = lock(&self.notes);
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// Builds side by side: these helpers, and the reference that gives the answers if that is wanted.
    fn build_all<'a>(
        &self,
        helpers: impl Iterator<Item = &'a Helper>,
        with_reference: bool,
        cancel: &Cancel,
    ) -> Result<()> {
        let helpers: Vec<_> = helpers.collect();
        self.tools.runner.in_parallel(helpers.len() + usize::from(with_reference), |at| {
            match helpers.get(at) {
                Some(helper) => helper.build(cancel).map(|_| true),
                None => self.layout.references.first(cancel).map(|_| true),
            }
        })
    }

    /// The test for a case, once the folder is seen to agree with itself on it.
    fn test(
        &self,
        name: String,
        files: &CaseFiles,
        input: Vec<u8>,
        cancel: &Cancel,
    ) -> Result<Test> {
        let Layout { generators, references, validator, checker, .. } = &self.layout;
        let (label, flag_set) = (generators.label(&files.input), files.flag_set);
        if !self.layout.is_package {
            validator.require_valid(&input, flag_set, &label, cancel)?;
        }
        let expected = match &files.answer {
            Some(path) => file::read_test(path)?,
            None => references.answer(&input, &label, cancel)?.output,
        };
        let command =
            format!("upsolve gen {} --case {}", shell_path(&self.path), shell_word(&name));
        let origin = match files.input {
            InputSource::File(ref path) => Origin::File(path.clone()),
            InputSource::Seeded(index, seed) => {
                Origin::Generated { command, label, seeded: Some((index, seed)) }
            }
            _ => Origin::Generated { command, label, seeded: None },
        };
        let output_limit = checker.output_limit(&expected, flag_set);
        let test =
            Test { name, input, expected, origin, output_limit, flag_set, is_contested: false };
        if let (Some(path), false) = (&files.answer, self.layout.is_package) {
            references.hold_to_answer(&test, path, checker, cancel)?;
        }
        Ok(test)
    }

    /// Fills in the answer of a valid input that is none of the folder's own.
    fn answered(&self, mut test: Test, cancel: &Cancel) -> Result<Test> {
        let Layout { references, checker, .. } = &self.layout;
        test.expected = references.answer(&test.input, &messages::label(&test), cancel)?.output;
        test.output_limit = checker.output_limit(&test.expected, test.flag_set);
        // A package's answer files need not be outputs at all. Then no output can stand for one.
        if checker.protocol == Protocol::Icpc {
            checker.require_answer_passes(&test, cancel)?;
        }
        Ok(test)
    }

    /// The name and the files of a search's input. The generators take turns.
    fn round(&self, seed: u64, round: usize) -> (String, CaseFiles) {
        let generators = &self.layout.generators;
        let (name, input) =
            generators.case(round % generators.seeded.len(), seed.wrapping_add(round as u64));
        (name, CaseFiles::new(input, None))
    }
}

impl Problem for Folder {
    fn name(&self) -> String {
        self.path.to_string_lossy().into()
    }

    fn limits(&self, cancel: &Cancel) -> Result<ProblemLimits> {
        let Layout { generators, validator, checker, is_package, memory_mb, .. } = &self.layout;
        let for_tests =
            validator.programs.iter().chain(&generators.seeded).chain(&generators.single);
        self.build_all(
            checker.programs.iter().chain(for_tests.filter(|_| !is_package)),
            !is_package,
            cancel,
        )?;
        let time = match self.layout.time {
            TimeLimit::Given(time) => Some(time),
            TimeLimit::Unknown => None,
            TimeLimit::TimesReference { factor, step } => {
                time_limit::derive(&self.layout, factor, step, &self.tools, cancel)?
                    .inspect(|time| self.note(messages::derived_time_limit(time.as_secs_f64())))
            }
        };
        // A package's own limits hold for every language.
        Ok(ProblemLimits {
            time: time.unwrap_or(USUAL_TIME),
            memory_mb: *memory_mb,
            extends_time: !is_package || time.is_none(),
            extends_memory: !is_package,
        })
    }

    fn suite(&self) -> &Suite {
        &self.layout.suite
    }

    fn load(&self, case: usize, cancel: &Cancel) -> Result<Test> {
        let (name, files) = (self.layout.suite.cases[case].name.clone(), &self.layout.cases[case]);
        self.test(name, files, self.layout.generators.input(&files.input, cancel)?, cancel)
    }

    fn test_from_file(&self, path: &Path, input: Vec<u8>, cancel: &Cancel) -> Result<Test> {
        let (name, origin) = (display::path(path), Origin::File(path.into()));
        let is_same = |files: &CaseFiles| match &files.input {
            InputSource::File(known) => file::read_test(known).is_ok_and(|known| known == input),
            _ => false,
        };
        if let Some(case) = self.layout.cases.iter().position(is_same) {
            return Ok(Test { name, origin, ..self.load(case, cancel)? });
        }
        let flag_set = self.layout.validator.flags_that_allow(&input, &Text::of(path), cancel)?;
        self.answered(Test { name, input, origin, flag_set, ..Test::default() }, cancel)
    }

    fn check(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<Check> {
        self.layout.checker.check(test, output, cancel)
    }

    fn generator(&self) -> Result<&dyn Generator> {
        self.first_generator().map(|_| self as _)
    }

    fn reference(&self, like: &Test, cancel: &Cancel) -> Result<&dyn Reference> {
        let Layout { references, validator, checker, .. } = &self.layout;
        references.programs.first().ok_or_else(messages::no_reference_to_shrink)?;
        validator.programs.first().ok_or_else(messages::no_validator_to_shrink)?;
        let unavailable = |error: Error| match error.is_about_a_program() {
            true => messages::cannot_build_to_shrink(error.message.first_line()),
            false => error,
        };
        self.build_all(validator.programs.iter(), true, cancel).map_err(unavailable)?;
        validator.left_out.iter().for_each(|path| self.note(messages::validator_left_out(path)));
        // From here on a package's programs are relied on, so they must agree with its data.
        if let (true, Origin::File(path)) = (self.layout.is_package, &like.origin) {
            validator.require_valid(&like.input, like.flag_set, &Text::of(path), cancel)?;
            let is_its =
                |files: &&CaseFiles| matches!(&files.input, InputSource::File(own) if own == path);
            if let Some(answer) =
                self.layout.cases.iter().find(is_its).and_then(|files| files.answer.as_ref())
            {
                references.hold_to_answer(like, answer, checker, cancel)?;
            }
        }
        Ok(self)
    }

    fn cross_check(&self, test: &Test, cancel: &Cancel) -> Result<Vec<Text>> {
        let Layout { generators, references, checker, .. } = &self.layout;
        if !self.layout.is_package {
            references.require_agreement(test, checker, cancel)?;
        }
        let (on, mut notes) = (messages::label(test), Vec::new());
        if let Origin::Generated { seeded: Some((index, seed)), .. } = test.origin
            && generators.input(&InputSource::Seeded(index, seed), cancel)? != test.input
        {
            notes.push(messages::generator_is_random(generators.seeded[index].path()));
        }
        notes.extend(tokens(&test.input).next().is_none().then(|| messages::empty_input(&on)));
        notes.extend(tokens(&test.expected).next().is_none().then(|| messages::empty_answer(&on)));
        Ok(notes)
    }

    fn notes(&self) -> Vec<Text> {
        [self.layout.notes.clone(), self.layout.generators.notes(), lock(&self.notes).clone()]
            .concat()
    }
}

impl Generator for Folder {
    fn generate(&self, seed: u64, round: usize, cancel: &Cancel) -> Result<Test> {
        let (name, files) = self.round(seed, round);
        self.test(name, &files, self.layout.generators.input(&files.input, cancel)?, cancel)
    }

    fn generate_within(
        &self,
        seed: u64,
        round: usize,
        max_bytes: usize,
        cancel: &Cancel,
    ) -> Result<Option<Test>> {
        let (name, files) = self.round(seed, round);
        let input = self.layout.generators.input(&files.input, cancel)?;
        (input.len() <= max_bytes).then(|| self.test(name, &files, input, cancel)).transpose()
    }
}

impl Reference for Folder {
    fn test_if_valid(&self, input: Vec<u8>, like: &Test, cancel: &Cancel) -> Result<Option<Test>> {
        let (on, flag_set) = (messages::made_up_input(), like.flag_set);
        match self.layout.validator.validate(&input, flag_set, &on, cancel)? {
            Some(_) => Ok(None),
            None => self.answered(Test { input, flag_set, ..Test::default() }, cancel).map(Some),
        }
    }
}
