//! A folder as the judge sees it: its parts, put together into tests.

pub mod author;
mod formatted;
mod new_inputs;
mod prepared;
mod queries;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::boundary::{self};
use super::contents::{CaseFiles, Contents, TimeLimit, USUAL_TIME};
use super::generator::InputSource;
use super::helper::{Helper, Part, Protocol};
use super::open::{self, Settings};
use super::test_cache::{self, Pair, TestCache};
use super::{format_file, messages, time_limit};
use crate::format::Guess;
use crate::problem::search::Moves;
use crate::problem::suite::Suite;
use crate::problem::{
    BoundaryTests, Check, Generator, Origin, Problem, ProblemLimits, Reference, Test,
};
use crate::program::{Key, Tools, lock};
use crate::text::compare::tokens;
use crate::text::decode::without_stray_blanks;
use crate::text::display::{shell_path, shell_word};
use crate::text::examples::Examples;
use crate::{Cancel, Result, Text, file};

/// The further references are asked about the suite for this long, and the cache notes that they agreed.
const AGREEMENT_TIME: Duration = Duration::from_secs(2);
const SAMPLES: usize = 4;
const SAMPLE_BYTES: usize = 4 << 10;
const AGREED: &str = "references agree";

pub struct Folder {
    path: PathBuf,
    settings: Settings,
    tools: Tools,
    contents: Contents,
    /// Those that the helpers might read.
    files: Vec<PathBuf>,
    cache: OnceLock<TestCache>,
    boundary: boundary::State,
    guess: OnceLock<Option<Guess>>,
    /// What has come up while judging.
    notes: Mutex<Vec<Text>>,
}

impl Folder {
    /// Reads what the folder holds. Nothing is compiled or run yet.
    pub fn open(path: &Path, tools: &Tools, settings: Settings) -> Result<Folder> {
        let (contents, files, guess) = open::read(path, tools, &settings)?;
        let (path, tools) = (path.into(), tools.clone());
        Ok(Folder {
            path,
            settings,
            tools,
            contents,
            files,
            cache: OnceLock::new(),
            boundary: Default::default(),
            guess: guess.map_or(OnceLock::new(), |it| Some(it).into()),
            notes: Mutex::default(),
        })
    }

    /// Fails if there is nothing to judge a program on.
    pub fn require_tests(&self) -> Result<()> {
        self.contents
            .obstacle
            .as_ref()
            .filter(|_| !self.makes_inputs())
            .map_or(Ok(()), |obstacle| Err(obstacle(&self.name())))
    }

    /// The command that prints a case's input.
    fn command_for(&self, name: &str) -> String {
        let problem = Some(self.name())
            .filter(|name| !name.is_empty())
            .map(|name| shell_path(Path::new(&name)));
        let generator = self.settings.supplied.iter().filter(|(part, _)| *part == Part::Generator);
        let generator = generator.map(|(_, path)| format!("--generator {}", shell_path(path)));
        let format = self
            .settings
            .input_format
            .iter()
            .map(|path| format!("--input-format {}", shell_path(path)));
        let words: Vec<_> = problem.into_iter().chain(generator).chain(format).collect();
        format!("upsolve gen {} --case {}", words.join(" "), shell_word(name))
    }

    pub fn first_generator(&self) -> Result<String> {
        let first = self.contents.generators.seeded.first();
        let format = self.contents.validator.format.as_ref().map(|_| format_file::NAME.into());
        first.map(Helper::name).or(format).ok_or_else(|| messages::no_generator(self.name()))
    }

