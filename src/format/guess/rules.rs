//! What all the samples' values have in common.
//!
//! A property is kept as sure if random values in the same range would seldom have it. Else it is
//! doubtful: three short lists without a repeat do not show that there never is one.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::sizes;
use super::sample::{Read, Sample, Token};
use crate::format::expression::{Expr, Id, decimal, number};
use crate::format::model::{Field, Item, Property};
use crate::format::properties::holds;

/// A property that random values have less often than this is no chance.
const CHANCE: f64 = 0.05;

#[derive(Default)]
pub struct Found {
    pub items: Vec<Item>,
    pub names: Vec<String>,
    pub sure: Vec<String>,
    pub doubtful: Vec<String>,
}

/// One field of one line of one sample.
struct Seen<'a> {
    tokens: &'a [Token<'a>],
    /// The numbers before it.
    values: Vec<Option<i128>>,
    /// The sample, and the run of the innermost loop.
    run: (usize, usize),
}

#[derive(Default)]
struct Column<'a> {
    seen: Vec<Seen<'a>>,
    is_list: bool,
    is_in_loop: bool,
    is_size: bool,
    /// The variable before it on its line.
    neighbour: Option<Id>,
    /// For a number: its least and greatest value, and the earlier value that it never passes.
    range: Option<(i128, i128)>,
    ceiling: Option<Expr>,
    /// For a word of letters that is as long as some size.
    length: Option<Expr>,
}

impl<'a> Column<'a> {
    fn tokens(&self) -> impl Iterator<Item = &'a Token<'a>> + Clone {
        self.seen.iter().flat_map(|seen| seen.tokens)
    }

    /// Each number, with those before it.
    fn numbers(&self) -> impl Iterator<Item = (i128, &[Option<i128>])> + Clone {
        self.seen.iter().flat_map(|seen| {
            seen.tokens.iter().filter_map(|it| Some((it.number?, &seen.values[..])))
        })
    }

    fn read(&self) -> Option<&'a Read> {
        self.tokens().next()?.read
    }

    /// The values of each list, or of each run of the loop. A grid's are its cells.
    fn runs(&self, as_grid: bool) -> Vec<Vec<i128>> {
        let cells = |token: &Token| match (self.range, as_grid) {
            (Some(_), _) => Vec::from_iter(token.number),
            (None, true) => token.text.bytes().map(i128::from).collect(),
            (None, false) => vec![crate::problem::fingerprint(token.text.as_bytes()).into()],
        };
        let runs = self.seen.chunk_by(|a, b| a.run == b.run && (as_grid || !self.is_list));
        runs.map(|run| run.iter().flat_map(|seen| seen.tokens).flat_map(cells).collect()).collect()
    }
}

pub fn of<'a>(items: &[Item], samples: &'a [Sample<'a>]) -> Option<Found> {
    let (mut columns, mut found) = (Vec::new(), Found { items: items.into(), ..Found::default() });
    declare(items, false, &mut columns);
    for (index, sample) in samples.iter().enumerate() {
        sample.start().walk(items, &mut |id, tokens, place| {
            columns[id].seen.push(Seen {
                tokens,
                values: place.values.clone(),
                run: (index, place.run),
            })
        })?;
    }
    found.names = names(&columns);
    for id in 0..columns.len() {
        columns[id].tokens().next()?;
        let length = length_of(&columns[id]);
        if columns[id].tokens().all(|it| it.number.is_some_and(|it| it.abs() < 1 << 64))
            && length.is_none()
        {
            found.number(id, &mut columns);
        } else {
            columns[id].length = length;
            found.word(id, &mut columns[id])?;
        }
    }
    (0..columns.len()).for_each(|id| found.together(id, &columns));
    give_lengths(&mut found.items, &columns);
    Some(found)
}

fn declare(items: &[Item], is_in_loop: bool, columns: &mut Vec<Column>) {
    let line = |fields: &Vec<Field>, columns: &mut Vec<Column>| {
        let mut neighbour = None;
        for field in fields {
            if let Field::Many(_, size) = field {
                size.variables().into_iter().for_each(|id| columns[id].is_size = true);
            }
            if let Field::One(id) | Field::Many(id, _) = field {
                let is_list = matches!(field, Field::Many(..));
                columns.push(Column {
                    is_list,
                    is_in_loop,
                    neighbour: neighbour.replace(*id),
                    ..Column::default()
                });
            }
        }
    };
    for item in items {
        match item {
            Item::Line(fields) => line(fields, columns),
            Item::OneOf(kinds) => kinds.iter().for_each(|kind| line(kind, columns)),
            Item::Repeat(_, count, body) => {
                if let crate::format::model::Count::Times(size) = count {
                    size.variables().into_iter().for_each(|id| columns[id].is_size = true);
                }
                declare(body, true, columns);
            }
        }
    }
}

