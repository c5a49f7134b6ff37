//! One attempt at an input, written line by line.

mod together;
mod values;

use std::collections::HashSet;
use std::io::Write;

use super::expression::{Expr, Id, decimal};
use super::generate::Bound;
use super::messages;
use super::model::{Claim, Count, Field, Format, Home, Item, Kind, Property, Variable};
use super::shapes::{Pick, Shape};
use crate::Text;
use crate::random::Random;
use crate::text::fingerprint;

pub const MAX_BYTES: usize = 16 << 20;
/// The most rounds of a loop that has no count.
const MAX_ROUNDS: i128 = 100;

pub enum Failure {
    TooLarge,
    /// With a variable that can have no value, or with what is wrong with the whole.
    Unmet(Text),
}

type Written<T = ()> = Result<T, Failure>;

pub struct Writer<'a> {
    format: &'a Format,
    shape: Shape,
    span: i128,
    random: &'a mut Random,
    values: Vec<Option<i128>>,
    pub out: Vec<u8>,
    pub bounds: Vec<Bound>,
    /// The most that a size has gone above its least.
    pub largest_span: i128,
    /// For each variable: the values that were chosen together, from the last.
    chosen: Vec<Vec<i128>>,
    /// For each variable whose sum is limited: what is left, and whether it must all be used.
    sums: Vec<Option<(i128, bool)>>,
    /// For each variable: a few neighbouring values that a random input keeps to, so that it has ties.
    windows: Vec<Option<(u64, i128)>>,
}

impl<'a> Writer<'a> {
    pub fn new(format: &'a Format, shape: Shape, span: i128, random: &'a mut Random) -> Self {
        let count = format.variables.len();
        let mut window = |_| {
            (shape.name.is_empty() && random.percent(55))
                .then(|| (random.between(0, 5), random.pick(&[1, 2, 4, 9, 30])))
        };
        let windows = Vec::from_iter((0..count).map(&mut window));
        let bound = |(site, name)| Bound { site, name, tested: 0, max: 0 };
        let name = |variable: &Variable| match variable.has_letters() {
            true if format.signature.is_none() || !variable.is_repeated() => {
                format!("len({})", variable.name)
            }
            true => format!("len({}[i])", variable.name),
            false => variable.name.clone(),
        };
        let bounds = format.variables.iter().map(name).enumerate().map(bound).collect();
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

    pub fn items(&mut self, items: &[Item]) -> Written {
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
                    let mut free =
                        self.free_range(*id).filter(|_| count > 0).map(|range| (range, range.0));
                    for index in 0..count {
                        let value = match &mut free {
                            Some((range, largest)) => {
                                let value = self.cell(*id, *range, (index, count));
                                *largest = value.max(*largest);
                                value
                            }
                            None => self.value(*id, (index, count))?,
                        };
                        self.write(*id, value);
                        if self.out.len() > MAX_BYTES {
                            return Err(Failure::TooLarge);
                        }
                    }
                    free.into_iter()
                        .for_each(|((_, most), largest)| self.note_bound(*id, largest, most));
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
}
