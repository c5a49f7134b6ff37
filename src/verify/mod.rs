//! Checking a problem folder, and how strong its tests are.

mod bounds;
mod messages;
mod solutions;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::folder::{CaseFault, Folder};
use crate::inputs::Test;
use crate::judge::Judge;
use crate::problem::{Needed, Problem};
use crate::program::Stage;
use crate::{Cancel, Result, Text};

pub struct Finding {
    pub id: &'static str,
    pub message: Text,
    pub file: Option<PathBuf>,
    /// Whether the folder is wrong, and not only weak.
    pub is_fatal: bool,
    /// A valid input that would make the tests stronger.
    pub input: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Verified {
    pub findings: Vec<Finding>,
    pub tests: usize,
    /// How many wrong solutions were made from the reference.
    pub edits: usize,
}

/// Each in order of size.
struct Tests {
    /// Those that the author has written or generates.
    own: Vec<Test>,
    /// Those that upsolve adds when it judges.
    added: Vec<Test>,
}

impl Finding {
    fn fatal(id: &'static str, file: &Path, message: Text) -> Finding {
        Finding { is_fatal: true, ..Finding::advice(id, Some(file), message) }
    }

    fn advice(id: &'static str, file: Option<&Path>, message: Text) -> Finding {
        Finding { id, message, file: file.map(PathBuf::from), is_fatal: false, input: None }
    }
}

/// Wrong solutions are made from the reference for at most `time`.
pub fn verify(folder: &Folder, judge: &Judge, time: Duration, cancel: &Cancel) -> Result<Verified> {
    let mut verified = Verified::default();
    let checked = load(folder, judge, &mut verified.findings, cancel).and_then(|own| {
        verified.tests = own.len();
        // All else rests on the tests.
        if !verified.findings.is_empty() {
            return Ok(());
        }
        (judge.tools.progress)(Stage::MakingBoundaryTests);
        let made = folder.made_tests(cancel)?;

        let mut tests = Tests { own, added: made.tests };
        verified.tests += tests.added.len();
        // A folder that has only samples beside its format means that format to make its tests.
        let is_sample =
            |test: &Test| test.name.contains("sample") || test.name.starts_with("examples/");
        if folder.stated_format().is_some() && tests.own.iter().all(is_sample) {
            tests.own.append(&mut tests.added);
        }
        [&mut tests.own, &mut tests.added]
            .into_iter()
            .for_each(|it| it.sort_by_key(|test| test.input.len()));
        verified.findings.extend(bounds::unreached(judge, &tests, cancel)?);
        solutions::check(folder, judge, &tests, time, &mut verified, cancel)?;
        let is_news = verified.findings.iter().all(|it| it.id != "references-disagree");
        let doubt = made.in_doubt.filter(|_| is_news).map(messages::answer_in_doubt);
        verified.findings.extend(doubt.map(|it| Finding::advice("answer-in-doubt", None, it)));
        Ok(())
    });
    match checked {
        Err(error) if error.is_about_a_program() => {
            verified.findings.push(Finding::fatal("program-fails", folder.path(), error.text()))
        }
        checked => checked?,
    }
    verified.findings.sort_by_key(|finding| !finding.is_fatal);
    Ok(verified)
}

/// One finding for each file and kind of fault, since a generator may have the same on every seed.
fn load(
    folder: &Folder,
    judge: &Judge,
    findings: &mut Vec<Finding>,
    cancel: &Cancel,
) -> Result<Vec<Test>> {
    folder.prepare(Needed::ForTheSuite, cancel)?;
    let (total, mut tests) = (folder.suite().cases.len(), Vec::new());
    let check = |done| {
        (judge.tools.progress)(Stage::Judging { done, total });
        folder.checked_case(done, cancel)
    };
    for checked in judge.tools.runner.map(total, check)? {
        let (fault, file, error) = match checked {
            Ok(test) => {
                tests.push(test);
                continue;
            }
            Err(fault) => fault,
        };
        let id = match fault {
            CaseFault::Invalid => "invalid-input",
            CaseFault::AnswerContradicted => "references-disagree",
            CaseFault::CannotBeMade | CaseFault::Unanswered => "program-fails",
        };
        if findings.iter().all(|it| (it.id, it.file.as_ref()) != (id, Some(&file))) {
            findings.push(Finding::fatal(id, &file, error.message));
        }
    }
    Ok(tests)
}
