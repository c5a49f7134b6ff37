//! A scratch folder with a cache of its own, in which `judge` and `stress` run in this process.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use serde_json::Value;
use tempfile::TempDir;

use super::{Fake, Ran};
use crate::cancel::Cancel;
use crate::cli::job::{self, Job, OpenJob};
use crate::diagnose::diagnose;
use crate::error::Result;
use crate::file;
use crate::judge::{Report, StressBudget, Task, Verdict};
use crate::program::{Builder, Config, Progress, Runner, Tools};
use crate::report::{self, Document, Part};
use crate::text::lang::Lang;

/// The part of the command line that a desk understands.
#[derive(Parser)]
struct Line {
    #[arg(value_parser = ["judge", "stress"])]
    command: String,
    #[command(flatten)]
    job: job::Arguments,
    #[arg(long)]
    input: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    runs: Option<usize>,
    #[arg(long)]
    seconds: Option<f64>,
    #[arg(long)]
    markdown: bool,
    #[arg(long)]
    fail_fast: bool,
}

pub struct Desk(TempDir);

/// A folder `p` of these inputs and answers, and a program.
pub fn with_tests(tests: &[(&str, &str)], name: &str, source: &str) -> Desk {
    let desk = Desk::with(&[(name, source)]);
    for ((input, answer), number) in tests.iter().zip(1..) {
        desk.write(&format!("p/{number}.in"), input);
        desk.write(&format!("p/{number}.out"), answer);
    }
    desk
}

impl Desk {
    pub fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk::new();
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// What the command would print, and its exit status. Paths are relative to the desk.
    pub fn run(&self, line: &str) -> Ran {
        self.run_changed(line, |_| {})
    }

    /// As [`Self::run`], with a change to the job before it is judged.
    pub fn run_changed(&self, line: &str, change: impl FnOnce(&mut OpenJob)) -> Ran {
        let (status, out, err) = match self.judge(&self.parse(line), change) {
            Ok((verdict, out)) => (i32::from(verdict != Verdict::Accepted), out, String::new()),
            Err(error) => (2, String::new(), error.to_string()),
        };
        let [out, err] = [out, err].map(|text| text.replace(self.path("").to_str().unwrap(), ""));
        Ran { status: Some(status), out, err }
    }

    #[track_caller]
    pub fn report(&self, line: &str) -> Value {
        self.run(&format!("{line} --json")).report()
    }

    pub fn markdown(&self, line: &str) -> String {
        self.judge(&self.parse(&format!("{line} --markdown")), |_| {}).unwrap().1
    }

    /// The problem and the source of a command line, for a test that drives a `Judge` itself.
    pub fn open(&self, line: &str) -> OpenJob {
        self.open_job(&self.parse(line).job.job().unwrap()).unwrap()
    }

    /// What `work` makes of the bare report of a command line.
    pub fn with_report<T>(
        &self,
        line: &str,
        work: impl FnOnce(&Report, &report::Context) -> T,
    ) -> T {
        let line = self.parse(line);
        let job = line.job.job().unwrap();
        let opened = self.open_job(&job).unwrap();
        let judge = opened.judge();
        let (report, _) =
            judge.judge(&opened.sources[0], Task::Suite, &Cancel::on(Default::default())).unwrap();
        work(&report, &opened.context(&job))
    }

    /// Tests share a working directory, so the words that name files are made absolute.
    fn parse(&self, line: &str) -> Line {
        let place = |word: &str| Some(self.path(word)).filter(|path| path.exists());
        let words = line.split_whitespace().map(|word| place(word).unwrap_or(word.into()));
        Line::try_parse_from(["upsolve".into()].into_iter().chain(words)).unwrap()
    }

    fn open_job(&self, job: &Job) -> Result<OpenJob> {
        let own = fs::read_to_string(self.path("config.toml")).unwrap_or_default();
        let mut config = Config::parse(&own).unwrap();
        config.cache_folder = Some(self.path("cache"));
        let runner = Arc::new(Runner::new(Fake, job.arguments.jobs.unwrap_or(2) as usize));
        let progress: Progress = Arc::new(|_| {});
        let builder = Arc::new(Builder::new(config, runner.clone(), progress.clone())?);
        job.open_with(Tools { builder, runner, progress })
    }

    fn judge(&self, line: &Line, change: impl FnOnce(&mut OpenJob)) -> Result<(Verdict, String)> {
        let (job, cancel) = (line.job.job()?, Cancel::on(Default::default()));
        let input = line.input.as_deref().map(file::read_test).transpose()?;
        let task = match line.input.as_ref().zip(input.as_ref()) {
            Some((path, input)) => Task::Input(path, input),
            None if line.command == "judge" => Task::Suite,
            None => Task::Stress(StressBudget {
                seed: line.seed,
                runs: line.runs.or(line.seconds.is_none().then_some(1000)),
                time: line.seconds.map(Duration::from_secs_f64),
            }),
        };
        let mut opened = self.open_job(&job)?;
        opened.options.fails_fast = line.fail_fast;
        // What a test sees must not depend on how busy the machine is.
        opened.options.pattern_time *= 20;
        change(&mut opened);
        let (judge, source) = (opened.judge(), &opened.sources[0]);
        let (report, submission) = judge.judge(source, task, &cancel)?;
        let findings = &diagnose(source, &report, submission.as_ref(), &cancel)?;
        let pattern = crate::pattern::find(submission.as_ref(), &report, findings, &cancel)?;
        let context =
            report::Context { findings, pattern: pattern.as_ref(), ..opened.context(&job) };
        let printed = match line.job.options.json {
            _ if line.markdown => report::markdown::question(&report, &context, Lang::En),
            true => report::json(&report, &context, Lang::En).to_string(),
            false => anstream::adapter::strip_str(&report::terminal::text(
                &Document::of(&report, &context),
                Part::NextStep,
                Lang::En,
            ))
            .to_string(),
        };
        Ok((report.verdict, printed))
    }
}
