//! Judging a class's folder: which files are whose, and one result for each.

pub mod dispute;
mod files;
mod messages;

use std::path::Path;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};

pub use self::files::{naming, solutions, student};
use crate::diagnose::diagnose;
use crate::inputs::{Test, Voucher};
use crate::judge::{Judge, Task, Verdict, share_or_shrink};
use crate::program::{End, Key, Source, lock, stamp};
use crate::text::display;
use crate::text::lang::Lang;
use crate::text::lines::one_line;
use crate::{Cancel, Result, Text};

/// A longer failing input is given by its name.
const MAX_QUOTED_BYTES: usize = 60;

/// Of one problem's counterexamples, so many are tried on each failing program.
const MAX_SHARED: usize = 12;
const MAX_SHARED_BYTES: usize = 2 << 10;

/// What has come of one file. It is small, so that a class of any size can be held.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Grade {
    /// `None` if it was not judged.
    pub verdict: Option<String>,
    /// Why it fails, or why it was not judged.
    pub reason: Option<String>,
    /// The id of its first cause.
    pub cause: Option<String>,
    /// A short failing input, and its answer.
    pub counterexample: Option<[String; 2]>,
    /// Whether it is a wrong answer that only one reference vouches for.
    pub rests_on_lone_reference: bool,
}

/// Grades the solutions to one problem.
pub struct Grader {
    /// For all that a grade depends on, besides the source.
    key: Key,
    lang: Lang,
    shared: Mutex<Vec<Test>>,
}

impl Grade {
    pub fn not_judged(why: &Text, lang: Lang) -> Grade {
        Grade {
            reason: Some(why.get(lang).lines().next().unwrap_or_default().into()),
            ..Grade::default()
        }
    }
}

impl Grader {
    /// `options` are those that a verdict depends on.
    pub fn new(judge: &Judge, options: &str, lang: Lang) -> Grader {
        let (problem, upsolve) = (judge.problem, std::env::current_exe().ok().and_then(stamp));
        let jobs = judge.tools.runner.jobs;
        let all = ("grade", upsolve, problem.name(), problem.version(), options, jobs, lang);
        Grader { key: Key::of(&[format!("{all:?}").as_bytes()]), lang, shared: Mutex::default() }
    }

    /// From the cache, if nothing has changed since it was last judged.
    pub fn grade(&self, judge: &Judge, source: &Source, cancel: &Cancel) -> Result<Grade> {
        let builder = &judge.tools.builder;
        let key = builder.key(source, cancel)?.map(|mut key| {
            key.add(self.key.name());
            key.add(format!("{:?}", (judge.extra_tests, source.path().file_name())));
            key
        });
        if let Some(known) =
            key.as_ref().and_then(|key| serde_json::from_slice(&builder.cache.recall(key)?).ok())
        {
            return Ok(known);
        }
        let grade = self.judge(judge, source, cancel)?;
        // After Ctrl-C, a report has only what was known by then.
        cancel.check()?;
        key.iter().for_each(|key| {
            builder.cache.remember(key, &serde_json::to_vec(&grade).unwrap_or_default())
        });
        Ok(grade)
    }

    /// With no use of the cache.
    pub fn judge(&self, judge: &Judge, source: &Source, cancel: &Cancel) -> Result<Grade> {
        let (mut report, submission) = judge.judge(source, Task::Suite, cancel)?;
        let mut grade = Grade { verdict: Some(report.verdict.code().into()), ..Grade::default() };
        let (Some(submission), Some(first)) = (&submission, report.first_failure.clone()) else {
            let said = report.compiler_message.as_ref().map_or("", |it| it.get(self.lang));
            let error = said
                .lines()
                .find(|line| line.to_lowercase().contains("error"))
                .or(said.lines().last());
            return Ok(Grade { reason: error.map(|line| shortened(line, source.path())), ..grade });
        };
        if first.verdict == Verdict::RuntimeError && may_write_elsewhere(source, &first.stderr) {
            return Ok(Grade::not_judged(&messages::by_confinement(), self.lang));
        }
        let mut reason = messages::fails_on(&first.test.name);
        grade.rests_on_lone_reference = first.verdict == Verdict::WrongAnswer
            && first.test.provenance.voucher == Voucher::LoneReference;
        // Finding why a program is slow takes longer than judging a dozen.
        if !report.verdict.is_over_a_limit() {
            let shared = lock(&self.shared).clone();
            share_or_shrink(submission, &shared, &mut report, cancel)?;
            let findings = diagnose(source, &report, Some(submission), cancel)?;
            let input = report.counterexample.as_ref().map(|it| &it.trial.test.input);
            let quoted = input.filter(|it| it.len() <= MAX_QUOTED_BYTES);
            let test = quoted.map_or(first.test.name.clone(), |it| {
                format!("`{}`", one_line(it, 3 * MAX_QUOTED_BYTES))
            });
            if let Some(cause) = findings.iter().find(|it| !it.is_note()) {
                grade.cause = cause.cause.map(String::from);
                reason = cause
                    .line
                    .map_or(cause.message.clone(), |line| messages::on_line(line, &cause.message));
            } else if report.verdict == Verdict::RuntimeError {
                reason = messages::ends_on(test, first.run.end.describe());
            } else {
                reason = messages::fails_on(test);
            }
            grade.counterexample = report.counterexample.and_then(|it| self.share(&it.trial.test));
        }
        if first.run.end == End::TooManyProcesses {
            reason = messages::by_process_limit(reason);
        }
        if first.test.provenance.may_be_unfair() {
            reason = messages::on_our_input(reason);
        }
        Ok(Grade { reason: Some(reason.get(self.lang).into()), ..grade })
    }

    fn share(&self, test: &Test) -> Option<[String; 2]> {
        let shared = &mut *lock(&self.shared);
        if test.input.len() + test.expected.len() > MAX_SHARED_BYTES {
            return None;
        } else if shared.len() < MAX_SHARED && shared.iter().all(|it| it.input != test.input) {
            shared.push(test.clone());
        }
        Some([&test.input, &test.expected].map(|it| String::from_utf8_lossy(it).into()))
    }
}

/// Whether a crash may come from a file that the program was not allowed to make.
fn may_write_elsewhere(source: &Source, stderr: &str) -> bool {
    const TEMPORARY_FILES: [&str; 5] = ["tmpfile", "tmpnam", "mkstemp", "createTempFile", "/tmp"];
    let text = source.code().map(|code| String::from_utf8_lossy(&code.text)).unwrap_or_default();
    stderr.to_lowercase().contains("permission denied")
        || TEMPORARY_FILES.iter().any(|it| text.contains(it))
}

/// A compiler's line, with the file's name in place of its path.
fn shortened(line: &str, path: &Path) -> String {
    let name = display::path(Path::new(path.file_name().unwrap_or_default()));
    display::clip(line.replace(&display::path(path), &name).trim(), 200)
}
