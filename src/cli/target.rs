//! What the PROBLEM argument stands for: a built-in problem, a folder, or one of the collection.

use std::path::{Path, PathBuf};

use super::{fetch, messages, terminal};
use crate::builtin::{self, Builtin};
use crate::file;
use crate::folder::{About, Folder, Given, Settings, prepared};
use crate::inputs::ExtraTest;
use crate::locate::beside::{self, Beside};
use crate::locate::collection::Collection;
use crate::locate::id::ProblemId;
use crate::locate::infer::{Inferred, infer, is_like_function};
use crate::locate::known::Known;
use crate::program::{Config, Role, SourcePath, Tools};
use crate::runtime;
use crate::text::display::shell_path;
use crate::text::lang::Lang;
use crate::{Error, Result};

pub enum Target {
    Builtin(&'static Builtin),
    Folder(Box<FolderTarget>),
}

#[derive(Default)]
pub struct FolderTarget {
    /// Empty for a problem that is made of supplied programs alone.
    path: PathBuf,
    /// Its number, and the copy that it lies in, which is safe from a fetch while this is held.
    fetched: Option<(ProblemId, Collection)>,
    /// The source that it was found beside. Commands name the problem by that.
    source: Option<PathBuf>,
    given: Option<Given>,
    /// The file that has a function's examples.
    examples: Option<PathBuf>,
}

/// A source's problem, as its path and the files beside it give that.
pub struct Located {
    pub target: Target,
    /// Where the tests beside the source lie, if they are the problem.
    pub place: Option<PathBuf>,
    /// Those tests, if they are not.
    pub extra_tests: Vec<ExtraTest>,
}

impl Target {
    /// A built-in name wins over a folder, and a folder over a number of the collection.
    pub fn named(path: &Path) -> Result<Target> {
        let name = path.to_string_lossy();
        let unknown = match builtin::find(&name) {
            Ok(problem) => return Ok(Target::Builtin(problem)),
            Err(unknown) => unknown,
        };
        match (path.metadata(), ProblemId::typed(&name)) {
            _ if path.is_dir() => Ok(Target::Folder(Box::new(FolderTarget {
                path: path.into(),
                ..Default::default()
            }))),
            (_, Some(id)) => Target::with_id(id, true),
            (Ok(_), _) if name.ends_with(".zip") => Err(messages::problem_is_archive(path)),
            (Ok(_), _) if let Some(prepared) = Target::prepared_for(path) => Ok(prepared),
            (Ok(_), _) => match beside::find(path, is_function(path))? {
                Some(beside) => Ok(Target::beside(path, beside)),
                None => Err(messages::problem_is_file(path)),
            },
            (Err(error), _) if name.contains('/') => Err(Error::reading(path, &error)),
            _ => match Known::open().titled(&name)[..] {
                [] => Err(unknown.with_hint(messages::name_a_folder())),
                [number] => Target::with_id(ProblemId::baekjoon(number), true),
                ref numbers => Err(messages::several_with_title(path, listed(numbers))),
            },
        }
    }

    /// The tests that were prepared for the source, unless its problem is in the collection with a reference.
    pub fn of_source(source: &Path, known: &Known, may_ask: bool) -> Result<Located> {
        let Some(prepared) = Target::prepared_for(source) else {
            return Target::by_path(source, known, may_ask);
        };
        let found = Target::by_path(source, known, false).ok();
        let place = Some(prepared::place(source).join(""));
        let own = Located { target: prepared, place, extra_tests: Vec::new() };
        Ok(found.filter(|it| it.target.is_answered()).unwrap_or(own))
    }

    fn prepared_for(source: &Path) -> Option<Target> {
        let path = Some(prepared::place(source)).filter(|it| prepared::is_prepared(it))?;
        let source = Some(source.into());
        Some(Target::Folder(Box::new(FolderTarget { path, source, ..Default::default() })))
    }

    /// The tests that were prepared for the source and for this problem, if the collection has no reference for it.
    pub fn or_prepared(self, source: &Path) -> Target {
        let is_its = |prepared: &Target| {
            let Target::Folder(folder) = prepared else { return false };
            About::read(&folder.path).is_ok_and(|about| about.external_link == self.address())
        };
        let is_open = self.is_fetched() && !self.is_answered();
        Target::prepared_for(source).filter(|it| is_open && is_its(it)).unwrap_or(self)
    }

