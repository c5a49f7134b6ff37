//! One of a folder's own programs. It is compiled when first needed, and its faults are the
//! folder's, never the learner's.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use crate::runtime::{self, Build, Fault};
use walkdir::WalkDir;

use super::messages;
use crate::program::{
    Built, Code, Key, Limits, Program, Role, Run, Source, SourcePath, Tools, Variant, WarmPool,
    WarmRuns, lock,
};
use crate::text::display;
use crate::text::examples::Examples;
use crate::{Cancel, Error, Result, Text, file};

const LIMITS: Limits = Limits::generous(10);
/// How many lines of a helper's complaint are passed on.
const MAX_LINES: usize = 12;

/// Files with these extensions are never programs, whatever they are called.
const NOT_PROGRAMS: [&str; 15] = [
    "in", "out", "ans", "txt", "md", "h", "hpp", "o", "exe", "class", "pyc", "yaml", "json", "bak",
    "log",
];

pub fn may_be_program(path: &Path) -> bool {
    let name = super::listing::file_name(path);
    let is_data = name.split('.').skip(1).any(|part| NOT_PROGRAMS.contains(&part));
    !(is_data || name.ends_with('~') || name.starts_with("README") || name.starts_with("LICENSE"))
}

/// Arguments by the name of the program. Those for all others are under the empty name.
pub type NamedArguments = BTreeMap<String, Vec<String>>;

/// How validators and checkers are called, and how they answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Testlib,
    /// Exit status 42 means yes.
    Icpc,
    /// A checker gets the files of the input and the output, and any status but 0 means no.
    Cph,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Generator,
    Reference,
    Validator,
    Checker,
}

/// The nearest folder at or above `root` that has `testlib.h`, itself or as the collection keeps it.
pub fn testlib_folder(root: &Path) -> Option<PathBuf> {
    let real = Path::new(".").join(root).canonicalize().ok()?;
    let mut places =
        real.ancestors().flat_map(|folder| [folder.into(), folder.join("third_party/testlib")]);
    places.find(|place: &PathBuf| place.join("testlib.h").is_file())
}

/// Makes the helpers of one folder.
#[derive(Clone)]
pub struct HelperFinder<'a> {
    /// Of the folder's own programs.
    pub role: Role,
    root: &'a Path,
    supplied: &'a [(Part, PathBuf)],
    includes: Vec<PathBuf>,
    tools: &'a Tools,
}

impl<'a> HelperFinder<'a> {
    pub fn new(
        root: &'a Path,
        includes: &[PathBuf],
        supplied: &'a [(Part, PathBuf)],
        tools: &'a Tools,
    ) -> Self {
        let testlib = testlib_folder(root);
        HelperFinder {
            role: Role::Helper,
            root,
            supplied,
            includes: includes.iter().cloned().chain(testlib).collect(),
            tools,
        }
    }

    /// `path` is relative to the folder.
    pub fn helper(&self, part: Part, path: &Path, toolchain: Option<String>) -> Helper {
        self.at(part, self.root.join(path), toolchain, self.role)
    }

    /// The program that the user has named for this part, which replaces the folder's own.
    pub fn supplied(&self, part: Part) -> Option<Vec<Helper>> {
        let (_, path) = self.supplied.iter().find(|(own, _)| *own == part)?;
        Some(vec![self.at(part, path.clone(), None, Role::Helper)])
    }

    fn at(&self, part: Part, path: PathBuf, toolchain: Option<String>, role: Role) -> Helper {
        let source = SourcePath { path, toolchain, includes: self.includes.clone(), role };
        Helper {
            part,
            is_runnable: source.is_runnable(&self.tools.builder.config),
            source,
            tools: self.tools.clone(),
            examples: None,
            time: LIMITS.time,
            is_brute_force: false,
            program: OnceLock::new(),
            checked: OnceLock::new(),
            building: Default::default(),
            warm: WarmRuns::default(),
        }
    }

    pub fn is_source(&self, path: &Path) -> bool {
        self.tools.builder.config.toolchain_for(path).is_some()
    }
}

