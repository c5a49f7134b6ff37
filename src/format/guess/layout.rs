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
const FIXED_LIST: u32 = 52;
const FIXED_LOOP: u32 = 24;
const MARKED_LOOP: u32 = 10;
const OPEN_LOOP: u32 = 45;
/// For a list whose length is an earlier value but never varies, which a short one is by chance.
const UNPROVEN: u32 = 20;
/// For a variable that would be both a word and a number, or that two calls of a validator read.
const MIXED: u32 = 60;
/// For a count of N − 1.
pub const ONE_LESS: u32 = 3;
const MAX_VALUES: usize = 12;
/// By the depth of loops: how many items a block may have, and how many blocks of a length are kept.
const BREADTH: [(usize, usize); 3] = [(12, 8), (7, 8), (1, 4)];
/// How many items may be tried, and fields walked, in all.
const BUDGET: usize = 100_000;

#[derive(Clone)]
struct Partial<'a> {
    items: Vec<Item>,
    cost: u32,
    places: Vec<Place<'a>>,
    next_id: Id,
}

/// With their costs.
pub fn candidates<'a>(samples: &'a [Sample<'a>]) -> Vec<(u32, Vec<Item>)> {
    let places = samples.iter().map(Sample::start).collect();
    let start = Partial { items: Vec::new(), cost: 0, places, next_id: 0 };
    let mut whole = if samples.is_empty() { Vec::new() } else { blocks(&start, 0, &mut 0) };
    whole.retain(|partial| partial.lines_left() == 0);
    whole.into_iter().map(|partial| (partial.cost, partial.items)).collect()
}

impl Partial<'_> {
    fn lines_left(&self) -> usize {
        self.places.iter().map(|place| place.lines.len()).sum()
    }

    /// Ways that agree in this are alike for all that can follow.
    fn kind(&self) -> (Vec<usize>, Id) {
        (self.places.iter().map(|place| place.lines.len()).collect(), self.next_id)
    }
}

/// The sequences of items that can begin at `start`.
fn blocks<'a>(start: &Partial<'a>, depth: usize, spent: &mut usize) -> Vec<Partial<'a>> {
    let ((most, breadth), mut cheapest_whole) = (BREADTH[depth], u32::MAX);
    let (mut all, mut last) =
        (Vec::new(), vec![Partial { items: Vec::new(), cost: 0, ..start.clone() }]);
    for _ in 0..most {
        let mut longer = Vec::new();
        for partial in last.iter().filter(|it| it.cost + LINE + VALUE < cheapest_whole) {
            for (item, cost, next_id) in proposals(partial, depth, spent) {
                longer.extend(extended(partial, item, cost, next_id, spent));
            }
        }
        // What is left has yet to be described.
        let rest = |partial: &Partial| (partial.lines_left() / start.places.len()).min(99) as u32;
        longer.sort_by_cached_key(|partial| partial.cost + 3 * rest(partial));
        let mut ways = HashMap::<_, usize>::new();
        longer.retain(|partial| {
            *ways.entry(partial.kind()).and_modify(|it| *it += 1).or_insert(1) <= 2
        });
        let whole = Vec::from_iter(longer.extract_if(.., |it| it.lines_left() == 0).take(4));
        cheapest_whole =
            whole.iter().filter(|_| depth == 0).map(|it| it.cost).fold(cheapest_whole, u32::min);
        longer.truncate(breadth);
        all.extend(whole.into_iter().chain(longer.iter().cloned()));
        last = longer;
    }
    all
}

/// What one variable has been seen to hold.
struct Held {
    /// The validator's call that read it, and whether it ends as a number does.
    kind: (Option<usize>, bool),
    is_mixed: bool,
    length: usize,
    has_other_lengths: bool,
    times: usize,
}

