//! The least and the greatest value that a format's comparisons leave each variable.

use crate::format::expression::Expr;
use crate::format::model::{Claim, Order};

/// A bound may pass through so many others, as in `k ≤ m ≤ n ≤ 100`.
const ROUNDS: usize = 4;
const MAX_VARIABLES: usize = 4;

/// Each end is `None` where nothing gives it.
pub type Range = [Option<i128>; 2];

pub fn of(variables: usize, claims: &[&Claim]) -> Vec<Range> {
    let mut ranges = vec![[None; 2]; variables];
    for claim in claims.iter().cycle().take(ROUNDS * claims.len()) {
        let Claim::Compare(left, order, right) = claim else { continue };
        let pairs = match order {
            Order::Unequal => &[][..],
            Order::Equal => &[(left, right), (right, left)],
            _ => &[(left, right)],
        };
        let gap = i128::from(*order == Order::Less);
        for (lesser, greater) in pairs {
            if let (Expr::Value(id), Some(most)) = (lesser, extreme(greater, 1, &ranges)) {
                ranges[*id][1] = Some(ranges[*id][1].unwrap_or(i128::MAX).min(most - gap));
            }
            if let (Expr::Value(id), Some(least)) = (greater, extreme(lesser, 0, &ranges)) {
                ranges[*id][0] = ranges[*id][0].max(Some(least + gap));
            }
        }
    }
    ranges
}

/// A statement's expressions rise or fall with each value, so their ends are at those of the values.
fn extreme(expression: &Expr, end: usize, ranges: &[Range]) -> Option<i128> {
    if let Expr::Value(id) = expression {
        return ranges[*id][end];
    }
    let ids = Some(expression.variables()).filter(|ids| ids.len() <= MAX_VARIABLES)?;
    let at_corner = |corner: usize| {
        let mut values = vec![None; ranges.len()];
        for (place, id) in ids.iter().enumerate() {
            values[*id] = ranges[*id][(corner >> place) & 1];
        }
        expression.evaluate(&values)
    };
    let corners: Vec<_> = (0..1 << ids.len()).map(at_corner).collect::<Option<_>>()?;
    if end == 0 { corners.into_iter().min() } else { corners.into_iter().max() }
}
