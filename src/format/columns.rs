//! Values that must be chosen together: a list without a repeat, the edges of a graph, a grid.

use std::collections::HashSet;

use super::model::Property;
use super::shapes::{Graph, Pick};
use crate::random::Random;

pub type Range = (i128, i128);

pub fn within((low, high): Range, random: &mut Random) -> i128 {
    // Dividing 128 bits is slow.
    if let Ok(width) = u64::try_from(high - low) {
        return low + i128::from(random.between(0, width));
    }
    let step = (high - low) / i128::from(u64::MAX) + 1;
    low + step * i128::from(random.between(0, ((high - low) / step) as u64))
}

/// The value at `index` among `count`.
pub fn picked(
    pick: Pick,
    (low, high): Range,
    (index, count): (usize, usize),
    random: &mut Random,
) -> i128 {
    let along = || (high - low) * index as i128 / (count as i128 - 1).max(1);
    let value = match pick {
        Pick::Max(below) => high - i128::from(below),
        Pick::Min(above) => low + i128::from(above),
        Pick::Zero => 0,
        Pick::Rising => low + along(),
        Pick::Falling => high - along(),
        Pick::Sparse if random.percent(80) => low,
        Pick::Random | Pick::Sparse => within((low, high), random),
    };
    value.clamp(low, high)
}

pub fn distinct(
    pick: Pick,
    (low, high): Range,
    count: usize,
    random: &mut Random,
) -> Option<Vec<i128>> {
    let spare = Some(high - low + 1 - count as i128).filter(|spare| *spare >= 0)?;
    // Values that may repeat, once sorted and moved apart, do not.
    let mut values =
        Vec::from_iter((0..count).map(|at| picked(pick, (low, low + spare), (at, count), random)));
    values.sort_unstable();
    values.iter_mut().zip(0..).for_each(|(value, index)| *value += index);
    Some(match pick {
        Pick::Rising => values,
        Pick::Falling => values.into_iter().rev().collect(),
        _ => random.shuffled(values),
    })
}

/// Edges among `vertices` vertices from 0, beginning with a spanning tree where one is wanted.
pub fn edges(
    shape: Option<Graph>,
    properties: &[&Property],
    vertices: usize,
    count: usize,
    random: &mut Random,
) -> Option<Vec<(usize, usize)>> {
    let has = |wanted: Property| properties.contains(&&wanted);
    let (is_simple, is_connected) =
        (has(Property::Simple), has(Property::Tree) || has(Property::Connected));
    let pairs = vertices.checked_mul(vertices.checked_sub(1)?)? / 2;
    if (is_simple && count > pairs)
        || (is_connected && count + 1 < vertices)
        || (vertices == 1 && count > 0 && is_simple)
    {
        return None;
    }
    let any = |below: usize, random: &mut Random| random.between(0, below as u64 - 1) as usize;
    let spanned = if is_connected || shape.is_some() { vertices.min(count + 1) } else { 1 };
    let mut edges = Vec::from_iter((1..spanned).map(|vertex| match shape {
        Some(Graph::Path) => (vertex - 1, vertex),
        Some(Graph::Star) => (0, vertex),
        _ => (any(vertex, random), vertex),
    }));
    let mut seen: HashSet<_> =
        edges.iter().copied().filter(|_| is_simple && count >= spanned).collect();
    while edges.len() < count {
        let (from, to) = (any(vertices, random), any(vertices, random));
        if vertices == 1
            || (from != to && (!is_simple || seen.insert((from.min(to), from.max(to)))))
        {
            edges.push((from, to));
        }
    }
    if !matches!(shape, Some(Graph::Path | Graph::Star)) && vertices <= 4 * count + 4 {
        let labels = random.shuffled(Vec::from_iter(0..vertices));
        edges = random
            .shuffled(edges)
            .into_iter()
            .map(|(from, to)| (labels[from], labels[to]))
            .collect();
    }
    Some(edges)
}

/// Gives a grid its properties. `other` draws another cell.
pub fn patch_grid(
    cells: &mut [i128],
    properties: &[&Property],
    other: &mut dyn FnMut(&mut Random) -> i128,
    random: &mut Random,
) -> Option<()> {
    let (count, side) = (cells.len(), cells.len().isqrt());
    for cell in cells.iter_mut() {
        let is_single = |cell: i128| properties.contains(&&Property::Once(cell));
        *cell =
            [*cell].into_iter().chain((0..64).map(|_| other(random))).find(|it| !is_single(*it))?;
    }
    for property in properties {
        match property {
            Property::Once(cell) => {
                cells[random.between(0, count.checked_sub(1)? as u64) as usize] = *cell
            }
            Property::First(cell) => *cells.first_mut()? = *cell,
            Property::Last(cell) => *cells.last_mut()? = *cell,
            Property::Diagonal(cell) => {
                cells.iter_mut().step_by(side + 1).for_each(|it| *it = *cell)
            }
            Property::Symmetric => {
                (0..side * side).for_each(|at| cells[at] = cells[at % side * side + at / side])
            }
            _ => {}
        }
    }
    Some(())
}
