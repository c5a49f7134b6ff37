//! A job: a problem, and any number of sources to try on it, with the options that a verdict depends on.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::language::say;
use super::shared::{decimal, json_help, problem_or_folder_help, whole_number};
use super::target::{Target, has_examples_beside};
use super::{messages, tools};
use crate::builtin::{self, BuiltinProblem};
use crate::folder::{Part, Settings};
use crate::judge::{Judge, Options};
use crate::locate::id::ProblemId;
use crate::locate::known::Known;
use crate::problem::{ExtraTest, Problem};
use crate::program::{Role, Source, SourcePath, Tools};
use crate::runtime;
use crate::text::compare::Spacing;
use crate::text::display::{shell_path, shell_word};
use crate::{Result, Text, file};

#[derive(clap::Args)]
#[group(id = "job")]
pub struct Arguments {
    #[arg(help = problem_or_folder_help())]
    problem: Option<PathBuf>,
    #[arg(help = say("Your source file (.c .cpp .rs .py .java .kt .js .go), or an executable. Alone, its name gives the problem's number", "소스 파일 (.c .cpp .rs .py .java .kt .js .go) 또는 실행 파일. 이것만 적으면 파일 이름에서 문제 번호를 찾습니다"))]
    source: Option<PathBuf>,
    #[arg(long, help = json_help())]
    pub json: bool,
    #[arg(short, long, value_name = "J", value_parser = whole_number(1..=128))]
    #[arg(help = say("How many inputs to run at once (default: the number of cores)", "동시에 실행할 입력의 수 (기본값: 코어 수)"))]
    pub jobs: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = decimal(0.001..=3600.0))]
    #[arg(help = say("The CPU time limit, with no allowance added for the language", "시간 제한(초). 언어별 추가 시간은 붙지 않습니다"))]
    time_limit: Option<f64>,
    #[arg(long, value_name = "MB", value_parser = whole_number(1..=1 << 20))]
    #[arg(help = say("The memory limit, with no allowance added for the language", "메모리 제한(MB). 언어별 추가 메모리는 붙지 않습니다"))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "MB", value_parser = whole_number(1..=4096))]
    #[arg(help = say("The output limit (default: twice the answer, and 1 MB more)", "출력 제한(MB) (기본값: 정답의 두 배 + 1 MB)"))]
    output_limit: Option<u64>,
    #[arg(long, value_name = "S", value_parser = decimal(0.0..=1e7))]
    #[arg(help = say("How long shrinking may take; 0 turns it off (default: 10)", "반례를 줄이는 데 쓸 시간(초). 0이면 줄이지 않습니다 (기본값: 10)"))]
    shrink_seconds: Option<f64>,
    #[arg(long, value_name = "ERROR", value_parser = decimal(0.0..=1.0))]
    #[arg(help = say("For a folder: accept this absolute or relative error, as in 1e-6", "문제 폴더에서 허용할 절대 또는 상대 오차 (예: 1e-6)"))]
    tolerance: Option<f64>,
    #[arg(long, value_name = "tokens|layout", value_parser = ["tokens", "layout"])]
    #[arg(help = say("tokens: blanks never matter. layout: indents and runs of spaces do", "tokens: 공백을 따지지 않습니다. layout: 들여쓰기와 공백의 개수도 비교합니다"))]
    compare: Option<String>,
    #[arg(long, help = say("Leave out the inputs that upsolve makes at the problem's bounds", "upsolve가 문제의 제한을 보고 만드는 입력(limits)은 뺍니다"))]
    no_limit_tests: bool,
    #[arg(long, help = say("Make no inputs from a format that is guessed from the samples", "예제를 보고 추측한 형식으로는 입력을 만들지 않습니다"))]
    no_guess: bool,
    #[arg(long, conflicts_with = "toolchain", help = say("Run a Python program with PyPy", "Python 프로그램을 PyPy로 실행합니다"))]
    pypy: bool,
    #[arg(long, value_name = "NAME", help = say("The language, if the extension is not to decide", "확장자와 상관없이 쓸 언어"))]
    toolchain: Option<String>,
    #[command(flatten)]
    tools: tools::Arguments,
}

/// Which problem and which files the arguments name.
pub struct Job<'a> {
    pub arguments: &'a Arguments,
    pub sources: Vec<PathBuf>,
    pub target: Target,
    /// Whether the problem was taken from the source's name.
    pub is_by_name: bool,
    /// Where its tests lie, if they were found beside the source.
    pub place: Option<PathBuf>,
    pub extra_tests: Vec<ExtraTest>,
}

/// The job as it now is on disk, ready to be judged.
pub struct OpenJob {
    pub tools: Tools,
    pub problem: Box<dyn Problem>,
    pub sources: Vec<Source>,
    pub options: Options,
    extra_tests: Vec<ExtraTest>,
    /// About how the problem was chosen.
    pub note: Option<Text>,
}

