//! The solutions under a folder, and whose each one is.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use super::messages;
use crate::folder::prepared::is_prepared;
use crate::program::Config;
use crate::text::decode::utf8_or_cp949;
use crate::text::display::visible;
use crate::{Error, Result};

const TOOLS_FOLDERS: [&str; 3] = ["node_modules", "__pycache__", "__MACOSX"];
/// A problem's folder may lie among the solutions.
const PROBLEM_FILES: [&str; 3] = ["metadata.yaml", "format.txt", "problem.yaml"];
const HELPERS: [&str; 7] =
    ["correct", "generator", "singlegen", "validator", "checker", "rejected", "wrong"];
/// Names that are no student's, without their digits.
const USUAL_NAMES: &str = "week day hw homework level lv src main solution problem problems boj baekjoon programmers \
    주차 일차 과제 문제 풀이 백준 프로그래머스";
/// Baekjoon's levels.
const TIERS: &str = "bronze silver gold platinum diamond ruby unrated";
/// What lies beside solutions, and is not meant as one.
const COMPANIONS: &str =
    "md in out ans yaml yml json xml iml class o exe png jpg jpeg gif svg csv prob";
const COMPANION_NAMES: [&str; 7] =
    ["readme", "license", "examples.txt", "format.txt", "input", "output", "sample"];

/// In natural order. A file that cannot be judged, and a student's folder that has none, is an error among them.
/// `problems` are the canonical paths of the folders that the user has named as problems.
pub fn solutions(
    root: &Path,
    problems: &[PathBuf],
    config: &Config,
) -> Result<Vec<(PathBuf, Option<Error>)>> {
    root.read_dir().map_err(|error| Error::reading(root, &error))?;
    let is_problem = |folder: &Path| {
        PROBLEM_FILES.iter().any(|it| folder.join(it).is_file())
            || folder.canonicalize().is_ok_and(|it| problems.contains(&it))
    };
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let is_shown = |entry: &DirEntry| {
        let is_package = entry.path().join("problem.yaml").is_file();
        entry.depth() == 0
            || !(name(entry).starts_with('.')
                || TOOLS_FOLDERS.contains(&&*name(entry))
                || is_package
                || is_prepared(entry.path()))
    };
    let is_helper = |entry: &DirEntry| {
        HELPERS.iter().any(|it| name(entry).starts_with(it))
            && entry.path().parent().is_some_and(is_problem)
    };
    let walk = WalkDir::new(root)
        .follow_links(true)
        .sort_by(move |a, b| natord::compare(&name(a), &name(b)));
    let mut found = Vec::<(PathBuf, Option<Error>)>::new();
    let mut folders = Vec::new();
    for entry in walk.into_iter().filter_entry(is_shown) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                let is_students = entry.depth() == 1 && !is_problem(entry.path());
                folders.extend(is_students.then(|| entry.into_path()));
            }
            Ok(entry) if is_helper(&entry) => {}
            Ok(entry) if config.toolchain_for(entry.path()).is_some() => {
                found.push((entry.into_path(), None))
            }
            Ok(entry) if is_companion(entry.path()) => {}
            Ok(entry) => {
                found.push((entry.path().into(), Some(messages::not_a_source(entry.path()))))
            }
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                found.push((path.clone(), Some(Error::reading(&path, &error.into()))));
            }
        }
    }
    folders.retain(|folder| !found.iter().any(|(path, _)| path.starts_with(folder)));
    found.extend(folders.into_iter().map(|it| (it.clone(), Some(messages::nothing_handed_in(it)))));
    Ok(found)
}

fn is_companion(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    COMPANIONS.split(' ').any(|it| it == extension)
        || COMPANION_NAMES.iter().any(|it| name.contains(it))
}

/// The folders on the way to a file and then its stem, as macOS and Korean Windows too would have them typed.
fn parts(relative: &Path) -> Vec<String> {
    let typed = |part: &OsStr| {
        let bytes = part.as_encoded_bytes();
        utf8_or_cp949(bytes).map_or_else(|| visible(bytes), |text| text.nfc().collect())
    };
    relative.with_extension("").iter().map(typed).collect()
}

