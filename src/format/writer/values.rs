//! Picking one value, within the bounds that those before it leave.

use super::{Writer, Written};
use crate::format::columns::{Range, picked, within};
use crate::format::expression::{Expr, Id};
use crate::format::model::{Claim, Kind, Order};

impl Writer<'_> {
    pub(super) fn range(&self, id: Id) -> Written<Range> {
        let range = self.format.variables[id].range(&self.values);
        range
            .filter(|(low, high)| {
                low <= high && high.checked_sub(*low).is_some_and(|it| it < 1 << 100)
            })
            .ok_or_else(|| self.unmet(id))
    }

    /// The range of a list's items, if any of its values will do for each. Most long lists are so.
    pub(super) fn free_range(&self, id: Id) -> Option<Range> {
        let variable = &self.format.variables[id];
        let is_bound = |rule: &usize| match &self.format.rules[*rule].claim {
            Claim::Compare(_, Order::Unequal, _) => false,
            Claim::Compare(Expr::Value(own), _, other)
            | Claim::Compare(other, _, Expr::Value(own))
                if *own == id =>
            {
                !other.variables().contains(&id)
            }
            _ => false,
        };
        let is_free = self.chosen[id].is_empty()
            && self.sums[id].is_none()
            && variable.checks.iter().all(is_bound);
        self.range(id).ok().filter(|_| is_free)
    }

    pub(super) fn note_bound(&mut self, id: Id, value: i128, most: i128) {
        let bound = &mut self.bounds[id];
        let [tested, max] = [value, most].map(|it| it.clamp(0, u64::MAX.into()) as u64);
        (bound.tested, bound.max) = (bound.tested.max(tested), bound.max.max(max));
    }

    /// For letters, that of their indices.
    pub(super) fn cell_range(&self, id: Id) -> Written<Range> {
        match &self.format.variables[id].kind {
            Kind::Letters(letters) => Ok((0, letters.len() as i128 - 1)),
            _ => self.range(id),
        }
    }

    pub(super) fn cell(&mut self, id: Id, range: Range, place: (usize, usize)) -> i128 {
        // Most cells of a random grid may be alike, or no path would cross it.
        let usual = self.windows[id].filter(|(_, width)| *width > 4 && range.1 - range.0 < 4);
        match usual {
            Some((end, _)) if self.random.percent(60) => {
                if end % 2 == 0 {
                    range.0
                } else {
                    range.1
                }
            }
            _ => picked(self.shape.repeated, self.narrowed(id, range, 0), place, self.random),
        }
    }

    /// The variable's window, widened to hold `least` values.
    pub(super) fn narrowed(&self, id: Id, (low, high): Range, least: i128) -> Range {
        let Some((place, width)) = self.windows[id] else { return (low, high) };
        let width = (width + least).min(high - low);
        let start = match place {
            0 => low,
            1 => high - width,
            2 => (low + high) / 2,
            _ => -width / 2,
        };
        let start = start.clamp(low, high - width);
        (start, start + width)
    }

    pub(super) fn sized(&mut self, (low, high): Range, is_least: bool) -> i128 {
        let range = (low, high.min(low.saturating_add(self.span)));
        let size =
            if is_least { low } else { picked(self.shape.sizes, range, (0, 1), self.random) };
        self.largest_span = self.largest_span.max(size - low);
        size
    }

    pub(super) fn value(&mut self, id: Id, place: (usize, usize)) -> Written<i128> {
        let (variable, (mut low, mut high)) = (&self.format.variables[id], self.range(id)?);
        let most = high;
        if let Some((left, is_exact)) = self.sums[id] {
            let later = (place.1 - place.0 - 1) as i128;
            (low, high) = (
                if is_exact { low.max(left - later * high) } else { low },
                high.min(left - later * low),
            );
        }
        let chosen = self.chosen[id].pop_if(|_| !variable.has_letters());
        let wanted = match chosen {
            Some(value) => value,
            None if low > high => return Err(self.unmet(id)),
            None if variable.is_size => self.sized((low, high), self.shape.is_one_case && id == 0),
            None if variable.is_repeated() => self.cell(id, (low, high), place),
            None => {
                picked(self.shape.scalars, self.narrowed(id, (low, high), 0), place, self.random)
            }
        };
        let value = self.nearest_allowed(id, wanted, (low, high)).ok_or_else(|| self.unmet(id))?;
        self.sums[id].iter_mut().for_each(|(left, _)| *left -= value);
        self.note_bound(id, value, most);
        Ok(value)
    }

    /// For rules that give no bound, such as `N * M ≤ 10^6` or `N % 2 = 1`.
    fn nearest_allowed(&mut self, id: Id, wanted: i128, (low, high): Range) -> Option<i128> {
        let (format, values) = (self.format, &mut self.values);
        let mut allows = |value: i128| {
            values[id] = Some(value);
            (low..=high).contains(&value) && format.broken_check(id, values).is_none()
        };
        let near = [0, -1, 1, -2, 2].map(|step| wanted + step).into_iter().find(|it| allows(*it));
        if near.is_some() || low > high {
            return near;
        }
        let others =
            [low, high].into_iter().chain((0..60).map(|_| within((low, high), self.random)));
        let (mut good, mut bad) = ({ others }.find(|it| allows(*it))?, wanted);
        while good.abs_diff(bad) > 1 {
            let middle = good + (bad - good) / 2;
            if allows(middle) { good = middle } else { bad = middle }
        }
        allows(good).then_some(good)
    }
}
