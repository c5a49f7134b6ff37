//! A number's bounds, and how it stands to those before it.

use super::column::Column;
use super::found::Found;
use super::layout::{ONE_LESS, sizes};
use crate::format::expression::{Expr, Id};

impl Found {
    pub fn number(&mut self, id: Id, columns: &mut [Column]) {
        let (column, name) = (&columns[id], self.names[id].clone());
        let numbers = column.numbers();
        let low = numbers.clone().map(|it| it.0).min().unwrap_or(0);
        let high = numbers.clone().map(|it| it.0).max().unwrap_or(0);
        let earlier = sizes(&column.seen[0].values);
        let stated = self.stated(column, &earlier);
        // How often values of the same range would keep below it.
        let chance = |size: &Expr| {
            let share = |(value, before)| {
                size.evaluate(before)
                    .filter(|most| value <= *most)
                    .map(|most| (most.min(high) - low + 1) as f64 / (high - low + 1) as f64)
            };
            numbers.clone().map(share).product::<Option<f64>>()
        };
        let is_reached = |size: &Expr| {
            numbers.clone().any(|(value, before)| size.evaluate(before) == Some(value))
        };
        let is_repeated = column.is_list || column.is_in_loop;
        // The two ends of an edge share one range, though only one of them may show it.
        let next = columns.get(id + 1).filter(|it| it.neighbour == Some(id));
        let beside = column
            .neighbour
            .map(|it| &columns[it])
            .into_iter()
            .chain(next)
            .filter(|it| it.is_in_loop && !it.is_list && !column.is_list);
        let first_position = |size: &Expr| {
            let is_within = |it: &&Column| {
                it.numbers()
                    .all(|(value, before)| value >= 0 && size.evaluate(before) >= Some(value))
            };
            let all =
                beside.clone().filter(is_within).take(1).chain([column]).flat_map(Column::numbers);
            let is_reached =
                all.clone().any(|(value, before)| size.evaluate(before) == Some(value));
            // Flags of 0 and 1 reach a small size too, but positions would not all keep so low in a large one.
            let keeps_low = |(_, before)| {
                size.evaluate(before).map_or(1.0, |most| 2.0 / (most.max(1) + 1) as f64)
            };
            let are_flags = all.clone().all(|it| it.0 <= 1)
                && all.clone().map(keeps_low).product::<f64>() < 0.01;
            all.map(|it| it.0)
                .min()
                .filter(|least| is_repeated && is_reached && !are_flags && (0..=1).contains(least))
        };
        // A statement nearly always allows a size of three, and a counterexample should be small.
        let may_be_less = column.is_size && low < high || !is_repeated && column.seen.len() == 1;
        let least = if may_be_less { low.min(3) } else { low };
        let is_outer = |size: &Expr| {
            !is_repeated
                || size
                    .variables()
                    .iter()
                    .all(|it| columns[*it].seen.len() < numbers.clone().count())
        };
        let plain = earlier.iter().filter(|(size, cost)| {
            is_outer(size)
                && (*cost == 0 || (*cost == ONE_LESS && (0..=1).contains(&low) && is_repeated))
        });
        let ceilings =
            plain.filter_map(|(size, _)| Some((size, chance(size)?))).filter(|(size, chance)| {
                *chance < 0.6 || is_reached(size) && is_repeated || first_position(size).is_some()
            });
        let ceilings = Vec::from_iter(ceilings);
        let is_plain_position =
            |size: &Expr| matches!(size, Expr::Value(_)) && first_position(size) == Some(1);
        let rank = |(size, chance): &&(&Expr, f64)| (!is_plain_position(size), chance.to_bits());
        let mut ceiling = ceilings.iter().min_by_key(rank).map(|it| it.0.clone());
        match (&stated, &ceiling) {
            (Some([least, most]), _) => {
                self.sure.push(format!(
                    "{} <= {name} <= {}",
                    self.written(least),
                    self.written(most)
                ));
                ceiling = Some(most.clone()).filter(|it| !it.variables().is_empty());
            }
            // Positions and vertices may be any up to their size.
            (_, Some(size))
                if let Some(first) = first_position(size)
                    && (first == 0 || matches!(size, Expr::Value(_))) =>
            {
                self.sure.push(format!("{first} <= {name} <= {}", self.written(size)))
            }
            _ => {
                // Hidden tests have a size of 1, and lists of zeros.
                let lowest = least.min(if is_repeated && !column.is_size { 0 } else { 1 });
                let [narrow, wider] = [least, lowest].map(|it| format!("{it} <= {name} <= {high}"));
                self.keep_narrow(narrow, wider);
                let rules =
                    Vec::from_iter(ceilings.iter().map(|(size, chance)| {
                        (format!("{name} <= {}", self.written(size)), *chance)
                    }));
                rules.into_iter().for_each(|(rule, chance)| {
                    self.keep(rule, if is_repeated { chance } else { 0.0 })
                });
            }
        }
        if !column.is_list {
            self.compare(id, (least, high), columns, stated.is_some());
        }
        let count = numbers.clone().count() as i32;
        for remainder in [0, 1].into_iter().filter(|it| {
            high > low && count >= 3 && numbers.clone().all(|(value, _)| value.rem_euclid(2) == *it)
        }) {
            self.keep(format!("{name} % 2 = {remainder}"), 0.5f64.powi(count - 1));
        }
        if low < 0 && high > 0 && count > 5 && numbers.clone().all(|(value, _)| value != 0) {
            self.keep(format!("{name} != 0"), (1.0 - 1.0 / (high - low + 1) as f64).powi(count));
        }
        drop(numbers);
        (columns[id].range, columns[id].ceiling) = (Some((least, high)), ceiling);
    }

