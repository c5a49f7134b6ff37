//! `upsolve validate`

use std::io::Read;
use std::path::PathBuf;

use super::messages;
use crate::builtin::Builtin;
use crate::text::strict::Strict;

use super::arguments::{examples, file_help, problem_help};
use super::input::Input;
use super::render::{BAD, GOOD, styled};
use super::terminal::{self, local, say};
use super::usage::whole_number;
use super::{Outcome, Result, target};
use crate::error::Error;

/// More than any valid input holds, so the first fault of a longer one lies within this much.
const MAX_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
#[command(about = say(
    "Check that a judge could use an input: every limit, and the layout to the byte",
    "입력이 문제의 제한과 형식을 한 글자도 어기지 않는지 검사합니다",
))]
#[command(after_help = examples(&["upsolve validate 9517 input.txt", "upsolve validate stone-game input.txt --subtask 2"]))]
pub struct Arguments {
    #[arg(help = problem_help())]
    problem: String,
    #[arg(help = file_help())]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = whole_number(1..=99))]
    #[arg(help = say("Also hold the input to this subtask's limits", "이 서브태스크의 제한도 검사합니다"))]
    subtask: Option<u64>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let problem = target::builtin(&arguments.problem)?;
    let subtask = arguments.subtask.map(|number| subtask_index(problem, number)).transpose()?;
    let input = Input::new(arguments.file.as_deref());
    if input.is_typed() {
        terminal::remark(&local(messages::type_then_ctrl_d()));
    }
    let mut bytes = Vec::new();
    input
        .open()?
        .take(MAX_BYTES)
        .read_to_end(&mut bytes)
        .map_err(|error| input.unreadable(error))?;
    match (problem.validate)(&mut Strict::new(&bytes), subtask) {
        Ok(()) => {
            terminal::print(&(styled(GOOD, say("valid", "올바른 입력입니다")) + "\n"))?;
            Ok(Outcome::Fine)
        }
        Err(error) => {
            let label = styled(BAD, say("invalid:", "잘못된 입력:"));
            terminal::remark(&format!(
                "{label} {}",
                local(Error::in_input(&input.name(), &error).text())
            ));
            Ok(Outcome::Wrong)
        }
    }
}

fn subtask_index(problem: &Builtin, number: u64) -> Result<usize> {
    let name = problem.name;
    match problem.subtasks.len() {
        0 => Err(messages::no_subtasks(name)),
        count if number as usize > count => Err(messages::no_such_subtask(name, count, number)),
        _ => Ok(number as usize - 1),
    }
}
