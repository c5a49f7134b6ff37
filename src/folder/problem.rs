//! A folder as the judge sees it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::contents::{CaseFiles, Contents, TimeLimit, USUAL_TIME};
use super::generator::InputSource;
use super::jury::Helpers;
use super::open::{self, Settings};
use super::{messages, sources, time_limit};
use crate::inputs::sources::reversed;
use crate::inputs::{Inputs, Maker, Origin, Test};
use crate::problem::suite::Suite;
use crate::problem::{Check, Expertise, Needed, Problem, ProblemLimits};
use crate::program::{Key, Tools, lock};
use crate::text::compare::tokens;
use crate::text::decode::without_stray_blanks;
use crate::text::examples::{arguments, input_of};
use crate::{Cancel, Result, Text, file};

/// The further references are asked about the suite for this long, and the cache notes that they agreed.
const AGREEMENT_TIME: Duration = Duration::from_secs(2);
const EARLY_SAMPLES: usize = 4;
const EARLY_SAMPLE_BYTES: usize = 4 << 10;

pub struct Folder {
    pub(super) path: PathBuf,
    pub(super) helpers: Arc<Helpers>,
    inputs: Inputs,
}

impl Folder {
    /// Reads what the folder holds. Nothing is compiled or run yet.
    pub fn open(path: &Path, tools: &Tools, settings: Settings) -> Result<Folder> {
        let (contents, files, guess) = open::read(path, tools, &settings)?;
        let name = settings.name.clone().unwrap_or_else(|| path.to_string_lossy().into());
        let bounds = guess.as_ref().map(|guess| guess.text.clone());
        let tools = tools.clone();
        let helpers = Arc::new(Helpers { name, contents, settings, tools, files, bounds });
        Ok(Folder { path: path.into(), inputs: sources::inputs(&helpers, guess), helpers })
    }

    pub(super) fn contents(&self) -> &Contents {
        &self.helpers.contents
    }

    /// Fails if there is nothing to judge a program on.
    pub fn require_tests(&self) -> Result<()> {
        let has_own_sources = self.inputs.makes(Maker::Format) || self.inputs.makes(Maker::Limits);
        let obstacle = self.contents().obstacle.as_ref().filter(|_| !has_own_sources);
        obstacle.map_or(Ok(()), |obstacle| Err(obstacle(&self.name())))
    }

    /// A case's name and provenance.
    fn blank(&self, case: usize) -> Test {
        let Contents { suite, cases, generators, .. } = self.contents();
        let name = suite.cases[case].name.clone();
        let blank = match &cases[case].input {
            InputSource::File(path) if self.helpers.settings.name.is_none() => {
                Test::named(name, Origin::File(path.clone()))
            }
            source => self.inputs.blank(name, Maker::Author, generators.label(source)),
        };
        Test { flag_set: cases[case].flag_set, ..blank }
    }

    /// The cases that are an input file and an answer file, as they stand.
    pub fn answered_files(&self) -> impl Iterator<Item = Result<Test>> {
        self.contents().cases.iter().enumerate().filter_map(|(case, files)| {
            let pair = files.read_answer().zip(files.input.stored())?;
            Some(pair.0.and_then(|expected| {
                let output_limit = self.contents().checker.output_limit(&expected, files.flag_set);
                Ok(Test { input: pair.1?, expected, output_limit, ..self.blank(case) })
            }))
        })
    }

    /// A function's typed input, as its harness reads it.
    fn tidy_arguments(&self, input: Vec<u8>, path: &Path) -> Result<Vec<u8>> {
        let Some(examples) = &self.contents().examples else { return Ok(input) };
        let values = arguments(&input).ok().filter(|it| it.len() == examples.names.len());
        let not_arguments = || messages::not_arguments(file::name(path), examples.names.join(", "));
        values.map(|it| input_of(&it)).ok_or_else(not_arguments)
    }

    /// Both a right program and a wrong one will need these.
    fn build_ahead(&self, cancel: &Cancel) -> Result<()> {
        for reference in self.contents().references.programs.iter().skip(1) {
            reference.build(cancel)?;
        }
        let reader = self.inputs.layout.reader.as_ref();
        let reader = reader.filter(|_| !self.helpers.settings.no_limit_tests);
        reader.map_or(Ok(()), |(code, tools)| reversed::warm_up(code, tools, cancel))
    }
}

impl Problem for Folder {
    fn name(&self) -> String {
        self.helpers.name.clone()
    }

    fn title(&self) -> Option<String> {
        self.about().title.or_else(|| self.helpers.settings.given.as_ref()?.title.clone())
    }

    fn limits(&self, cancel: &Cancel) -> Result<ProblemLimits> {
        let contents = self.contents();
        let time = match contents.time {
            TimeLimit::Given(time) => Some(time),
            TimeLimit::Unknown => None,
            TimeLimit::TimesReference { factor, step } => {
                let time = time_limit::derive(contents, factor, step, &self.helpers.tools, cancel)?;
                contents.note(time.map(|time| messages::derived_time_limit(time.as_secs_f64())));
                time
            }
        };
        // A package's own limits hold for every language.
        Ok(ProblemLimits {
            time: time.unwrap_or(USUAL_TIME),
            memory_mb: contents.memory_mb,
            extends_time: !contents.is_package || time.is_none(),
            extends_memory: !contents.is_package,
        })
    }

    fn prepare(&self, needed: Needed, cancel: &Cancel) -> Result<()> {
        let is_package = self.contents().is_package;
        match needed {
            Needed::ForTheSuite => {
                self.helpers.build_all(self.helpers.test_makers(), !is_package, cancel)
            }
            Needed::Later if is_package => Ok(()),
            Needed::Later => {
                self.inputs.once("built ahead", &[], || self.build_ahead(cancel), cancel)
            }
        }
    }

