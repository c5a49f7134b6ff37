//! `upsolve grade`

mod batch;
mod report;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use self::batch::Batch;
use super::language::{language, local, say};
use super::options::Options;
use super::shared::{Outcome, examples};
use super::target::{Located, Target};
use super::{interrupt, messages, terminal};
use crate::export::{self, Existing};
use crate::grade::{Grade, naming, solutions, student};
use crate::locate::known::Known;
use crate::program::{Stage, Tools, can_confine, lock};
use crate::{Error, Result};

#[derive(clap::Args)]
#[command(about = say("Judge every solution in a class's folder, and show what the failures share", "폴더에 든 풀이를 모두 채점하고, 학생들이 어디서 함께 틀리는지 보여 줍니다"))]
#[command(after_help = examples(&["upsolve grade class --csv grades.csv", "upsolve grade homework --problem ./my-problem", "upsolve grade class --problem ./sum --problem ./maze"]))]
pub struct Arguments {
    #[arg(help = say("A folder with a folder or a file for each student", "학생마다 폴더나 파일이 하나씩 든 폴더"))]
    folder: PathBuf,
    #[arg(long, value_name = "PROBLEM", display_order = 0)]
    #[arg(help = say("The problem of all the files. Given several times, each is for the paths that have its name", "모든 파일을 이 문제로 채점합니다. 여러 번 적으면 경로에 그 이름이 든 파일끼리 나눕니다"))]
    problem: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", display_order = 0, help = say("Also write the results to this new file, for Excel", "결과를 엑셀에서 열 수 있는 새 파일로도 저장합니다"))]
    csv: Option<PathBuf>,
    #[arg(long, requires = "csv", display_order = 0, help = say("Replace that file if it is there", "그 파일이 이미 있으면 덮어씁니다"))]
    force: bool,
    #[command(flatten)]
    options: Options,
}

pub struct Row {
    student: String,
    problem: Option<String>,
    source: PathBuf,
    grade: Grade,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    if let Some(path) =
        arguments.csv.as_ref().filter(|it| it.symlink_metadata().is_ok() && !arguments.force)
    {
        return Err(messages::csv_exists(path));
    }
    let (tools, cancel) = (arguments.options.open_tools()?, interrupt::token());
    let (rows, batches) = sort(arguments, &tools)?;
    let (total, done) =
        (batches.iter().map(|it| it.rows.len()).sum::<usize>(), AtomicUsize::new(0));
    let (rows, show) = (Mutex::new(rows), tools.progress.clone());
    let finish = |row: usize, grade: Grade| {
        lock(&rows)[row].grade = grade;
        show(Stage::Grading { done: total.min(done.fetch_add(1, Relaxed) + 1), total });
    };
    show(Stage::Grading { done: 0, total });
    let quiet = tools.without_progress()?;
    let mut doubtful = Vec::new();
    let graded = batches.iter().try_for_each(|batch| {
        batch.grade(&arguments.options, &quiet, &finish, &cancel).map(|more| doubtful.extend(more))
    });
    show(Stage::Done);
    let rows = std::mem::take(&mut *lock(&rows));
    match arguments.options.json {
        true => terminal::print_json(&report::json(&rows, &doubtful))?,
        false => terminal::print(&report::text(&rows, &doubtful))?,
    }
    if !can_confine() {
        terminal::remark(&local(messages::not_confined()));
    }
    if let Some(path) = &arguments.csv {
        let csv = report::csv(&rows).map_err(|error| Error::writing(path, &error))?;
        export::write_file(
            path,
            &csv,
            if arguments.force { Existing::Replace } else { Existing::Refuse },
        )?;
        terminal::remark(local(messages::wrote(path)).trim_end());
    }
    graded.map(|()| Outcome::Fine)
}

/// A row for each file, and those that have a problem by their problems.
fn sort(arguments: &Arguments, tools: &Tools) -> Result<(Vec<Row>, Vec<Batch>)> {
    let given: Vec<_> = arguments
        .problem
        .iter()
        .map(|it| Target::named(it).map(Arc::new))
        .collect::<Result<_>>()?;
    let (root, known) = (&arguments.folder, Known::open());
    let locate = |path: &Path, relative: &Path| {
        let rank = |it: &&Arc<Target>| naming(relative, &it.short_name());
        match given.iter().filter(|it| given.len() == 1 || rank(it).is_some()).max_by_key(rank) {
            Some(target) => Ok((target.clone(), Vec::new())),
            None => Target::of_source(path, &known, false)
                .map(|Located { target, extra_tests, .. }| (Arc::new(target), extra_tests)),
        }
    };
    let (mut rows, mut batches) = (Vec::new(), BTreeMap::<PathBuf, Batch>::new());
    let owner = root
        .canonicalize()
        .ok()
        .and_then(|it| Some(it.file_name()?.to_string_lossy().into_owned()));
    let problems = Vec::from_iter(given.iter().map(|it| it.identity()));
    for (source, unreadable) in solutions(root, &problems, &tools.builder.config)? {
        let relative = source.strip_prefix(root).unwrap_or(&source);
        let (mut names, mut grade) =
            (Vec::new(), Grade::not_judged(&messages::not_reached(), language()));
        match unreadable.map_or_else(|| locate(&source, relative), Err) {
            Ok((target, extra_tests)) => {
                names.extend([target.short_name()].into_iter().chain(target.title()));
                batches
                    .entry(target.identity())
                    .or_insert(Batch { target, rows: Vec::new() })
                    .rows
                    .push((rows.len(), source.clone(), extra_tests));
            }
            Err(error) => {
                // With one problem for all, its column has every student.
                names.extend(given.first().filter(|_| given.len() == 1).map(|it| it.short_name()));
                grade = Grade::not_judged(&error.message, language());
            }
        }
        let student = student(relative, &names).or(owner.clone()).unwrap_or_default();
        rows.push(Row { student, problem: names.into_iter().next(), source, grade });
    }
    if batches.is_empty()
        && rows.iter().all(|row| tools.builder.config.toolchain_for(&row.source).is_none())
    {
        Err(messages::no_solutions(root))
    } else {
        Ok((rows, batches.into_values().collect()))
    }
}
