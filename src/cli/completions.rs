//! `upsolve completions`

use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use super::language::say;
use super::shared::{Outcome, examples};
use super::terminal;
use crate::Result;
use crate::builtin::ALL;

#[derive(clap::Args)]
#[command(about = say("Print shell completions", "셸 자동 완성 스크립트를 출력합니다"))]
#[command(after_help = examples(&["source <(upsolve completions bash)", "upsolve completions fish > ~/.config/fish/completions/upsolve.fish"]))]
pub struct Arguments {
    #[arg(help = "bash, zsh, fish, elvish, powershell")]
    shell: Shell,
}

pub fn run(arguments: &Arguments, interface: clap::Command) -> Result<Outcome> {
    // Where a folder will do as well, the shell is left to complete paths.
    let mut interface = interface.mut_subcommands(|command| {
        command.mut_args(|argument| {
            match argument.get_id() == "problem"
                && argument.get_value_hint() == clap::ValueHint::Unknown
            {
                true => argument.value_parser(PossibleValuesParser::new(
                    ALL.iter().map(|problem| problem.name),
                )),
                false => argument,
            }
        })
    });
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut interface, "upsolve", &mut script);
    terminal::print_raw(&script).map(|()| Outcome::Fine)
}
