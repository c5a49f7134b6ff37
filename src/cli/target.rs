//! What the PROBLEM argument stands for: a built-in problem, or a folder.

use std::path::Path;

use super::messages;
use crate::builtin::{self, Builtin, BuiltinProblem};
use crate::error::{Error, Result};
use crate::folder::{Folder, Settings};
use crate::problem::Problem;
use crate::program::Tools;
use crate::text::lang::Text;

/// A built-in name wins over a folder of the same name; the second value then says so.
pub fn open(
    path: &Path,
    tools: &Tools,
    settings: Settings,
) -> Result<(Box<dyn Problem>, Option<Text>)> {
    let name = path.to_string_lossy();
    match (builtin::find(&name), path.metadata()) {
        (Ok(_), _) if settings.tolerance.is_some() => Err(messages::tolerance_is_for_folders(path)),
        (Ok(problem), _) => {
            let mut problem = BuiltinProblem::new(problem);
            problem.spacing = settings.spacing.unwrap_or_default();
            Ok((Box::new(problem), path.is_dir().then(|| messages::builtin_hides_folder(path))))
        }
        _ if path.is_dir() => Ok((Box::new(Folder::open(path, tools, settings)?), None)),
        (_, Ok(_)) if name.ends_with(".zip") => Err(messages::problem_is_archive(path)),
        (_, Ok(_)) => Err(messages::problem_is_file(path)),
        (_, Err(error)) if name.contains('/') => Err(Error::reading(path, &error)),
        (Err(unknown), _) => Err(unknown.with_hint(messages::name_a_folder())),
    }
}

/// For the commands that take no folder.
pub fn builtin(name: &str) -> Result<&'static Builtin> {
    let is_folder = || Path::new(name).is_dir();
    builtin::find(name)
        .map_err(|unknown| if is_folder() { messages::builtins_only(name) } else { unknown })
}
