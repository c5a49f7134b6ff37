//! Arguments, one file a command, and all printing.

mod arguments;
mod assistant;
mod completions;
mod explain;
mod export;
mod fetch;
mod generate;
mod grade;
mod guess;
mod hint;
mod input;
mod interrupt;
pub mod job;
mod judge;
mod judging;
mod language;
mod list;
mod listen;
mod man;
mod messages;
mod new;
mod options;
mod page;
mod prepare;
mod progress;
mod shared;
mod show;
mod solve;
mod stress;
mod target;
mod terminal;
mod tools;
mod trace;
mod usage;
mod validate;
mod verify;
mod watch;

use std::process::ExitCode;

use self::arguments::Command;
use self::shared::Outcome;
use crate::program::{LAUNCHER_ARGUMENT, launcher};
use crate::text::render;
use crate::{ErrorKind, Result, report};

pub fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    if words.get(1).is_some_and(|word| word == LAUNCHER_ARGUMENT) {
        return if launcher::serve().is_ok() { ExitCode::SUCCESS } else { ExitCode::from(2) };
    }
    language::choose_language(&words);
    let outcome = usage::parse(words).and_then(|command| command.map_or(Ok(Outcome::Fine), run));
    ExitCode::from(match outcome {
        Ok(Outcome::Fine) => 0,
        Ok(Outcome::Wrong) => 1,
        Err(error) if error.kind == ErrorKind::Interrupted => {
            terminal::remark(&language::local(error.message));
            interrupt::STATUS
        }
        Err(error) => {
            terminal::complain(&error.text());
            2
        }
    })
}

fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::Fetch(arguments) => fetch::run(&arguments),
        Command::Listen(arguments) => listen::run(&arguments),
        Command::List(arguments) => list::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Stress(arguments) => stress::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Hint(arguments) => hint::run(&arguments),
        Command::Prepare(arguments) => prepare::run(&arguments),
        Command::Grade(arguments) => grade::run(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Guess(arguments) => guess::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, usage::interface()),
        Command::Man(_) => man::run(usage::interface()),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
    }
}
