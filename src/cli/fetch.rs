//! `upsolve fetch`

use std::ffi::{OsStr, OsString};

use super::language::{local, say};
use super::render::wrap;
use super::shared::{Outcome, examples};
use super::{interrupt, messages, terminal, tools};
use crate::Result;
use crate::folder::warm_up;
use crate::locate::collection::{self, ADDRESS, Collection, Kept};
use crate::program::Stage;
use crate::text::lang::Count;

#[derive(clap::Args)]
#[command(about = say("Get or update the public collection of problems", "공개 문제 모음을 내려받거나 최신으로 바꿉니다"))]
#[command(after_help = examples(&["upsolve fetch", "upsolve fetch --from ./testcase-ac"]))]
pub struct Arguments {
    #[arg(long, value_name = "URL")]
    #[arg(help = say("Another copy of it: anything that git can clone", "다른 곳의 사본에서 받습니다 (git이 clone할 수 있는 주소나 폴더)"))]
    from: Option<OsString>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let collection = fetch(arguments.from.as_deref().unwrap_or(ADDRESS.as_ref()))?;
    let fetched = messages::fetched(Count(collection.numbers()?.len(), "problem"));
    terminal::print(
        &[messages::collection_credit(ADDRESS), fetched]
            .map(|text| wrap("", &local(text)))
            .join("\n"),
    )?;
    Ok(Outcome::Fine)
}

/// The collection, if it is there or a person at the terminal agrees to fetch it.
pub fn open_or_offer() -> Result<Option<Collection>> {
    if let Some(collection) = Collection::open() {
        return Ok(Some(collection));
    }
    let answer = terminal::ask(&messages::offer_to_fetch(messages::collection_credit(ADDRESS)));
    // `ㅛ` is what the Y key gives on a Korean keyboard.
    let is_yes = answer.is_some_and(|answer| answer.starts_with(['y', 'Y', 'ㅛ', '네', '예']));
    is_yes.then(|| fetch(ADDRESS.as_ref())).transpose()
}

fn fetch(from: &OsStr) -> Result<Collection> {
    let (tools, cancel) = (tools::open(&tools::Arguments::default(), None)?, interrupt::token());
    let (collection, kept) = collection::fetch(from, &tools.progress, &cancel)?;
    let warmed = warm_up(&collection.root, &tools, &cancel);
    (tools.progress)(Stage::Done);
    let Kept { carried, moved } = &kept;
    let carried = carried.first().map(|first| {
        messages::carried_over(Count(carried.len(), "file"), collection.root.join(first))
    });
    let moved = moved.first().map(|first| messages::moved_aside(Count(moved.len(), "file"), first));
    carried.into_iter().chain(moved).for_each(|text| terminal::remark(&local(text)));
    warmed.map(|()| collection)
}
