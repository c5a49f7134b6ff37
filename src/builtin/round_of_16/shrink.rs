//! Moves that fold goals into the starting table, and lower its linked numbers together.

use std::array::from_fn;

use super::input::Input;
use super::solver::{Group, Rank, Record};
use crate::Result;
use crate::shrink::chunks::remove_chunks;
use crate::shrink::edits::{Subject, lower};
use crate::shrink::search::Search;

const COLUMNS: [fn(&mut Record) -> &mut u32; 3] =
    [|row| &mut row.points, |row| &mut row.goals_for, |row| &mut row.goals_against];

pub fn shrink(search: &mut dyn Search) -> Result<()> {
    let Some(value) = Input::parse(search.current()) else { return Ok(()) };
    Subject { search, value }.settle(|group| {
        remove_goals(group)?;
        for widest_gap in [1, 2, 4] {
            group.attempt(|input| fold(input, 0, widest_gap))?;
        }
        lower_numbers(group)
    })
}

fn remove_goals(group: &mut Subject<Input>) -> Result<()> {
    // Line k of the output depends on the first k goals alone.
    let needed = group.search.right_tokens();
    group.attempt(|input| input.goals.truncate(needed))?;
    let count = group.value.goals.len();
    for kept in (0..count).take(4) {
        for widest_gap in [1, i64::MAX] {
            if group.attempt(|input| fold(input, count - kept, widest_gap))? {
                return Ok(());
            }
        }
    }
    // An equaliser and the goal that it answers can be folded without changing a match's state.
    while let Some(level) = last_level_moment(&group.value) {
        if !group.attempt(|input| fold(input, level, i64::MAX))? {
            break;
        }
    }
    remove_chunks(group.value.goals.len(), |chunk| {
        group.attempt(|input| drop(input.goals.drain(chunk)))
    })
}

fn after(input: &Input, goals: usize) -> Group {
    let mut group = Group::at_kick_off(input.table);
    input.goals[..goals].iter().for_each(|scorer| group.score(*scorer));
    group
}

/// The last number of goals, short of all, after which both matches are drawn.
fn last_level_moment(input: &Input) -> Option<usize> {
    let is_level =
        |goals: &usize| matches!(after(input, *goals).goals, [a, b, c, d] if a == d && b == c);
    (1..input.goals.len()).rev().find(is_level)
}

/// Drops the first `goals` goals, and starts from a table that ranks as the group did after them.
/// Gaps between teams are narrowed to `widest_gap`, which keeps every comparison as it was.
fn fold(input: &mut Input, goals: usize, widest_gap: i64) {
    let ranks = after(input, goals).ranks();
    let narrowed = |key: fn(&Rank) -> i64| {
        let mut sorted = ranks.each_ref().map(key);
        sorted.sort();
        let below = |value: i64| {
            sorted
                .windows(2)
                .filter(|pair| pair[1] <= value)
                .map(|pair| (pair[1] - pair[0]).min(widest_gap))
                .sum::<i64>()
        };
        ranks.each_ref().map(|rank| below(key(rank)))
    };
    let (points, difference, goals_for) = (
        narrowed(|rank| rank.points),
        narrowed(|rank| rank.difference),
        narrowed(|rank| rank.goals_for),
    );
    let against: [i64; 4] = from_fn(|team| goals_for[team] - difference[team]);
    let least = against.into_iter().min().unwrap_or(0);
    input.table = from_fn(|team| Record {
        goals_for: goals_for[team] as u32,
        goals_against: (against[team] - least) as u32,
        points: points[team] as u32,
    });
    input.goals.drain(..goals);
}

fn lower_numbers(group: &mut Subject<Input>) -> Result<()> {
    for team in 0..4 {
        group.attempt(|input| input.table[team] = Record::default())?;
    }
    for column in COLUMNS {
        group.attempt(|input| input.table.iter_mut().for_each(|row| *column(row) = 0))?;
    }
    // Cells that move together keep a tie: a column, some of it, a team's goals, then single cells.
    let by_column = (1..16)
        .rev()
        .flat_map(|teams| [(teams, 0b001), (teams, 0b110)])
        .filter(|(teams, _): &(u8, u8)| teams.count_ones() > 1 && teams & 1 == 1);
    let by_team =
        (0..4).flat_map(|team| [0b110, 0b001, 0b010, 0b100].map(|columns| (1 << team, columns)));
    for (teams, columns) in by_column.chain(by_team) {
        let cells = || {
            (0..4).filter(|team| teams >> team & 1 == 1).flat_map(|team| {
                (0..3).filter(|at| columns >> at & 1 == 1).map(move |at| (team, COLUMNS[at]))
            })
        };
        let mut start = group.value.table;
        let least = cells().map(|(team, column)| *column(&mut start[team])).min().unwrap_or(0);
        lower(0, least.into(), |lowered| {
            group.attempt(|input| {
                input.table = start;
                cells().for_each(|(team, column)| {
                    *column(&mut input.table[team]) -= least - lowered as u32
                });
            })
        })?;
    }
    Ok(())
}
