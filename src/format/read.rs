//! Reading an input as named values, and holding it to the rules on the way.

use std::ops::Range;

use super::expression::{Expr, Id, number};
use super::model::{Claim, Count, Field, Format, Home, Item, Kind, Order, Property, Rule};
use super::{messages, properties};
use crate::Text;
use crate::text::display::{clip, visible};
use crate::text::fingerprint;

#[derive(Clone, Copy, PartialEq)]
pub enum Blanks {
    /// One space between values, and a line break after each line.
    Exact,
    /// As people save samples.
    Loose,
}

/// An input's values, and what counts what.
#[derive(Default)]
pub struct Reading {
    pub cells: Vec<Cell>,
    pub runs: Vec<Run>,
}

pub struct Cell {
    pub variable: Id,
    pub value: i128,
    pub bytes: Range<usize>,
    /// The cell of the size that is its upper bound, as N is a vertex's.
    pub bounded_by: Option<usize>,
    /// Tells apart the runs of the innermost loop around it, and then the lists within one.
    pub group: (usize, usize),
}

/// The items of a list, the letters of a word, or the rounds of a loop.
pub struct Run {
    /// The cells that say how many there are.
    pub sizes: Vec<usize>,
    pub items: Vec<Range<usize>>,
    pub of: Items,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Items {
    Rounds(usize),
    Values(Id),
    Letters(Id),
}

struct Reader<'a> {
    format: &'a Format,
    input: &'a [u8],
    blanks: Blanks,
    at: usize,
    values: Vec<Option<i128>>,
    /// For each rule on many values, those of each of its variables so far.
    columns: Vec<Vec<Vec<i128>>>,
    /// For each variable, the rules that want its values, and whether they want each letter.
    wanted: Vec<Vec<(usize, usize, bool)>>,
    reading: Option<Reading>,
    /// If given, the rules that are broken are noted here, and reading goes on.
    broken: Option<Vec<usize>>,
    last_cells: Vec<usize>,
    last_tokens: Vec<&'a [u8]>,
    /// Where the loop and the list that are being read began.
    group: (usize, usize),
}

type Checked<T = ()> = Result<T, Text>;

impl Format {
    /// The error names the input's line, and the rule that it breaks.
    pub fn check(&self, input: &[u8], blanks: Blanks) -> Checked {
        self.check_lines(&self.lines(input).ok_or_else(messages::not_like_examples)?, blanks)
    }

    pub(super) fn check_lines(&self, lines: &[u8], blanks: Blanks) -> Checked {
        self.reader(lines, blanks).whole()
    }

    pub(super) fn read(&self, input: &[u8]) -> Option<Reading> {
        let reading = Some(Reading::default());
        let mut reader = Reader { reading, ..self.reader(input, Blanks::Loose) };
        reader.whole().ok().and(reader.reading)
    }

    /// The text of each rule that the input breaks, as far as it can be read. Bounds say the least, so
    /// they are named only if nothing else is broken.
    pub fn broken_rules(&self, input: &[u8]) -> Vec<String> {
        let is_bound = |rule: &Rule| {
            matches!(
                &rule.claim,
                Claim::Compare(Expr::Number(_), ..) | Claim::Compare(.., Expr::Number(_))
            )
        };
        let others = self.broken(input, |rule| !is_bound(rule));
        if others.is_empty() { self.broken(input, is_bound) } else { others }
    }

    /// Of those, the ones that a statement promises in words, and so that a validator may leave out.
    pub fn broken_promises(&self, input: &[u8]) -> Vec<String> {
        self.broken(input, |rule| match &rule.claim {
            Claim::Together(_, property, _) => {
                !matches!(property, Property::First(_) | Property::Last(_))
            }
            Claim::Compare(_, order, _) => *order == Order::Unequal,
            Claim::Kind(_) => false,
        })
    }

    fn broken(&self, input: &[u8], is_wanted: impl Fn(&Rule) -> bool) -> Vec<String> {
        let Some(lines) = self.lines(input) else { return Vec::new() };
        let mut reader = Reader { broken: Some(Vec::new()), ..self.reader(&lines, Blanks::Loose) };
        // Where it stops does not matter.
        _ = reader.whole();
        let mut broken = reader.broken.unwrap_or_default();
        broken.sort();
        broken.dedup();
        let rules = broken.into_iter().map(|rule| &self.rules[rule]).filter(|rule| is_wanted(rule));
        let mut texts = Vec::from_iter(rules.map(|rule| rule.text.clone()));
        texts.dedup();
        texts
    }

