//! `upsolve list`

use serde_json::json;

use super::language::{local, say};
use super::shared::{Outcome, examples, json_help};
use super::{fetch, messages, render, terminal};
use crate::Result;
use crate::builtin::{ALL, Builtin};
use crate::folder::About;
use crate::text::display::{clip, visible};

#[derive(clap::Args)]
#[command(about = say("List the built-in problems, or search the collection", "내장된 문제를 보여 주거나, 문제 모음에서 찾습니다"))]
#[command(after_help = examples(&["upsolve list", "upsolve list 1753"]))]
pub struct Arguments {
    #[arg(help = say("A word of the title, or part of the number", "제목에 든 낱말이나 번호의 일부"))]
    word: Option<String>,
    #[arg(long, help = json_help())]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    if let Some(word) = &arguments.word {
        return search(word, arguments.json).map(|()| Outcome::Fine);
    } else if arguments.json {
        let problems = Vec::from_iter(ALL.iter().copied().map(as_json));
        return terminal::print_json(&json!({ "problems": problems })).map(|()| Outcome::Fine);
    }
    let mut rows = vec![header()];
    rows[0].insert(0, say("name", "이름").into());
    rows[0].push(say("points", "만점").into());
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

fn search(word: &str, is_json: bool) -> Result<()> {
    let found = fetch::open_or_offer()?.ok_or_else(messages::nothing_to_search)?.search(word)?;
    // The collection writes 0 for a limit that it does not know.
    let limits = |about: &About| {
        [about.time_limit_ms, about.memory_limit_mb]
            .map(|limit| limit.map(|limit| limit as u64).filter(|limit| *limit > 0))
    };
    if is_json {
        let problem = |(number, about): &(u32, About)| {
            let ([time, memory], title) = (limits(about), &about.title);
            json!({ "number": number, "title": title, "time_limit_ms": time, "memory_limit_mb": memory })
        };
        return terminal::print_json(
            &json!({ "problems": Vec::from_iter(found.iter().map(problem)) }),
        );
    } else if found.is_empty() {
        return terminal::print(&render::wrap("", &local(messages::no_title_has(word))));
    }

    let rows = found.iter().map(|(number, about)| {
        let ([time, memory], title) = (limits(about), about.title.as_deref().unwrap_or_default());
        let time = time.map(|ms| format!("{}{}", ms as f64 / 1000.0, say(" s", "초")));
        vec![
            number.to_string(),
            clip(&visible(title.as_bytes()), 48),
            time.unwrap_or_default(),
            memory.map(|mb| format!("{mb} MB")).unwrap_or_default(),
        ]
    });
    terminal::print(&render::table(&Vec::from_iter([header()].into_iter().chain(rows)), ""))
}

/// The columns that both lists have.
fn header() -> Vec<String> {
    let [number, title] = [say("number", "번호"), say("title", "제목")];
    let [time, memory] = [say("time", "시간 제한"), say("memory", "메모리 제한")];
    [number, title, time, memory].map(String::from).into()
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
