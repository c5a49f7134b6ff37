//! Keeping the paths of the user's machine out of what is sent to others.

use std::path::Path;

use super::context::Context;
use crate::Text;
use crate::text::display;

/// Tracebacks name the source, and the runtime's own files.
pub fn without_paths(text: &Text, context: &Context) -> Text {
    Text::each(|lang| with_short_paths(text.get(lang), context))
}

fn with_short_paths(text: &str, context: &Context) -> String {
    let source = context.source.path();
    let text = text.replace(&display::path(source), &last_part(source));
    let problem = context.problem.name();
    let text = if problem.contains('/') {
        text.replace(&problem, &last_part(Path::new(&problem)))
    } else {
        text
    };
    let is_separator = |it: char| it.is_whitespace() || "\"'(),".contains(it);
    let shortened = text.split_inclusive(is_separator).map(|word| {
        // As in `main.c:12`.
        let path = word.split(|it| is_separator(it) || it == ':').next().unwrap_or_default();
        match path.rfind('/') {
            Some(slash) if path.starts_with('/') && Path::new(path).is_file() => &word[slash + 1..],
            _ => word,
        }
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
