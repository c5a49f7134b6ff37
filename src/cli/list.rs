//! `upsolve list`

use crate::builtin::{ALL, Builtin};
use serde_json::json;

use super::arguments::{examples, json_help};
use super::terminal::{self, local, say};
use super::{Outcome, Result, render};

#[derive(clap::Args)]
#[command(about = say("List the built-in problems", "내장된 문제를 보여 줍니다"))]
#[command(after_help = examples(&["upsolve list", "upsolve list --json"]))]
pub struct Arguments {
    #[arg(long, help = json_help())]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    if arguments.json {
        terminal::print_json(
            &json!({ "problems": Vec::from_iter(ALL.iter().copied().map(as_json)) }),
        )?;
        return Ok(Outcome::Fine);
    }
    let header = [
        say("name", "이름"),
        say("number", "번호"),
        say("title", "제목"),
        say("time", "시간 제한"),
        say("memory", "메모리 제한"),
        say("points", "만점"),
    ];
    let mut rows = vec![header.map(String::from).to_vec()];
    rows.extend(ALL.iter().map(|problem| {
        vec![
            problem.name.into(),
            problem.number.into(),
            local(&problem.title),
            format!("{}{}", problem.seconds, say(" s", "초")),
            format!("{} MB", problem.memory_mb),
            problem.max_score().to_string(),
        ]
    }));
    terminal::print(&render::table(&rows, ""))?;
    Ok(Outcome::Fine)
}

fn as_json(problem: &Builtin) -> serde_json::Value {
    json!({
        "name": problem.name,
        "number": problem.number.parse::<u32>().ok(),
        "aliases": problem.aliases,
        "title": local(&problem.title),
        "time_limit_ms": problem.seconds * 1000,
        "memory_limit_mb": problem.memory_mb,
        "max_score": problem.max_score(),
        "subtasks": problem.subtasks.iter().map(|(_, points)| points).collect::<Vec<_>>(),
        "profiles": problem.profiles.iter().map(|profile| profile.name).collect::<Vec<_>>(),
    })
}
