//! `upsolve guess`

use std::path::PathBuf;

use super::language::{language, local, say};
use super::shared::{Outcome, examples};
use super::target::Target;
use super::{interrupt, messages, terminal, tools};
use crate::builtin::{Builtin, BuiltinProblem};
use crate::folder::{self, Settings};
use crate::problem::Problem;
use crate::{Cancel, Result, format};

#[derive(clap::Args)]
#[command(about = say("Print a format.txt guessed from a problem's inputs, to correct and keep", "문제의 입력을 보고 추측한 format.txt를 출력합니다. 고쳐서 폴더에 넣어 두세요"))]
#[command(after_help = examples(&["upsolve guess ./samples > samples/format.txt", "upsolve guess 1753"]))]
pub struct Arguments {
    #[arg(help = say("A folder with samples, or a problem's number", "예제가 든 폴더, 또는 문제 번호"))]
    problem: PathBuf,
    #[command(flatten)]
    tools: tools::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let cancel = interrupt::token();
    let text = match Target::named(&arguments.problem)? {
        Target::Builtin(problem) => of_builtin(problem, &cancel)?,
        Target::Folder(target) => {
            // The shell may have just emptied it, to take what is printed here.
            let settings = Settings { ignores_format: true, ..arguments.tools.settings() };
            target
                .open(&tools::open(&arguments.tools, None)?, settings)?
                .guess_format(language(), &cancel)?
        }
    };
    terminal::print(&format!("# {}\n{text}", local(messages::guess_heading())))
        .map(|()| Outcome::Fine)
}

fn of_builtin(builtin: &'static Builtin, cancel: &Cancel) -> Result<String> {
    let problem = BuiltinProblem::new(builtin);
    let examples = problem.suite().cases.iter().enumerate().filter(|(_, case)| case.is_example);
    let inputs = examples.map(|(case, _)| Ok((problem.load(case, cancel)?.input, Vec::new())));
    let guess =
        format::guess(&inputs.collect::<Result<Vec<_>>>()?, &local(folder::may_be_chance()));
    guess.map(|it| it.text).ok_or_else(|| folder::no_guess(builtin.name))
}
