//! What `judge` and `stress` share: the way from a job to a printed report.

use std::cell::Cell;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::job::{self, Job};
use super::language::say;
use super::report::{self, Context, Part};
use super::shared::Outcome;
use super::{messages, terminal};
use crate::diagnose::{Finding, build_ahead, diagnose};
use crate::judge::{Known, Task, Verdict};
use crate::program::Stage;
use crate::runtime::Build;
use crate::{Cancel, Error, ErrorKind, Result, pattern};

#[derive(clap::Args)]
#[group(id = "judging")]
pub struct Arguments {
    #[command(flatten)]
    pub job: job::Arguments,
    #[arg(long, value_name = "FILE", display_order = 0, help = say("Write the failing input to this new file", "틀린 입력을 이 이름의 새 파일에 저장합니다"))]
    save: Option<PathBuf>,
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub fails_fast: bool,
    pub is_markdown: bool,
}

/// Each part of the text is printed once it is known. Under `--watch`, a run that a newer save has
/// cancelled prints no more.
pub fn run(
    arguments: &Arguments,
    job: &Job,
    task: Task,
    Style { fails_fast, is_markdown }: Style,
    cancel: &Cancel,
) -> Result<Outcome> {
    arguments.save.as_deref().map(check_new).transpose()?;
    let mut opened = job.open()?;
    opened.options.exact_memory = !matches!(task, Task::Stress(_));
    opened.options.fails_fast = fails_fast;
    let (judge, source) = (opened.judge(), &opened.sources[0]);
    let (bare, printed) = (Context::new(job, &opened, source), Cell::new(0));
    let print = |text: String| {
        (opened.tools.progress)(Stage::Done);
        cancel
            .check()
            .or_else(|it| if it.kind == ErrorKind::Needless { Err(it) } else { Ok(()) })?;
        if arguments.job.options.json || is_markdown {
            Ok(())
        } else {
            terminal::print(&text[printed.replace(text.len())..])
        }
    };
    let tell = |known: Known| match known {
        Known::LastStillFails(verdict) => print(report::last_still_fails(verdict)),
        Known::Verdict(report) => print(report::text_up_to(Part::Verdict, report, &bare)),
    };
    let ahead = |cancel: &Cancel| {
        let (builder, code) =
            (&*opened.tools.builder, source.code().filter(|_| matches!(task, Task::Suite)));
        code.map_or(Ok(()), |code| {
            build_ahead(Build { builder, code, cancel }, judge.has_failed_before(source))
        })
    };
    let work = || {
        let (report, submission) = judge.judge_and_tell(source, task, &tell, cancel)?;
        print(report::text_up_to(Part::Counterexample, &report, &bare))?;
        let findings = diagnose(source, &report, submission.as_ref(), cancel)?;
        print(report::text_up_to(Part::Causes, &report, &Context { findings: &findings, ..bare }))?;
        pattern::find(submission.as_ref(), &report, &findings, cancel)
            .map(|it| (report, findings, it))
    };
    let (report, mut findings, pattern) = opened.tools.runner.with_ahead(ahead, work, cancel)?;
    findings.extend(opened.note.clone().map(Finding::note));
    let failing = report.counterexample.as_ref().map(|failure| &failure.trial.test.input);
    let wanted = arguments.save.as_deref().zip(failing);
    let written = wanted.map(|(path, input)| save(path, input).map(|()| path));
    let saved = written.clone().and_then(Result::ok);
    let context = Context { findings: &findings, saved, pattern: pattern.as_ref(), ..bare };
    print(report::text(&report, &context))?;
    if arguments.job.options.json {
        terminal::print_json(&report::json(&report, &context))?;
    } else if is_markdown {
        terminal::print_raw(report::markdown(&report, &context).as_bytes())?;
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