fn give_lengths(items: &mut [Item], columns: &[Column]) {
    for item in items {
        match item {
            Item::Repeat(_, _, body) => give_lengths(body, columns),
            Item::OneOf(_) => {}
            Item::Line(fields) => fields.iter_mut().for_each(|field| {
                if let Field::One(id) = *field
                    && let Some(length) = &columns[id].length
                {
                    *field = Field::Many(id, length.clone());
                }
            }),
        }
    }
}

/// The validator's, or else those that statements usually have.
fn names(columns: &[Column]) -> Vec<String> {
    let mut names = Vec::<String>::new();
    for column in columns {
        let own = column.read().map_or("", |read| &read.name);
        let own = own
            .split(|it: char| !(it.is_alphanumeric() || "_ ".contains(it)))
            .next()
            .unwrap_or(own)
            .trim()
            .replace(' ', "_");
        let own = own.trim_end_matches("_ij").trim_end_matches("_i").trim_end_matches("_j");
        let usual = match column {
            _ if column.is_size => "N M K T Q L",
            _ if column.tokens().any(|it| !it.text.ends_with(|it: char| it.is_ascii_digit())) => {
                "S W R"
            }
            Column { is_list: true, .. } => "A B C D",
            Column { is_in_loop: true, .. } => "a b c d e f g h",
            _ => "X Y Z P U V",
        };
        let is_reserved =
            "in times lines sum len min max first last once tree simple sorted distinct until"
                .split(' ')
                .any(|it| it == own);
        let wanted = Some(own).filter(|it| it.starts_with(char::is_alphabetic) && !is_reserved);
        let numbered = (2..).map(|number| format!("{}{number}", wanted.unwrap_or(&usual[..1])));
        let mut all = wanted.map_or(usual, |it| it).split(' ').map(String::from).chain(numbered);
        names.extend(all.find(|name| !names.contains(name)));
    }
    names
}

/// The size that every word is as long as. Rows of digits count too, if they are many.
fn length_of(column: &Column) -> Option<Expr> {
    let is_numeric = column.tokens().all(|it| it.number.is_some());
    let is_single =
        !column.is_list && !column.is_size && column.read().is_none_or(|it| it.range.is_none());
    let longest = column.tokens().map(|it| it.text.len()).max()?;
    let is_telling = if is_numeric { longest > 2 && column.seen.len() > 2 } else { longest > 1 };
    let fits = |size: &Expr| {
        column
            .seen
            .iter()
            .all(|seen| size.evaluate(&seen.values) == Some(seen.tokens[0].text.len() as i128))
    };
    let mut sizes = sizes(&column.seen[0].values);
    sizes.retain(|(size, cost)| {
        is_single && is_telling && (*cost == 0 || !is_numeric) && fits(size)
    });
    sizes.into_iter().min_by_key(|(_, cost)| *cost).map(|(size, _)| size)
}

/// Letters as a format writes them, with ranges such as `a-z`.
fn alphabet(letters: &BTreeSet<u8>) -> String {
    let letters = Vec::from_iter(letters.iter().map(|it| char::from(*it)));
    let runs = letters
        .chunk_by(|a, b| *a as u8 + 1 == *b as u8 && a.is_alphanumeric() && b.is_alphanumeric());
    runs.map(|run| {
        if run.len() > 3 {
            format!("{}-{}", run[0], run[run.len() - 1])
        } else {
            String::from_iter(run)
        }
    })
    .collect()
}

impl Found {
    fn written(&self, expression: &Expr) -> String {
        expression.written(&|id| self.names[id].clone())
    }

    fn keep(&mut self, rule: String, chance: f64) {
        if chance < CHANCE { &mut self.sure } else { &mut self.doubtful }.push(rule);
    }

