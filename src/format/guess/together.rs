//! What the values of a list, a graph or a grid keep together.

use std::collections::BTreeMap;

use super::column::Column;
use super::found::Found;
use crate::format::expression::Id;
use crate::format::model::Property;
use crate::format::properties::holds;

impl Found {
    pub fn together(&mut self, id: Id, columns: &[Column]) {
        let (column, name) = (&columns[id], self.names[id].clone());
        let is_row = column.is_list && column.range.is_some() || column.length.is_some();
        if is_row && column.is_in_loop && self.grid(&name, column) {
            return;
        }
        let runs =
            if column.is_list && column.range.is_some() || column.is_in_loop && !column.is_list {
                column.runs(false)
            } else {
                return;
            };
        let all = |property| runs.iter().all(|run| holds(&property, &[run], None, &[]));
        let (low, high) = column.range.unwrap_or((0, 1 << 30));
        let (width, longest) =
            ((high - low + 1) as f64, runs.iter().map(Vec::len).max().unwrap_or(0));
        // Equal values are in order whichever way they stand.
        let stays_last = |run: &[i128], at: usize| {
            run[..=at].iter().filter(|it| **it == run[at]).count() as f64 / (at + 1) as f64
        };
        let short = runs.iter().map(|run| &run[..run.len().min(100)]);
        let in_order: f64 =
            short.flat_map(|run| (0..run.len()).map(move |at| stays_last(run, at))).product();
        if column.range.is_some() && low < high && in_order < 0.2 && all(Property::Sorted) {
            self.keep(format!("sorted {name}"), in_order);
        }
        let is_distinct =
            longest > 1 && !column.is_size && column.length.is_none() && all(Property::Distinct);
        if is_distinct {
            let apart =
                runs.iter().flat_map(|run| (0..run.len()).map(|taken| 1.0 - taken as f64 / width));
            self.keep(format!("distinct {name}"), apart.product());
        }
        if let Some(other) =
            column.neighbour.filter(|it| longest > 1 && !column.is_list && !columns[*it].is_list)
        {
            self.pairs(other, id, columns, &runs);
        }
    }

    fn pairs(&mut self, first: Id, second: Id, columns: &[Column], seconds: &[Vec<i128>]) {
        let (from, to) = (&columns[first], &columns[second]);
        let Some(((low, high), other)) = from.range.zip(to.range) else { return };
        let (names, firsts) =
            (format!("{} {}", self.names[first], self.names[second]), from.runs(false));
        let starts =
            Vec::from_iter(from.seen.chunk_by(|a, b| a.run == b.run).map(|run| &run[0].values));
        let size = to.ceiling.as_ref().filter(|_| from.ceiling.is_some());
        let all = |property: Property| {
            let vertices = |at: usize| Some((low.min(other.0), size?.evaluate(starts[at])?));
            (0..firsts.len())
                .all(|at| holds(&property, &[&firsts[at], &seconds[at]], vertices(at), &[]))
        };
        let cells = ((high - low + 1) as f64) * ((other.1 - other.0 + 1) as f64);
        let apart = |cells: f64| {
            firsts
                .iter()
                .flat_map(|run| {
                    (0..run.len()).map(move |taken| (1.0 - taken as f64 / cells).max(0.0))
                })
                .product()
        };
        if size.is_some() && all(Property::Tree) {
            return self.keep(format!("tree {names}"), 0.0);
        } else if size.is_some() && all(Property::Simple) {
            self.keep(format!("simple {names}"), apart(cells / 2.0));
        } else if all(Property::Distinct) {
            self.keep(format!("distinct {names}"), apart(cells));
        }
        if size.is_some() && all(Property::Connected) {
            self.keep(format!("connected {names}"), 1.0);
        }
    }

    /// Whether it has any property of a grid.
    fn grid(&mut self, name: &str, column: &Column) -> bool {
        let (grids, before) = (column.runs(true), self.sure.len() + self.doubtful.len());
        let mut counts = BTreeMap::<_, f64>::new();
        grids.iter().flatten().for_each(|cell| *counts.entry(*cell).or_default() += 1.0);
        let (total, count) = (counts.values().sum::<f64>(), grids.len() as i32);
        let all = |property| grids.iter().all(|grid| holds(&property, &[grid], None, &[]));
        let shown = |cell: i128| {
            if column.range.is_some() {
                cell.to_string()
            } else {
                format!("\"{}\"", cell as u8 as char)
            }
        };
        let has_few_kinds =
            (counts.len() as f64) < total / f64::from(count) / 2.0 && counts.len() <= 12;
        if total > 4.0 * f64::from(count) && counts.len() > 1 && all(Property::Symmetric) {
            self.keep(format!("symmetric {name}"), 0.5f64.powf(total / 3.0));
        }
        for (&cell, share) in
            counts.iter().map(|(cell, seen)| (cell, seen / total)).filter(|_| counts.len() > 1)
        {
            if has_few_kinds && all(Property::Once(cell)) {
                self.keep(
                    format!("once {} in {name}", shown(cell)),
                    if column.range.is_none() { 0.0 } else { 0.3f64.powi(count) },
                );
            } else if total > 4.0 * f64::from(count) && share < 0.7 && all(Property::Diagonal(cell))
            {
                self.keep(
                    format!("diagonal {name} = {}", shown(cell)),
                    share.powf((total * f64::from(count)).sqrt()),
                );
            } else if has_few_kinds && count > 1 {
                let ends = [("first", Property::First(cell)), ("last", Property::Last(cell))]
                    .into_iter()
                    .filter(|(_, it)| all(it.clone()));
                ends.for_each(|(end, _)| {
                    self.keep(format!("{end} {name} = {}", shown(cell)), share.powi(count))
                });
            }
        }
        self.sure.len() + self.doubtful.len() > before
    }
}
