//! `upsolve prepare`

mod brief;
mod messages;

use std::path::{Path, PathBuf};

use serde_json::json;

use super::assistant::{self, Complaint, Way};
use super::language::{language, local, say};
use super::shared::{Outcome, examples, json_help};
use super::target::{Located, Target, tests_beside};
use super::{interrupt, render, report, terminal, tools};
use crate::assistant::Reply;
use crate::export::{self, Existing};
use crate::folder::prepared::{self, Prepared};
use crate::locate::known::Known;
use crate::prepare::{Brief, Files};
use crate::program::{Stage, Tools};
use crate::text::display::shell_path;
use crate::text::lang::Count;
use crate::{Cancel, ErrorKind, Result, Text, file};

#[derive(clap::Args)]
#[command(about = say(
    "Make tests from a statement, by checking the programs that a chat or a friend has written",
    "채팅이나 친구가 문제 설명을 보고 쓴 프로그램을 검사해서 테스트를 만듭니다",
))]
#[command(after_help = examples(&[
    "upsolve prepare solution.py --prompt",
    "upsolve prepare solution.py --reply reply.md",
    "upsolve prepare 1234 my.cpp --statement problem.txt --ask",
]))]
#[command(override_usage = "upsolve prepare [OPTIONS] [PROBLEM] <SOURCE>")]
pub struct Arguments {
    #[arg(value_name = "PROBLEM", help = say("A problem's number, or a folder with its samples", "문제 번호, 또는 예제가 든 폴더"))]
    first: PathBuf,
    #[arg(value_name = "SOURCE", help = say("Your source file. The tests are put beside it, and its code is sent nowhere", "소스 파일. 테스트는 그 옆에 만들고, 코드는 어디에도 보내지 않습니다"))]
    second: Option<PathBuf>,
    #[command(flatten)]
    assistant: assistant::Arguments,
    #[arg(long, value_name = "FILE")]
    #[arg(help = say("The statement, as text, Markdown or HTML (default: the one beside the source)", "텍스트, Markdown, HTML로 된 문제 설명 (기본값: 소스 옆의 것)"))]
    statement: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say("The settings (default: ~/.config/upsolve/config.toml)", "설정 파일 (기본값: ~/.config/upsolve/config.toml)"))]
    config: Option<PathBuf>,
    #[arg(long, help = json_help())]
    json: bool,
}

/// The folder's files, or what is wrong with the reply.
type Checked = std::result::Result<(Files, Prepared), Text>;

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let source = arguments.second.as_ref().unwrap_or(&arguments.first);
    file::require_regular(source)?;
    let tools = tools::open(&tools::Arguments::with_config(arguments.config.clone()), None)?;
    let way = arguments
        .assistant
        .way(&tools)?
        .ok_or_else(|| messages::choose_a_way(shell_path(source)))?;
    let place = prepared::place(source);
    if place.symlink_metadata().is_ok() {
        return Err(messages::is_there(&place));
    }
    let located = match arguments.second {
        Some(_) => Some(Located {
            target: Target::named(&arguments.first)?,
            place: None,
            extra_tests: tests_beside(source),
        }),
        // The statement may be all that there is.
        None => Target::by_path(source, &Known::open(), false).ok(),
    };
    let brief = brief::gather(source, located.as_ref(), arguments.statement.as_deref(), &tools)?;
    let cancel = interrupt::token();
    let check = |reply| check(reply, &brief, &tools, &cancel);
    let checked = match way {
        Way::Prompt => return print_prompt(&brief, arguments),
        Way::Reply(bytes) => check(Reply::parse(&bytes))?.0,
        Way::Ask(command) => {
            assistant::ask(&command, &brief.prompt(language()), &tools, &cancel, check)?
        }
    };
    (tools.progress)(Stage::Done);
    if let Ok((files, _)) = &checked {
        export::write_folder(&place, files, Existing::Beside, &cancel)?;
    }
    if arguments.json {
        terminal::print_json(&to_json(&checked, &place))?;
    } else {
        terminal::print(&describe(&checked, source))?;
    }
    Ok(if checked.is_ok() { Outcome::Fine } else { Outcome::Wrong })
}

fn print_prompt(brief: &Brief, arguments: &Arguments) -> Result<Outcome> {
    terminal::print_raw(brief.prompt(language()).as_bytes())?;
    let mut words = Vec::from_iter(
        [&arguments.first].into_iter().chain(&arguments.second).map(|it| shell_path(it)),
    );
    words
        .extend(arguments.statement.iter().map(|path| format!("--statement {}", shell_path(path))));
    let lead = render::wrap("", &local(messages::then_reply()));
    terminal::remark(&format!("\n{lead}  upsolve prepare {} --reply reply.md", words.join(" ")));
    Ok(Outcome::Fine)
}

fn check(
    reply: std::result::Result<Reply, Text>,
    brief: &Brief,
    tools: &Tools,
    cancel: &Cancel,
) -> Result<(Checked, Option<Complaint>)> {
    let fault = match reply.as_ref().map(|reply| brief.check(reply, tools, cancel)) {
        Ok(Ok(checked)) => return Ok((Ok(checked), None)),
        Ok(Err(error)) if error.kind == ErrorKind::BadProblem => error.message,
        Ok(Err(error)) => return Err(error),
        Err(why) => why.clone(),
    };
    let title = local(messages::your_last_reply());
    let last = String::from_iter(
        reply.iter().map(|it| report::markdown::section(&title, "", it.text.as_bytes()) + "\n\n"),
    );
    let complaint = Complaint { summary: fault.first_line(), whole: last + &rejection(&fault) };
    Ok((Err(fault), Some(complaint)))
}

fn rejection(fault: &Text) -> String {
    format!("{}\n\n{}\n", local(fault), local(messages::try_again()))
}

fn describe(checked: &Checked, source: &Path) -> String {
    let paragraph = |text: Text| render::wrap("", &local(text));
    let counts = match checked {
        Ok((_, counts)) => counts,
        Err(fault) => return paragraph(messages::rejected()) + "\n" + &rejection(fault),
    };
    let place = prepared::place(source);
    let wrote = messages::wrote(
        place.join(""),
        Count(counts.examples, "example"),
        Count(counts.small_inputs, "small input"),
        Count(counts.large_inputs, "large input"),
    );
    // The collection's own reference would be preferred.
    let is_hidden =
        Target::of_source(source, &Known::open(), false).is_ok_and(|it| it.target.is_answered());
    let problem = if is_hidden { shell_path(&place) + " " } else { String::new() };
    let command = format!("  upsolve judge {problem}{}\n", shell_path(source));
    paragraph(wrote) + "\n" + &paragraph(messages::then_judge()) + &command
}

fn to_json(checked: &Checked, place: &Path) -> serde_json::Value {
    let counts = checked.as_ref().map_or(Prepared::default(), |(_, counts)| *counts);
    json!({
        "folder": checked.is_ok().then(|| place.to_string_lossy()),
        "examples": counts.examples,
        "small_inputs": counts.small_inputs,
        "large_inputs": counts.large_inputs,
        "rejected": checked.as_ref().err().map(local),
    })
}
