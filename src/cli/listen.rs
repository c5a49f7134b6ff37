//! `upsolve listen`

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::language::{language, local, say};
use super::shared::{Outcome, examples, whole_number};
use super::{interrupt, messages, render, terminal};
use crate::export::{self, Existing};
use crate::locate::listen::{Listener, PORTS, Received};
use crate::locate::task::Task;
use crate::program::lock;
use crate::text::display::shell_path;
use crate::{Cancel, Error, Result};

#[derive(clap::Args)]
#[command(about = say("Save each problem that the Competitive Companion extension sends, as a folder", "Competitive Companion 확장 프로그램이 보내는 문제를 폴더로 저장합니다"))]
#[command(after_help = examples(&["upsolve listen", "upsolve listen contests --port 6174"]))]
pub struct Arguments {
    #[arg(default_value = ".", hide_default_value = true)]
    #[arg(help = say("Where the problems' folders go (default: here)", "문제 폴더를 만들 곳 (기본값: 현재 폴더)"))]
    folder: PathBuf,
    #[arg(long, value_name = "P", value_parser = whole_number(0..=65535))]
    #[arg(help = say("The port on this machine (default: 10043)", "이 컴퓨터에서 쓸 포트 (기본값: 10043)"))]
    port: Option<u64>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    if arguments.folder.exists() {
        arguments.folder.read_dir().map_err(|error| Error::reading(&arguments.folder, &error))?;
    }
    let (listener, cancel) =
        (Listener::bind(arguments.port.map_or(PORTS[0], |it| it as u16))?, interrupt::token());
    terminal::print(&render::wrap("", &local(messages::listening(u32::from(listener.port)))))?;
    let alone = Mutex::new(());
    let take = |received: Received| {
        let _alone = lock(&alone);
        let saved = received.map_err(messages::request_refused);
        let saved = saved
            .and_then(|task| save(&task, &arguments.folder, &cancel).map_err(|error| error.text()));
        saved.inspect_err(terminal::complain).is_ok()
    };
    listener.serve(take, &cancel).map(|()| Outcome::Fine)
}

fn save(task: &Task, target: &Path, cancel: &Cancel) -> Result<()> {
    let (files, own) = (task.files(language()), task.folder());
    // Through a link we would write outside the target.
    let is_link =
        own.parent().is_some_and(|it| !it.as_os_str().is_empty() && target.join(it).is_symlink());
    let first =
        target.join(if is_link { own.file_name().unwrap_or_default().as_ref() } else { &*own });
    let is_same = |folder: &Path| {
        let mut saved = files.iter().filter(|(name, _)| !name.ends_with(".txt"));
        saved.all(|(name, bytes)| std::fs::read(folder.join(name)).is_ok_and(|it| it == *bytes))
    };
    let numbered = (2..).map(|number| PathBuf::from(format!("{}-{number}", first.display())));
    let mut names = [first.clone()].into_iter().chain(numbered);
    let folder =
        names.find(|it| it.symlink_metadata().is_err() || is_same(it)).unwrap_or(first.clone());
    let lead = if folder.exists() {
        messages::saved_before(&task.name, &folder)
    } else {
        export::write_folder(&folder, &files, Existing::Beside, cancel)?;
        messages::saved_problem(&task.name, &folder)
    };
    let mut text = format!("\n{}", render::wrap("", &local(lead)));
    text.extend(task.note().map(|note| render::wrap("  ", &local(note))));
    if !task.is_interactive() {
        text += &format!(
            "  upsolve judge {} my.py\n",
            shell_path(&Path::new(".").join(&folder).components().collect::<PathBuf>())
        );
    }
    terminal::print(&text)
}
