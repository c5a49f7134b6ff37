//! The shortest layouts that fit all the samples. Items are proposed from one sample and tried on all,
//! and only the cheapest few ways to reach each place go on.

use std::collections::{BTreeMap, HashMap};

use super::sample::{Place, Sample, Token};
use crate::format::expression::{Expr, Id};
use crate::format::model::{Count, Field, Item};

/// What each part adds to a description. A list must be cheaper than two values, and a loop than two lines.
const VALUE: u32 = 10;
const LIST: u32 = 13;
const LINE: u32 = 4;
const LOOP: u32 = 3;
const FIXED_SIZE: u32 = 24;
const OPEN_LOOP: u32 = 30;
/// For a variable that would be both a word and a number, or that two calls of a validator read.
const MIXED: u32 = 60;
const MAX_VALUES: usize = 12;
/// By the depth of loops: how many items a block may have, and how many blocks of a length are kept.
const BREADTH: [(usize, usize); 3] = [(12, 12), (5, 6), (1, 4)];
/// How many lines may be walked in all.
const BUDGET: usize = 1_500_000;

#[derive(Clone)]
struct Partial<'a> {
    items: Vec<Item>,
    cost: u32,
    places: Vec<Place<'a>>,
    next_id: Id,
}

/// The cheapest first.
pub fn candidates<'a>(samples: &'a [Sample<'a>]) -> Vec<Vec<Item>> {
    let start = Partial {
        items: Vec::new(),
        cost: 0,
        places: samples.iter().map(Sample::start).collect(),
        next_id: 0,
    };
    let mut whole = if samples.is_empty() { Vec::new() } else { blocks(&start, 0, &mut 0) };
    whole.retain(|partial| partial.places.iter().all(|place| place.lines.is_empty()));
    whole.sort_by_key(|partial| partial.cost);
    whole.into_iter().take(4).map(|partial| partial.items).collect()
}

/// The sequences of items that can begin at `start`.
fn blocks<'a>(start: &Partial<'a>, depth: usize, spent: &mut usize) -> Vec<Partial<'a>> {
    let (most, breadth) = BREADTH[depth];
    let (mut all, mut last) =
        (Vec::new(), vec![Partial { items: Vec::new(), cost: 0, ..start.clone() }]);
    for _ in 0..most {
        let mut longer = Vec::new();
        for partial in &last {
            for (item, cost, next_id) in proposals(partial, depth, spent) {
                longer.extend(extended(partial, item, cost, next_id, spent));
            }
        }
        let left = |partial: &Partial| {
            Vec::from_iter(partial.places.iter().map(|place| place.lines.len()))
        };
        longer
            .sort_by_cached_key(|partial| (left(partial).iter().sum::<usize>() > 0, partial.cost));
        let mut ways = HashMap::<_, usize>::new();
        longer.retain(|partial| {
            *ways.entry(left(partial)).and_modify(|it| *it += 1).or_insert(1) <= 2
        });
        longer.truncate(breadth);
        all.extend(longer.iter().cloned());
        last = longer;
    }
    all
}

fn extended<'a>(
    partial: &Partial<'a>,
    item: Item,
    cost: u32,
    next_id: Id,
    spent: &mut usize,
) -> Option<Partial<'a>> {
    let (mut places, mut kinds) = (partial.places.clone(), BTreeMap::<Id, (_, bool)>::new());
    let mut visit = |id, tokens: &[Token], _: &Place| {
        *spent += 1;
        for token in tokens {
            let kind = (
                token.read.map(|read| read.site),
                token.text.ends_with(|it: char| it.is_ascii_digit()),
            );
            let (first, is_mixed) = kinds.entry(id).or_insert((kind, false));
            *is_mixed |= if kind.0.is_some() { first.0 != kind.0 } else { *first != kind };
        }
    };
    places.iter_mut().try_for_each(|place| place.walk(std::slice::from_ref(&item), &mut visit))?;
    let cost = partial.cost
        + cost
        + MIXED * kinds.values().filter(|(_, is_mixed)| *is_mixed).count() as u32;
    let has_moved = places
        .iter()
        .zip(&partial.places)
        .any(|(after, before)| after.lines.len() < before.lines.len());
    has_moved.then(|| Partial {
        items: [&partial.items[..], &[item]].concat(),
        cost,
        places,
        next_id,
    })
}

/// What may count something, from the numbers so far, each with its cost.
pub fn sizes(values: &[Option<i128>]) -> Vec<(Expr, u32)> {
    let known = Vec::from_iter((0..values.len()).rev().filter(|id| values[*id].is_some()).take(8));
    let mut sizes = Vec::new();
    for (at, id) in known.iter().enumerate() {
        let (value, two) = (|| Expr::Value(*id), || Expr::Number(2));
        sizes.extend([
            (value(), 0),
            (value().plus(-1), 3),
            (value().plus(1), 6),
            (Expr::binary('*', two(), value()), 6),
            (Expr::binary('^', two(), value()), 8),
        ]);
        for other in known[at..].iter().take(2).map(|other| Expr::Value(*other)) {
            sizes.extend([
                (Expr::binary('*', other.clone(), value()), 8),
                (Expr::binary('+', other, value()), 8),
            ]);
        }
    }
    sizes
}