impl Arguments {
    pub fn job(&self) -> Result<Job<'_>> {
        let is_problem = |path: &Path| {
            let name = path.to_string_lossy();
            !path.is_file()
                && (path.is_dir()
                    || builtin::find(&name).is_ok()
                    || ProblemId::typed(&name).is_some())
        };
        let has_examples = || self.problem.as_deref().is_some_and(has_examples_beside);
        let needs_no_problem =
            self.tools.makes_inputs() && self.tools.has(Part::Reference) && !has_examples();
        let (mut place, mut extra_tests) = (None, Vec::new());
        let (target, path) = match (&self.problem, &self.source) {
            (Some(problem), Some(source)) => (Target::named(problem)?, source),
            (Some(source), None) if needs_no_problem => (Target::Folder(Box::default()), source),
            (Some(source), None) if !is_problem(source) => {
                file::require_regular(source)?;
                let located = Target::of_source(source, &Known::open(), true)?;
                (place, extra_tests) = (located.place, located.extra_tests);
                (located.target, source)
            }
            _ => return Err(messages::missing_source()),
        };
        let is_by_name = self.source.is_none() && !needs_no_problem && place.is_none();
        Ok(Job {
            arguments: self,
            sources: vec![path.clone()],
            target,
            is_by_name,
            place,
            extra_tests,
        })
    }

    pub fn has_reference(&self) -> bool {
        self.tools.has(Part::Reference)
    }

    /// The options that a verdict depends on, as they would be typed again, each after a space.
    pub fn typed(&self) -> String {
        let values = [
            ("time-limit", self.time_limit.map(|limit| limit.to_string())),
            ("memory-limit", self.memory_limit.map(|limit| limit.to_string())),
            ("output-limit", self.output_limit.map(|limit| limit.to_string())),
            ("tolerance", self.tolerance.map(|error| format!("{error:e}"))),
            ("compare", self.compare.clone()),
            (
                "toolchain",
                self.toolchain.as_ref().map(shell_word).or(self.pypy.then(|| "pypy".into())),
            ),
        ];
        let option = |(name, value): (_, Option<String>)| Some(format!(" --{name} {}", value?));
        let flags = [(self.no_limit_tests, " --no-limit-tests"), (self.no_guess, " --no-guess")];
        let flags: String =
            flags.into_iter().filter_map(|(is_given, flag)| is_given.then_some(flag)).collect();
        values.into_iter().filter_map(option).collect::<String>() + &flags + &self.tools.typed()
    }
}

impl Job<'_> {
    pub fn open(&self) -> Result<OpenJob> {
        self.open_with(tools::open(
            &self.arguments.tools,
            self.arguments.jobs.map(|jobs| jobs as usize),
        )?)
    }

    pub fn open_with(&self, tools: Tools) -> Result<OpenJob> {
        let arguments = self.arguments;
        let settings = Settings {
            tolerance: arguments.tolerance,
            spacing: arguments
                .compare
                .as_ref()
                .map(|how| if how == "layout" { Spacing::Layout } else { Spacing::Free }),
            time: arguments.time_limit.map(Duration::from_secs_f64),
            no_limit_tests: arguments.no_limit_tests,
            no_guess: arguments.no_guess,
            judged: self.sources.clone(),
            ..arguments.tools.settings()
        };
        let options = Options {
            time: settings.time,
            memory_mb: arguments.memory_limit,
            output_mb: arguments.output_limit,
            shrink_time: arguments.shrink_seconds.map(Duration::from_secs_f64),
            exact_memory: true,
            no_limit_tests: arguments.no_limit_tests,
            fails_fast: false,
            is_tracing: false,
        };
        let (problem, note) = self.open_problem(&tools, settings.clone())?;
        let read = |path: &PathBuf| {
            let config = &tools.builder.config;
            let toolchain = arguments.toolchain.clone().or(arguments.pypy.then(|| "pypy".into()));
            let pypy = config.toolchain("pypy")?.language;
            if arguments.pypy && config.toolchain_for(path).is_some_and(|own| own.language != pypy)
            {
                return Err(messages::pypy_is_for_python());
            }
            let includes = settings.includes.clone();
            let source =
                SourcePath { path: path.clone(), toolchain, includes, role: Role::Solution }
                    .read(config)?;
            match problem.examples().filter(|_| source.code().is_some()) {
                Some(examples) => runtime::as_function(source, examples),
                None => Ok(source),
            }
        };
        let sources = self.sources.iter().map(read).collect::<Result<_>>()?;
        Ok(OpenJob {
            tools,
            problem,
            sources,
            options,
            extra_tests: self.extra_tests.clone(),
            note,
        })
    }

    fn open_problem(
        &self,
        tools: &Tools,
        settings: Settings,
    ) -> Result<(Box<dyn Problem>, Option<Text>)> {
        match &self.target {
            Target::Builtin(builtin) if settings.tolerance.is_some() => {
                Err(messages::option_is_for_folders("tolerance", builtin.name))
            }
            Target::Builtin(builtin) => {
                self.arguments.tools.require_none_supplied(builtin.name)?;
                let mut problem = BuiltinProblem::new(builtin);
                problem.spacing = settings.spacing.unwrap_or_default();
                let hidden = self.arguments.problem.as_ref().filter(|path| path.is_dir());
                Ok((Box::new(problem), hidden.map(messages::builtin_hides_folder)))
            }
            Target::Folder(target) => {
                let folder = target.open(tools, settings)?;
                folder.require_tests().map_err(|mut error| {
                    error.hints.extend(target.hidden_number().map(messages::folder_hides_number));
                    error
                })?;
                Ok((Box::new(folder), None))
            }
        }
    }
}

impl OpenJob {
    pub fn judge(&self) -> Judge<'_> {
        let mut judge = Judge::new(&self.tools, self.problem.as_ref(), self.options);
        judge.extra_tests = &self.extra_tests;
        judge
    }

    /// A function's input, with each parameter's name before its value.
    pub fn named(&self, input: &[u8]) -> Vec<u8> {
        let Some(examples) = self.problem.examples() else { return input.into() };
        let lines = examples.names.iter().zip(input.split_inclusive(|byte| *byte == b'\n'));
        lines.flat_map(|(name, line)| [name.as_bytes(), b" = ", line].concat()).collect()
    }

    /// The problem and the source as a command would name them.
    pub fn typed(&self, source: &Source) -> String {
        let name = self.problem.name();
        let problem = (!name.is_empty() && Path::new(&name) != source.path())
            .then(|| shell_path(Path::new(&name)) + " ");
        problem.unwrap_or_default() + &shell_path(source.path())
    }
}
