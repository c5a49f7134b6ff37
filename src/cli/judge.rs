//! `upsolve judge`

use std::path::PathBuf;

use crate::judge::Task;

use super::arguments::examples;
use super::terminal::say;
use super::{Outcome, Result, judging};
use crate::file;

#[derive(clap::Args)]
#[command(about = say(
    "Judge a program; if it is wrong, show a small counterexample and the cause",
    "프로그램을 채점하고, 틀리면 작은 반례와 틀린 이유를 보여 줍니다",
))]
#[command(after_help = examples(&[
    "upsolve judge 9517 my.py",
    "upsolve judge 9517 my.py --save wrong.txt",
    "upsolve judge 9517 my.py --input wrong.txt",
    "upsolve judge ./my-problem my.cpp",
]))]
pub struct Arguments {
    #[command(flatten)]
    common: judging::Arguments,
    #[arg(long, value_name = "FILE", display_order = 0)]
    #[arg(help = say("Run just this input, such as one that --save wrote", "이 입력 하나만 실행합니다 (--save로 저장한 반례 등)"))]
    input: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    match &arguments.input {
        Some(path) => judging::run(&arguments.common, Task::Input(path, &file::read_test(path)?)),
        None => judging::run(&arguments.common, Task::Suite),
    }
}
