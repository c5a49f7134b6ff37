//! Values that must be chosen together: those of a sorted list, a graph or a grid.

use super::{Failure, MAX_BYTES, Writer, Written};
use crate::format::columns::{self, picked, within};
use crate::format::expression::Id;
use crate::format::model::{Field, Home, Item, Kind, Order, Property};
use crate::format::shapes::Graph;

impl Writer<'_> {
    /// For the rules on all the values of a list or a loop, of which there are `count`.
    pub(super) fn choose_together(&mut self, home: Home, count: usize, body: &[Item]) -> Written {
        let format = self.format;
        for (_, property, ids) in format.properties(home) {
            let (id, variable) = (ids[0], &format.variables[ids[0]]);
            let own = format.properties(home).filter(|(_, _, others)| *others == ids);
            let all = Vec::from_iter(own.map(|(_, property, _)| property));
            let chosen = match property {
                Property::Sum(order, total) => {
                    self.sums[id] =
                        total.evaluate(&self.values).map(|total| (total, *order == Order::Equal));
                    continue;
                }
                _ if !self.chosen[id].is_empty() => continue,
                Property::Distinct | Property::Sorted
                    if ids.len() > 1 || variable.has_letters() =>
                {
                    continue;
                }
                Property::Distinct | Property::Sorted => self.list(id, count, &all),
                Property::Tree | Property::Simple | Property::Connected => {
                    self.graph(ids, count, &all)
                }
                _ => self.grid(id, home, count, body, &all)?,
            };
            self.chosen[id] = chosen.ok_or_else(|| self.unmet(id))?;
            self.chosen[id].reverse();
        }
        Ok(())
    }

    fn list(&mut self, id: Id, count: usize, properties: &[&Property]) -> Option<Vec<i128>> {
        let (range, pick) = (self.range(id).ok()?, self.shape.repeated);
        let mut values = match properties.contains(&&Property::Distinct) {
            true => columns::distinct(
                pick,
                self.narrowed(id, range, count as i128),
                count,
                self.random,
            )?,
            false => (0..count)
                .map(|at| picked(pick, self.narrowed(id, range, 0), (at, count), self.random))
                .collect(),
        };
        if properties.contains(&&Property::Sorted) {
            values.sort_unstable();
        }
        Some(values)
    }

    /// The first ends. The second ones are noted as chosen.
    fn graph(&mut self, ends: &[Id], count: usize, properties: &[&Property]) -> Option<Vec<i128>> {
        let (low, high) = self.format.vertices(ends, &self.values)?;
        let vertices = match self.shape.graph {
            Some(Graph::Dense) if properties == [&Property::Simple] => {
                (high - low + 1).min((2 * count).isqrt() as i128 + 2)
            }
            _ => high - low + 1,
        };
        let edges = columns::edges(
            self.shape.graph,
            properties,
            vertices.try_into().ok()?,
            count,
            self.random,
        )?;
        let (mut first, mut second) = (Vec::new(), Vec::new());
        for (from, to) in edges.into_iter().map(|(from, to)| (low + from as i128, low + to as i128))
        {
            (self.values[ends[0]], self.values[ends[1]]) = (Some(from), Some(to));
            // A rule such as `u < v` says which end comes first.
            let is_turned = self.format.broken_check(ends[1], &self.values).is_some();
            first.push(if is_turned { to } else { from });
            second.push(if is_turned { from } else { to });
        }
        second.reverse();
        self.chosen[ends[1]] = second;
        Some(first)
    }

    fn grid(
        &mut self,
        id: Id,
        home: Home,
        count: usize,
        body: &[Item],
        properties: &[&Property],
    ) -> Written<Option<Vec<i128>>> {
        let fields = body
            .iter()
            .flat_map(|item| if let Item::Line(fields) = item { &fields[..] } else { &[] });
        let width = fields
            .filter_map(|it| {
                if let Field::Many(own, size) = it
                    && *own == id
                {
                    Some(size)
                } else {
                    None
                }
            })
            .next();
        let width =
            if home == Home::List(id) { 1 } else { width.map_or(Ok(0), |size| self.size(size))? };
        if width * count > MAX_BYTES {
            return Err(Failure::TooLarge);
        }
        let (kind, range, total) =
            (&self.format.variables[id].kind, self.cell_range(id)?, width * count);
        let cell = |index: i128| {
            if let Kind::Letters(letters) = kind { letters[index as usize].into() } else { index }
        };
        let mut cells =
            Vec::from_iter((0..total).map(|at| cell(self.cell(id, range, (at, total)))));
        Ok(columns::patch_grid(
            &mut cells,
            properties,
            &mut |random| cell(within(range, random)),
            self.random,
        )
        .map(|()| cells))
    }
}
