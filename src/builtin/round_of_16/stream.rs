//! The group from input to output, in constant memory.

use std::io::{Read, Write};

use super::solver::{Group, Mood, Record, Team};
use crate::text::input::{Choice, Field, StreamError, Tokens};
use crate::text::output::Output;
use crate::text::scan::Scanner;

pub const GOALS_FOR: Field =
    Field { en: "a team's goals for", ko: "팀의 득점", min: 0, max: 10_000 };
pub const GOALS_AGAINST: Field =
    Field { en: "a team's goals against", ko: "팀의 실점", ..GOALS_FOR };
pub const POINTS: Field = Field { en: "a team's points", ko: "팀의 승점", ..GOALS_FOR };
pub const GOALS: Field =
    Field { en: "the number of goals N", ko: "골의 수 N", min: 0, max: 1000 };
pub const SCORER: Choice = Choice {
    en: "the team that scored",
    ko: "골을 넣은 팀",
    words: &["korea", "uruguay", "ghana", "portugal"],
};
pub const TEAMS: [Team; 4] = [Team::Korea, Team::Uruguay, Team::Ghana, Team::Portugal];

pub fn read_table(tokens: &mut dyn Tokens) -> Result<[Record; 4], StreamError> {
    let mut table = [Record::default(); 4];
    for record in &mut table {
        record.goals_for = tokens.number(GOALS_FOR)? as u32;
        tokens.space()?;
        record.goals_against = tokens.number(GOALS_AGAINST)? as u32;
        tokens.space()?;
        record.points = tokens.number(POINTS)? as u32;
        tokens.line_end()?;
    }
    Ok(table)
}

/// Reads all that follows the table.
pub fn read_goals(
    tokens: &mut dyn Tokens,
    mut take: impl FnMut(Team) -> Result<(), StreamError>,
) -> Result<(), StreamError> {
    let count = tokens.count(GOALS)?;
    tokens.line_end()?;
    for done in 0..count {
        take(TEAMS[tokens.word(SCORER).map_err(|error| error.after_items(done, count))?])?;
        tokens.line_end()?;
    }
    tokens.finish()
}

pub fn solve(input: &mut Scanner<impl Read>, sink: impl Write) -> Result<(), StreamError> {
    let mut group = Group::at_kick_off(read_table(input)?);
    let mut output = Output::new(sink, [Mood::Cry.word(), Mood::Unhappy.word()]);
    let mut report = |group: &Group| output.lines(&[group.mood()], |mood| *mood == Mood::Unhappy);
    report(&group)?;
    read_goals(input, |scorer| {
        group.score(scorer);
        report(&group)
    })?;
    output.finish()
}
