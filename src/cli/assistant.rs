//! The three ways in for a proposal, and the one path after them.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::language::{local, say};
use super::{messages, terminal};
use crate::assistant::{Command, MAX_REPLY_BYTES, Reply};
use crate::program::{Stage, Tools};
use crate::{Cancel, Error, Result, Text, file};

#[derive(clap::Args)]
#[group(id = "assistant", multiple = false)]
pub struct Arguments {
    #[arg(long, display_order = 0, conflicts_with = "json")]
    #[arg(help = say("Print a question to paste into any chat", "아무 채팅에나 붙여 넣을 질문을 출력합니다"))]
    prompt: bool,
    #[arg(long, value_name = "FILE", display_order = 0)]
    #[arg(help = say("Check the answer in this file; - is standard input", "이 파일에 든 답을 검사합니다. -는 표준 입력입니다"))]
    reply: Option<PathBuf>,
    #[arg(long, display_order = 0)]
    #[arg(help = say("Ask the command in your config file, and check its answers", "설정 파일에 적은 명령에 물어보고 그 답을 검사합니다"))]
    ask: bool,
}

pub enum Way<'a> {
    Prompt,
    Reply(Vec<u8>),
    Ask(Command<'a>),
}

impl Arguments {
    pub fn file(&self) -> Option<&Path> {
        self.reply.as_deref()
    }

    /// What is wrong with it is known before any work is done.
    pub fn way<'a>(&self, tools: &'a Tools) -> Result<Option<Way<'a>>> {
        Ok(match &self.reply {
            Some(path) => Some(Way::Reply(read(path)?)),
            None if self.ask => Some(Way::Ask(Command::configured(tools)?)),
            None => self.prompt.then_some(Way::Prompt),
        })
    }
}

/// No more than shows it to be too long.
fn read(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error| Error::reading(path, &error);
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        file::require_regular(path)?;
        Box::new(std::fs::File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_REPLY_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// What to send back about a reply that has failed its checks.
pub struct Complaint {
    /// One line, for the user.
    pub summary: Text,
    /// Markdown, which follows the prompt.
    pub whole: String,
}

/// The outcome of the first reply that gets no complaint, or else of the last.
pub fn ask<T>(
    command: &Command,
    prompt: &str,
    tools: &Tools,
    cancel: &Cancel,
    check: impl Fn(std::result::Result<Reply, Text>) -> Result<(T, Option<Complaint>)>,
) -> Result<T> {
    let mut question = prompt.to_owned();
    let mut round = 1;
    loop {
        let (outcome, complaint) = check(Reply::parse(&command.ask(&question, round, cancel)?))?;
        let Some(complaint) = complaint.filter(|_| round < command.rounds()) else {
            return Ok(outcome);
        };
        (tools.progress)(Stage::Done);
        terminal::remark(&local(messages::sent_back(round, command.rounds(), complaint.summary)));
        // The command keeps nothing from one run to the next.
        question = format!("{prompt}\n{}", complaint.whole);
        round += 1;
    }
}
