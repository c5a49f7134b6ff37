//! A folder's layout, with what the user has said laid over it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::contents::{self, Contents, Given, TimeLimit};
use super::format_file::{self, FormatFile};
use super::helper::{HelperFinder, Part};
use super::listing::Listing;
use super::{bounds, messages};
use crate::format::Guess;
use crate::program::Tools;
use crate::text::compare::Spacing;
use crate::{Result, file};

/// What the user has said about the folder.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// What to call it in place of its path, which is not the user's.
    pub name: Option<String>,
    pub tolerance: Option<f64>,
    pub spacing: Option<Spacing>,
    pub any_order: bool,
    pub any_case: bool,
    pub includes: Vec<PathBuf>,
    /// A time limit of the user's own, so that none need be worked out.
    pub time: Option<Duration>,
    /// Programs that supply or replace the folder's own.
    pub supplied: Vec<(Part, PathBuf)>,
    /// The programs being judged. They may lie in the folder, but no test depends on them.
    pub judged: Vec<PathBuf>,
    pub no_limit_tests: bool,
    pub ignores_format: bool,
    pub no_guess: bool,
    /// In place of the folder's `format.txt`.
    pub input_format: Option<PathBuf>,
    pub given: Option<Given>,
    /// The file with a function's examples, if the folder is a source's own. Only a few files there count.
    pub examples: Option<PathBuf>,
}

/// An empty path is no folder at all: a problem made of supplied programs alone. Also returns the
/// files that the helpers might read, and a format that is not stated outright.
pub fn read(
    path: &Path,
    tools: &Tools,
    settings: &Settings,
) -> Result<(Contents, Vec<PathBuf>, Option<Guess>)> {
    let mut listing = match path.as_os_str().is_empty() {
        true => Listing::default(),
        false if settings.examples.is_some() => Listing::of_some(
            path,
            &["README.md", "statement.", "examples.txt", format_file::NAME, "correct."],
        )?,
        false => Listing::of(path)?,
    };
    keep_own_editor_tests(&mut listing, &settings.judged);
    let mut files: Vec<_> = listing.files.iter().map(|file| path.join(file)).collect();
    for (_, program) in &settings.supplied {
        file::require_regular(program)?;
        files.extend(modules_beside(program));
    }
    for judged in &settings.judged {
        files.retain(|file| {
            file.file_name() != judged.file_name()
                || file.canonicalize().ok() != judged.canonicalize().ok()
        });
    }
    let mut contents = contents::read(
        &listing,
        &HelperFinder::new(path, &settings.includes, &settings.supplied, tools),
        settings,
    )?;
    let own_format =
        listing.has_file(format_file::NAME) && !contents.is_package && !settings.ignores_format;
    let format = settings.input_format.clone().or(own_format.then(|| path.join(format_file::NAME)));
    let guess = read_format(format.as_deref(), &mut contents)?;
    contents.note(contents.validator.format.iter().flat_map(FormatFile::warnings));
    files.extend(settings.input_format.clone());
    let Contents { time, checker, .. } = &mut contents;
    *time = settings.time.map_or(*time, TimeLimit::Given);
    for flags in &mut checker.flags {
        flags.mode =
            settings.tolerance.map_or(flags.mode, |error| flags.mode.with_tolerance(error));
        flags.mode.spacing = settings.spacing.unwrap_or(flags.mode.spacing);
        flags.mode.any_order |= settings.any_order;
        flags.mode.ignore_case |= settings.any_case;
    }
    checker.keeps_pictures &= settings.spacing.is_none();
    if !checker.programs.is_empty() {
        contents.note(settings.tolerance.map(|_| messages::tolerance_unused()));
        let has_compare = settings.spacing.is_some() || settings.any_order || settings.any_case;
        contents.note(has_compare.then(messages::compare_unused));
    }
    Ok((contents, files, guess))
}

/// Gives the validator a format that is stated. Returns one that is only a guess, or a statement's bounds.
fn read_format(path: Option<&Path>, contents: &mut Contents) -> Result<Option<Guess>> {
    let examples = contents.examples.clone();
    let examples_file = contents.cases.first().and_then(|files| files.answer.as_deref());
    let bounds = match path.map(|path| (path, FormatFile::read(path, examples.as_deref()))) {
        Some((_, Ok(file))) if file.is_guess() => {
            return Ok(Some(Guess::saved(file.text, file.format)));
        }
        Some((_, Ok(file))) => {
            contents.validator.format = Some(file);
            None
        }
        Some((path, Err(error))) => {
            Some(examples.and_then(|it| bounds::pasted(path, &it)).ok_or(error)?)
        }
        None => examples.zip(examples_file).and_then(|(it, file)| bounds::in_statement(file, &it)),
    };
    let Some((guess, warnings)) = bounds else { return Ok(None) };
    contents.note(warnings);
    Ok(Some(guess))
}

/// CompetiTest keeps the tests of all a folder's sources side by side, as `STEM_input0.txt`.
fn keep_own_editor_tests(listing: &mut Listing, judged: &[PathBuf]) {
    let owner = |path: &PathBuf| {
        let name =
            path.to_str()?.strip_suffix(".txt")?.trim_end_matches(|it: char| it.is_ascii_digit());
        name.strip_suffix("_input").or(name.strip_suffix("_output")).map(String::from)
    };
    let is_judged =
        |stem: String| judged.iter().any(|it| it.file_stem().is_some_and(|own| *own == *stem));
    if listing.files.iter().filter_map(owner).any(is_judged) {
        listing.files.retain(|path| owner(path).is_none_or(is_judged));
    }
}

/// The files in a program's language that lie beside it, which it might import.
fn modules_beside(program: &Path) -> Vec<PathBuf> {
    let folder = Path::new(".").join(program).with_file_name("");
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut modules: Vec<_> =
        paths.filter(|path| path.extension() == program.extension()).collect();
    modules.sort();
    modules
}
