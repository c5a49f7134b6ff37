//! What `judge` and `stress` share: their options, and the way from those to a printed report.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arguments::{json_help, problem_or_folder_help};
use super::report::{self, Context};
use super::terminal::{self, say};
use super::usage::{decimal, whole_number};
use super::{Outcome, interrupt, messages, target, tools};
use crate::cancel::Cancel;
use crate::diagnose::{Finding, diagnose};
use crate::error::{Error, Result};
use crate::folder::Settings;
use crate::judge::{Judge, Options, Report, Task, Verdict};
use crate::program::{Config, Language, Role, Source, SourcePath};
use crate::text::compare::Spacing;
use crate::text::display::{shell_path, shell_word};

#[derive(clap::Args)]
#[group(id = "judging")]
pub struct Arguments {
    #[arg(help = problem_or_folder_help())]
    problem: PathBuf,
    #[arg(help = say("Your source file (.c .cpp .rs .py .java .kt .js .go), or an executable", "채점할 소스 파일 (.c .cpp .rs .py .java .kt .js .go) 또는 실행 파일"))]
    source: PathBuf,
    #[arg(long, value_name = "FILE", help = say("Write the failing input to this new file", "틀린 입력을 이 이름의 새 파일에 저장합니다"))]
    save: Option<PathBuf>,
    #[arg(long, help = json_help())]
    json: bool,
    #[arg(short, long, value_name = "J", value_parser = whole_number(1..=128))]
    #[arg(help = say("How many inputs to run at once (default: the number of cores)", "동시에 실행할 입력의 수 (기본값: 코어 수)"))]
    jobs: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = decimal(0.001..=3600.0))]
    #[arg(help = say("The CPU time limit, with no allowance added for the language", "시간 제한(초). 언어별 추가 시간은 붙지 않습니다"))]
    time_limit: Option<f64>,
    #[arg(long, value_name = "MB", value_parser = whole_number(1..=1 << 20))]
    #[arg(help = say("The memory limit, with no allowance added for the language", "메모리 제한(MB). 언어별 추가 메모리는 붙지 않습니다"))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "MB", value_parser = whole_number(1..=4096))]
    #[arg(help = say("The output limit (default: twice the answer, and 1 MB more)", "출력 제한(MB) (기본값: 정답의 두 배 + 1 MB)"))]
    output_limit: Option<u64>,
    #[arg(long, value_name = "S", value_parser = decimal(0.0..=1e7))]
    #[arg(help = say("How long shrinking may take; 0 turns it off (default: 10)", "반례를 줄이는 데 쓸 시간(초). 0이면 줄이지 않습니다 (기본값: 10)"))]
    shrink_seconds: Option<f64>,
    #[arg(long, value_name = "ERROR", value_parser = decimal(0.0..=1.0))]
    #[arg(help = say("For a folder: accept this absolute or relative error, as in 1e-6", "문제 폴더에서 허용할 절대 또는 상대 오차 (예: 1e-6)"))]
    tolerance: Option<f64>,
    #[arg(long, value_name = "tokens|layout", value_parser = ["tokens", "layout"])]
    #[arg(help = say("tokens: blanks never matter. layout: indents and runs of spaces do", "tokens: 공백을 따지지 않습니다. layout: 들여쓰기와 공백의 개수도 비교합니다"))]
    compare: Option<String>,
    #[arg(long, conflicts_with = "toolchain", help = say("Run a Python program with PyPy", "Python 프로그램을 PyPy로 실행합니다"))]
    pypy: bool,
    #[arg(long, value_name = "NAME", help = say("The language, if the extension is not to decide", "확장자와 상관없이 쓸 언어"))]
    toolchain: Option<String>,
    #[command(flatten)]
    tools: tools::Arguments,
}

