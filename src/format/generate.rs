//! Making inputs. Each value is picked within the bounds that the values before it leave, and the
//! whole is then read back, so that nothing invalid is ever given out.

use std::collections::HashSet;
use std::io::Write;

use super::columns::{self, Range, picked, within};
use super::expression::{Expr, Id, decimal};
use super::messages;
use super::model::{Claim, Count, Field, Format, Home, Item, Kind, Order, Property};
use super::read::Blanks;
use super::shapes::{self, Graph, Pick, Shape};
use crate::Text;
use crate::problem::{Bound, Scale, fingerprint};
use crate::random::Random;

const MAX_BYTES: usize = 16 << 20;
const ATTEMPTS: u64 = 150;
/// All the attempts at one input write no more than this.
const BUDGET: usize = 3 * MAX_BYTES;
/// The most rounds of a loop that has no count.
const MAX_ROUNDS: i128 = 100;
/// How far above its least a size may go, by turns. Small inputs find most mistakes.
const SPANS: [i128; 10] = [2, 4, 7, 3, 9, 5, 14, 6, 11, 30];

pub struct Generated {
    pub input: Vec<u8>,
    /// How far this input takes each whole number and length.
    pub bounds: Vec<Bound>,
}

enum Failure {
    TooLarge,
    /// With a variable that can have no value, or with what is wrong with the whole.
    Unmet(Text),
}

type Written<T = ()> = Result<T, Failure>;

impl Format {
    pub fn shapes(&self, scale: Scale) -> Vec<Shape> {
        let has_edges = self.rules.iter().any(|rule| {
            matches!(
                rule.claim,
                Claim::Together(_, Property::Tree | Property::Simple | Property::Connected, _)
            )
        });
        shapes::all(
            scale,
            has_edges,
            self.variables.iter().any(|it| it.is_size && it.is_repeated()),
        )
    }

    /// A small random input. The error says why there is none.
    pub fn small(&self, seed: u64) -> Result<Generated, Text> {
        let shape = shapes::shape("", Pick::Random, Pick::Random, Pick::Random);
        self.generate(shape, SPANS[(seed % 10) as usize], seed)
    }

    /// No size goes more than `span` above its least. Sizes give way where the rules or [`MAX_BYTES`] demand it.
    pub fn generate(&self, mut shape: Shape, mut span: i128, seed: u64) -> Result<Generated, Text> {
        let (mut random, mut spent, mut fault) = (Random::new(seed), 0, messages::cannot_be_met());
        for attempt in 0..ATTEMPTS {
            let mut writer = Writer::new(self, shape, span, &mut random);
            let written = writer
                .items(&self.items)
                .and_then(|()| self.check(&writer.out, Blanks::Exact).map_err(Failure::Unmet));
            let largest = writer.largest_span;
            spent += writer.out.len();
            match written {
                Ok(()) => {
                    let is_whole = |bound: &Bound| {
                        bound.max > 1
                            && matches!(
                                self.variables[bound.site].kind,
                                Kind::Number(0) | Kind::Letters(_)
                            )
                    };
                    writer.bounds.retain(is_whole);
                    return Ok(Generated { input: writer.out, bounds: writer.bounds });
                }
                Err(Failure::TooLarge) if largest == 0 => {
                    return Err(messages::too_large(MAX_BYTES >> 20));
                }
                Err(Failure::TooLarge) => fault = messages::too_large(MAX_BYTES >> 20),
                Err(Failure::Unmet(why)) => fault = why,
            }
            if spent > BUDGET {
                break;
            } else if largest > 32 || spent > MAX_BYTES {
                span = largest / 2;
            } else if attempt >= 3 {
                // A rule may want larger sizes, or others than those of the shape.
                (shape.sizes, span) = (Pick::Random, span.max(attempt as i128 / 4).min(32));
                shape.scalars = if attempt > 10 { Pick::Random } else { shape.scalars };
            }
        }
        Err(fault)
    }
}

struct Writer<'a> {
    format: &'a Format,
    shape: Shape,
    span: i128,
    random: &'a mut Random,
    values: Vec<Option<i128>>,
    out: Vec<u8>,
    bounds: Vec<Bound>,
    /// The most that a size has gone above its least.
    largest_span: i128,
    /// For each variable: the values that were chosen together, from the last.
    chosen: Vec<Vec<i128>>,
    /// For each variable whose sum is limited: what is left, and whether it must all be used.
    sums: Vec<Option<(i128, bool)>>,
    /// For each variable: a few neighbouring values that a random input keeps to, so that it has ties.
    windows: Vec<Option<(u64, i128)>>,
}

