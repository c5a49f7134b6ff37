//! What `verify`, `export` and `prepare` ask of a folder: its parts one by one, and every test that `judge` runs.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::Folder;
use super::generator::InputSource;
use super::helper::{Helper, HelperFinder, Part, may_be_program};
use super::listing::{Listing, file_name};
use crate::format::Format;
use crate::inputs::{Evidence, Failure, Maker, Test, Voucher};
use crate::problem::Problem;
use crate::program::Source;
use crate::text::compare::CompareMode;
use crate::text::fingerprint;
use crate::{Cancel, Error, Result};

/// In a plain folder, and in a package.
const WRONG_NAMES: [&str; 2] = ["rejected", "wrong"];
const WRONG_FOLDERS: [&str; 4] =
    ["wrong_answer", "time_limit_exceeded", "run_time_error", "rejected"];

/// Why a case is no test.
pub enum CaseFault {
    CannotBeMade,
    Invalid,
    AnswerContradicted,
    Unanswered,
}

/// Those that `judge` runs after the suite, apart from a guess's.
#[derive(Default)]
pub struct MadeTests {
    /// An answer is left out where the reference is too slow, or where it is in doubt.
    pub tests: Vec<Test>,
    /// The name of the first whose answer is in doubt.
    pub in_doubt: Option<String>,
}

/// A program's path, and its source unless that cannot be read.
pub type Listed = (PathBuf, Result<Source>);

impl Folder {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_package(&self) -> bool {
        self.contents().is_package
    }

    /// Whether right programs may differ, with no checker to tell.
    pub fn allows_many_answers(&self) -> bool {
        self.contents().allows_many_answers
    }

    pub fn compare_mode(&self) -> CompareMode {
        self.contents().checker.flags[0].mode
    }

    pub fn stated_format(&self) -> Option<&Format> {
        self.contents().validator.format.as_ref().map(|file| &file.format)
    }

    /// The file that has a function's examples.
    pub fn examples_file(&self) -> Option<&Path> {
        let first = self.contents().cases.first().filter(|_| self.contents().examples.is_some());
        first?.answer.as_deref()
    }

    pub fn programs(&self, part: Part) -> Vec<Listed> {
        self.helpers(part).iter().map(listed).collect()
    }

    pub fn helpers(&self, part: Part) -> &[Helper] {
        match part {
            Part::Generator => &self.contents().generators.seeded,
            Part::Reference => &self.contents().references.programs,
            Part::Validator => &self.contents().validator.programs,
            Part::Checker => &self.contents().checker.programs,
        }
    }

    pub fn wrong_solutions(&self) -> Result<Vec<Listed>> {
        let (listing, finder) = (
            Listing::of(&self.path)?,
            HelperFinder::new(
                &self.path,
                &self.helpers.settings.includes,
                &[],
                &self.helpers.tools,
            ),
        );
        let is_wrong = |path: &&Path| {
            WRONG_NAMES.iter().any(|it| file_name(path).starts_with(it)) && finder.is_source(path)
        };
        let in_package =
            WRONG_FOLDERS.iter().flat_map(|it| listing.within(Path::new("submissions").join(it)));
        let paths = listing
            .within("")
            .into_iter()
            .filter(is_wrong)
            .chain(in_package)
            .filter(|it| may_be_program(it));
        let helpers = paths.map(|path| {
            let mut helper = finder.helper(Part::Reference, path, None);
            helper.examples = self.contents().examples.clone();
            listed(&helper)
        });
        Ok(helpers.collect())
    }

    /// The case's test; or what is wrong with it, and the file to look at.
    pub fn checked_case(
        &self,
        case: usize,
        cancel: &Cancel,
    ) -> Result<std::result::Result<Test, (CaseFault, PathBuf, Error)>> {
        let (files, generators) = (&self.contents().cases[case], &self.contents().generators);
        let file = match &files.input {
            InputSource::File(path) | InputSource::Held(path, _) => path,
            InputSource::Single(index) => generators.single[*index].path(),
            InputSource::Seeded(index, _) => generators.seeded[*index].path(),
            InputSource::Empty => &self.path,
        };
        let blame = |fault, error: Error| {
            if error.is_about_a_program() {
                Ok(Err((fault, file.into(), error)))
            } else {
                Err(error)
            }
        };
        let loaded = self.load(case, cancel);
        if loaded.is_ok() && !self.is_package() {
            return loaded.map(Ok);
        }
        let input = match generators.input(&files.input, cancel) {
            Ok(input) => input,
            Err(error) => return blame(CaseFault::CannotBeMade, error),
        };
        let label = generators.label(&files.input);
        let is_answered = || {
            self.inputs().answered(Test { input: input.clone(), ..Test::default() }, cancel).is_ok()
        };
        match (
            self.contents().validator.require_valid(&input, files.flag_set, &label, cancel),
            loaded,
        ) {
            (Err(error), _) => blame(CaseFault::Invalid, error),
            (_, Err(error)) if files.answer.is_some() && is_answered() => {
                blame(CaseFault::AnswerContradicted, error)
            }
            (_, Err(error)) => blame(CaseFault::Unanswered, error),
            (_, Ok(test)) => Ok(Ok(test)),
        }
    }

    pub fn made_tests(&self, cancel: &Cancel) -> Result<MadeTests> {
        let inputs = self.inputs();
        let runner = &self.helpers.tools.runner;
        let planned = Vec::from_iter(inputs.groups(cancel)?.into_iter().flat_map(|it| it.members));
        let make = |at: usize| inputs.make(planned[at], cancel);
        let mut tests = runner.map_until(planned.len(), &make, &|_| false)?;
        let mut seen = HashSet::new();
        tests.retain(|it| {
            it.provenance.maker != Maker::Guess && seen.insert(fingerprint(&it.input))
        });
        let weigh = |at: usize| inputs.evidence(&tests[at], Failure::default(), cancel);
        let evidence = runner.map(tests.len(), weigh)?;
        let mut in_doubt = None;
        for (test, _) in tests.iter_mut().zip(evidence).filter(|(_, it)| *it != Evidence::Sound) {
            test.provenance.voucher = Voucher::Nobody;
            in_doubt.get_or_insert(test.name.clone());
        }
        Ok(MadeTests { tests, in_doubt })
    }
}

fn listed(helper: &Helper) -> Listed {
    (helper.path().into(), helper.read())
}
