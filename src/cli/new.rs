//! `upsolve new`

use std::path::PathBuf;

use upsolve::internal::export::{self, Existing, Tree};
use upsolve::internal::folder::starter;
use upsolve::internal::text::display::{self, shell_word};
use upsolve::tr;

use super::arguments::examples;
use super::terminal::{self, local, say};
use super::{Outcome, Result, interrupt};

#[derive(clap::Args)]
#[command(about = say(
    "Start a problem folder, with a generator, a validator and a reference to edit",
    "고쳐 쓸 수 있는 생성기, 검증기, 정답 코드가 든 문제 폴더를 만듭니다",
))]
#[command(after_help = examples(&["upsolve new my-problem"]))]
pub struct Arguments {
    #[arg(help = say("The folder to write into. Nothing in it is overwritten", "만들 폴더. 이미 있는 파일은 덮어쓰지 않습니다"))]
    folder: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let files: Tree = starter::files(terminal::language())
        .into_iter()
        .map(|(name, text)| (name.into(), text.into()))
        .collect();
    export::write_folder(&arguments.folder, &files, Existing::Beside, &interrupt::flag())?;
    let typed = arguments.folder.to_string_lossy();
    // A bare name could be taken for a built-in problem.
    let (folder, argument) = (
        display::path(&arguments.folder),
        shell_word(&if typed.contains('/') { typed.into() } else { format!("./{typed}") }),
    );
    let message = tr!(
        "Wrote a small working problem into {folder}. Edit it into yours:\n\n  \
         generator.py   prints a random input for a seed\n  \
         validator.py   says whether an input keeps the rules\n  \
         correct.py     a right solution\n  \
         sample_1.in    an example, with its answer in sample_1.out\n  \
         metadata.yaml  the time and memory limits\n\n\
         Then judge a program on it:\n  upsolve judge {argument} my.py\n",
        "{folder}에 바로 돌아가는 작은 문제를 만들었습니다. 내 문제에 맞게 고쳐 쓰세요.\n\n  \
         generator.py   시드를 받아 무작위 입력을 출력합니다\n  \
         validator.py   입력이 문제의 조건을 지키는지 검사합니다\n  \
         correct.py     맞는 풀이입니다\n  \
         sample_1.in    예제 입력이고, 그 답은 sample_1.out입니다\n  \
         metadata.yaml  시간 제한과 메모리 제한입니다\n\n\
         채점은 이렇게 합니다:\n  upsolve judge {argument} my.py\n"
    );
    terminal::print(local(&message)).map(|()| Outcome::Fine)
}
