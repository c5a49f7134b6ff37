//! From a source to something that can be run.

use std::collections::HashMap;
use std::fs;
use std::sync::{Arc, Mutex};

use super::built::{Built, Program, complaint};
use super::cache::{Cache, Draft, Entry, Key};
use super::config::Config;
use super::executor::lock;
use super::harness::Harness;
use super::locate::Locator;
use super::plan::{BuildPlan, COMPILER_LIMITS, OUTPUT, stamp};
use super::progress::{Progress, Stage};
use super::run::{Confinement, End, Run, RunRequest};
use super::runner::Runner;
use super::scripted::ScriptedFolder;
use super::source::{Code, Role, Source};
use super::toolchain::Variant;
use super::{java, messages};
use crate::text::display;
use crate::{Cancel, Error, Result, Text};

/// What compilers say when the machine has failed them, in lower case.
const MACHINE_FAULTS: [&str; 6] = [
    "no space left on device",
    "disk quota exceeded",
    "file size limit exceeded",
    "read-only file system",
    "killed signal terminated program",
    "resource temporarily unavailable",
];

pub struct Builder {
    pub config: Config,
    runner: Arc<Runner>,
    progress: Progress,
    pub cache: Cache,
    /// The builder that keeps the precompiled headers, if this is a scratch one.
    parent: Option<Arc<Builder>>,
    locator: Locator,
    /// A lock for each build, so that only one thread makes it.
    building: Mutex<HashMap<String, Arc<Mutex<()>>>>,
}

/// A finished build, or the compiler's complaint.
type Compiled = std::result::Result<Entry, Text>;

impl Builder {
    pub fn new(config: Config, runner: Arc<Runner>, progress: Progress) -> Result<Builder> {
        let (cache, locator) = (Cache::open(&config)?, Locator::default());
        let building = Mutex::default();
        Ok(Builder { config, runner, progress, cache, parent: None, locator, building })
    }

    /// For sources that nobody wrote. Its builds go when it goes, and a rejection holds all that the
    /// compiler said, about the copy that it was given.
    pub fn scratch(self: &Arc<Builder>) -> Result<Builder> {
        let mut config = self.config.clone();
        config.cache_folder = None;
        let scratch = Builder::new(config, self.runner.clone(), Arc::new(|_| {}))?;
        Ok(Builder { parent: Some(self.clone()), ..scratch })
    }

    pub fn build(&self, source: &Source, variant: &Variant, cancel: &Cancel) -> Result<Built> {
        let program = match source {
            Source::Executable(path) => Program::executable(path, None)?,
            Source::Code(code) => return self.build_code(code, variant, cancel),
            Source::Scripted(path) => {
                match self.run_script(&ScriptedFolder::read(path)?, cancel)? {
                    Ok(build) => Program::executable(&build.folder.join("run"), Some(build))?,
                    Err(complaint) => return Ok(Built::Rejected(complaint)),
                }
            }
        };
        Ok(Built::Ready(Box::new(program)))
    }

    /// Changes with all that a run of the source depends on. Nothing is built. `None` for an executable.
    pub fn key(&self, source: &Source, cancel: &Cancel) -> Result<Option<Key>> {
        let Some(code) = source.code() else { return Ok(None) };
        let locate = |command| self.locator.locate(command, &code.toolchain, &self.runner, cancel);
        let mut key = BuildPlan::new(code, locate(&code.toolchain.compile)?)?.key();
        let runtime = locate(&code.toolchain.run)?.first().and_then(stamp);
        key.add(format!("{:?}", (&code.toolchain, runtime)));
        Ok(Some(key))
    }