    fn note(&self, note: Text) {
        let mut notes = lock(&self.notes);
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// The test for a case, once the folder is seen to agree with itself on it.
    fn test(
        &self,
        name: String,
        files: &CaseFiles,
        input: Vec<u8>,
        cancel: &Cancel,
    ) -> Result<Test> {
        let Contents { generators, references, validator, checker, .. } = &self.contents;
        let (label, flag_set) = (generators.label(&files.input), files.flag_set);
        if !self.contents.is_package {
            validator.require_valid(&input, flag_set, &label, cancel)?;
        }
        let expected = match files.read_answer() {
            Some(answer) => answer?,
            None if references.programs.is_empty() => Vec::new(),
            None => references.answer(&input, &label, cancel)?.output,
        };
        let test = self.assemble(name, files, [input, expected]);
        if let (Some(path), false) = (&files.answer, self.contents.is_package) {
            references.hold_to_answer(&test, path, checker, cancel)?;
        }
        Ok(test)
    }

    fn assemble(&self, name: String, files: &CaseFiles, [input, expected]: Pair) -> Test {
        let (command, label) =
            (self.command_for(&name), self.contents.generators.label(&files.input));
        let origin = match files.input {
            InputSource::File(ref path) if self.settings.name.is_none() => {
                Origin::File(path.clone())
            }
            InputSource::Seeded(index, seed) => {
                Origin::Generated { command, label, seeded: Some((index, seed)) }
            }
            _ => Origin::Generated { command, label, seeded: None },
        };
        let has_answer = files.answer.is_some() || !self.contents.references.programs.is_empty();
        let test = Test { name, input, origin, flag_set: files.flag_set, ..Test::default() };
        self.contents.with_answer(test, has_answer.then_some(expected))
    }

    /// The cases that are an input file and an answer file, as they stand.
    fn answered_files(&self) -> impl Iterator<Item = Result<Test>> {
        self.contents.suite.cases.iter().zip(&self.contents.cases).filter_map(|(case, files)| {
            let (answer, input) = (files.read_answer()?, files.input.stored()?);
            Some(
                input
                    .and_then(|input| Ok([input, answer?]))
                    .map(|pair| self.assemble(case.name.clone(), files, pair)),
            )
        })
    }

    /// Fills in the answer of a valid input that is none of the folder's own.
    fn answered(&self, mut test: Test, cancel: &Cancel) -> Result<Test> {
        let Contents { references, checker, .. } = &self.contents;
        if references.programs.is_empty() {
            return Ok(self.contents.with_answer(test, None));
        }
        let answer = || Ok(references.answer(&test.input, &messages::label(&test), cancel)?.output);
        test.expected = self.once("answer", &test.input, answer, cancel)?;
        test.output_limit = checker.output_limit(&test.expected, test.flag_set);
        // A package's answer files need not be outputs at all. Then no output can stand for one.
        if checker.protocol == Protocol::Icpc {
            checker.require_answer_passes(&test, cancel)?;
        }
        Ok(test)
    }
}

impl Problem for Folder {
    fn name(&self) -> String {
        self.settings.name.clone().unwrap_or_else(|| self.path.to_string_lossy().into())
    }

    fn title(&self) -> Option<String> {
        self.about().title.or_else(|| self.settings.given.as_ref()?.title.clone())
    }

