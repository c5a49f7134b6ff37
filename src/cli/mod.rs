//! Arguments, one file a command, and all printing.

mod arguments;
mod input;
mod list;
mod render;
mod solve;
mod terminal;
mod usage;
mod validate;

use std::process::ExitCode;

use arguments::Command;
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
    terminal::choose_language(&words);
    ExitCode::from(
        match usage::parse(words).and_then(|command| command.map_or(Ok(Outcome::Fine), run)) {
            Ok(Outcome::Fine) => 0,
            Ok(Outcome::Wrong) => 1,
            Err(Error::Failed(message)) => {
                terminal::complain(&message);
                2
            }
            // What shells report for a command that Ctrl-C ended.
            Err(Error::Interrupted) => 130,
        },
    )
}

fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::List(arguments) => list::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
    }
}