    fn build_code(&self, code: &Code, variant: &Variant, cancel: &Cancel) -> Result<Built> {
        let toolchain = &code.toolchain;
        let locate = |command| self.locator.locate(command, toolchain, &self.runner, cancel);
        let plan =
            BuildPlan::new(code, [locate(&toolchain.compile)?, variant.flags.clone()].concat())?;
        let (template, shown) = (locate(&toolchain.run)?, display::path(&code.path));
        let build = match self.compile(code, &plan, !variant.has_sanitizer(), cancel)? {
            Ok(build) => build,
            Err(complaint) => return self.rejected(code, variant, complaint, cancel),
        };
        let copy = build.folder.join(&plan.name);
        let runs_in_place = code.role == Role::Helper
            && code.harness.is_none()
            && fs::read(&code.path).is_ok_and(|saved| str::from_utf8(&saved).is_ok());
        let mut values = vec![
            ("source", vec![if runs_in_place { &plan.original } else { &copy }.into()]),
            ("output", vec![build.folder.join(OUTPUT).into()]),
            ("folder", vec![build.folder.clone().into()]),
        ];
        if toolchain.mentions("{class}") {
            let preferred = code
                .harness
                .as_ref()
                .and_then(|it| it.class)
                .unwrap_or(plan.name.trim_end_matches(".java"));
            let Some(class) = java::main_class(&build.folder, preferred) else {
                return Ok(Built::Rejected(messages::no_main_class()));
            };
            values.push(("class", vec![class.into()]));
        }
        let mut environment = plan.environment.clone();
        if code.role != Role::Solution {
            // Else a Python generator that walks a set gives another input for the same seed.
            environment.push(("PYTHONHASHSEED".into(), "0".into()));
        }
        let variable = code.harness.as_ref().and_then(|it| it.folder_variable);
        environment
            .extend(variable.map(|name| (name.into(), build.folder.to_string_lossy().into())));
        let mut key = plan.key();
        key.add(format!("{:?}", (&template, template.first().and_then(stamp))));
        let (toolchain, aliases) = (toolchain.clone(), vec![display::path(&copy), plan.name]);
        let (prefix, entries) = (Vec::new(), vec![Arc::new(build)]);
        let program = Program {
            key,
            toolchain,
            template,
            values,
            environment,
            aliases,
            shown,
            prefix,
            runs_a_process: None,
            confinement: (code.role == Role::Untrusted).then_some(Confinement::STRICT),
            entries,
        };
        Ok(Built::Ready(Box::new(program)))
    }

    /// A harness that does not compile is not the source's fault.
    fn rejected(
        &self,
        code: &Code,
        variant: &Variant,
        said: Text,
        cancel: &Cancel,
    ) -> Result<Built> {
        let is_as_saved = self.parent.is_none() && variant.flags.is_empty() && code.is_as_saved();
        if let Some(harness) =
            code.harness.as_deref().filter(|it| is_as_saved && !it.idle.is_empty())
        {
            let idle =
                Harness { after: harness.idle.clone(), idle: String::new(), ..harness.clone() };
            let idle = Code { harness: Some(Arc::new(idle)), ..code.clone() };
            if let Built::Ready(_) = self.build_code(&idle, variant, cancel)? {
                return Err(messages::cannot_call(&code.path, said));
            }
        }
        Ok(Built::Rejected(said))
    }

    /// A build with sanitizers is not `is_plain`: it cannot be static, and may fail for want of their libraries.
    fn compile(
        &self,
        code: &Code,
        plan: &BuildPlan,
        is_plain: bool,
        cancel: &Cancel,
    ) -> Result<Compiled> {
        let (key, shown) = (plan.key(), &display::path(&code.path));
        let own_lock = self.lock_for(&key);
        let _alone = lock(&own_lock);
        if let Some(build) = self.cache.get(&key) {
            return Ok(Ok(build));
        }
        (self.progress)(Stage::Compiling(shown.clone()));
        let draft = self.cache.draft()?;
        let copy = draft.write(&plan.name, &plan.text)?;
        plan.files
            .iter()
            .try_for_each(|(name, text)| draft.write(name, text.as_bytes()).map(drop))?;
        if !plan.compile.is_empty() {
            let header =
                self.parent.as_deref().unwrap_or(self).precompile(&plan.for_header(), cancel)?;
            let run = self.run_compiler(plan, &draft, header.as_ref(), is_plain, cancel)?;
            if !run.succeeded() && self.parent.is_some() {
                return Ok(Err(Text::verbatim(String::from_utf8_lossy(&run.output))));
            } else if !run.succeeded() {
                let aliases = [display::path(&copy), format!("./{}", plan.name), plan.name.clone()];
                let said = complaint(&run, &aliases, shown, plan.lacks("testlib.h"));
                return match is_plain && self.is_broken(code, plan, &run, cancel)? {
                    true => Err(messages::compiler_is_broken(&plan.compile[0], said)),
                    false => Ok(Err(said)),
                };
            }
        }
        self.cache.commit(draft, &key).map(Ok)
    }

    fn lock_for(&self, key: &Key) -> Arc<Mutex<()>> {
        lock(&self.building).entry(key.name()).or_default().clone()
    }

