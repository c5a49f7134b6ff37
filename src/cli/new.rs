//! `upsolve new`

use std::path::{Path, PathBuf};

use super::language::{language, local, say};
use super::shared::{Outcome, examples};
use super::{interrupt, messages, terminal};
use crate::Result;
use crate::export::{self, Existing, Files};
use crate::folder::starter;
use crate::text::display::{self, shell_path};

#[derive(clap::Args)]
#[command(about = say(
    "Start a problem folder, with an input format and a reference to edit",
    "고쳐 쓸 수 있는 입력 형식과 정답 코드가 든 문제 폴더를 만듭니다",
))]
#[command(after_help = examples(&["upsolve new my-problem"]))]
pub struct Arguments {
    #[arg(help = say("The folder to write into. Nothing in it is overwritten", "만들 폴더. 이미 있는 파일은 덮어쓰지 않습니다"))]
    folder: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let files: Files = starter::files(language())
        .into_iter()
        .map(|(name, text)| (name.into(), text.into()))
        .collect();
    export::write_folder(&arguments.folder, &files, Existing::Beside, &interrupt::token())?;
    let typed = arguments.folder.to_string_lossy();
    // A bare name could be taken for a built-in problem.
    let (folder, argument) = (
        display::path(&arguments.folder),
        shell_path(&Path::new(if typed.contains('/') { "" } else { "." }).join(&arguments.folder)),
    );
    let message = messages::wrote_starter(folder, argument);
    terminal::print(&local(message)).map(|()| Outcome::Fine)
}