impl<'a> Writer<'a> {
    fn new(format: &'a Format, shape: Shape, span: i128, random: &'a mut Random) -> Self {
        let count = format.variables.len();
        let mut window = |_| {
            (shape.name.is_empty() && random.percent(55))
                .then(|| (random.between(0, 5), random.pick(&[1, 2, 4, 9, 30])))
        };
        let windows = Vec::from_iter((0..count).map(&mut window));
        let bound = |(site, name)| Bound { site, name, tested: 0, max: 0 };
        let bounds =
            format.variables.iter().map(|it| it.name.clone()).enumerate().map(bound).collect();
        let (values, chosen, sums) =
            (vec![None; count], vec![Vec::new(); count], vec![None; count]);
        Writer {
            format,
            shape,
            span,
            random,
            values,
            out: Vec::new(),
            bounds,
            largest_span: 0,
            chosen,
            sums,
            windows,
        }
    }

    fn unmet(&self, id: Id) -> Failure {
        let variable = &self.format.variables[id];
        let is_its =
            |claim: &Claim| matches!(claim, Claim::Together(_, _, ids) if ids.contains(&id));
        let own = self
            .format
            .rules
            .iter()
            .enumerate()
            .filter(|(at, rule)| variable.checks.contains(at) || is_its(&rule.claim));
        let mut rules =
            Vec::from_iter(own.map(|(_, rule)| messages::rule_on_line(&rule.text, rule.line)));
        rules.dedup();
        let rules =
            Text::each(|lang| Vec::from_iter(rules.iter().map(|it| it.get(lang))).join(", "));
        Failure::Unmet(messages::no_value_for(&variable.name, rules))
    }

    fn items(&mut self, items: &[Item]) -> Written {
        items.iter().try_for_each(|item| self.item(item, (0, 1)))
    }

    /// `place` is which round of how many it is in.
    fn item(&mut self, item: &Item, place: (usize, usize)) -> Written {
        match item {
            Item::Line(fields) => self.line(fields, place),
            Item::OneOf(kinds) => {
                let kind = self.random.between(0, kinds.len() as u64 - 1);
                self.line(&kinds[kind as usize], place)
            }
            Item::Repeat(id, count, body) => self.repeat(*id, count, body),
        }
    }

    fn size(&self, size: &Expr) -> Written<usize> {
        let name = |id: Id| self.format.variables[id].name.clone();
        match size.evaluate(&self.values) {
            Some(count) if count > MAX_BYTES as i128 => Err(Failure::TooLarge),
            Some(count @ 0..) => Ok(count as usize),
            _ => Err(Failure::Unmet(messages::not_a_size(size.written(&name)))),
        }
    }

    fn repeat(&mut self, id: usize, count: &Count, body: &[Item]) -> Written {
        let rounds = match count {
            Count::Times(size) => self.size(size)?,
            _ => self.sized((1, MAX_ROUNDS), self.shape.is_one_case) as usize,
        };
        let inner = self
            .format
            .variables
            .iter()
            .zip(&mut self.values)
            .filter(|(it, _)| it.loops.contains(&id));
        inner.for_each(|(_, value)| *value = None);
        self.choose_together(Home::Loop(id), rounds, body)?;
        let tuples = self.format.properties(Home::Loop(id)).filter(|(_, property, ids)| {
            **property == Property::Distinct && self.chosen[ids[0]].is_empty()
        });
        let (tuples, mut seen, first) =
            (Vec::from_iter(tuples.map(|(_, _, ids)| ids)), HashSet::new(), self.out.len());
        let has_choices = self.chosen.iter().any(|values| !values.is_empty());
        for round in 0..rounds {
            let (start, repeated) = (self.out.len(), self.shape.repeated);
            for tries in 0.. {
                let written = body.iter().try_for_each(|item| self.item(item, (round, rounds)));
                let key = |ids: &&[Id]| match self.format.variables[ids[0]].has_letters() {
                    true => vec![Some(fingerprint(&self.out[start..]).into())],
                    false => Vec::from_iter(ids.iter().map(|id| self.values[*id])),
                };
                match written {
                    Ok(()) if tuples.iter().map(key).enumerate().all(|key| seen.insert(key)) => {
                        break;
                    }
                    Err(Failure::Unmet(_)) | Ok(())
                        if tries < 40 && !has_choices && self.out.len() - start < 256 => {}
                    Ok(()) => return Err(self.unmet(tuples[0][0])),
                    failed => return failed,
                }
                self.out.truncate(start);
                self.shape.repeated = Pick::Random;
                self.windows.fill(None);
            }
            self.shape.repeated = repeated;
            if (self.out.len() - first) / (round + 1) * rounds > MAX_BYTES
                || self.out.len() > MAX_BYTES
            {
                return Err(Failure::TooLarge);
            } else if self.out.len() == first {
                break;
            }
        }
        if let Count::Until(words) = count {
            self.out.extend((words.join(" ") + "\n").bytes());
        }
        Ok(())
    }