    fn samples(&self) -> Vec<Test> {
        let has_builds = !self.contents().is_package && self.helpers.test_makers().next().is_some();
        let samples = self.answered_files().take(if has_builds { EARLY_SAMPLES } else { 0 });
        samples.map_while(Result::ok).filter(|it| it.input.len() <= EARLY_SAMPLE_BYTES).collect()
    }

    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn expertise(&self) -> Expertise<'_> {
        let Contents { generators, examples, references, .. } = self.contents();
        Expertise {
            reference: references.programs.first().map(|it| it.path()),
            shrinker: examples.as_ref().map(|_| crate::shrink::values::shrink as _),
            has_only_small_tests: !generators.seeded.is_empty()
                && generators.single.is_empty()
                && !generators.takes_size,
            is_prepared: generators.takes_size,
            ..Expertise::default()
        }
    }

    fn suite(&self) -> &Suite {
        &self.contents().suite
    }

    fn load(&self, case: usize, cancel: &Cancel) -> Result<Test> {
        let Contents { cases, generators, .. } = self.contents();
        let files = &cases[case];
        let blank = self.blank(case);
        let mut id = format!("{case} {}", blank.name);
        if let InputSource::Single(index) = files.input {
            id += &generators.single[index].build(cancel)?.key.name();
        }
        let read = || {
            let input = generators.input(&files.input, cancel)?;
            Ok((input, files.answer.clone().zip(files.read_answer().transpose()?)))
        };
        let test = self.inputs.own(id, blank, read, cancel)?;
        generators.record(&files.input, &test.input);
        Ok(test)
    }

    fn test_from_file(&self, path: &Path, input: Vec<u8>, cancel: &Cancel) -> Result<Test> {
        let Contents { cases, validator, .. } = self.contents();
        let blank = Test::named(path.to_string_lossy().into(), Origin::File(path.into()));
        let input = self.tidy_arguments(input, path)?;
        let tidied = without_stray_blanks(&input);
        let is_same = |files: &CaseFiles| {
            let known = files.input.stored();
            known.is_some_and(|known| known.is_ok_and(|it| it == input || it == tidied))
        };
        if let Some(case) = cases.iter().position(is_same) {
            let mut test = Test { name: blank.name, ..self.load(case, cancel)? };
            test.provenance.origin = blank.provenance.origin;
            return Ok(test);
        }
        let on = file::name(path);
        let takes_none = cases.iter().any(|files| matches!(files.input, InputSource::Empty));
        if tidied.is_empty()
            && !takes_none
            && (!validator.is_present()
                || validator.flags_that_allow(&input, &on, cancel)?.is_err())
        {
            return Err(messages::input_is_empty(on));
        }
        let (input, flag_set) = validator.tidy(input, &on, cancel)?;
        self.inputs.answered(Test { input, flag_set, ..blank }, cancel)
    }

    fn check(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<Check> {
        self.contents().checker.check(test, output, cancel)
    }

    fn cross_check(&self, test: &Test, cancel: &Cancel) -> Result<Vec<Text>> {
        let Contents { generators, references, checker, is_package, .. } = self.contents();
        let mut notes = Vec::new();
        if !is_package && test.has_answer() {
            let is_example = test.provenance.maker == Maker::Author;
            if is_example && self.inputs.layout.is_changed_by_guess(test) {
                notes.push(messages::shrunk_within_guess());
            }
            let agree = || references.require_agreement(test, checker, cancel);
            self.inputs.once(
                "agreed",
                &[&test.input[..], &test.expected].concat(),
                agree,
                cancel,
            )?;
        }
        if let Some((generator, source)) = generators.seeded_named(&test.name)
            && generators.input(&source, cancel)? != test.input
        {
            notes.push(messages::generator_is_random(generator.path()));
        }
        if tokens(&test.input).next().is_none() {
            notes.push(messages::empty_input(test.label()));
        }
        if test.has_answer() && tokens(&test.expected).next().is_none() {
            notes.push(messages::empty_answer(test.label()));
        }
        Ok(notes)
    }

    fn confirm_answers(&self, cancel: &Cancel) -> Result<()> {
        let Contents { references, checker, cases, .. } = self.contents();
        let is_moot = self.contents().allows_many_answers || self.contents().is_package;
        let Some(others @ [_, ..]) = references.programs.get(1..).filter(|_| !is_moot) else {
            return Ok(());
        };
        let ask = || {
            let runner = &self.helpers.tools.runner;
            // One that does not build is passed over below.
            runner.map(others.len(), |at| Ok(others[at].build(cancel).is_ok()))?;
            let in_time = cancel.after(AGREEMENT_TIME);
            let agree =
                |case| references.require_agreement(&self.load(case, &in_time)?, checker, &in_time);
            in_time.catch(runner.map(cases.len(), agree)).map(drop)
        };
        self.inputs.once("references agree", &[], ask, cancel)
    }

    fn version(&self) -> String {
        let mut key = Key::default();
        self.helpers.add_sources(&mut key);
        key.name()
    }

    fn notes(&self) -> Vec<Text> {
        let mut notes = lock(&self.contents().notes).clone();
        // The collection's generators are not the user's to mend, and many of its problems have few inputs.
        if self.helpers.settings.name.is_none() && !self.contents().generators.takes_size {
            notes.extend(self.contents().generators.notes());
        }
        notes
    }
}