fn extended<'a>(
    partial: &Partial<'a>,
    item: Item,
    cost: u32,
    next_id: Id,
    spent: &mut usize,
) -> Option<Partial<'a>> {
    *spent += 1;
    let (mut places, mut held) = (Vec::new(), BTreeMap::<Id, Held>::new());
    let mut visit = |id, tokens: &[Token], _: &Place| {
        *spent += 1;
        let kind_of = |token: &Token| {
            (token.read.map(|read| read.site), token.text.ends_with(|it: char| it.is_ascii_digit()))
        };
        let Some(kind) = tokens.first().map(kind_of) else { return };
        let length = tokens.len();
        let own = held.entry(id).or_insert(Held {
            kind,
            is_mixed: false,
            length,
            has_other_lengths: false,
            times: 0,
        });
        own.is_mixed |= tokens
            .iter()
            .map(kind_of)
            .any(|it| if it.0.is_some() { it.0 != own.kind.0 } else { it != own.kind });
        own.has_other_lengths |= length != own.length;
        own.times += 1;
    };
    for mut place in partial.places.iter().cloned() {
        place.walk(std::slice::from_ref(&item), &mut visit)?;
        places.push(place);
    }
    let is_unproven = |id: &Id| {
        held.get(id).is_some_and(|it| !it.has_other_lengths && it.times > 1 && it.length < 5)
    };
    let unproven = counted_lists(&item).into_iter().filter(is_unproven).count() as u32;
    let cost = partial.cost
        + cost
        + UNPROVEN * unproven
        + MIXED * held.values().filter(|it| it.is_mixed).count() as u32;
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

fn counted_lists(item: &Item) -> Vec<Id> {
    let counted = |field: &Field| if let Field::Many(id, _) = field { Some(*id) } else { None };
    match item {
        Item::Line(fields) => fields.iter().filter_map(counted).collect(),
        Item::Repeat(_, _, body) => body.iter().flat_map(counted_lists).collect(),
        Item::OneOf(_) => Vec::new(),
    }
}

/// What may count something, from the numbers so far, each with its cost.
pub fn sizes(values: &[Option<i128>]) -> Vec<(Expr, u32)> {
    let known = Vec::from_iter((0..values.len()).rev().filter(|id| values[*id].is_some()).take(8));
    let mut sizes = Vec::new();
    for (at, id) in known.iter().enumerate() {
        let (value, two) = (|| Expr::Value(*id), || Expr::Number(2));
        sizes.extend([
            (value(), 0),
            (value().plus(-1), ONE_LESS),
            (value().plus(1), 6),
            (Expr::binary('*', two(), value()), 6),
            (Expr::binary('^', two(), value()), 8),
        ]);
        for other in
            known[at..].iter().take(if at < 3 { 2 } else { 0 }).map(|other| Expr::Value(*other))
        {
            sizes.extend([
                (Expr::binary('*', other.clone(), value()), 8),
                (Expr::binary('+', other, value()), 24),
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
    counts.extend((alike > 2).then_some((Count::Times(Expr::Number(alike as i128)), FIXED_LOOP)));
    if depth == 0 {
        let last =
            Vec::from_iter(place.lines.last().into_iter().flatten().map(|it| it.text.to_owned()));
        let is_mark = |word: &String| {
            ["0", "-1", ".", "#", "*", "END", "end", "EOI", "0.0"].contains(&word.as_str())
        };
        counts.extend(last.iter().all(is_mark).then_some((Count::Until(last), MARKED_LOOP)));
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
    counts.sort_by_key(|(_, cost)| *cost);
    // By the samples in which the loop has a round.
    let mut bodies = HashMap::<Vec<bool>, Vec<Partial>>::new();
    for (count, cost) in counts {
        let entered =
            Vec::from_iter(partial.places.iter().map(|place| rounds(&count, place) > Some(0)));
        let bodies = bodies.entry(entered).or_insert_with_key(|entered| {
            let places = partial
                .places
                .iter()
                .zip(entered)
                .filter(|(_, it)| **it)
                .map(|(place, _)| place.clone());
            blocks(&Partial { places: places.collect(), ..partial.clone() }, depth + 1, spent)
        });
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
        let fixed = (rest > 2).then_some((Expr::Number(rest), FIXED_LIST));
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
