//! `upsolve validate`

use std::path::PathBuf;

use super::input::Input;
use super::language::{local, say};
use super::render::{BAD, GOOD, styled};
use super::shared::{Outcome, examples, file_help, problem_or_folder_help, whole_number};
use super::target::Target;
use super::{interrupt, messages, terminal, tools};
use crate::builtin::Builtin;
use crate::text::strict::Strict;
use crate::{Error, Result};

#[derive(clap::Args)]
#[command(about = say(
    "Check that a judge could use an input: every limit, and the layout to the byte",
    "입력이 문제의 제한과 형식을 한 글자도 어기지 않는지 검사합니다",
))]
#[command(after_help = examples(&["upsolve validate 9517 input.txt", "upsolve validate stone-game input.txt --subtask 2"]))]
pub struct Arguments {
    #[arg(help = problem_or_folder_help())]
    problem: PathBuf,
    #[arg(help = file_help())]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = whole_number(1..=99))]
    #[arg(help = say("Also hold the input to this subtask's limits", "이 서브태스크의 제한도 검사합니다"))]
    subtask: Option<u64>,
    #[command(flatten)]
    tools: tools::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let input = Input::new(arguments.file.as_deref());
    let fault = match Target::named(&arguments.problem)? {
        Target::Builtin(problem) => {
            arguments.tools.require_none_supplied(problem.name)?;
            let subtask =
                arguments.subtask.map(|number| subtask_index(problem, number)).transpose()?;
            let verdict = (problem.validate)(&mut Strict::new(&input.read_all()?), subtask);
            verdict.err().map(|error| Error::in_input(&input.name(), &error))
        }
        Target::Folder(_) if arguments.subtask.is_some() => {
            return Err(messages::no_subtasks(&arguments.problem));
        }
        Target::Folder(target) => {
            let folder =
                target.open(&tools::open(&arguments.tools, None)?, arguments.tools.settings())?;
            folder.validate(&input.read_all()?, &input.name(), &interrupt::token())?
        }
    };
    let Some(fault) = fault else {
        terminal::print(&(styled(GOOD, say("valid", "올바른 입력입니다")) + "\n"))?;
        return Ok(Outcome::Fine);
    };
    let label = styled(BAD, say("invalid:", "잘못된 입력:"));
    terminal::remark(&format!("{label} {}", local(fault.text())));
    Ok(Outcome::Wrong)
}

fn subtask_index(problem: &Builtin, number: u64) -> Result<usize> {
    let name = problem.name;
    match problem.subtasks.len() {
        0 => Err(messages::no_subtasks(name)),
        count if number as usize > count => Err(messages::no_such_subtask(name, count, number)),
        _ => Ok(number as usize - 1),
    }
}