impl Arguments {
    /// The options that a verdict depends on, as they would be typed again.
    fn verdict_options(&self) -> String {
        let path = |path: &PathBuf| shell_path(path);
        let values = [
            ("time-limit", self.time_limit.map(|limit| limit.to_string())),
            ("memory-limit", self.memory_limit.map(|limit| limit.to_string())),
            ("output-limit", self.output_limit.map(|limit| limit.to_string())),
            ("tolerance", self.tolerance.map(|error| format!("{error:e}"))),
            ("compare", self.compare.clone()),
            (
                "toolchain",
                self.toolchain.as_ref().map(shell_word).or(self.pypy.then(|| "pypy".into())),
            ),
            ("config", self.tools.config.as_ref().map(path)),
        ];
        let includes = self.tools.include.iter().map(|folder| ("include", Some(path(folder))));
        let option = |(name, value): (_, Option<String>)| Some(format!(" --{name} {}", value?));
        values.into_iter().chain(includes).filter_map(option).collect()
    }
}

pub fn run(arguments: &Arguments, task: Task) -> Result<Outcome> {
    if let Some(path) = &arguments.save {
        check_new(path)?;
    }
    let cancel = interrupt::token();
    let (report, findings, name, source) = judge(arguments, task, &cancel)?;
    let failing =
        report.counterexample.as_ref().map(|counterexample| &counterexample.trial.test.input);
    let saved = arguments
        .save
        .as_deref()
        .zip(failing)
        .map(|(path, input)| save(path, input).map(|()| path));
    let context = Context {
        problem: name,
        source: &arguments.source,
        saved: saved.clone().and_then(Result::ok),
        options: arguments.verdict_options(),
        findings: &findings,
        code: source.code(),
    };
    match arguments.json {
        true => terminal::print_json(&report::json(&report, &context))?,
        false => terminal::print(&report::text(&report, &context))?,
    }
    saved.transpose()?;
    match report.verdict {
        Verdict::Accepted if report.searched.is_some_and(|searched| searched.was_interrupted) => {
            cancel.check().map(|()| Outcome::Fine)
        }
        Verdict::Accepted => Ok(Outcome::Fine),
        _ => Ok(Outcome::Wrong),
    }
}

/// Also returns the problem's name.
fn judge(
    arguments: &Arguments,
    task: Task,
    cancel: &Cancel,
) -> Result<(Report, Vec<Finding>, String, Source)> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = arguments.jobs.map_or(cores.min(128), |jobs| jobs as usize);
    let tools = tools::open(&arguments.tools, jobs)?;
    let time = arguments.time_limit.map(Duration::from_secs_f64);
    let settings = Settings {
        tolerance: arguments.tolerance,
        spacing: arguments
            .compare
            .as_ref()
            .map(|how| if how == "layout" { Spacing::Layout } else { Spacing::Free }),
        includes: arguments.tools.include.clone(),
        time,
    };
    let (problem, remark) = target::open(&arguments.problem, &tools, settings)?;
    let source = SourcePath {
        path: arguments.source.clone(),
        toolchain: arguments.toolchain.clone().or(pypy(arguments, &tools.builder.config)?),
        includes: arguments.tools.include.clone(),
        role: Role::Solution,
    };
    let source = source.read(&tools.builder.config)?;
    let options = Options {
        time,
        memory_mb: arguments.memory_limit,
        output_mb: arguments.output_limit,
        shrink_time: arguments.shrink_seconds.map(Duration::from_secs_f64),
        exact_memory: !matches!(task, Task::Stress(_)),
    };
    let judge = Judge::new(&tools, problem.as_ref(), options);
    let (report, submission) = judge.judge(&source, task, cancel)?;
    let mut findings = diagnose(&source, &report, submission.as_ref(), cancel)?;
    findings.extend(remark.map(Finding::note));
    Ok((report, findings, problem.name(), source))
}

fn pypy(arguments: &Arguments, config: &Config) -> Result<Option<String>> {
    let toolchain = config.toolchain_for(&arguments.source);
    let is_other = toolchain.is_some_and(|toolchain| toolchain.language != Some(Language::Python));
    if arguments.pypy && is_other {
        return Err(messages::pypy_is_for_python());
    }
    Ok(arguments.pypy.then(|| "pypy".into()))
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
