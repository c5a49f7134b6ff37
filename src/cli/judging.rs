//! What `judge` and `stress` share: the way from a job to a printed report.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::job::{self, Job};
use super::language::say;
use super::report::{self, Context};
use super::shared::Outcome;
use super::{messages, terminal};
use crate::diagnose::{Finding, diagnose};
use crate::judge::{Task, Verdict};
use crate::program::Stage;
use crate::{Cancel, Error, ErrorKind, Result};

#[derive(clap::Args)]
#[group(id = "judging")]
pub struct Arguments {
    #[command(flatten)]
    pub job: job::Arguments,
    #[arg(long, value_name = "FILE", display_order = 0, help = say("Write the failing input to this new file", "틀린 입력을 이 이름의 새 파일에 저장합니다"))]
    save: Option<PathBuf>,
}

/// Under `--watch`, a run that a newer save has cancelled prints nothing.
pub fn run(
    arguments: &Arguments,
    job: &Job,
    task: Task,
    is_watching: bool,
    cancel: &Cancel,
) -> Result<Outcome> {
    arguments.save.as_deref().map(check_new).transpose()?;
    let mut opened = job.open()?;
    opened.options.exact_memory = !matches!(task, Task::Stress(_));
    opened.options.is_watching = is_watching;
    let (judge, source) = (opened.judge(), &opened.sources[0]);
    let (report, submission) = judge.judge(source, task, cancel)?;
    let mut findings = diagnose(source, &report, submission.as_ref(), cancel)?;
    findings.extend(opened.note.clone().map(Finding::note));
    (opened.tools.progress)(Stage::Done);
    cancel
        .check()
        .or_else(|error| if error.kind == ErrorKind::Needless { Err(error) } else { Ok(()) })?;
    let failing = report.counterexample.as_ref().map(|failure| &failure.trial.test.input);
    let wanted = arguments.save.as_deref().zip(failing);
    let written = wanted.map(|(path, input)| save(path, input).map(|()| path));
    let saved = written.clone().and_then(Result::ok);
    let context = Context { job, opened: &opened, source, findings: &findings, saved };
    match arguments.job.json {
        true => terminal::print_json(&report::json(&report, &context))?,
        false => terminal::print(&report::text(&report, &context))?,
    }
    written.transpose()?;
    match report.verdict {
        Verdict::Accepted if report.searched.is_some_and(|searched| searched.was_interrupted) => {
            cancel.check().map(|()| Outcome::Fine)
        }
        Verdict::Accepted => Ok(Outcome::Fine),
        _ => Ok(Outcome::Wrong),
    }
}

/// Fails now, rather than after a long search, if the file could not be made.
fn check_new(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(messages::save_target_exists(path));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    folder.map(Path::read_dir).transpose().map(drop).map_err(|error| Error::writing(path, &error))
}

fn save(path: &Path, input: &[u8]) -> Result<()> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(input))
        .map_err(|error| Error::writing(path, &error))
}