    /// Whether it is built in, or of the collection and has a reference.
    pub fn is_answered(&self) -> bool {
        let Target::Folder(folder) = self else { return true };
        let mut names =
            folder.path.read_dir().into_iter().flatten().flatten().map(|it| it.file_name());
        self.is_fetched() && names.any(|name| name.as_encoded_bytes().starts_with(b"correct"))
    }

    /// For a problem of the collection.
    pub fn address(&self) -> Option<String> {
        let Target::Folder(folder) = self else { return None };
        folder.fetched.as_ref().map(|(id, _)| format!("https://www.acmicpc.net/problem/{}", id.key))
    }

    /// The problem whose number or title is in the source's path, or else the tests beside it.
    pub fn by_path(source: &Path, known: &Known, may_ask: bool) -> Result<Located> {
        let text = file::read(source, file::MAX_SOURCE_BYTES).unwrap_or_default();
        let path = std::path::absolute(source).unwrap_or(source.into());
        let (inferred, is_function) =
            (infer(&path, &String::from_utf8_lossy(&text), known), is_function(source));
        let beside = beside::find(source, is_function);
        let only = |target| Located { target, place: None, extra_tests: Vec::new() };
        let found = beside.as_ref().ok().and_then(Option::as_ref);
        // What a tool has saved outweighs a number in a name, which may be another site's.
        let id = match (found, &inferred) {
            (Some(Beside::Examples(_)), _) => None,
            (Some(found), _) if let Some(address) = found.address() => ProblemId::typed(&address),
            (_, Inferred::Problem(number)) => Some(ProblemId::baekjoon(*number)),
            _ => None,
        };
        if let Some(id) = id {
            // Whatever is wrong with the tests beside it, the problem can still be judged.
            match Target::with_id(id, may_ask && found.is_none()) {
                Ok(target) => {
                    let extra_tests = found.and_then(|it| it.tests().ok()).unwrap_or_default();
                    return Ok(Located { extra_tests, ..only(target) });
                }
                Err(error) if found.is_none() => return Err(error),
                Err(_) => {}
            }
        }
        if let Some(beside) = beside? {
            return Ok(Located {
                place: Some(beside.place()),
                ..only(Target::beside(source, beside))
            });
        }
        let folder = shell_path(source.parent().filter(|it| it.exists()).unwrap_or(Path::new(".")));
        let (unclear, example) = match inferred {
            Inferred::OtherSite(_) if is_function => {
                return Err(messages::no_examples_beside(source)
                    .with_hint(messages::paste_examples(folder)));
            }
            Inferred::OtherSite(site) => (messages::for_another_site(source, site), None),
            Inferred::Unclear(numbers) if !numbers.is_empty() => {
                (messages::unclear_name(source, listed(&numbers)), numbers.last().copied())
            }
            _ => (messages::no_number_in_name(source), None),
        };
        let hint = messages::name_the_problem(example.unwrap_or(1753), shell_path(source));
        let answer = may_ask.then(|| terminal::ask(&messages::which_problem(&unclear.message)));
        match answer.flatten().filter(|answer| !answer.is_empty()) {
            Some(answer) => Target::named(Path::new(&answer)).map(only),
            None => Err(unclear.with_hint(hint).with_hint(messages::save_samples(folder))),
        }
    }

    /// The same for two targets that are one problem.
    pub fn identity(&self) -> PathBuf {
        match self {
            Target::Builtin(builtin) => builtin.name.into(),
            Target::Folder(folder) => {
                let own =
                    folder.given.as_ref().map(|given| &given.path).or(folder.examples.as_ref());
                let path = own.unwrap_or(&folder.path);
                path.canonicalize().unwrap_or(path.clone())
            }
        }
    }

    /// What a column of grades is called: its number, or else its folder's name.
    pub fn short_name(&self) -> String {
        match self {
            Target::Builtin(builtin) => builtin.number.to_string(),
            Target::Folder(folder) if let Some(given) = &folder.given => {
                let stem = folder.source.as_ref().and_then(|it| it.file_stem()).unwrap_or_default();
                given.title.clone().unwrap_or(stem.to_string_lossy().into())
            }
            Target::Folder(folder) => {
                let path = folder.path.canonicalize().unwrap_or(folder.path.clone());
                let name = path.iter().rfind(|name| !["test", "tests"].iter().any(|it| it == name));
                let name = name.unwrap_or_default().to_string_lossy();
                name.strip_suffix(".tests").unwrap_or(&name).into()
            }
        }
    }

