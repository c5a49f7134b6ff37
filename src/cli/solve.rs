//! `upsolve solve`

use std::path::PathBuf;

use upsolve::internal::text::output::unbuffered_stdout;

use super::arguments::{examples, file_help, problem_help};
use super::input::Input;
use super::terminal::say;
use super::{Outcome, Result, target};

#[derive(clap::Args)]
#[command(about = say("Print the answer, in the judge's format", "정답을 채점 형식 그대로 출력합니다"))]
#[command(after_help = examples(&["echo 3 1 4 8 | upsolve solve stone-game", "upsolve solve 9517 input.txt"]))]
pub struct Arguments {
    #[arg(help = problem_help())]
    problem: String,
    #[arg(help = file_help())]
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let problem = target::builtin(&arguments.problem)?;
    Input::new(arguments.file.as_deref())
        .scan(|reader| (problem.solve)(reader, &mut unbuffered_stdout()))?;
    Ok(Outcome::Fine)
}