    /// For the rules on all the values of a list or a loop, of which there are `count`.
    fn choose_together(&mut self, home: Home, count: usize, body: &[Item]) -> Written {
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

    fn line(&mut self, fields: &[Field], place: (usize, usize)) -> Written {
        let start = self.out.len();
        for field in fields {
            match field {
                Field::Fixed(word) => self.out.extend(word.bytes().chain([b' '])),
                Field::One(id) if self.format.variables[*id].has_letters() => {
                    let length = self.value(*id, place)?;
                    self.word(*id, self.size(&Expr::Number(length))?)?;
                }
                Field::One(id) => self.value(*id, place).map(|value| self.write(*id, value))?,
                Field::Many(id, size) => {
                    let count = self.size(size)?;
                    self.choose_together(Home::List(*id), count, &[])?;
                    if self.format.variables[*id].has_letters() {
                        self.word(*id, count)?;
                        continue;
                    }
                    for index in 0..count {
                        self.value(*id, (index, count)).map(|value| self.write(*id, value))?;
                        if self.out.len() > MAX_BYTES {
                            return Err(Failure::TooLarge);
                        }
                    }
                }
            }
        }
        self.out.truncate(start.max(self.out.len().saturating_sub(1)));
        self.out.push(b'\n');
        Ok(())
    }

    fn write(&mut self, id: Id, value: i128) {
        // Writing to memory cannot fail, and 64 bits are written several times as fast as 128.
        let _ = match (&self.format.variables[id].kind, i64::try_from(value)) {
            (Kind::Word(words), _) => write!(self.out, "{} ", words[value as usize]),
            (Kind::Number(0), Ok(value)) => write!(self.out, "{value} "),
            (Kind::Number(places), _) => write!(self.out, "{} ", decimal(value, *places)),
            (Kind::Letters(_), _) => Ok(()),
        };
    }

    fn word(&mut self, id: Id, length: usize) -> Written {
        let Kind::Letters(letters) = &self.format.variables[id].kind else { return Ok(()) };
        let (range, solid) =
            (self.cell_range(id)?, letters.iter().find(|it| **it != b' ').unwrap_or(&b' '));
        self.values[id] = Some(length as i128);
        for index in 0..length {
            let chosen = self.chosen[id].pop().map(|code| code as u8);
            let letter =
                chosen.unwrap_or_else(|| letters[self.cell(id, range, (index, length)) as usize]);
            let is_edge = index == 0 || index + 1 == length || self.out.last() == Some(&b' ');
            self.out.push(if letter == b' ' && is_edge { *solid } else { letter });
        }
        self.out.extend((length > 0).then_some(b' '));
        Ok(())
    }

    fn range(&self, id: Id) -> Written<Range> {
        let range = self.format.variables[id].range(&self.values);
        range
            .filter(|(low, high)| {
                low <= high && high.checked_sub(*low).is_some_and(|it| it < 1 << 100)
            })
            .ok_or_else(|| self.unmet(id))
    }

    /// For letters, that of their indices.
    fn cell_range(&self, id: Id) -> Written<Range> {
        match &self.format.variables[id].kind {
            Kind::Letters(letters) => Ok((0, letters.len() as i128 - 1)),
            _ => self.range(id),
        }
    }

    fn cell(&mut self, id: Id, range: Range, place: (usize, usize)) -> i128 {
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
    fn narrowed(&self, id: Id, (low, high): Range, least: i128) -> Range {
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

    fn sized(&mut self, (low, high): Range, is_least: bool) -> i128 {
        let range = (low, high.min(low.saturating_add(self.span)));
        let size =
            if is_least { low } else { picked(self.shape.sizes, range, (0, 1), self.random) };
        self.largest_span = self.largest_span.max(size - low);
        size
    }

    fn value(&mut self, id: Id, place: (usize, usize)) -> Written<i128> {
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
        let bound = &mut self.bounds[id];
        let [tested, max] = [value, most].map(|it| it.clamp(0, u64::MAX.into()) as u64);
        (bound.tested, bound.max) = (bound.tested.max(tested), bound.max.max(max));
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
