//! Getting ready to compile and run programs, for the commands that do.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::progress::ProgressLine;
use super::terminal::say;
use crate::error::{Error, Result};
use crate::program::{Builder, Config, Progress, Runner, Tools};

#[derive(clap::Args)]
#[group(id = "tools")]
pub struct Arguments {
    #[arg(short = 'I', long, value_name = "FOLDER", help = say("Also look here for headers, such as testlib.h", "testlib.h 같은 헤더를 찾을 폴더"))]
    pub include: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = say("The toolchain settings (default: ~/.config/upsolve/config.toml)", "툴체인 설정 파일 (기본값: ~/.config/upsolve/config.toml)"))]
    pub config: Option<PathBuf>,
}

pub fn open(arguments: &Arguments, jobs: usize) -> Result<Tools> {
    let executable =
        std::env::current_exe().map_err(|error| Error::reading(Path::new("upsolve"), &error))?;
    let config = Config::load(arguments.config.as_deref())?;
    let runner = Arc::new(Runner::new(executable, jobs)?);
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