    /// The bounds that the validator gave, where they are fixed or follow an earlier value.
    fn stated(&self, column: &Column, earlier: &[(Expr, u32)]) -> Option<[Expr; 2]> {
        let reads = column.seen.iter().flat_map(|seen| {
            seen.tokens.iter().map(move |it| Some((it.read?.range?, &seen.values)))
        });
        let reads: Vec<_> = reads.collect::<Option<_>>()?;
        let side = |pick: fn((i128, i128)) -> i128, widest: Option<i128>| {
            let follows = |size: &&Expr| {
                reads.iter().all(|(range, before)| size.evaluate(before) == Some(pick(*range)))
            };
            let fixed = Expr::Number(widest?);
            Some(
                [&fixed]
                    .into_iter()
                    .chain(earlier.iter().map(|it| &it.0))
                    .find(follows)
                    .unwrap_or(&fixed)
                    .clone(),
            )
        };
        let (lows, highs) = (reads.iter().map(|it| it.0.0), reads.iter().map(|it| it.0.1));
        Some([side(|range| range.0, lows.min())?, side(|range| range.1, highs.max())?])
    }

    /// With the earlier values of its line.
    fn compare(&mut self, id: Id, (low, high): (i128, i128), columns: &[Column], is_stated: bool) {
        let (column, count) = (&columns[id], columns[id].seen.len() as i32);
        for other in std::iter::successors(column.neighbour, |it| columns[*it].neighbour).take(3) {
            let Some((other_low, other_high)) =
                columns[other].range.filter(|_| !columns[other].is_list)
            else {
                continue;
            };
            let always = |test: fn(i128, i128) -> bool| {
                column
                    .numbers()
                    .all(|(value, before)| before[other].is_some_and(|it| test(it, value)))
            };
            let order = [
                ("<", i128::lt as fn(&i128, &i128) -> bool),
                ("<=", i128::le),
                (">", i128::gt),
                (">=", i128::ge),
            ];
            let order = order.into_iter().find(|(_, test)| {
                column
                    .numbers()
                    .all(|(value, before)| before[other].is_some_and(|it| test(&it, &value)))
            });
            let (left, right) = (self.names[other].clone(), self.names[id].clone());
            match order {
                _ if (other_high < low || high < other_low) && !is_stated => {}
                // Were a grid always square, one number would give its size.
                _ if column.is_size && columns[other].is_size && always(|a, b| a == b) => {
                    self.doubtful.push(format!("{left} = {right}"))
                }
                Some((order, _)) if column.is_in_loop || !is_stated => {
                    self.keep(format!("{left} {order} {right}"), 0.5f64.powi(count - 1))
                }
                _ if column.is_in_loop
                    && count > 2
                    && column.neighbour == Some(other)
                    && always(|a, b| a != b) =>
                {
                    self.keep(
                        format!("{left} != {right}"),
                        (1.0 - 1.0 / (high - low + 1) as f64).powi(count),
                    )
                }
                _ => {}
            }
        }
    }
}
