//! Which of the conditions hold for an input, and on which of its values.

use std::collections::{BTreeSet, HashSet};

use super::conditions::CONDITIONS;
use super::conditions::Test::{self, *};
use crate::Text;
use crate::format::{Format, Group, Named, Value};
use crate::text::compare::tokens;
use crate::text::display::visible;

/// A condition on certain values.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    row: usize,
    pub names: Vec<String>,
    /// What `{c}` or `{top}` stands for.
    detail: Vec<u8>,
}

impl Fact {
    pub fn text(&self) -> Text {
        let ((_, en, ko), detail) = (&CONDITIONS[self.row], visible(&self.detail));
        let name = |at: usize| visible(self.names.get(at).map_or(&[], |it| it.as_bytes()));
        Text::each(|lang| {
            let named = lang.pick(en, ko).replace("{a}", &name(0)).replace("{b}", &name(1));
            named.replace("{top}", &detail).replace("{c}", &detail)
        })
    }

    pub fn is_about_test_cases(&self) -> bool {
        matches!(CONDITIONS[self.row].0, Cases(_))
    }
}

/// All that holds for an input and its answer, which is empty if it is not known. `None` if the format cannot read it.
pub fn facts(format: &Format, input: &[u8], answer: &[u8]) -> Option<BTreeSet<Fact>> {
    let lines = format.lines(input)?;
    let (all, mut facts) = (format.values(&lines)?, BTreeSet::new());
    let answer = Vec::from_iter(tokens(answer).take(2));
    for (row, (test, en, _)) in CONDITIONS.iter().enumerate() {
        if let (Answer(holds), [value]) = (test, &answer[..])
            && holds(value)
        {
            facts.insert(Fact { row, names: Vec::new(), detail: value.to_vec() });
        }
        for (at, a) in all.iter().enumerate() {
            let mut add = |others: &[&Named], detail: &[u8]| {
                let names = [a].iter().chain(others).map(|it| it.name.into()).collect();
                facts.insert(Fact { row, names, detail: detail.into() });
            };
            let top = a.bounds.filter(|_| en.contains("{top}")).map(|it| it.1.to_string());
            if holds_for_one(test, a, format) {
                add(&[], top.unwrap_or_default().as_bytes());
            }
            all[at + 1..]
                .iter()
                .zip(1..)
                .filter(|(b, gap)| holds_for_two(test, a, b, *gap))
                .for_each(|(b, _)| add(&[b], &[]));
            details(test, a).into_iter().for_each(|detail| add(&[], detail));
        }
    }
    Some(facts)
}

fn values<'a>(named: &Named<'a>) -> impl Iterator<Item = Value<'a>> {
    named.groups.iter().flat_map(|group| group.values.iter().copied())
}

fn is_single(named: &Named) -> bool {
    !named.is_text && !named.is_repeated
}

fn holds_for_one(test: &Test, a: &Named, format: &Format) -> bool {
    let any_list = |holds: &fn(&[Value]) -> bool| a.groups.iter().any(|it| holds(&it.values));
    let is_list = a.is_repeated && a.grids.is_empty();
    match test {
        Cases(holds) => format.test_count() == Some(a.name) && values(a).any(|it| holds(it.number)),
        Single(holds) => is_single(a) && values(a).any(|it| holds(it.number, a)),
        Repeated(holds) => !a.is_text && a.is_repeated && values(a).any(|it| holds(it.number, a)),
        Numbers(holds) => !a.is_text && is_list && any_list(holds),
        Words(holds) => a.is_text && a.grids.is_empty() && any_list(holds),
        List(holds) => is_list && any_list(holds),
        Shape(holds) => a.grids.iter().any(|grid| holds(grid)),
        _ => false,
    }
}

/// `gap` is how far apart the format has them.
fn holds_for_two(test: &Test, a: &Named, b: &Named, gap: usize) -> bool {
    let are_columns =
        gap == 1 && a.column_of.is_some() && (a.column_of, a.is_text) == (b.column_of, b.is_text);
    let groups = a.groups.iter().zip(&b.groups).filter(|_| are_columns);
    let mut tables = groups.map(|(a, b): (&Group, &Group)| {
        let rows = a.values.iter().zip(&b.values).map(|(a, b)| [*a, *b]);
        (Vec::from_iter(rows), a.up_to.filter(|_| a.up_to == b.up_to))
    });
    match test {
        TwoSingles(holds) => {
            is_single(a)
                && is_single(b)
                && values(a).zip(values(b)).any(|(a, b)| holds(a.number, b.number))
        }
        Rows(holds) => tables.any(|(rows, _)| holds(&rows)),
        Graph(holds) => {
            tables.any(|(rows, size)| size.is_some_and(|size| holds(&rows, size as usize)))
        }
        _ => false,
    }
}

fn details<'a>(test: &Test, a: &Named<'a>) -> HashSet<&'a [u8]> {
    match test {
        Letter(found) if a.is_text && a.grids.is_empty() => {
            values(a).flat_map(|it| found(it.text)).collect()
        }
        // Only a short one is a kind of cell, and not just some number.
        Cell(found) => {
            a.grids.iter().flat_map(|grid| found(grid)).filter(|it| it.len() <= 2).collect()
        }
        _ => HashSet::new(),
    }
}
