//! What the PROBLEM argument stands for: a built-in problem, a folder, or one of the collection.

use std::path::{Path, PathBuf};

use super::{fetch, messages, terminal};
use crate::builtin::{self, Builtin};
use crate::file;
use crate::folder::{Folder, Settings};
use crate::locate::collection::Collection;
use crate::locate::id::ProblemId;
use crate::locate::infer::{Inferred, infer};
use crate::locate::known::Known;
use crate::program::Tools;
use crate::text::display::shell_path;
use crate::{Error, Result};

pub enum Target {
    Builtin(&'static Builtin),
    Folder(FolderTarget),
}

#[derive(Default)]
pub struct FolderTarget {
    /// Empty for a problem that is made of supplied programs alone.
    path: PathBuf,
    /// Its number, and the copy that it lies in, which is safe from a fetch while this is held.
    fetched: Option<(ProblemId, Collection)>,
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
            _ if path.is_dir() => {
                Ok(Target::Folder(FolderTarget { path: path.into(), fetched: None }))
            }
            (_, Some(id)) => Target::with_id(id),
            (Ok(_), _) if name.ends_with(".zip") => Err(messages::problem_is_archive(path)),
            (Ok(_), _) => Err(messages::problem_is_file(path)),
            (Err(error), _) if name.contains('/') => Err(Error::reading(path, &error)),
            _ => match Known::open().titled(&name)[..] {
                [] => Err(unknown.with_hint(messages::name_a_folder())),
                [number] => Target::with_id(ProblemId::baekjoon(number)),
                ref numbers => Err(messages::several_with_title(path, listed(numbers))),
            },
        }
    }

    /// The problem whose number or title is in the source's name, or in that of a folder above it.
    pub fn of_source(source: &Path) -> Result<Target> {
        let text = file::read(source, file::MAX_SOURCE_BYTES).unwrap_or_default();
        let path = std::path::absolute(source).unwrap_or(source.into());
        let (unclear, example) = match infer(&path, &String::from_utf8_lossy(&text), &Known::open())
        {
            Inferred::Problem(number) => return Target::with_id(ProblemId::baekjoon(number)),
            Inferred::OtherSite(site) => (messages::for_another_site(source, site), None),
            Inferred::Unclear(numbers) if numbers.is_empty() => {
                (messages::no_number_in_name(source), None)
            }
            Inferred::Unclear(numbers) => {
                (messages::unclear_name(source, listed(&numbers)), numbers.last().copied())
            }
        };
        let hint = messages::name_the_problem(example.unwrap_or(1753), shell_path(source));
        match terminal::ask(&messages::which_problem(&unclear.message))
            .filter(|answer| !answer.is_empty())
        {
            Some(answer) => Target::named(Path::new(&answer)),
            None => Err(unclear.with_hint(hint)),
        }
    }

    fn with_id(id: ProblemId) -> Result<Target> {
        let unknown = match builtin::find(&id.key) {
            Ok(problem) => return Ok(Target::Builtin(problem)),
            Err(unknown) => unknown,
        };
        let not_fetched =
            || unknown.hints.into_iter().fold(messages::not_fetched(&id.key), Error::with_hint);
        let collection = fetch::open_or_offer()?.ok_or_else(not_fetched)?;
        let path = collection.folder(&id).ok_or_else(|| messages::not_in_collection(&id.key))?;
        Ok(Target::Folder(FolderTarget { path, fetched: Some((id, collection)) }))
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
        Folder::open(&self.path, tools, Settings { name, ..settings })
    }

    /// The number of the collection's problem that this folder hides by its name.
    pub fn hidden_number(&self) -> Option<String> {
        Some(ProblemId::typed(self.path.to_str()?)?.key)
    }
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
