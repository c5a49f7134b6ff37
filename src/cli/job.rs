//! A job: a problem, and any number of sources to try on it.

use std::path::{Path, PathBuf};

use super::language::say;
use super::messages;
use super::options::Options;
use super::shared::problem_or_folder_help;
use super::target::{Target, has_examples_beside};
use crate::builtin::{self, BuiltinProblem};
use crate::folder::Settings;
use crate::inputs::ExtraTest;
use crate::judge::{self, Judge};
use crate::locate::id::ProblemId;
use crate::locate::known::Known;
use crate::problem::Problem;
use crate::program::{Source, Tools};
use crate::report::{Chosen, Context, Kind};
use crate::{Result, Text, file};

#[derive(clap::Args)]
#[group(id = "job")]
pub struct Arguments {
    #[arg(help = problem_or_folder_help())]
    problem: Option<PathBuf>,
    #[arg(help = say("Your source file (.c .cpp .rs .py .java .kt .js .go), or an executable. Alone, its name gives the problem's number", "소스 파일 (.c .cpp .rs .py .java .kt .js .go) 또는 실행 파일. 이것만 적으면 파일 이름에서 문제 번호를 찾습니다"))]
    source: Option<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

/// Which problem and which files the arguments name.
pub struct Job<'a> {
    pub arguments: &'a Options,
    /// A folder that has the name of the built-in problem.
    hidden_folder: Option<&'a PathBuf>,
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
    pub options: judge::Options,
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
            self.options.tools.makes_inputs() && self.options.has_reference() && !has_examples();
        let (mut place, mut extra_tests) = (None, Vec::new());
        let (target, path) = match (&self.problem, &self.source) {
            (Some(problem), Some(source)) => (Target::named(problem)?.or_prepared(source), source),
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
        let hidden_folder =
            self.problem.as_ref().filter(|it| it.is_dir() && matches!(target, Target::Builtin(_)));
        Ok(Job {
            arguments: &self.options,
            hidden_folder,
            sources: vec![path.clone()],
            target,
            is_by_name,
            place,
            extra_tests,
        })
    }
}

impl Job<'_> {
    /// The sources, and the files that the options name.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.sources.iter().chain(self.arguments.tools.parts().map(|(_, path)| path))
    }

    pub fn open(&self) -> Result<OpenJob> {
        self.open_with(self.arguments.open_tools()?)
    }

    pub fn open_with(&self, tools: Tools) -> Result<OpenJob> {
        let settings = Settings { judged: self.sources.clone(), ..self.arguments.settings() };
        let problem = open_problem(&self.target, self.arguments, &tools, settings)?;
        let read = |path: &PathBuf| self.arguments.read(path, &*problem, &tools.builder.config);
        let sources = self.sources.iter().map(read).collect::<Result<_>>()?;
        let note = self.hidden_folder.map(messages::builtin_hides_folder);
        let (options, extra_tests) = (self.arguments.for_judge(), self.extra_tests.clone());
        Ok(OpenJob { tools, problem, sources, options, extra_tests, note })
    }
}

pub fn open_problem(
    target: &Target,
    options: &Options,
    tools: &Tools,
    settings: Settings,
) -> Result<Box<dyn Problem>> {
    match target {
        Target::Builtin(builtin) if settings.tolerance.is_some() => {
            Err(messages::option_is_for_folders("tolerance", builtin.name))
        }
        Target::Builtin(builtin) if settings.any_order || settings.any_case => {
            let how = if settings.any_order { "compare any-order" } else { "compare any-case" };
            Err(messages::option_is_for_folders(how, builtin.name))
        }
        Target::Builtin(builtin) => {
            options.tools.require_none_supplied(builtin.name)?;
            let mut problem = BuiltinProblem::new(builtin);
            problem.spacing = settings.spacing.unwrap_or_default();
            Ok(Box::new(problem))
        }
        Target::Folder(target) => {
            let folder = target.open(tools, settings)?;
            folder.require_tests().map_err(|mut error| {
                error.hints.extend(target.hidden_number().map(messages::folder_hides_number));
                error
            })?;
            Ok(Box::new(folder))
        }
    }
}

impl OpenJob {
    pub fn judge(&self) -> Judge<'_> {
        let mut judge = Judge::new(&self.tools, self.problem.as_ref(), self.options);
        judge.extra_tests = &self.extra_tests;
        judge
    }

    /// For a report on the first source, with nothing found yet.
    pub fn context<'a>(&'a self, job: &'a Job) -> Context<'a> {
        let kind = match job.target {
            Target::Builtin(problem) => Kind::Builtin(problem),
            _ if job.target.is_fetched() => Kind::OfCollection,
            _ => Kind::OwnFolder,
        };
        let chosen = match &job.place {
            Some(place) => Chosen::Beside(place),
            None if job.is_by_name => Chosen::BySourceName,
            None => Chosen::ByUser,
        };
        Context {
            problem: &*self.problem,
            kind,
            chosen,
            source: &self.sources[0],
            has_reference_option: job.arguments.has_reference(),
            typed_job: self.problem.typed_with(self.sources[0].path()),
            typed_options: job.arguments.typed(),
            saved: None,
            findings: &[],
            pattern: None,
        }
    }
}
