//! `upsolve gen`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::language::{local, say};
use super::render::{self, BOLD, DIM, styled};
use super::shared::{Outcome, examples, fresh_seed, problem_or_folder_help, whole_number};
use super::target::{FolderTarget, Target};
use super::{interrupt, terminal, tools};
use crate::Result;
use crate::builtin::Builtin;
use crate::text::display::visible;

const DEFAULT_PROFILE: &str = "random";

#[derive(clap::Args)]
#[command(about = say("Print a valid input", "문제의 조건에 맞는 입력을 만들어 출력합니다"))]
#[command(after_help = examples(&[
    "upsolve gen 9517 --profile laps --seed 7",
    "upsolve gen stone-game --case subtask4/band-edges",
    "upsolve gen round-of-16 --list",
]))]
pub struct Arguments {
    #[arg(help = problem_or_folder_help(), required_unless_present_any = ["generator", "input_format"])]
    problem: Option<PathBuf>,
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
    #[command(flatten)]
    tools: tools::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let named = arguments.problem.as_deref();
    let target = named.map_or(Ok(Target::Folder(Box::default())), Target::named)?;
    if let Target::Builtin(problem) = target {
        arguments.tools.require_none_supplied(problem.name)?;
    }
    let profile = arguments.profile.as_deref().unwrap_or(DEFAULT_PROFILE);
    let input = match target {
        Target::Builtin(problem) if arguments.list => {
            return terminal::print(&catalogue(problem)).map(|()| Outcome::Fine);
        }
        Target::Builtin(problem) => match &arguments.case {
            Some(name) => problem.case(name)?.input().into(),
            None => problem.profile(profile)?.input(seed).into(),
        },
        Target::Folder(target) => from_folder(&target, arguments, seed)?,
    };
    terminal::print_raw(&input)?;
    let is_fresh = arguments.seed.is_none() && arguments.case.is_none() && !arguments.list;
    if is_fresh && io::stderr().is_terminal() {
        terminal::remark(&styled(DIM, &format!("--seed {seed}")));
    }
    Ok(Outcome::Fine)
}

/// A folder's profiles are its generators.
fn from_folder(target: &FolderTarget, arguments: &Arguments, seed: u64) -> Result<Vec<u8>> {
    let (tools, cancel) = (tools::open(&arguments.tools, None)?, interrupt::token());
    let folder = target.open(&tools, arguments.tools.settings())?;
    for warning in folder.format_warnings() {
        terminal::remark(render::wrap(say("Note: ", "참고: "), &local(warning)).trim_end());
    }
    if arguments.list {
        let line = |name: &String| visible(name.as_bytes()) + "\n";
        return Ok(folder.case_names(&cancel)?.iter().map(line).collect::<String>().into());
    } else if let Some(name) = &arguments.case {
        return folder.input_named(name, &cancel);
    }
    let first = folder.first_generator()?;
    folder.input_named(&format!("{}/{seed}", arguments.profile.as_ref().unwrap_or(&first)), &cancel)
}

fn catalogue(problem: &Builtin) -> String {
    let mut rows = vec![vec!["--profile".into(), say("gives", "내용").into()]];
    rows.extend(
        problem.profiles.iter().map(|profile| vec![profile.name.into(), local(&profile.about)]),
    );
    let mut text = format!("{}\n{}\n", render::table(&rows, ""), styled(BOLD, "--case"));
    for group in problem.case_groups() {
        let names = Vec::from_iter(group.cases.iter().map(|case| case.name.as_str()));
        text += &render::wrap("  ", &names.join(" "));
    }
    text
}