pub struct Helper {
    part: Part,
    source: SourcePath,
    pub tools: Tools,
    /// Whether it is in a language that we know.
    pub is_runnable: bool,
    /// For a reference, if a solution is a function.
    pub examples: Option<Arc<Examples>>,
    /// How long one run may take.
    pub time: Duration,
    /// Whether it is held to that time even where the problem allows more.
    pub is_brute_force: bool,
    program: OnceLock<Result<Box<Program>>>,
    checked: OnceLock<Option<Box<Program>>>,
    /// For each of the two.
    building: [Mutex<()>; 2],
    warm: WarmRuns,
}

impl Helper {
    pub fn path(&self) -> &Path {
        &self.source.path
    }

    /// Its source, if it is one file of C++ that uses testlib.
    pub fn testlib_code(&self) -> Option<Box<Code>> {
        let Ok(Source::Code(code)) = self.source.read(&self.tools.builder.config) else {
            return None;
        };
        (code.uses_testlib() && code.others.is_empty()).then_some(code)
    }

    pub fn name(&self) -> String {
        super::listing::file_name(self.path())
    }

    pub fn build(&self, cancel: &Cancel) -> Result<&Program> {
        let _alone = lock(&self.building[0]);
        let built = match self.program.get() {
            Some(built) => built,
            None => match self.compile(cancel) {
                // Other work may still have a use for it.
                Err(error) if error.is_cancellation() => return Err(error),
                built => self.program.get_or_init(|| built),
            },
        };
        built.as_deref().map_err(Error::clone)
    }

    pub fn read(&self) -> Result<Source> {
        let source = self.source.read(&self.tools.builder.config)?;
        match self.examples.as_ref().filter(|_| source.code().is_some()) {
            Some(examples) => runtime::as_function(source, examples),
            None => Ok(source),
        }
    }

    fn compile(&self, cancel: &Cancel) -> Result<Box<Program>> {
        let builder = &self.tools.builder;
        let source = self.read()?;
        if let Some(older) = self.as_cpp17(&source)?
            && let Built::Ready(program) = builder.build(&older, &Variant::PLAIN, cancel)?
        {
            return Ok(program);
        }
        let code = self.testlib_code().filter(|_| self.part != Part::Reference);
        let variant = code.and_then(|code| code.toolchain.variant("testlib")).unwrap_or_default();
        match builder.build(&source, &variant, cancel)? {
            Built::Ready(program) => Ok(program),
            Built::Rejected(said) => Err(self.fault(&messages::does_not_compile(), &said)),
        }
    }

    /// Since C++20, `cin` stops one letter short of filling a `char` array. References that were accepted
    /// before then often count on that letter, and would misread the largest inputs.
    fn as_cpp17(&self, source: &Source) -> Result<Option<Source>> {
        let is_unstated =
            |code: &&Code| code.toolchain.name == "cpp" && self.source.toolchain.is_none();
        let Some(code) = source.code().filter(is_unstated) else { return Ok(None) };
        let text = String::from_utf8_lossy(&code.text);
        let has_array = text.lines().any(|line| line.contains("char ") && line.contains("];"));
        if self.part != Part::Reference || !has_array || !text.contains("cin") {
            return Ok(None);
        }
        let toolchain = self.tools.builder.config.toolchain("cpp17")?.clone();
        Ok(Some(Source::Code(Box::new(Code { toolchain, ..code.clone() }))))
    }

    /// Whether it answers this input, with no fault that its language's checked build can see.
    pub fn runs_cleanly(&self, input: &[u8], cancel: &Cancel) -> Result<bool> {
        let run = match self.run_for(Duration::ZERO, &[], input, cancel) {
            Err(error) if error.is_about_a_program() => return Ok(false),
            run => run?,
        };
        let Some(checked) = self.checked(cancel)?.filter(|_| run.succeeded()) else {
            return Ok(run.succeeded());
        };
        let said =
            checked.stderr(&self.tools.runner.run(&checked.request(&[], input, LIMITS), cancel)?);
        let fault = (runtime::of(checked.toolchain.language).fault)(&said, &checked.shown);
        // Checks make each call's frame larger.
        Ok(matches!(fault, None | Some((Fault::StackOverflow(_), _))))
    }

