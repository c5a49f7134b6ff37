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
    let with_names = |it: clap::Arg| match (it.get_id().as_str(), it.get_value_hint()) {
        ("problem", clap::ValueHint::Unknown) => {
            it.value_parser(PossibleValuesParser::new(ALL.iter().map(|problem| problem.name)))
        }
        _ => it,
    };
    let mut interface = interface.mut_subcommands(|command| command.mut_args(with_names));
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut interface, "upsolve", &mut script);
    terminal::print_raw(&script).map(|()| Outcome::Fine)
}
