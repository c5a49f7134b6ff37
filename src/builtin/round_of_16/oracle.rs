//! A slow answer: draw up the final table, then try every order that replays could give.

use super::solver::{Record, Team};

pub fn is_through(table: [Record; 4], goals: &[Team]) -> bool {
    use Team::*;
    let mut rows = table.map(|r| [r.points, r.goals_for, r.goals_against].map(i64::from));
    for (home, away) in [(Korea, Portugal), (Portugal, Korea), (Ghana, Uruguay), (Uruguay, Ghana)] {
        let count = |team| goals.iter().filter(|scorer| **scorer == team).count() as i64;
        let row = &mut rows[home as usize];
        row[0] += 3 * i64::from(count(home) > count(away)) + i64::from(count(home) == count(away));
        row[1] += count(home);
        row[2] += count(away);
    }
    let may_precede = |a: usize, b: usize| {
        let ([points_a, for_a, against_a], [points_b, for_b, against_b]) = (rows[a], rows[b]);
        if points_a != points_b {
            points_a > points_b
        } else if for_a - against_a != for_b - against_b {
            for_a - against_a > for_b - against_b
        } else {
            for_a >= for_b
        }
    };
    (0..256usize)
        .map(|code| [code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6])
        .filter(|order| (0..4).all(|team| order.contains(&team)))
        .filter(|order| order.windows(2).all(|pair| may_precede(pair[0], pair[1])))
        .all(|order| order[..2].contains(&(Korea as usize)))
}