    pub fn checked(&self, cancel: &Cancel) -> Result<Option<&Program>> {
        let _alone = lock(&self.building[1]);
        if self.checked.get().is_none() {
            let builder = &self.tools.builder;
            let source = self.read()?;
            let checked =
                source.code().map(|code| Build { builder, code, cancel }.checked()).transpose()?;
            self.checked.get_or_init(|| checked.flatten());
        }
        Ok(self.checked.get().and_then(Option::as_deref))
    }

    /// Adds to `key` all that the program is made of.
    pub fn fingerprint(&self, key: &mut Key) {
        let files =
            WalkDir::new(self.path()).follow_links(true).sort_by_file_name().into_iter().flatten();
        for file in files.filter(|file| file.file_type().is_file()) {
            key.add(file.file_name().as_encoded_bytes());
            key.add(file::read(file.path(), file::MAX_SOURCE_BYTES).unwrap_or_default());
        }
    }

    /// Those of `named` that are for this program, by its name with or without the extension.
    pub fn arguments<'a>(&self, named: &'a NamedArguments) -> Option<&'a Vec<String>> {
        let stem = self.path().file_stem().unwrap_or_default().to_string_lossy();
        [&self.name(), &*stem, ""].into_iter().find_map(|name| named.get(name))
    }

    pub fn run(&self, arguments: &[OsString], input: &[u8], cancel: &Cancel) -> Result<Run> {
        let warm = self.run_warm(Duration::MAX, arguments, input, cancel)?;
        warm.map_or_else(|| self.run_for(Duration::ZERO, arguments, input, cancel), Ok)
    }

    /// `None` unless a warm process could do it. Only an ordinary run may show a helper to be at fault.
    pub fn run_warm(
        &self,
        time: Duration,
        arguments: &[OsString],
        input: &[u8],
        cancel: &Cancel,
    ) -> Result<Option<Run>> {
        let (Tools { builder, runner, .. }, program) = (&self.tools, self.build(cancel)?);
        let make_pool = || {
            let source = self.read()?;
            let warm = runtime::of(program.toolchain.language).warm;
            let server = source.code().map(|code| warm(Build { builder, code, cancel }));
            Ok(server.transpose()?.flatten().map(|it| WarmPool::new(runner, it, LIMITS, None)))
        };
        let run = self.warm.run(make_pool, arguments, input, Limits { time, ..LIMITS }, cancel)?;
        Ok(run
            .filter(|run| run.succeeded() || matches!(self.part, Part::Validator | Part::Checker)))
    }

    /// An ordinary run, with at least twice the time that a program in its language gets for a limit of `time`.
    pub fn run_for(
        &self,
        time: Duration,
        arguments: &[OsString],
        input: &[u8],
        cancel: &Cancel,
    ) -> Result<Run> {
        let program = self.build(cancel)?;
        let allowed = 2 * program.toolchain.extend(Limits { time, ..LIMITS }).time;
        let time = if self.is_brute_force { self.time } else { self.time.max(allowed) };
        self.tools.runner.run(&program.request(arguments, input, Limits { time, ..LIMITS }), cancel)
    }

    /// What the program said on standard error in this run.
    pub fn stderr(&self, run: &Run) -> String {
        self.program
            .get()
            .and_then(|built| built.as_ref().ok())
            .map(|program| program.stderr(run))
            .unwrap_or_default()
    }

    /// The error for a run that did not end as it should have. `on` names the input or the seed.
    pub fn failure(&self, run: &Run, on: &Text) -> Error {
        let end = run.end.describe();
        self.fault(&messages::ended_on(end, on), &Text::verbatim(self.stderr(run)))
    }

    /// `what` completes a sentence about the program; `details` are shown below it.
    pub fn fault(&self, what: &Text, details: &Text) -> Error {
        let part = match self.part {
            Part::Generator => messages::generator(),
            Part::Reference => messages::reference(),
            Part::Validator => messages::validator(),
            Part::Checker => messages::checker(),
        };
        let details = Text::each(|lang| {
            let mut lines: Vec<_> = details
                .get(lang)
                .lines()
                .map(|line| format!("\n  {}", display::clip(line, 300)))
                .collect();
            if lines.len() > MAX_LINES {
                lines.splice(MAX_LINES / 2..lines.len() - MAX_LINES / 2, ["\n  …".into()]);
            }
            lines.concat()
        });

        messages::helper_fault(part, self.path(), what, details, messages::is_the_folders_fault())
    }
}
