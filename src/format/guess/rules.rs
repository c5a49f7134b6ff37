//! What all the samples' values have in common.

use super::column::{Column, Seen};
use super::found::Found;
use super::layout::sizes;
use super::sample::Sample;
use crate::format::expression::Expr;
use crate::format::model::{Count, Field, Item};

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
    for size in Vec::from_iter(columns.iter().filter_map(length_of)) {
        size.variables().into_iter().for_each(|id| columns[id].is_size = true);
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
    match with_rows_apart(items, &columns) {
        Some(items) => of(&items, samples),
        None => Some(found),
    }
}

/// Where every sample is a square grid under `N M`, M alone would describe them. But N counts the rows.
fn with_rows_apart(items: &[Item], columns: &[Column]) -> Option<Vec<Item>> {
    let rows_of = |item: &Item| {
        let Item::Repeat(id, Count::Times(Expr::Value(width)), body) = item else { return None };
        let [Item::Line(fields)] = &body[..] else { return None };
        let length = match &fields[..] {
            [Field::Many(_, length)] => Some(length),
            [Field::One(word)] => columns[*word].length.as_ref(),
            _ => None,
        };
        let is_square = length == Some(&Expr::Value(*width));
        let rows = columns[*width].neighbour.filter(|rows| is_square && !columns[*rows].is_size)?;
        let is_equal = columns[*width].numbers().all(|(value, before)| before[rows] == Some(value));
        is_equal.then(|| Item::Repeat(*id, Count::Times(Expr::Value(rows)), body.clone()))
    };
    let (at, item) = items.iter().enumerate().find_map(|(at, it)| Some((at, rows_of(it)?)))?;
    Some([&items[..at], &[item], &items[at + 1..]].concat())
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
                if let Count::Times(size) = count {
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

/// A validator may name each value that it reads in a loop, as in `W_row_1`.
fn without_indices(mut name: &str, is_repeated: bool) -> &str {
    while let Some((rest, last)) = name.rsplit_once('_') {
        let is_place = ["row", "col", "column", "line"].contains(&last)
            || last.bytes().all(|it| it.is_ascii_digit());
        if !(["i", "j", "ij"].contains(&last) || is_repeated && is_place) {
            break;
        }
        name = rest;
    }
    name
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
        let own = without_indices(&own, column.is_in_loop || column.is_list);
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