/// Each with its cost, and the next id after its variables.
fn proposals(partial: &Partial, depth: usize, spent: &mut usize) -> Vec<(Item, u32, Id)> {
    let Some(place) = partial.places.iter().max_by_key(|place| place.lines.len()) else {
        return Vec::new();
    };
    let Some(line) = place.lines.first().filter(|_| *spent < BUDGET) else { return Vec::new() };
    let mut items = lines(line, &place.values, partial.next_id);
    if depth + 1 == BREADTH.len() {
        return items;
    }
    let mut counts = Vec::from_iter(
        sizes(&place.values).into_iter().map(|(size, cost)| (Count::Times(size), cost)),
    );
    let alike = place.lines.iter().take_while(|other| other.len() == line.len()).count();
    counts.extend((alike > 2).then_some((Count::Times(Expr::Number(alike as i128)), FIXED_SIZE)));
    if depth == 0 {
        let last =
            Vec::from_iter(place.lines.last().into_iter().flatten().map(|it| it.text.to_owned()));
        let is_mark = |word: &String| {
            ["0", "-1", ".", "#", "*", "END", "end", "EOI", "0.0"].contains(&word.as_str())
        };
        counts.extend(last.iter().all(is_mark).then_some((Count::Until(last), OPEN_LOOP / 3)));
        counts.push((Count::ToEnd, OPEN_LOOP));
    }
    let rounds = |count: &Count, place: &Place| match count {
        Count::Times(size) => {
            size.evaluate(&place.values).filter(|it| (0..=place.lines.len() as i128).contains(it))
        }
        Count::Until(_) => Some(place.lines.len() as i128 - 1),
        Count::ToEnd => Some(place.lines.len() as i128),
    };
    counts.retain(|(count, _)| {
        partial.places.iter().all(|place| rounds(count, place).is_some())
            && rounds(count, place) > Some(0)
    });
    if counts.is_empty() {
        return items;
    }
    let bodies =
        blocks(&Partial { places: vec![place.clone()], ..partial.clone() }, depth + 1, spent);
    for (count, cost) in counts {
        let repeat = |body| Item::Repeat(0, count.clone(), body);
        items.extend(
            bodies
                .iter()
                .map(|body| (repeat(body.items.clone()), LOOP + cost + body.cost, body.next_id)),
        );
        let inside = partial
            .places
            .iter()
            .flat_map(|it| &it.lines[..rounds(&count, it).unwrap_or(0).max(0) as usize]);
        items.extend(
            queries(inside, partial.next_id)
                .map(|(item, own, next)| (repeat(vec![item]), LOOP + cost + own, next)),
        );
    }
    items
}

/// Single values, and perhaps a list after them, or between them.
fn lines(line: &[Token], values: &[Option<i128>], first: Id) -> Vec<(Item, u32, Id)> {
    let (width, mut items) = (line.len(), Vec::new());
    let singles = |ids: std::ops::Range<Id>| ids.map(Field::One);
    if width <= MAX_VALUES {
        items.push((
            Item::Line(singles(first..first + width).collect()),
            LINE + VALUE * width as u32,
            first + width,
        ));
    }
    let mut values = values.to_vec();
    values.resize(first, None);
    for before in 0..=width.min(4) {
        let (list, rest) = (first + before, (width - before) as i128);
        let fixed = (rest > 2).then_some((Expr::Number(rest), FIXED_SIZE));
        for (size, cost) in sizes(&values).into_iter().chain(fixed) {
            let after =
                size.evaluate(&values).filter(|count| *count >= 0).map(|count| rest - count);
            let Some(after @ 0..=1) = after.map(|it| it as isize) else { continue };
            let end = list + 1 + after as usize;
            let fields =
                singles(first..list).chain([Field::Many(list, size)]).chain(singles(list + 1..end));
            items.push((
                Item::Line(fields.collect()),
                LINE + LIST + cost + VALUE * (before as u32 + 2 * after as u32),
                end,
            ));
        }
        values.push(line.get(before).and_then(|token| token.number));
    }
    items
}

/// Lines whose first token says how many follow it.
fn queries<'a>(
    lines: impl Iterator<Item = &'a Vec<Token<'a>>>,
    mut next: Id,
) -> Option<(Item, u32, Id)> {
    let mut widths = BTreeMap::new();
    for line in lines {
        let mark = line.first()?.text;
        (*widths.entry(mark).or_insert(line.len()) == line.len()
            && widths.len() <= 10
            && line.len() <= 7
            && !mark.contains('"'))
        .then_some(())?;
    }
    let (first, count) = (next, widths.len() as u32);
    let kinds = widths.into_iter().map(|(mark, width)| {
        next += width - 1;
        [Field::Fixed(mark.into())]
            .into_iter()
            .chain((next + 1 - width..next).map(Field::One))
            .collect()
    });
    let item = Item::OneOf(kinds.collect());
    (count > 1).then_some((item, (LINE + VALUE) * count + VALUE * (next - first) as u32, next))
}
