//! `upsolve judge`

use std::path::PathBuf;

use super::input::given_test;
use super::language::say;
use super::shared::{Outcome, examples};
use super::{interrupt, judging, page, watch};
use crate::judge::Task;
use crate::{Cancel, Result};

#[derive(clap::Args)]
#[command(about = say(
    "Judge a program; if it is wrong, show a small counterexample and the cause",
    "프로그램을 채점하고, 틀리면 작은 반례와 틀린 이유를 보여 줍니다",
))]
#[command(after_help = examples(&[
    "upsolve judge 1753.py",
    "upsolve judge 1753 my.py --watch",
    "upsolve judge 1753.py --html report.html",
    "upsolve judge 9517 my.py --input wrong.txt",
    "upsolve judge ./my-problem my.cpp",
]))]
#[command(override_usage = "upsolve judge [OPTIONS] [PROBLEM] <SOURCE>")]
pub struct Arguments {
    #[command(flatten)]
    common: judging::Arguments,
    #[arg(long, value_name = "FILE", display_order = 0)]
    #[arg(help = say("Run just this input. With -, type or paste it", "이 입력 하나만 실행합니다. -를 적으면 직접 쓰거나 붙여 넣을 수 있습니다"))]
    input: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["save", "html"], display_order = 0)]
    #[arg(help = say("Judge again each time the file is saved", "파일을 저장할 때마다 다시 채점합니다"))]
    watch: bool,
    #[arg(long, display_order = 0)]
    #[arg(help = say("Stop at the first failure, and give no score", "처음 틀린 테스트에서 멈추고, 점수는 매기지 않습니다"))]
    fail_fast: bool,
    #[arg(long, conflicts_with_all = ["json", "watch"], display_order = 0)]
    #[arg(help = say("Print the report as a question to paste into a forum or a chat", "결과를 게시판이나 채팅에 붙여 넣을 질문 글로 출력합니다"))]
    markdown: bool,
    #[command(flatten)]
    page: page::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let job = arguments.common.job.job()?;
    let input = given_test(arguments.input.as_deref())?;
    let task = input.as_ref().map_or(Task::Suite, |(path, input)| Task::Input(path, input));
    let fails_fast = arguments.watch || arguments.fail_fast;
    arguments.page.check(job.files().chain(&arguments.input))?;
    let style = || judging::Style {
        fails_fast,
        is_markdown: arguments.markdown,
        rows: arguments.watch.then(watch::rows),
        page: Some(&arguments.page),
    };
    let judge = |cancel: &Cancel| judging::run(&arguments.common, &job, task, style(), cancel);
    if arguments.watch { watch::run(&job.sources[0], judge) } else { judge(&interrupt::token()) }
}
