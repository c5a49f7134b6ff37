//! One of a folder's own programs. It is compiled when first needed, and its faults are the
//! folder's, never the learner's.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use crate::program::{Built, Config, Limits, Program, Role, Run, Source, Workshop};
use crate::text::display;
use crate::text::error::{Error, Result};
use crate::text::lang::Text;
use crate::tr;

const LIMITS: Limits = Limits::roomy(10);
/// How many lines of a helper's complaint are passed on.
const MOST_LINES: usize = 12;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Generator,
    Reference,
    Validator,
    Checker,
}

/// Makes the helpers of one folder.
pub struct Finder<'a> {
    root: &'a Path,
    includes: Vec<PathBuf>,
    config: &'a Config,
}

impl<'a> Finder<'a> {
    pub fn new(root: &'a Path, includes: &[PathBuf], config: &'a Config) -> Self {
        let real = root.canonicalize().unwrap_or(root.into());
        let places =
            real.ancestors().flat_map(|folder| [folder.into(), folder.join("third_party/testlib")]);
        let testlib = places.into_iter().find(|place: &PathBuf| place.join("testlib.h").is_file());
        Finder { root, includes: includes.iter().cloned().chain(testlib).collect(), config }
    }

    /// `path` is relative to the folder.
    pub fn helper(&self, part: Part, path: &Path, toolchain: Option<String>) -> Helper {
        let source = Source {
            path: self.root.join(path),
            toolchain,
            includes: self.includes.clone(),
            role: Role::Helper,
        };
        Helper {
            part,
            is_runnable: source.is_runnable(self.config),
            source,
            program: OnceLock::new(),
        }
    }

    pub fn is_source(&self, path: &Path) -> bool {
        self.config.toolchain_for(path).is_some()
    }
}

pub struct Helper {
    part: Part,
    source: Source,
    /// Whether it is in a language that we know.
    pub is_runnable: bool,
    program: OnceLock<Result<Box<Program>>>,
}

impl Helper {
    pub fn path(&self) -> &Path {
        &self.source.path
    }

    pub fn name(&self) -> String {
        super::listing::file_name(self.path())
    }

    pub fn build(&self, workshop: &Workshop) -> Result<&Program> {
        let build = || match workshop.build(&self.source)? {
            Built::Ready(program) => Ok(program),
            Built::Rejected(said) => {
                Err(self.fault(&Text::new("does not compile", "컴파일되지 않습니다"), &said))
            }
        };
        self.program.get_or_init(build).as_deref().map_err(Error::clone)
    }

    /// `problem_time` is the problem's own time limit, which a reference may need some times over.
    pub fn run(
        &self,
        workshop: &Workshop,
        arguments: &[OsString],
        input: &[u8],
        problem_time: Duration,
    ) -> Result<Run> {
        let program = self.build(workshop)?;
        let needed = 2 * program.toolchain.extend(Limits { time: problem_time, ..LIMITS }).time;
        workshop.run(&program.job(
            arguments,
            input,
            Limits { time: LIMITS.time.max(needed), ..LIMITS },
        ))
    }

    /// What the program said on standard error in this run.
    pub fn errors(&self, run: &Run) -> String {
        self.program
            .get()
            .and_then(|built| built.as_ref().ok())
            .map(|program| program.errors(run))
            .unwrap_or_default()
    }

    /// The error for a run that did not end as it should have. `on` names the input or the seed.
    pub fn failure(&self, run: &Run, on: &Text) -> Error {
        let end = run.end.describe();
        self.fault(
            &tr!("{end} on {on}", "{on}에서 {end}"; end, on),
            &Text::verbatim(self.errors(run)),
        )
    }

    /// `what` completes a sentence about the program; `details` are shown below it.
    pub fn fault(&self, what: &Text, details: &Text) -> Error {
        let part = match self.part {
            Part::Generator => Text::new("generator", "생성기"),
            Part::Reference => Text::new("reference solution", "정답 코드"),
            Part::Validator => Text::new("validator", "검증기"),
            Part::Checker => Text::new("checker", "체커"),
        };
        let details = Text::each(|lang| {
            let mut lines: Vec<_> = details
                .get(lang)
                .lines()
                .map(|line| format!("\n  {}", display::clip(line, 300)))
                .collect();
            if lines.len() > MOST_LINES {
                lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["\n  …".into()]);
            }
            lines.concat()
        });
        let path = display::path(self.path());
        tr!(
            "the {part} {path} {what}{details}\nThis is a fault of the problem folder, not of the program being judged.",
            "{part} {path}: {what}{details}\n채점할 프로그램이 아니라 문제 폴더 쪽의 잘못입니다.";
            part, what, details
        )
        .into()
    }
}
