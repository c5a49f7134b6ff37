//! `upsolve man`

use std::io;

use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::language::{local, say};
use super::shared::{Outcome, examples};
use super::{messages, terminal};
use crate::Result;

#[derive(clap::Args)]
#[command(about = say("Print the manual page", "man 페이지를 출력합니다"))]
#[command(after_help = examples(&["upsolve man | man -l -", "upsolve man > ~/.local/share/man/man1/upsolve.1"]))]
pub struct Arguments {}

pub fn run(interface: clap::Command) -> Result<Outcome> {
    let mut page = Vec::new();
    write(interface, &mut page).or_else(terminal::write_failure)?;
    terminal::print_raw(&page).map(|()| Outcome::Fine)
}

/// One page for all the commands, each with its own help.
fn write(mut interface: clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    interface.build();
    let man = Man::new(interface.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    let mut roff = Roff::new();
    roff.control("SH", [say("COMMANDS", "명령")]);
    for command in interface.get_subcommands() {
        roff.control("SS", [format!("upsolve {}", command.get_name()).as_str()]).control("nf", []);
        for line in command.clone().term_width(72).render_help().to_string().lines() {
            roff.text([roman(anstream::adapter::strip_str(line).to_string())]);
        }
        roff.control("fi", []);
    }
    let statuses = local(messages::man_exit_statuses());
    roff.control("SH", [say("EXIT STATUS", "종료 코드")]).text([roman(statuses)]);
    let files = local(messages::man_files());
    roff.control("SH", [say("FILES", "파일")]).text([roman(files)]);
    roff.to_writer(page)
}
