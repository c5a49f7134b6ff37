//! From a source to something that can be run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::cache::{Entry, Key};
use super::recipe::Recipe;
use super::run::{Job, Limits, Run};
use super::source::{Form, Role, Source};
use super::template::{Values, expand};
use super::toolchain::Toolchain;
use super::workshop::{Stage, Workshop};
use super::{java, scripted};
use crate::text::display;
use crate::text::error::{Error, Result};
use crate::text::lang::Text;
use crate::tr;

pub(super) const COMPILER_LIMITS: Limits = Limits::roomy(120);
/// The name of what a compiler makes.
pub(super) const OUTPUT: &str = "program";

pub enum Built {
    Ready(Box<Program>),
    /// The compiler's complaint, safe to show.
    Rejected(Text),
}

pub struct Program {
    pub toolchain: Toolchain,
    template: Vec<String>,
    values: Values,
    environment: Vec<(String, String)>,
    /// Our names for the source, longest first, and the name that its author knows.
    aliases: Vec<String>,
    shown: String,
    _build: Option<Entry>,
}

impl Program {
    pub(super) fn executable(path: &Path, build: Option<Entry>) -> Result<Program> {
        let path = std::path::absolute(path).map_err(|error| Error::reading(path, &error))?;
        Ok(Program {
            toolchain: Toolchain::default(),
            template: vec!["{output}".into()],
            values: vec![("output", vec![path.into()])],
            environment: Vec::new(),
            aliases: Vec::new(),
            shown: String::new(),
            _build: build,
        })
    }

    pub fn job<'a>(&self, arguments: &[OsString], input: &'a [u8], limits: Limits) -> Job<'a> {
        let mut values = self.values.clone();
        // A runtime needs some of the stack for itself, and Java takes no more than a gigabyte.
        let stack_kb = limits.stack_mb.min(1024) * 960;
        values.extend(
            [("memory_mb", limits.memory_mb), ("stack_kb", stack_kb)]
                .map(|(name, value)| (name, vec![value.to_string().into()])),
        );
        let mut command = expand(&self.template, &values);
        command.extend_from_slice(arguments);
        Job { environment: self.environment.clone(), input, ..Job::new(command, limits) }
    }

    /// What a run said on standard error, safe to show, and naming the author's file.
    pub fn errors(&self, run: &Run) -> String {
        rename(&run.errors, &self.aliases, &self.shown)
    }
}

fn rename(message: &[u8], aliases: &[String], shown: &str) -> String {
    // Marked first, because the author's name may contain an alias. No raw NUL is left to clash.
    let marked = aliases
        .iter()
        .fold(display::visible_lines(message), |text, alias| text.replace(alias, "\0"));
    marked.replace('\0', shown)
}

impl Workshop {
    pub fn build(&self, source: &Source) -> Result<Built> {
        match source.form(&self.config)? {
            Form::Executable => {
                Ok(Built::Ready(Box::new(Program::executable(&source.path, None)?)))
            }
            Form::Scripted => scripted::build(self, &source.path),
            Form::Code(toolchain, files) => self.build_code(source, *toolchain, &files),
        }
    }

    fn build_code(
        &self,
        source: &Source,
        toolchain: Toolchain,
        files: &[PathBuf],
    ) -> Result<Built> {
        let recipe = Recipe::new(self, source, &toolchain, files)?;
        let template = self.locate(&toolchain.run, &toolchain)?;
        let shown = display::path(&files[0]);
        let key = recipe.key();
        let build = match self.cache.get(&key) {
            Some(build) => build,
            None => match self.compile(&recipe, &key, &shown)? {
                Ok(build) => build,
                Err(complaint) => return Ok(Built::Rejected(complaint)),
            },
        };
        let copy = build.folder.join(&recipe.name);
        let runs_in_place = source.role == Role::Helper
            && fs::read(&files[0]).is_ok_and(|saved| str::from_utf8(&saved).is_ok());
        let mut values = vec![
            (
                "source",
                vec![if runs_in_place {
                    recipe.original.clone().into()
                } else {
                    copy.clone().into()
                }],
            ),
            ("output", vec![build.folder.join(OUTPUT).into()]),
            ("folder", vec![build.folder.clone().into()]),
        ];
        if toolchain.mentions("{class}") {
            let Some(class) =
                java::main_class(&build.folder, recipe.name.trim_end_matches(".java"))
            else {
                return Ok(Built::Rejected(Text::new(
                    "no class has `public static void main(String[] args)`",
                    "`public static void main(String[] args)`가 있는 클래스가 없습니다",
                )));
            };
            values.push(("class", vec![class.into()]));
        }
        let mut environment = recipe.environment.clone();
        if source.role == Role::Helper {
            // Else a Python generator that walks a set gives another input for the same seed.
            environment.push(("PYTHONHASHSEED".into(), "0".into()));
        }
        let aliases = vec![display::path(&copy), recipe.name];
        Ok(Built::Ready(Box::new(Program {
            toolchain,
            template,
            values,
            environment,
            aliases,
            shown,
            _build: Some(build),
        })))
    }

    fn compile(
        &self,
        recipe: &Recipe,
        key: &Key,
        shown: &str,
    ) -> Result<std::result::Result<Entry, Text>> {
        (self.progress)(Stage::Compiling(shown));
        let draft = self.cache.draft()?;
        let copy = draft.path().join(&recipe.name);
        fs::write(&copy, &recipe.text).map_err(|error| Error::writing(&copy, &error))?;
        if !recipe.compile.is_empty() {
            let header = recipe.precompile(self)?;
            let attempt =
                |is_static| self.run(&recipe.job(draft.path(), header.as_ref(), is_static));
            // Static programs start in half the time, but not every system has the libraries.
            let mut run = attempt(cfg!(target_os = "linux"))?;
            if !run.succeeded() && String::from_utf8_lossy(&run.errors).contains("cannot find -l") {
                run = attempt(false)?;
            }
            if !run.succeeded() {
                let aliases =
                    [display::path(&copy), format!("./{}", recipe.name), recipe.name.clone()];
                return Ok(Err(complaint(&run, &aliases, shown, recipe.lacks("testlib.h"))));
            }
        }
        self.cache.commit(draft, key).map(Ok)
    }
}

pub(super) fn complaint(
    run: &Run,
    aliases: &[String],
    shown: &str,
    may_lack_testlib: bool,
) -> Text {
    let said = rename(
        &[&run.output[..run.output.len().min(8 << 10)], &run.errors].concat(),
        aliases,
        shown,
    );
    if may_lack_testlib && said.contains("testlib.h") && said.contains("fatal error") {
        tr!(
            "{said}\nhint: get testlib.h from https://github.com/MikeMirzayanov/testlib, and put it in the folder or name its folder with `--include`",
            "{said}\n도움말: https://github.com/MikeMirzayanov/testlib 에서 testlib.h를 받아 문제 폴더에 넣거나, 그 파일이 있는 폴더를 `--include`로 알려 주세요"
        )
    } else if said.is_empty() {
        let end = run.end.describe();
        tr!("the compiler {end}", "컴파일러가 {end}"; end)
    } else {
        Text::verbatim(said)
    }
}
