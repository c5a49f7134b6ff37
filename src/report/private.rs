//! Keeping the paths of the user's machine out of what is sent to others.

use std::path::Path;

use super::context::Context;
use crate::text::display;

/// Tracebacks name the source, and the runtime's own files.
pub fn without_paths(text: &str, context: &Context) -> String {
    let source = context.source.path();
    let text = text.replace(&display::path(source), &last_part(source));
    let problem = context.problem.name();
    let text = if problem.contains('/') {
        text.replace(&problem, &last_part(Path::new(&problem)))
    } else {
        text
    };
    let is_separator = |it: char| it.is_whitespace() || "\"'(),".contains(it);
    let shortened = text.split_inclusive(is_separator).map(|word| match word.rsplit_once('/') {
        Some((folder, name))
            if folder.len() > 1 && folder.starts_with('/') && Path::new(folder).is_dir() =>
        {
            name
        }
        _ => word,
    });
    without_home(&String::from_iter(shortened))
}

pub fn without_home(text: &str) -> String {
    let home = etcetera::home_dir().ok().filter(|home| home.parent().is_some());
    home.map_or(text.into(), |home| text.replace(&format!("{}/", home.display()), "~/"))
}

pub fn last_part(path: &Path) -> String {
    display::path(Path::new(path.file_name().unwrap_or_default()))
}
