//! `upsolve explain`

use std::path::PathBuf;

use super::input::Input;
use super::language::{local, say};
use super::render::{self, DIM, styled};
use super::shared::{Outcome, examples, file_help, json_help, problem_help};
use super::{messages, target, terminal};
use crate::Result;
use crate::builtin::Detail;
use crate::builtin::messages::no_explanation;

#[derive(clap::Args)]
#[command(about = say("Show, step by step, how the answer comes about", "정답이 나오는 과정을 차근차근 보여 줍니다"))]
#[command(after_help = examples(&["echo 1 8 | upsolve explain stone-game", "upsolve explain 9517 input.txt --all"]))]
pub struct Arguments {
    #[arg(help = problem_help())]
    problem: String,
    #[arg(help = file_help())]
    file: Option<PathBuf>,
    #[arg(long, help = say("Leave nothing out of a long input", "입력이 길어도 생략하지 않습니다"))]
    all: bool,
    #[arg(long, help = json_help())]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let problem = target::builtin(&arguments.problem)?;
    let detail = if arguments.all { Detail::Everything } else { Detail::Usual };
    let explain = problem.explain.ok_or_else(|| no_explanation(problem.name))?;
    let explanation =
        Input::new(arguments.file.as_deref()).scan(|reader| explain(reader, detail))?;
    let Some(mut explanation) = explanation else { return Ok(Outcome::Fine) };
    if arguments.json {
        explanation.json["problem"] = problem.name.into();
        terminal::print_json(&explanation.json)?;
    } else {
        let mut text = render::document(&explanation.blocks, "", super::language::language());
        if explanation.json["omitted"] != 0 {
            text += &format!("{}\n", styled(DIM, &local(messages::all_shows_everything())));
        }
        terminal::print(&text)?;
    }
    Ok(Outcome::Fine)
}