    fn limits(&self, cancel: &Cancel) -> Result<ProblemLimits> {
        let Contents { is_package, memory_mb, .. } = &self.contents;
        let time = match self.contents.time {
            TimeLimit::Given(time) => Some(time),
            TimeLimit::Unknown => None,
            TimeLimit::TimesReference { factor, step } => {
                time_limit::derive(&self.contents, factor, step, &self.tools, cancel)?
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

    fn prepare(&self, cancel: &Cancel) -> Result<()> {
        self.build_all(self.test_makers(), !self.contents.is_package, cancel)
    }

    fn prepare_ahead(&self, cancel: &Cancel) -> Result<()> {
        self.build_ahead(cancel)
    }

    fn samples(&self) -> Vec<Test> {
        let has_builds = !self.contents.is_package && self.test_makers().next().is_some();
        let samples = self.answered_files().take(if has_builds { SAMPLES } else { 0 });
        samples.map_while(Result::ok).filter(|test| test.input.len() <= SAMPLE_BYTES).collect()
    }

    fn format(&self, like: &Test, cancel: &Cancel) -> Result<Option<String>> {
        self.format_text(like, cancel)
    }

    fn examples(&self) -> Option<&Examples> {
        self.contents.examples.as_deref()
    }

    fn shrinker(&self) -> Option<Moves> {
        self.examples().map(|_| crate::shrink::values::shrink as _)
    }

    fn suite(&self) -> &Suite {
        &self.contents.suite
    }

    fn load(&self, case: usize, cancel: &Cancel) -> Result<Test> {
        let (name, files) =
            (self.contents.suite.cases[case].name.clone(), &self.contents.cases[case]);
        let (cache, mut id) = (self.cache(cancel)?, format!("{case} {name}"));
        if let InputSource::Single(index) = files.input {
            id += &self.contents.generators.single[index].build(cancel)?.key.name();
        }
        if let Some(pair) = cache.and_then(|cache| cache.get(&id)) {
            self.contents.generators.record(&files.input, &pair[0]);
            return Ok(self.assemble(name, files, pair));
        }
        let test =
            self.test(name, files, self.contents.generators.input(&files.input, cancel)?, cancel)?;
        cache.inspect(|cache| cache.put(&id, &test.input, &test.expected));
        Ok(test)
    }

    fn test_from_file(&self, path: &Path, input: Vec<u8>, cancel: &Cancel) -> Result<Test> {
        let (name, origin) = (path.to_string_lossy().into(), Origin::File(path.into()));
        let input = self.tidy_arguments(input, path)?;
        let tidied = without_stray_blanks(&input);
        let is_same = |files: &CaseFiles| {
            files
                .input
                .stored()
                .is_some_and(|known| known.is_ok_and(|it| it == input || it == tidied))
        };
        if let Some(case) = self.contents.cases.iter().position(is_same) {
            return Ok(Test { name, origin, ..self.load(case, cancel)? });
        }
        let takes_none =
            self.contents.cases.iter().any(|files| matches!(files.input, InputSource::Empty));
        let (on, validator) = (file::name(path), &self.contents.validator);
        if tidied.is_empty()
            && !takes_none
            && (!validator.is_present()
                || validator.flags_that_allow(&input, &on, cancel)?.is_err())
        {
            return Err(messages::input_is_empty(on));
        }
        let (input, flag_set) = validator.tidy(input, &on, cancel)?;
        self.answered(Test { name, input, origin, flag_set, ..Test::default() }, cancel)
    }

    fn check(&self, test: &Test, output: &[u8], cancel: &Cancel) -> Result<Check> {
        self.contents.checker.check(test, output, cancel)
    }

    fn generator(&self) -> Result<&dyn Generator> {
        if !self.makes_inputs() {
            self.first_generator()?;
        }
        Ok(self)
    }

    fn reference(&self, like: &Test, cancel: &Cancel) -> Result<&dyn Reference> {
        self.prepare_to_shrink(like, cancel).map(|()| self as _)
    }

    fn cross_check(&self, test: &Test, cancel: &Cancel) -> Result<Vec<Text>> {
        let Contents { generators, references, checker, .. } = &self.contents;
        let (on, mut notes) = (messages::label(test), Vec::new());
        if !self.contents.is_package && !test.is_unanswered {
            notes.extend(self.shrinks_by_guess(test).then(messages::shrunk_within_guess));
            let agree = || references.require_agreement(test, checker, cancel).map(|()| true);
            self.holds("agreed", &[&test.input[..], &test.expected].concat(), agree, cancel)?;
        }
        if let Origin::Generated { seeded: Some((index, seed)), .. } = test.origin
            && generators.input(&InputSource::Seeded(index, seed), cancel)? != test.input
        {
            notes.push(messages::generator_is_random(generators.seeded[index].path()));
        }
        notes.extend(tokens(&test.input).next().is_none().then(|| messages::empty_input(&on)));
        notes.extend(
            (!test.is_unanswered && tokens(&test.expected).next().is_none())
                .then(|| messages::empty_answer(&on)),
        );
        Ok(notes)
    }

    fn is_sound(&self, test: &Test, cancel: &Cancel) -> Result<bool> {
        if self.breaks_unseen_promise(test) {
            return Ok(false);
        }
        let is_sound =
            || self.contents.references.are_sound_on(test, &self.contents.checker, cancel);
        Ok(test.is_unanswered || self.holds("sound", &test.input, is_sound, cancel)?)
    }

    fn confirm_answers(&self, cancel: &Cancel) -> Result<()> {
        let Contents { references, checker, cases, allows_many_answers, .. } = &self.contents;
        let cache =
            self.cache(cancel)?.filter(|_| references.programs.len() > 1 && !allows_many_answers);
        let Some(cache) = cache.filter(|cache| cache.get(AGREED).is_none()) else { return Ok(()) };
        let others = references.programs.iter().skip(1).collect::<Vec<_>>();
        // One that does not build is passed over below.
        self.tools.runner.map(others.len(), |at| Ok(others[at].build(cancel).is_ok()))?;
        let in_time = cancel.after(AGREEMENT_TIME);
        let agree =
            |case| references.require_agreement(&self.load(case, &in_time)?, checker, &in_time);
        in_time.catch(self.tools.runner.map(cases.len(), agree))?;
        cache.put(AGREED, &[], &[]);
        Ok(())
    }

    fn version(&self) -> (String, bool) {
        let Contents { generators, references, validator, .. } = &self.contents;
        let mut key = Key::default();
        let helpers =
            [&generators.seeded, &generators.single, &references.programs, &validator.programs];
        helpers.into_iter().flatten().for_each(|helper| helper.fingerprint(&mut key));
        self.files.iter().for_each(|path| test_cache::add_file(&mut key, path));
        self.settings.given.iter().for_each(|given| key.add(format!("{given:?}")));
        (key.name(), validator.is_present())
    }

    fn reference_time(&self, test: &Test, cancel: &Cancel) -> Result<Option<Duration>> {
        if test.is_unanswered {
            return Ok(None);
        }
        match self.contents.references.answer(&test.input, &messages::label(test), cancel) {
            Err(error) if error.is_about_a_program() => Ok(None),
            run => Ok(Some(run?.cpu)),
        }
    }

    fn boundary_tests(&self, cancel: &Cancel) -> Result<Option<Box<dyn BoundaryTests + '_>>> {
        self.made_inputs(cancel)
    }

    fn has_only_small_tests(&self) -> bool {
        let generators = &self.contents.generators;
        !generators.seeded.is_empty() && generators.single.is_empty()
    }

    fn notes(&self) -> Vec<Text> {
        // The collection's generators are not the user's to mend, and many of its problems have few inputs.
        let repeats = self.settings.name.is_none().then(|| self.contents.generators.notes());
        [self.contents.notes.clone(), repeats.unwrap_or_default(), lock(&self.notes).clone()]
            .concat()
    }
}