    fn reader<'a>(&'a self, input: &'a [u8], blanks: Blanks) -> Reader<'a> {
        let (count, mut columns) = (self.variables.len(), Vec::new());
        let mut wanted = vec![Vec::new(); count];
        for (rule, claim) in self.rules.iter().map(|rule| &rule.claim).enumerate() {
            let Claim::Together(_, property, ids) = claim else {
                columns.push(Vec::new());
                continue;
            };
            let by_letter = !matches!(property, Property::Distinct | Property::Sum(..));
            ids.iter()
                .enumerate()
                .for_each(|(column, id)| wanted[*id].push((rule, column, by_letter)));
            columns.push(vec![Vec::new(); ids.len()]);
        }
        let (values, last_cells) = (vec![None; count], vec![0; count]);
        Reader {
            format: self,
            input,
            blanks,
            at: 0,
            values,
            columns,
            wanted,
            reading: None,
            broken: None,
            last_cells,
            last_tokens: vec![&[]; count],
            group: (0, 0),
        }
    }
}

impl Reader<'_> {
    fn whole(&mut self) -> Checked {
        let read = self
            .items(&self.format.items)
            .and_then(|()| if self.is_at_end() { Ok(()) } else { Err(messages::goes_on()) });
        read.map_err(|fault| {
            let read = &self.input[..self.at.min(self.input.len())];
            let line = 1 + read.iter().filter(|byte| **byte == b'\n').count();
            match self.format.signature {
                Some(_) => fault,
                None => messages::on_input_line(line, fault),
            }
        })
    }

    fn stops_at(&mut self, rule: usize) -> bool {
        self.broken.as_mut().map(|broken| broken.push(rule)).is_none()
    }

    fn rest(&self) -> &[u8] {
        &self.input[self.at..]
    }

    fn line(&self) -> &[u8] {
        self.rest().split(|byte| *byte == b'\n').next().unwrap_or_default()
    }

    fn is_at_end(&self) -> bool {
        self.rest().is_empty()
            || self.blanks == Blanks::Loose && self.rest().iter().all(u8::is_ascii_whitespace)
    }

    fn items(&mut self, items: &[Item]) -> Checked {
        items.iter().try_for_each(|item| match item {
            Item::Line(fields) => self.fields(fields),
            Item::OneOf(kinds) => {
                let mark =
                    self.line().trim_ascii().split(|byte| *byte == b' ').next().unwrap_or_default();
                let kind = kinds
                    .iter()
                    .find(|kind| matches!(&kind[0], Field::Fixed(own) if own.as_bytes() == mark));
                self.fields(kind.ok_or_else(|| messages::no_such_kind(shown(mark)))?)
            }
            Item::Repeat(id, count, body) => self.repeat(*id, count, body),
        })
    }

    fn size(&self, size: &Expr) -> Checked<usize> {
        let name = |id: Id| self.format.variables[id].name.clone();
        let count = size.evaluate(&self.values).and_then(|count| usize::try_from(count).ok());
        count.ok_or_else(|| messages::not_a_size(size.written(&name)))
    }

    fn repeat(&mut self, id: usize, count: &Count, body: &[Item]) -> Checked {
        let size = if let Count::Times(size) = count { Some(size) } else { None };
        let (rounds, mut items) = (size.map(|size| self.size(size)).transpose()?, Vec::new());
        let (sizes, outer) =
            (self.cells_of(size), std::mem::replace(&mut self.group, (self.at, 0)));
        for _ in 0..rounds.unwrap_or(usize::MAX) {
            let start = self.at;
            match count {
                Count::ToEnd if self.is_at_end() => break,
                Count::Until(words)
                    if crate::text::compare::tokens(self.line())
                        .eq(words.iter().map(String::as_bytes)) =>
                {
                    self.fields(&Vec::from_iter(words.iter().cloned().map(Field::Fixed)))?;
                    break;
                }
                _ => self.items(body)?,
            }
            items.extend(self.reading.is_some().then_some(start..self.at));
            // A round that reads nothing would never end.
            if self.at == start {
                return if rounds.is_some() { Ok(()) } else { Err(messages::goes_on()) };
            }
        }
        self.group = outer;
        self.close(Home::Loop(id), Run { sizes, items, of: Items::Rounds(id) })
    }

    fn cells_of(&self, size: Option<&Expr>) -> Vec<usize> {
        let ids = size.filter(|_| self.reading.is_some()).map(Expr::variables).unwrap_or_default();
        ids.into_iter().map(|id| self.last_cells[id]).collect()
    }

    fn close(&mut self, home: Home, run: Run) -> Checked {
        self.reading.iter_mut().zip([run]).for_each(|(reading, run)| reading.runs.push(run));
        for (rule, property, ids) in self.format.properties(home) {
            let vertices =
                (ids.len() == 2).then(|| self.format.vertices(ids, &self.values)).flatten();
            let columns = Vec::from_iter(self.columns[rule].iter().map(Vec::as_slice));
            if !properties::holds(property, &columns, vertices, &self.values) && self.stops_at(rule)
            {
                self.at = self.at.saturating_sub(1);
                let rule = &self.format.rules[rule];
                return Err(messages::values_break(&rule.text, rule.line));
            }
            self.columns[rule].iter_mut().for_each(Vec::clear);
        }
        Ok(())
    }

    fn fields(&mut self, fields: &[Field]) -> Checked {
        let start = self.at;
        for field in fields {
            match field {
                Field::Fixed(word) => {
                    let token = self.token(start, word, false)?;
                    if self.input[token.clone()] != *word.as_bytes() {
                        return Err(messages::expected(word, shown(&self.input[token])));
                    }
                }
                Field::One(id) => _ = self.value(*id, start)?,
                Field::Many(id, size) => self.list(*id, size, start)?,
            }
        }
        let left = self.line();
        if !left.trim_ascii().is_empty() {
            return Err(messages::line_goes_on(shown(left.trim_ascii())));
        } else if self.blanks == Blanks::Exact && !self.rest().starts_with(b"\n") {
            return Err(messages::stray_blanks());
        }
        self.at = self.input.len().min(self.at + left.len() + 1);
        Ok(())
    }

    fn list(&mut self, id: Id, size: &Expr, line_start: usize) -> Checked {
        let (count, variable) = (self.size(size)?, &self.format.variables[id]);
        let (sizes, mut items) = (self.cells_of(Some(size)), Vec::new());
        let of = if variable.has_letters() { Items::Letters(id) } else { Items::Values(id) };
        self.group.1 = self.at + 1;
        if variable.has_letters() && count > 0 {
            let word = self.value(id, line_start)?;
            if word.len() != count {
                return Err(messages::wrong_length(&variable.name, word.len(), count));
            }
            items.extend(word.filter(|_| self.reading.is_some()).map(|at| at..at + 1));
        } else {
            for _ in 0..count {
                let token = self.value(id, line_start)?;
                items.extend(self.reading.is_some().then_some(token));
            }
        }
        self.group.1 = 0;
        self.close(Home::List(id), Run { sizes, items, of })
    }

    fn token(&mut self, line_start: usize, name: &str, has_spaces: bool) -> Checked<Range<usize>> {
        let gap = self.rest().iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let is_exact = self.rest()[..gap] == *(if self.at == line_start { &b""[..] } else { b" " });
        self.at += gap;
        let length = match has_spaces {
            true => self.line().trim_ascii_end().len(),
            false => self.rest().iter().take_while(|byte| !byte.is_ascii_whitespace()).count(),
        };
        if length == 0 {
            return Err(messages::value_is_missing(name));
        } else if self.blanks == Blanks::Exact && !is_exact {
            return Err(messages::stray_blanks());
        }
        self.at += length;
        Ok(self.at - length..self.at)
    }

    fn value(&mut self, id: Id, line_start: usize) -> Checked<Range<usize>> {
        let (format, input) = (self.format, self.input);
        let variable = &format.variables[id];
        let has_spaces =
            matches!(&variable.kind, Kind::Letters(letters) if letters.contains(&b' '));
        let bytes = self.token(line_start, &variable.name, has_spaces)?;
        let token = &input[bytes.clone()];
        let value = match &variable.kind {
            Kind::Number(places) => number(token, *places),
            Kind::Word(words) => {
                words.iter().position(|word| word.as_bytes() == token).map(|at| at as i128)
            }
            Kind::Letters(letters) => {
                token.iter().all(|it| letters.contains(it)).then_some(token.len() as i128)
            }
        };
        self.values[id] = value;
        self.last_tokens[id] = token;
        let repeats = format
            .differing
            .iter()
            .find(|(other, own, _)| *own == id && self.last_tokens[*other] == token);
        let broken = match value {
            Some(_) => format.broken_check(id, &self.values).or(repeats.map(|(.., rule)| *rule)),
            None => format.rules.iter().rposition(|rule| rule.claim == Claim::Kind(id)),
        };
        if let Some(rule) = broken.filter(|rule| self.stops_at(*rule)).map(|it| &format.rules[it]) {
            return Err(messages::value_breaks(
                &variable.name,
                shown(token),
                &rule.text,
                rule.line,
            ));
        }
        let value = value.ok_or_else(|| messages::not_a_number(&variable.name, shown(token)))?;
        let is_one_letter =
            variable.has_letters() && !variable.is_list && variable.checks.is_empty();
        if is_one_letter && value != 1 && !format.is_lenient {
            return Err(messages::not_one_letter(&variable.name, shown(token)));
        }
        for &(rule, column, by_letter) in &self.wanted[id] {
            let is_distinct =
                matches!(format.rules[rule].claim, Claim::Together(_, Property::Distinct, _));
            let column = &mut self.columns[rule][column];
            match variable.has_letters() {
                true if by_letter => column.extend(token.iter().map(|letter| i128::from(*letter))),
                true if is_distinct => column.push(fingerprint(token).into()),
                _ => column.push(value),
            }
        }
        if let Some(reading) = &mut self.reading {
            let size = variable
                .upper
                .iter()
                .flat_map(Expr::variables)
                .find(|it| format.variables[*it].is_size);
            self.last_cells[id] = reading.cells.len();
            reading.cells.push(Cell {
                variable: id,
                value,
                bytes: bytes.clone(),
                group: self.group,
                bounded_by: size.map(|it| self.last_cells[it]),
            });
        }
        Ok(bytes)
    }
}

fn shown(token: &[u8]) -> String {
    clip(&visible(&token[..token.len().min(80)]), 30)
}