/// What is left of a part without the name, if it has that as whole words.
fn without(part: &str, name: &str) -> Option<String> {
    let (mut own, name) = (words(part), words(name));
    let is_same = |(a, b): (&String, &String)| {
        a.to_lowercase() == b.to_lowercase() || a.trim_matches(char::is_alphabetic) == b
    };
    let at = own
        .windows(name.len().max(1))
        .position(|it| !name.is_empty() && it.iter().zip(&name).all(is_same))?;
    own.drain(at..at + name.len());
    Some(own.join("_"))
}

/// How well a path names a problem, if it does: by a whole word before `week2`, then by a deeper part,
/// then by a longer name.
pub fn naming(relative: &Path, name: &str) -> Option<(bool, usize, usize)> {
    let rank = |(depth, part): (usize, &String)| {
        without(part, name)?;
        let own = words(&part.to_lowercase());
        Some((words(&name.to_lowercase()).iter().all(|it| own.contains(it)), depth, name.len()))
    };
    parts(relative).iter().enumerate().filter_map(rank).max()
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric());
    words.filter(|it| !it.is_empty()).map(String::from).collect()
}

/// The first part of the path that says something other than the problem's `names`, a week or a level.
pub fn student(relative: &Path, names: &[String]) -> Option<String> {
    let parts = parts(relative);
    // A tier is a student's name where no other part could be one, and no site is named.
    let is_of_site =
        parts.iter().any(|it| ["백준", "boj", "baekjoon"].contains(&&*it.to_lowercase()));
    let is_tier = |part: &String| {
        TIERS
            .split(' ')
            .any(|it| part.to_lowercase().trim_matches(|it: char| !it.is_alphabetic()) == it)
    };
    let own = |part: &String| {
        let left =
            names.iter().fold(part.clone(), |part, name| without(&part, name).unwrap_or(part));
        let letters =
            String::from_iter(left.to_lowercase().chars().filter(|it| it.is_alphabetic()));
        let is_usual = USUAL_NAMES.split_whitespace().any(|it| it == letters);
        (!is_usual && left.contains(char::is_alphanumeric)).then_some(left)
    };
    // A short number is a week or a level, unless nothing else can be the student.
    let is_levelled = parts.iter().any(|it| it == "프로그래머스");
    let (short, named): (Vec<_>, Vec<_>) =
        parts.iter().filter_map(own).partition(|it| it.len() <= 2 && it.parse::<u8>().is_ok());
    let (tiers, named): (Vec<_>, Vec<_>) = named.into_iter().partition(is_tier);
    let short = short.into_iter().filter(|_| !is_levelled);
    named.into_iter().chain(tiers.into_iter().filter(|_| !is_of_site)).chain(short).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_student_is_found_in_each_kind_of_folder() {
        let names = ["1753".into(), "최단경로".into()];
        for (path, wanted) in [
            ("김 철수/1753.py", Some("김 철수")),
            ("20241753/BOJ1753.py", Some("20241753")),
            ("kim.py", Some("kim")),
            ("ruby.py", Some("ruby")),
            ("Gold/kim/1753.py", Some("kim")),
            ("01/kim/1753.py", Some("kim")),
            ("07/1753.py", Some("07")),
            ("프로그래머스/1/1753. 최단경로/최단경로.py", None),
            ("1753/kim.py", Some("kim")),
            ("1753_kim.cpp", Some("kim")),
            ("week03/lee/1753/Main.java", Some("lee")),
            ("백준/Gold/1753.\u{2005}최단경로/최단경로.py", None),
        ] {
            assert_eq!(student(Path::new(path), &names).as_deref(), wanted, "{path}");
        }
        #[cfg(unix)]
        {
            let cp949 = <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"\xB1\xE8.py");
            assert_eq!(student(Path::new(cp949), &names).as_deref(), Some("김"));
        }
        let rank = |path: &str, name| naming(Path::new(path), name);
        assert!(
            rank("kim/Two_Sum.py", "two-sum").is_some() && rank("kim/sums.py", "sum").is_none()
        );
        for path in ["week2/kim/1.py", "1/kim2.py"] {
            assert!(rank(path, "1") > rank(path, "2"), "{path}");
        }
    }
}