    fn number(&mut self, id: Id, columns: &mut [Column]) {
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
        let is_outer = |size: &Expr| {
            !is_repeated
                || size
                    .variables()
                    .iter()
                    .all(|it| columns[*it].seen.len() < numbers.clone().count())
        };
        let plain = earlier.iter().filter(|(size, cost)| {
            is_outer(size) && (*cost == 0 || (*cost == 3 && low == 0 && is_repeated))
        });
        let ceilings = plain
            .filter_map(|(size, _)| Some((size, chance(size)?)))
            .filter(|(size, chance)| *chance < 0.6 || is_reached(size) && is_repeated);
        let ceilings = Vec::from_iter(ceilings);
        let mut ceiling = ceilings.iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0.clone());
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
            (_, Some(size)) if is_repeated && (0..=1).contains(&low) && is_reached(size) => {
                self.sure.push(format!("{low} <= {name} <= {}", self.written(size)))
            }
            _ => {
                self.sure.push(format!("{low} <= {name} <= {high}"));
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
            self.compare(id, (low, high), columns, stated.is_some());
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
        (columns[id].range, columns[id].ceiling) = (Some((low, high)), ceiling);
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
                Some((order, _)) if column.is_in_loop || !is_stated => {
                    self.keep(format!("{left} {order} {right}"), 0.5f64.powi(count - 1))
                }
                _ if column.is_in_loop
                    && count > 2
                    && columns[other].ceiling.is_some()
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

    fn word(&mut self, id: Id, column: &mut Column) -> Option<()> {
        let (name, count) = (self.names[id].clone(), column.tokens().count());
        let words: BTreeSet<_> = column.tokens().map(|it| it.text).collect();
        let places = words
            .iter()
            .map(|it| it.split_once('.').map_or(0, |(_, after)| after.len() as u32))
            .max()?;
        let decimals: Option<Vec<_>> =
            words.iter().map(|it| number(it.as_bytes(), places.min(9))).collect();
        if let Some(values) = decimals.filter(|_| places > 0) {
            let [low, high] =
                [values.iter().min()?, values.iter().max()?].map(|it| decimal(*it, places));
            self.sure.extend([
                format!("decimals {name} {places}"),
                format!("{low} <= {name} <= {high}"),
            ]);
            column.length = None;
            return Some(());
        }
        let letters: BTreeSet<_> = words.iter().flat_map(|word| word.bytes()).collect();
        let has = |test: fn(&u8) -> bool| letters.iter().any(test);
        // A date or a formula would not survive being spelt at random.
        let has_syntax = has(u8::is_ascii_alphanumeric)
            && has(u8::is_ascii_punctuation)
            && column.length.is_none();
        let is_listed = column.length.is_none()
            && (2 * words.len() <= count && words.len() <= 12 || has_syntax);
        let stated = column
            .read()
            .and_then(|read| stated_word(&name, &read.pattern, column.length.is_some()))
            .filter(|_| !column.is_list);
        if let Some(rules) = stated {
            self.sure.extend(rules);
        } else if is_listed
            || column.is_list
            || !letters.iter().all(|it| it.is_ascii() && *it != b'"')
        {
            let mut listed = Vec::from_iter(words.iter().map(|word| format!("\"{word}\"")));
            // One quoted word alone would be read as letters.
            listed.resize(listed.len().max(2), listed[0].clone());
            self.sure.push(format!("{name} in {}", listed.join(", ")));
            column.length = None;
        } else {
            self.sure.push(format!("{name} in \"{}\"", alphabet(&letters)));
            let lengths = words.iter().map(|word| word.len());
            let (shortest, longest) = (lengths.clone().min()?, lengths.max()?);
            self.sure.extend(
                column.length.is_none().then(|| format!("{shortest} <= len({name}) <= {longest}")),
            );
        }
        Some(())
    }

    fn together(&mut self, id: Id, columns: &[Column]) {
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
        let in_order: f64 =
            runs.iter().flat_map(|run| (2..=run.len()).map(|count| 1.0 / count as f64)).product();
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
        } else if all(Property::Distinct) && from.neighbour.is_none() {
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

/// The rules for testlib's patterns `[a-z]{1,9}` and `yes|no`.
fn stated_word(name: &str, pattern: &str, has_length: bool) -> Option<Vec<String>> {
    let plain = pattern.trim_start_matches('(').trim_end_matches(')');
    if plain.contains('|')
        && plain.chars().all(|it| it.is_alphanumeric() || "|_".contains(it))
        && !has_length
    {
        return Some(vec![format!("{name} in \"{}\"", plain.replace('|', "\", \""))]);
    }
    let (letters, count) = pattern
        .strip_prefix('[')?
        .split_once(']')
        .filter(|(it, _)| !it.starts_with('^') && !it.contains('"'))?;
    let kind = format!("{name} in \"{}\"", letters.replace('\\', ""));
    if has_length || count.is_empty() {
        return Some(vec![kind]);
    }
    let count = count.strip_prefix('{')?.strip_suffix('}')?;
    let (least, most) = count.split_once(',').unwrap_or((count, count));
    Some(vec![
        kind,
        format!(
            "{} <= len({name}) <= {}",
            least.trim().parse::<u64>().ok()?,
            most.trim().parse::<u64>().ok()?
        ),
    ])
}