    /// Whether it is of the collection, which says of each problem whether it has several answers.
    pub fn is_fetched(&self) -> bool {
        matches!(self, Target::Folder(folder) if folder.fetched.is_some())
    }

    pub fn title(&self) -> Option<String> {
        match self {
            Target::Builtin(builtin) => Some(builtin.title.get(Lang::Ko).into()),
            Target::Folder(folder) => About::read(&folder.path).ok()?.title,
        }
    }

    fn beside(own: &Path, beside: Beside) -> Target {
        let source = Some(own.into());
        Target::Folder(Box::new(match beside {
            Beside::Examples(file) => {
                let path = beside::folder_of(own).into();
                FolderTarget { path, source, examples: Some(file), ..Default::default() }
            }
            Beside::Given(given) => {
                FolderTarget { given: Some(given), source, ..Default::default() }
            }
            Beside::Folder(path) => FolderTarget { path, ..Default::default() },
        }))
    }

    fn with_id(id: ProblemId, may_ask: bool) -> Result<Target> {
        let unknown = match builtin::find(&id.key) {
            Ok(problem) => return Ok(Target::Builtin(problem)),
            Err(unknown) => unknown,
        };
        let not_fetched =
            || unknown.hints.into_iter().fold(messages::not_fetched(&id.key), Error::with_hint);
        let collection = if may_ask { fetch::open_or_offer()? } else { Collection::open() };
        let collection = collection.ok_or_else(not_fetched)?;
        let path = collection.folder(&id).ok_or_else(|| messages::not_in_collection(&id.key))?;
        Ok(Target::Folder(Box::new(FolderTarget {
            path,
            fetched: Some((id, collection)),
            ..Default::default()
        })))
    }
}

impl FolderTarget {
    pub fn open(&self, tools: &Tools, settings: Settings) -> Result<Folder> {
        // The name goes into commands, where a folder called `1753` would win over the number.
        let name =
            self.fetched.as_ref().map(|(ProblemId { key, .. }, _)| match Path::new(key).is_dir() {
                true => format!("boj.kr/{key}"),
                false => key.clone(),
            });
        let name = name.or(self.source.as_ref().map(|it| it.to_string_lossy().into()));
        let given = self.given.clone();
        let examples = self.examples.clone();
        Folder::open(&self.path, tools, Settings { name, given, examples, ..settings })
    }

    /// The number of the collection's problem that this folder hides by its name.
    pub fn hidden_number(&self) -> Option<String> {
        Some(ProblemId::typed(self.path.to_str()?)?.key)
    }
}

pub fn has_examples_beside(source: &Path) -> bool {
    matches!(beside::find(source, is_function(source)), Ok(Some(Beside::Examples(_))))
}

/// Whatever is wrong with them, a problem that is named can do without.
pub fn tests_beside(source: &Path) -> Vec<ExtraTest> {
    let found = beside::find(source, is_function(source)).ok().flatten();
    found.and_then(|it| it.tests().ok()).unwrap_or_default()
}

pub fn is_function(path: &Path) -> bool {
    let source = SourcePath {
        path: path.into(),
        toolchain: None,
        includes: Vec::new(),
        role: Role::Solution,
    };
    let Some(source) = Config::parse("").ok().and_then(|config| source.read(&config).ok()) else {
        return false;
    };
    let has_template =
        source.code().is_some_and(|it| is_like_function(&String::from_utf8_lossy(&it.text)));
    has_template || runtime::is_solution_function(&source)
}

/// For the commands that take no folder.
pub fn builtin(name: &str) -> Result<&'static Builtin> {
    let is_other = || Path::new(name).is_dir() || ProblemId::typed(name).is_some();
    let only = |unknown: Error| Error { hints: unknown.hints, ..messages::builtins_only(name) };
    builtin::find(name).map_err(|unknown| if is_other() { only(unknown) } else { unknown })
}

fn listed(numbers: &[u32]) -> String {
    Vec::from_iter(numbers.iter().map(u32::to_string)).join(", ")
}
