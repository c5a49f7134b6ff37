//! Arguments, one file a command, and all printing.

mod arguments;
mod completions;
mod examine;
mod explain;
mod export;
mod generate;
mod input;
mod interrupt;
mod judge;
mod list;
mod man;
mod new;
mod progress;
mod render;
mod report;
mod show;
mod solve;
mod stress;
mod target;
mod terminal;
mod usage;
mod validate;
mod workshop;

use std::process::ExitCode;

use arguments::Command;
use upsolve::internal::program::launcher;
use upsolve::internal::text::error::{Error, Result};

/// How a job that could be done came out.
#[derive(Clone, Copy)]
enum Outcome {
    Fine,
    /// The thing examined is wrong.
    Wrong,
}

pub fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    if words.get(1).is_some_and(|word| word == launcher::ARGUMENT) {
        return if launcher::serve().is_ok() { ExitCode::SUCCESS } else { ExitCode::from(2) };
    }
    terminal::choose_language(&words);
    ExitCode::from(
        match usage::parse(words).and_then(|command| command.map_or(Ok(Outcome::Fine), run)) {
            Ok(Outcome::Fine) => 0,
            Ok(Outcome::Wrong) => 1,
            Err(Error::Failed(message)) => {
                terminal::complain(&message);
                2
            }
            Err(Error::Interrupted) => {
                terminal::remark(terminal::say("Interrupted.", "중단했습니다."));
                interrupt::STATUS
            }
        },
    )
}

fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::List(arguments) => list::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Stress(arguments) => stress::run(&arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments),
        Command::Man(_) => man::run(),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
    }
}
