//! Whether a list, a grid or the edges of a graph have a property.

use std::collections::HashSet;

use super::expression::Values;
use super::model::Property;

/// `columns` has the values of each of the property's variables. A graph has these `vertices`.
pub fn holds(
    property: &Property,
    columns: &[&[i128]],
    vertices: Option<(i128, i128)>,
    values: &Values,
) -> bool {
    let (cells, count) = (columns[0], columns[0].len());
    let edges = || cells.iter().copied().zip(columns[1].iter().copied());
    let (side, (low, high)) = (count.isqrt(), vertices.unwrap_or_default());
    match property {
        Property::Distinct if columns.len() == 1 => are_distinct(cells.to_vec()),
        Property::Distinct => are_distinct(Vec::from_iter(
            (0..count).map(|at| Vec::from_iter(columns.iter().map(|it| it.get(at)))),
        )),
        Property::Sorted => cells.is_sorted(),
        Property::Sum(order, total) => {
            total.evaluate(values).is_none_or(|total| order.holds(cells.iter().sum(), total))
        }
        Property::Simple => {
            let mut seen = HashSet::with_capacity(count);
            edges().all(|(from, to)| from != to && seen.insert((from.min(to), from.max(to))))
        }
        Property::Tree => count as i128 == high - low && is_connected(edges(), count, low, high),
        Property::Connected => is_connected(edges(), count, low, high),
        Property::Symmetric => {
            side * side == count
                && (0..count).all(|at| cells[at] == cells[at % side * side + at / side])
        }
        Property::Once(cell) => cells.iter().filter(|it| *it == cell).count() == 1,
        Property::First(cell) => cells.first() == Some(cell),
        Property::Last(cell) => cells.last() == Some(cell),
        Property::Diagonal(cell) => {
            side * side == count && cells.iter().step_by(side + 1).all(|it| it == cell)
        }
    }
}

fn are_distinct<T: Ord>(mut items: Vec<T>) -> bool {
    items.sort_unstable();
    items.windows(2).all(|pair| pair[0] != pair[1])
}

fn is_connected(
    edges: impl Iterator<Item = (i128, i128)>,
    count: usize,
    low: i128,
    high: i128,
) -> bool {
    if !(0..=count as i128).contains(&(high - low)) {
        return false;
    }
    let mut parents = Vec::from_iter(0..=(high - low) as usize);
    let mut parts = parents.len();
    for (from, to) in edges {
        let [from, to] = [from, to].map(|vertex| {
            let mut at = (vertex.clamp(low, high) - low) as usize;
            while parents[at] != at {
                parents[at] = parents[parents[at]];
                at = parents[at];
            }
            at
        });
        parts -= usize::from(from != to);
        parents[from] = to;
    }
    parts == 1
}
