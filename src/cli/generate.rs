//! `upsolve gen`

use std::io::{self, IsTerminal};

use upsolve::internal::problems::{self, Builtin};

use super::arguments::{examples, fresh_seed, problem_help};
use super::render::{self, BOLD, DIM, styled};
use super::terminal::{self, local, say};
use super::usage::whole_number;
use super::{Outcome, Result};

const DEFAULT_PROFILE: &str = "random";

#[derive(clap::Args)]
#[command(about = say("Print a valid input", "문제의 조건에 맞는 입력을 만들어 출력합니다"))]
#[command(after_help = examples(&[
    "upsolve gen 9517 --profile laps --seed 7",
    "upsolve gen stone-game --case subtask4/band-edges",
    "upsolve gen round-of-16 --list",
]))]
pub struct Arguments {
    #[arg(help = problem_help())]
    problem: String,
    #[arg(long, value_name = "S", value_parser = whole_number(0..=u64::MAX))]
    #[arg(help = say("The same seed gives the same input (default: a new one)", "시드가 같으면 입력도 같습니다 (기본값: 매번 새 시드)"))]
    seed: Option<u64>,
    #[arg(long, value_name = "P", help = say("The kind of input (default: random)", "입력의 종류 (기본값: random)"))]
    profile: Option<String>,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["seed", "profile"])]
    #[arg(help = say("Print this case of the judge's suite", "채점에 쓰는 테스트 중 이 이름의 입력을 출력합니다"))]
    case: Option<String>,
    #[arg(long, conflicts_with_all = ["seed", "profile", "case"])]
    #[arg(help = say("List the profiles and the cases", "입력의 종류와 테스트 이름을 보여 줍니다"))]
    list: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let problem = problems::find(&arguments.problem)?;
    if arguments.list {
        terminal::print(&catalogue(problem))?;
    } else if let Some(name) = &arguments.case {
        terminal::print_raw(problem.case(name)?.input().as_bytes())?;
    } else {
        let profile = problem.profile(arguments.profile.as_deref().unwrap_or(DEFAULT_PROFILE))?;
        let seed = arguments.seed.unwrap_or_else(fresh_seed);
        terminal::print_raw(profile.input(seed).as_bytes())?;
        if arguments.seed.is_none() && io::stderr().is_terminal() {
            terminal::remark(&styled(DIM, &format!("--seed {seed}")));
        }
    }
    Ok(Outcome::Fine)
}

fn catalogue(problem: &Builtin) -> String {
    let mut rows = vec![vec!["--profile".into(), say("gives", "내용").into()]];
    rows.extend(
        problem
            .profiles
            .iter()
            .map(|profile| vec![profile.name.into(), local(&profile.about).into()]),
    );
    let mut text = format!("{}\n{}\n", render::table(&rows, ""), styled(BOLD, "--case"));
    for group in problem.case_groups() {
        text += &render::wrap(
            "  ",
            &group.cases.iter().map(|case| case.name.as_str()).collect::<Vec<_>>().join(" "),
        );
    }
    text
}