    fn run_compiler(
        &self,
        plan: &BuildPlan,
        draft: &Draft,
        header: Option<&Entry>,
        is_plain: bool,
        cancel: &Cancel,
    ) -> Result<Run> {
        let attempt = |is_static| {
            let request = plan.request(draft.path(), header, is_static);
            self.runner
                .run(&RunRequest { stderr_to_output: self.parent.is_some(), ..request }, cancel)
        };
        // Static programs start in half the time, but not every system has the libraries.
        let run = attempt(is_plain && cfg!(target_os = "linux"))?;
        let lacks_library = [&run.stderr, &run.output]
            .iter()
            .any(|said| String::from_utf8_lossy(said).contains("cannot find -l"));
        if is_plain && !run.succeeded() && lacks_library { attempt(false) } else { Ok(run) }
    }

    /// Whether a compiler has failed by the machine's fault, and not the source's.
    fn is_broken(&self, code: &Code, plan: &BuildPlan, run: &Run, cancel: &Cancel) -> Result<bool> {
        let said = String::from_utf8_lossy(&[&run.output[..], &run.stderr].concat()).to_lowercase();
        let quoted = String::from_utf8_lossy(&code.text).to_lowercase();
        let is_machines = |phrase: &&str| said.contains(phrase) && !quoted.contains(phrase);
        // A shell gives 126 and 127 for what it cannot start.
        if MACHINE_FAULTS.iter().any(is_machines)
            || matches!(run.end, End::Signalled(_) | End::Exited(126 | 127))
        {
            return Ok(true);
        }
        // A complaint that points at no line may be the linker's, or that of a compiler in pieces.
        let name = plan.name.to_lowercase();
        let has_line = [":", "\", line ", ", line "]
            .iter()
            .any(|mark| said.contains(&format!("{name}{mark}")));
        let Some(empty) = code.toolchain.empty_program.as_ref().filter(|_| !has_line) else {
            return Ok(false);
        };
        let empty = code.with_helper_text(empty.clone());
        let (plan, draft) = (BuildPlan::new(&empty, plan.compile.clone())?, self.cache.draft()?);
        draft.write(&plan.name, &plan.text)?;
        Ok(!self.run_compiler(&plan, &draft, None, true, cancel)?.succeeded())
    }

    /// A folder in which GCC finds the large header ready made, if the source has a use for that.
    /// Should making it fail, the compiler reads the real header.
    fn precompile(&self, plan: &BuildPlan, cancel: &Cancel) -> Result<Option<Entry>> {
        let Some((name, text)) = &plan.precompiled_header else { return Ok(None) };
        let mut key = plan.compiler_key();
        key.add(format!("{name}, with a stand-in"));
        key.add(text);
        let own_lock = self.lock_for(&key);
        let _alone = lock(&own_lock);
        if let Some(entry) = self.cache.get(&key) {
            return Ok(Some(entry));
        }
        let (draft, output) = (self.cache.draft()?, format!("{name}.gch"));
        let (stub, made) = (draft.path().join("all.hpp"), draft.path().join(&output));
        let prepared = fs::create_dir_all(made.parent().unwrap_or(draft.path()))
            .and_then(|()| fs::write(&stub, text))
            // A second `#include` of it is looked for in the same folder.
            .and_then(|()| fs::write(draft.path().join(name), format!("#include_next <{name}>\n")));
        prepared.map_err(|error| Error::writing(&stub, &error))?;
        let request = plan.command(draft.path(), vec![stub.into()], &output, Default::default());
        if !self.runner.run(&request, cancel)?.succeeded() {
            let _ = fs::remove_file(made);
        }
        self.cache.commit(draft, &key).map(Some)
    }

    /// Builds in a copy, because the scripts write beside themselves.
    fn run_script(&self, folder: &ScriptedFolder, cancel: &Cancel) -> Result<Compiled> {
        let key = folder.key();
        if let Some(build) = self.cache.get(&key) {
            return Ok(Ok(build));
        }
        (self.progress)(Stage::Compiling(display::path(&folder.path)));
        let draft = self.cache.draft()?;
        folder.copy_to(draft.path())?;
        let script = draft.path().join("build");
        if script.exists() {
            let request = RunRequest::new(vec![script.into()], COMPILER_LIMITS);
            let run = self
                .runner
                .run(&RunRequest { directory: Some(draft.path()), ..request }, cancel)?;
            if !run.succeeded() {
                return Ok(Err(complaint(&run, &[], "", true)));
            }
        }
        self.cache.commit(draft, &key).map(Ok)
    }
}
