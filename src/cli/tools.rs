//! Getting ready to compile and run programs, for the commands that do.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::language::say;
use super::messages;
use super::progress::ProgressLine;
use crate::folder::{Part, Settings};
use crate::program::{Builder, Config, Launchers, Progress, Runner, Tools};
use crate::text::display::shell_path;
use crate::{Error, Result};

#[derive(clap::Args, Default)]
#[group(id = "tools")]
pub struct Arguments {
    #[arg(short = 'I', long, value_name = "FOLDER", help = say("Also look here for headers, such as testlib.h", "testlib.h 같은 헤더를 찾을 폴더"))]
    include: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = say("The toolchain settings (default: ~/.config/upsolve/config.toml)", "툴체인 설정 파일 (기본값: ~/.config/upsolve/config.toml)"))]
    config: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say("A right program to compare with. It may be slow", "비교할 정답 코드. 느려도 됩니다"))]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say("A program that prints a random input. Its first argument is a seed", "무작위 입력을 출력하는 프로그램. 첫 번째 인자로 시드를 받습니다"))]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say("A program that exits 0 on a valid input. Shrinking needs one", "입력이 올바르면 0으로 끝나는 프로그램. 반례를 줄일 때 필요합니다"))]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say("A program that decides whether an output is right", "출력이 맞는지 판정하는 프로그램 (스페셜 저지)"))]
    checker: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say("The input's format and bounds, as in a folder's format.txt", "입력의 형식과 제한을 적은 파일 (폴더의 format.txt와 같은 꼴)"))]
    input_format: Option<PathBuf>,
}

impl Arguments {
    pub fn with_config(config: Option<PathBuf>) -> Arguments {
        Arguments { config, ..Arguments::default() }
    }

    fn supplied(&self) -> impl Iterator<Item = (Part, &'static str, &PathBuf)> {
        let all = [
            (Part::Generator, "generator", &self.generator),
            (Part::Reference, "reference", &self.reference),
            (Part::Validator, "validator", &self.validator),
            (Part::Checker, "checker", &self.checker),
        ];
        all.into_iter().filter_map(|(part, option, path)| Some((part, option, path.as_ref()?)))
    }

    pub fn has(&self, wanted: Part) -> bool {
        self.supplied().any(|(part, ..)| part == wanted)
    }

    pub fn makes_inputs(&self) -> bool {
        self.has(Part::Generator) || self.input_format.is_some()
    }

    /// Each file that gives a part of the problem, with its option.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, &PathBuf)> {
        let programs = self.supplied().map(|(_, option, path)| (option, path));
        programs.chain(self.input_format.iter().map(|path| ("input-format", path)))
    }

    pub fn settings(&self) -> Settings {
        let supplied = self.supplied().map(|(part, _, path)| (part, path.clone())).collect();
        Settings {
            includes: self.include.clone(),
            supplied,
            input_format: self.input_format.clone(),
            ..Settings::default()
        }
    }

    /// A built-in problem has all its programs, and they cannot be replaced.
    pub fn require_none_supplied(&self, problem: &str) -> Result<()> {
        self.parts()
            .next()
            .map_or(Ok(()), |(option, _)| Err(messages::option_is_for_folders(option, problem)))
    }

    /// The options as they would be typed again, each after a space.
    pub fn typed(&self) -> String {
        let includes = self.include.iter().map(|path| ("include", path));
        let all =
            self.config.iter().map(|path| ("config", path)).chain(includes).chain(self.parts());
        all.map(|(option, path)| format!(" --{option} {}", shell_path(path))).collect()
    }
}

/// Without `jobs`, every core is used.
pub fn open(arguments: &Arguments, jobs: Option<usize>) -> Result<Tools> {
    let jobs = jobs.unwrap_or(std::thread::available_parallelism().map_or(1, usize::from).min(128));
    let executable =
        std::env::current_exe().map_err(|error| Error::reading(Path::new("upsolve"), &error))?;
    let config = Config::load(arguments.config.as_deref())?;
    let mut runner = Runner::new(Launchers::new(executable)?, jobs);
    if let Some(path) = std::env::var_os("UPSOLVE_LOG").filter(|path| !path.is_empty()) {
        let log = File::options().create(true).append(true).open(&path);
        runner.log = Some(log.map_err(|error| Error::writing(Path::new(&path), &error))?);
    }
    let runner = Arc::new(runner);
    for folder in &arguments.include {
        folder.read_dir().map_err(|error| Error::reading(folder, &error))?;
    }
    let progress: Progress = match ProgressLine::start() {
        Some(line) => Arc::new(move |stage| line.show(stage)),
        None => Arc::new(|_| {}),
    };
    let builder = Arc::new(Builder::new(config, runner.clone(), progress.clone())?);
    Ok(Tools { builder, runner, progress })
}
