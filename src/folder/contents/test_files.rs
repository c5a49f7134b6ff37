//! Finding plain test files, and pairing each input with its answer.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::parts::CaseFiles;
use crate::folder::generator::InputSource;
use crate::folder::helper::HelperFinder;
use crate::folder::listing::{Listing, file_name};
use crate::program::is_executable;
use crate::{Result, file};

const NOT_TESTS: [&str; 6] = [".bak", ".orig", ".swp", "~", ".md", ".zip"];
/// Where there are several, `.out` is often the learner's own last output.
const ANSWER_KINDS: [&str; 3] = ["ans", "out", "sol"];

/// Named groups of named cases.
pub type Groups = Vec<(String, Vec<(String, CaseFiles)>)>;

/// The tests in natural order, with a group for each folder.
pub fn find(listing: &Listing, finder: &HelperFinder) -> Result<Groups> {
    let lower_case = |path: &Path| path.as_os_str().to_ascii_lowercase();
    let by_lower_case: HashMap<_, _> =
        listing.files.iter().map(|path| (lower_case(path), path)).collect();
    let existing = |wanted: PathBuf| {
        let found =
            listing.files.get(&wanted).or(by_lower_case.get(&lower_case(&wanted)).copied())?;
        // A compiler calls what it makes `a.out`.
        Some(listing.root.join(found))
            .filter(|path| !(path.ends_with("a.out") && is_executable(path)))
    };
    let mut candidates = Vec::new();
    for path in listing.files.iter().filter(|path| !finder.is_source(path)) {
        let (name, folder) = (file_name(path), path.parent().unwrap_or(path));
        if is_answer(&name) || NOT_TESTS.iter().any(|ending| name.ends_with(ending)) {
            continue;
        }
        let parts = split_at_in(&name).or(name.starts_with("testcase").then_some((&name, "")));
        let beside = parts.iter().flat_map(|(stem, rest)| {
            ANSWER_KINDS.map(|kind| folder.join(format!("{stem}.{kind}{rest}")))
        });
        let polygon = path.with_added_extension("a");
        let answer = beside.chain(renamed_as_answer(path)).chain([polygon]).find_map(existing);
        candidates.push((path, parts.is_some(), answer));
    }
    // A file of any other name is an input if it has an answer, or is numbered like one that has.
    let paired = candidates.iter().filter(|(.., answer)| answer.is_some());
    let patterns: HashSet<_> = paired.map(|(path, ..)| without_numbers(path)).collect();
    candidates.retain(|(path, is_named, _)| *is_named || patterns.contains(&without_numbers(path)));
    let mut cases = Vec::new();
    for (path, _, answer) in candidates {
        let (name, folder) = (file_name(path), path.parent().unwrap_or(path));
        let input = listing.root.join(path);
        answer
            .iter()
            .chain([&input])
            .try_for_each(|path| file::require_within(path, file::MAX_DATA_BYTES))?;
        let shown =
            folder.join(if let Some((stem, "")) = split_at_in(&name) { stem } else { &name });
        let files = CaseFiles::new(InputSource::File(input), answer);
        cases.push((folder.to_string_lossy(), shown.to_string_lossy().into_owned(), files));
    }
    cases.sort_by(|a, b| {
        natord::compare(&a.0, &b.0).then(a.0.cmp(&b.0)).then(natord::compare(&a.1, &b.1))
    });
    let mut groups = Groups::new();
    for (folder, name, files) in cases {
        let group = if folder.is_empty() { "tests" } else { &folder };
        match groups.last_mut() {
            Some((last, cases)) if last == group => cases.push((name, files)),
            _ => groups.push((group.into(), vec![(name, files)])),
        }
    }
    Ok(groups)
}

/// The name around its first part that is `in`: ("a", ".3") for `a.in.3`.
fn split_at_in(name: &str) -> Option<(&str, &str)> {
    let at = format!("{}.", name.to_ascii_lowercase()).find(".in.")?;
    Some((&name[..at], &name[at + 3..]))
}

pub fn is_answer(name: &str) -> bool {
    name.split('.')
        .skip(1)
        .any(|part| ANSWER_KINDS.iter().any(|kind| part.eq_ignore_ascii_case(kind)))
}

/// Words for "input" in a path, and the words that may stand in their place in the answer's.
const ANSWER_WORDS: [(&str, &[&str]); 4] = [
    ("in", &["ans", "out", "sol", "answer", "expected"]),
    ("input", &["ans", "answer", "expected", "output", "solution"]),
    ("inputs", &["answers", "expected", "outputs", "solutions"]),
    ("입력", &["정답", "출력"]),
];

/// The paths that an input's answer may have, if its own has a word for "input".
pub fn renamed_as_answer(path: &Path) -> Vec<PathBuf> {
    let path = path.to_str().unwrap_or_default();
    let rename = |pick: &dyn Fn(&'static [&'static str]) -> Option<&'static &'static str>| {
        let renamed = path.split_inclusive(|c: char| !c.is_alphabetic()).map(|piece| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            let known = ANSWER_WORDS.iter().find(|(input, _)| word.eq_ignore_ascii_case(input));
            let other = known.and_then(|(_, answers)| pick(answers));
            [other.unwrap_or(&word), &piece[word.len()..]].concat()
        });
        Some(renamed.collect::<String>()).filter(|renamed| renamed != path).map(PathBuf::from)
    };
    // A path may have several of the words, as `input/in1.txt` has, and they change alike.
    let starts = ["ans", "정답", "exp", "out", "출력", "sol", "answer"];
    starts
        .iter()
        .filter_map(|start| rename(&|answers| answers.iter().find(|word| word.starts_with(start))))
        .collect()
}

/// The path with `#` for each run of digits.
fn without_numbers(path: &Path) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let mut pattern: Vec<_> =
        bytes.iter().map(|byte| if byte.is_ascii_digit() { b'#' } else { *byte }).collect();
    pattern.dedup_by(|a, b| (*a, *b) == (b'#', b'#'));
    pattern
}
