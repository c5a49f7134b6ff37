//! `upsolve solve`

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::input::Input;
use super::language::say;
use super::shared::{Outcome, examples, file_help, problem_or_folder_help};
use super::target::Target;
use super::{interrupt, terminal, tools};
use crate::Result;
use crate::text::output::unbuffered_stdout;

#[derive(clap::Args)]
#[command(about = say("Print the answer, in the judge's format", "정답을 채점 형식 그대로 출력합니다"))]
#[command(after_help = examples(&["echo 3 1 4 8 | upsolve solve stone-game", "upsolve solve 9517 input.txt"]))]
pub struct Arguments {
    #[arg(help = problem_or_folder_help())]
    problem: PathBuf,
    #[arg(help = file_help())]
    file: Option<PathBuf>,
    #[command(flatten)]
    tools: tools::Arguments,
}

impl Arguments {
    /// Reads `solve PROBLEM [FILE]` with no options. Setting clap up would take a twentieth of the
    /// time that a million queries do.
    pub fn plain(words: &[OsString]) -> Option<Arguments> {
        let [_, command, problem, file @ ..] = words else { return None };
        let is_plain =
            |word: &OsString| word.as_encoded_bytes().first().is_some_and(|first| *first != b'-');
        let (problem, tools) = (problem.into(), tools::Arguments::default());
        let is_solve = command == "solve" && file.len() <= 1 && words.iter().all(is_plain);
        is_solve.then(|| Arguments { problem, file: file.first().map(PathBuf::from), tools })
    }
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let input = Input::new(arguments.file.as_deref());
    match Target::named(&arguments.problem)? {
        Target::Builtin(problem) => {
            arguments.tools.require_none_supplied(problem.name)?;
            input.scan(|reader| (problem.solve)(reader, &mut unbuffered_stdout()))?;
        }
        Target::Folder(target) => {
            let folder =
                target.open(&tools::open(&arguments.tools, None)?, arguments.tools.settings())?;
            let path = arguments.file.as_deref().unwrap_or(Path::new("-"));
            let answer = folder.solve(path, input.read_test()?, &interrupt::token())?;
            // Its progress line goes with it.
            drop(folder);
            terminal::print_raw(&answer)?;
        }
    }
    Ok(Outcome::Fine)
}
