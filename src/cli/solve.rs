//! `upsolve solve`

use std::ffi::OsString;
use std::path::PathBuf;

use crate::text::output::unbuffered_stdout;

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

impl Arguments {
    /// Reads `solve PROBLEM [FILE]` with no options. Setting clap up would take a twentieth of the
    /// time that a million queries do.
    pub fn plain(words: &[OsString]) -> Option<Arguments> {
        let [_, command, problem, file @ ..] = words else { return None };
        let is_plain =
            |word: &OsString| word.as_encoded_bytes().first().is_some_and(|first| *first != b'-');
        let problem = problem.to_str()?.into();
        (command == "solve" && file.len() <= 1 && words.iter().all(is_plain))
            .then(|| Arguments { problem, file: file.first().map(PathBuf::from) })
    }
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let problem = target::builtin(&arguments.problem)?;
    Input::new(arguments.file.as_deref())
        .scan(|reader| (problem.solve)(reader, &mut unbuffered_stdout()))?;
    Ok(Outcome::Fine)
}
