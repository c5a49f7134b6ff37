//! What `judge` and `stress` share: the way from a job to a printed report.

use std::cell::Cell;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::job::{self, Job};
use super::language::{language, say};
use super::shared::Outcome;
use super::{messages, page, terminal};
use crate::diagnose::{Finding, build_ahead, diagnose};
use crate::judge::{Known, Report, Submission, Task, Verdict};
use crate::program::Stage;
use crate::report::terminal::Brief;
use crate::report::{self, Context, Document, Part};
use crate::runtime::Build;
use crate::{Cancel, Error, ErrorKind, Result, pattern, trace};

#[derive(clap::Args)]
#[group(id = "judging")]
pub struct Arguments {
    #[command(flatten)]
    pub job: job::Arguments,
    #[arg(long, value_name = "FILE", display_order = 0, help = say("Write the failing input to this new file", "틀린 입력을 이 이름의 새 파일에 저장합니다"))]
    save: Option<PathBuf>,
}

#[derive(Clone, Copy, Default)]
pub struct Style<'a> {
    pub fails_fast: bool,
    pub is_markdown: bool,
    /// The most rows that the report may take.
    pub rows: Option<usize>,
    pub page: Option<&'a page::Arguments>,
}

/// Each part of the text is printed once it is known. Under `--watch`, a run that a newer save has
/// cancelled prints no more.
pub fn run(
    arguments: &Arguments,
    job: &Job,
    task: Task,
    Style { fails_fast, is_markdown, rows, page }: Style,
    cancel: &Cancel,
) -> Result<Outcome> {
    arguments.save.as_deref().map(check_new).transpose()?;
    let mut opened = job.open()?;
    opened.options.exact_memory = !matches!(task, Task::Stress(_));
    opened.options.fails_fast = fails_fast;
    let (judge, source) = (opened.judge(), &opened.sources[0]);
    let bare = opened.context(job);
    let printed = Cell::new(0);
    let print = |document: Document, last: Part| {
        (opened.tools.progress)(Stage::Done);
        cancel
            .check()
            .or_else(|it| if it.kind == ErrorKind::Needless { Err(it) } else { Ok(()) })?;
        let text = match rows {
            _ if arguments.job.options.json || is_markdown => return Ok(()),
            Some(rows) => Brief { rows, lang: language() }.text(&document, last),
            None => report::terminal::text(&document, last, language()),
        };
        terminal::print(text.get(printed.replace(text.len())..).unwrap_or_default())
    };
    let tell = |known: Known| match known {
        Known::LastStillFails(verdict) => {
            print(Document::of_last_failure(verdict, &bare), Part::LastFailure)
        }
        Known::Verdict(report) => print(Document::of(report, &bare), Part::Verdict),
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
        print(Document::of(&report, &bare), Part::Explanation)?;
        let findings = diagnose(source, &report, submission.as_ref(), cancel)?;
        print(
            Document::of(&report, &Context { findings: &findings, ..bare.clone() }),
            Part::Causes,
        )?;
        pattern::find(submission.as_ref(), &report, &findings, cancel)
            .map(|it| (report, submission, findings, it))
    };
    let (report, submission, mut findings, pattern) =
        opened.tools.runner.with_ahead(ahead, work, cancel)?;
    findings.extend(opened.note.clone().map(Finding::note));
    let failing = report.counterexample.as_ref().map(|failure| &failure.trial.test.input);
    let wanted = arguments.save.as_deref().zip(failing);
    let written = wanted.map(|(path, input)| save(path, input).map(|()| path));
    let saved = written.clone().and_then(Result::ok);
    let context = Context { findings: &findings, saved, pattern: pattern.as_ref(), ..bare.clone() };
    print(Document::of(&report, &context), Part::NextStep)?;
    if arguments.job.options.json {
        terminal::print_json(&report::json(&report, &context, language()))?;
    } else if is_markdown {
        terminal::print_raw(report::markdown::question(&report, &context, language()).as_bytes())?;
    }
    written.transpose()?;
    if let Some(page) = page.filter(|page| page.html.is_some()) {
        write_page(page, &report, &context, submission.as_ref(), cancel)?;
    }
    match report.verdict {
        Verdict::Accepted if report.searched.is_some_and(|searched| searched.was_interrupted) => {
            cancel.check().map(|()| Outcome::Fine)
        }
        Verdict::Accepted => Ok(Outcome::Fine),
        _ => Ok(Outcome::Wrong),
    }
}

fn write_page(
    page: &page::Arguments,
    report: &Report,
    context: &Context,
    submission: Option<&Submission>,
    cancel: &Cancel,
) -> Result<()> {
    let shown = report.counterexample.as_ref().map(|it| &it.trial).or(report.doubtful.first());
    let built = submission.and_then(|it| Some((it, it.build(cancel)?)));
    let traced = built.zip(shown).map(|((submission, build), trial)| {
        (submission.judge.tools.progress)(Stage::Diagnosing);
        let trace = trace::of_judged(submission, build, &trial.test.input, trial.verdict);
        (submission.judge.tools.progress)(Stage::Done);
        trace
    });
    let trace = match &traced {
        Some(Err(error)) if error.kind == ErrorKind::Unavailable => Err(Some(error.text())),
        Some(Err(error)) => return Err(error.clone()),
        Some(Ok(trace)) => Ok(trace),
        None => Err(None),
    };
    let input = shown.map(|trial| &trial.test.input[..]);
    page.write(page::Content { report, context, submission, input, trace }, cancel)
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
