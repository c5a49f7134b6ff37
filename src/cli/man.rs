//! `upsolve man`

use std::io;

use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::arguments::examples;
use super::terminal::{self, say};
use super::{Outcome, Result, usage};

#[derive(clap::Args)]
#[command(about = say("Print the manual page", "man 페이지를 출력합니다"))]
#[command(after_help = examples(&["upsolve man | man -l -", "upsolve man > ~/.local/share/man/man1/upsolve.1"]))]
pub struct Arguments {}

pub fn run() -> Result<Outcome> {
    let mut page = Vec::new();
    write(&mut page).or_else(terminal::write_failure)?;
    terminal::print_raw(&page).map(|()| Outcome::Fine)
}

/// One page for all the commands, each with its own help.
fn write(page: &mut Vec<u8>) -> io::Result<()> {
    let mut interface = usage::interface();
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
    let statuses = say(
        "0: done, accepted or valid. 1: the program or the input is wrong. 2: the job could not be done. 130: interrupted.",
        "0: 완료, 정답, 올바른 입력. 1: 프로그램이나 입력이 틀림. 2: 작업을 할 수 없음. 130: 중단됨.",
    );
    roff.control("SH", [say("EXIT STATUS", "종료 코드")]).text([roman(statuses)]);
    let files = say(
        "Toolchains are set in ~/.config/upsolve/config.toml, and builds are kept in ~/.cache/upsolve. Programs run with your rights: upsolve is not a sandbox.",
        "툴체인 설정은 ~/.config/upsolve/config.toml에, 컴파일 결과는 ~/.cache/upsolve에 있습니다. 프로그램은 내 권한으로 실행됩니다. upsolve는 샌드박스가 아닙니다.",
    );
    roff.control("SH", [say("FILES", "파일")]).text([roman(files)]);
    roff.to_writer(page)
}
