//! Getting ready to compile and run programs, for the commands that do.

use std::path::{Path, PathBuf};

use upsolve::internal::program::{Config, Workshop};
use upsolve::internal::text::error::{Error, Result};

use super::interrupt;
use super::progress::Progress;
use super::terminal::say;

#[derive(clap::Args)]
#[group(id = "workshop")]
pub struct Arguments {
    #[arg(short = 'I', long, value_name = "FOLDER", help = say("Also look here for headers, such as testlib.h", "testlib.h 같은 헤더를 찾을 폴더"))]
    pub include: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = say("The toolchain settings (default: ~/.config/upsolve/config.toml)", "툴체인 설정 파일 (기본값: ~/.config/upsolve/config.toml)"))]
    pub config: Option<PathBuf>,
}

pub fn open(arguments: &Arguments, jobs: usize) -> Result<Workshop> {
    let executable =
        std::env::current_exe().map_err(|error| Error::reading(Path::new("upsolve"), &error))?;
    let mut workshop = Workshop::new(executable, Config::load(arguments.config.as_deref())?, jobs)?;
    for folder in &arguments.include {
        folder.read_dir().map_err(|error| Error::reading(folder, &error))?;
    }
    workshop.interrupted = interrupt::flag();
    if let Some(progress) = Progress::start() {
        workshop.progress = Box::new(move |stage| progress.show(stage));
    }
    Ok(workshop)
}
