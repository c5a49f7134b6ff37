//! Whether Korea is through, after every goal.
//!
//! Each team's rank is the triple (points, goal difference, goals for), compared in that order.
//! Replays can put the teams that are level with Korea in any order, so Korea's worst place is
//! one more than the number of other teams whose triple is at least its own. It is through
//! exactly if there is at most one such team.

use std::cmp::Ordering;

/// A team of the group, in the order of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Team {
    /// Plays Portugal.
    Korea,
    /// Plays Ghana.
    Uruguay,
    /// Plays Uruguay.
    Ghana,
    /// Plays Korea.
    Portugal,
}

/// A team's line in the table before the last two matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    /// Goals scored.
    pub goals_for: u32,
    /// Goals conceded.
    pub goals_against: u32,
    /// League points.
    pub points: u32,
}

/// How the fan feels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    /// Korea is through, and the fan cries with joy.
    Cry,
    /// Korea is out, or would depend on a replay.
    Unhappy,
}

impl Mood {
    /// The word that the judge expects.
    pub const fn word(self) -> &'static str {
        match self {
            Mood::Cry => "cry",
            Mood::Unhappy => "unhappy",
        }
    }
}

/// What teams are ranked by. The order of the fields is the order of the tie-breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub(crate) points: i64,
    pub(crate) difference: i64,
    pub(crate) goals_for: i64,
}

/// The group while its last two matches are played. Arrays are in the order of [`Team`].
#[derive(Clone, Copy)]
pub(crate) struct Group {
    table: [Record; 4],
    pub(crate) goals: [i64; 4],
}

impl Group {
    pub(crate) fn at_kick_off(table: [Record; 4]) -> Group {
        Group { table, goals: [0; 4] }
    }

    pub(crate) fn score(&mut self, scorer: Team) {
        self.goals[scorer as usize] += 1;
    }

    /// The ranks if both matches ended now.
    pub(crate) fn ranks(&self) -> [Rank; 4] {
        [0, 1, 2, 3].map(|team| {
            let (record, scored, conceded) =
                (self.table[team], self.goals[team], self.goals[3 - team]);
            let earned = match scored.cmp(&conceded) {
                Ordering::Greater => 3,
                Ordering::Equal => 1,
                Ordering::Less => 0,
            };
            let goals_for = i64::from(record.goals_for) + scored;
            Rank {
                points: i64::from(record.points) + earned,
                difference: goals_for - i64::from(record.goals_against) - conceded,
                goals_for,
            }
        })
    }

    pub(crate) fn mood(&self) -> Mood {
        let [korea, others @ ..] = self.ranks();
        let threats = others.iter().filter(|other| **other >= korea).count();
        if threats <= 1 { Mood::Cry } else { Mood::Unhappy }
    }
}

/// The fan's mood at kick-off and after each goal. `table` is in the order of [`Team`].
///
/// # Constraints
/// None: any table and any number of goals will do.
///
/// # Complexity
/// O(`goals.len()`).
///
/// # Examples
/// ```
/// use upsolve::round_of_16::{Mood, Record, Team, answer};
///
/// let level = Record { goals_for: 0, goals_against: 0, points: 2 };
/// assert_eq!(answer([level; 4], &[Team::Korea]), [Mood::Unhappy, Mood::Cry]);
/// ```
pub fn answer(table: [Record; 4], goals: &[Team]) -> Vec<Mood> {
    let mut group = Group::at_kick_off(table);
    let mut moods = vec![group.mood()];
    for scorer in goals {
        group.score(*scorer);
        moods.push(group.mood());
    }
    moods
}
