//! Windows has none of the calls that running a program under limits is built on.

use std::io;
use std::path::Path;

use crate::program::{Job, Run};
use crate::text::error::{Error, Result};
use crate::text::lang::Text;

pub enum Launcher {}

const USE_WSL: Text = Text::new(
    "running programs needs Linux or macOS\n\
     hint: on Windows, run `wsl --install`, then install and use upsolve inside WSL",
    "프로그램을 실행하려면 Linux나 macOS가 필요합니다\n\
     도움말: Windows에서는 `wsl --install`을 실행한 뒤, WSL 안에 upsolve를 설치해서 써 주세요",
);

impl Launcher {
    pub fn check_system() -> Result<()> {
        Err(Error::Failed(USE_WSL))
    }

    pub fn start(_executable: &Path) -> Result<Launcher> {
        Err(Error::Failed(USE_WSL))
    }

    pub fn run(&mut self, _job: &Job, _should_stop: &dyn Fn() -> bool) -> io::Result<Run> {
        match *self {}
    }
}

pub fn serve() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
