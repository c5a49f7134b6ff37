//! A function's input, one JSON value a line, as the lines of an ordinary format. Its layout follows from
//! the examples, so its `format.txt` has only rules.

use serde_json::Value;

use super::expression::{Expr, Id};
use super::model::{Count, Field, Item};
use crate::text::examples::{Examples, arguments, input_of};

/// Stands for a space, since a word has none.
pub const SPACE: &str = "`";
/// Rows that all have this few values are records, such as edges, and not a grid.
const MAX_COLUMNS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Signature {
    shapes: Vec<Shape>,
    pub(super) parts: Vec<Part>,
}

/// One variable of the format.
#[derive(Clone, Debug)]
pub struct Part {
    /// As rules and messages name it.
    pub name: String,
    /// Null for a length.
    pub example: Value,
    /// The other ways in which a rule may name it.
    pub aliases: Vec<String>,
}

/// Each list's first variable is its length, and those of its items follow.
#[derive(Clone, Copy, Debug)]
enum Shape {
    Single(Id),
    Numbers(Id),
    Words(Id),
    /// Words of one length.
    Picture(Id),
    Records(Id, usize),
    Grid(Id),
    Ragged(Id),
}

/// Each token with its variable.
pub type Lines = Vec<Vec<(Id, String)>>;

impl Signature {
    /// `None` if a parameter is of mixed kinds, or nested more than twice; and for a design class.
    pub fn of(examples: &Examples) -> Option<Signature> {
        if examples.design().is_some() {
            return None;
        }
        let mut signature = Signature::default();
        for (at, name) in examples.names.iter().enumerate() {
            let shape = signature
                .add(name, &Vec::from_iter(examples.rows.iter().map(|row| &row.arguments[at])))?;
            signature.shapes.push(shape);
        }
        Some(signature)
    }

    fn add(&mut self, name: &str, values: &[&Value]) -> Option<Shape> {
        let first = self.parts.len();
        let mut part = |name: String, aliases: &[String], all: &[&Value]| {
            let example = all.first().map_or(Value::Null, |it| (*it).clone());
            let is_alike = |it: &&Value| {
                std::mem::discriminant(*it) == std::mem::discriminant(&example)
                    && !it.is_array()
                    && !it.is_object()
            };
            all.iter()
                .all(is_alike)
                .then(|| self.parts.push(Part { name, example, aliases: aliases.into() }))
        };
        let Some(lists) = values.iter().map(|it| it.as_array()).collect::<Option<Vec<_>>>() else {
            return part(name.into(), &[], values).map(|()| Shape::Single(first));
        };
        let (items, item_names) = (
            Vec::from_iter(lists.iter().copied().flatten()),
            [format!("{name}[i][j]"), format!("{name}[i]")],
        );
        let (width, widths) = (format!("len({name}[i])"), [format!("len({name}[0])")]);
        part(format!("len({name})"), &[], &[])?;
        let size = |item: &Value| item.as_array().map(Vec::len).or(item.as_str().map(str::len));
        let is_even = lists.iter().all(|list| list.iter().all(|item| size(item) == size(&list[0])));
        let Some(rows) = items
            .iter()
            .map(|it| it.as_array())
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())
        else {
            let is_text = items.first()?.is_string();
            let mut sizes = items.iter().map(|it| size(it));
            let is_wide = size(items[0]) > Some(2) && items.len() > 2 * lists.len();
            let is_syntax =
                items.iter().any(|it| it.as_str().is_some_and(|it| it.contains([' ', ':', '-'])));
            let is_picture =
                is_text && is_even && is_wide && !is_syntax && sizes.all(|it| it > Some(0));
            is_picture.then(|| part(width, &widths, &[]));
            part(name.into(), &item_names, &items)?;
            return Some(if is_picture {
                Shape::Picture(first)
            } else if is_text {
                Shape::Words(first)
            } else {
                Shape::Numbers(first)
            });
        };
        let columns = rows[0].len();
        let is_square = lists.iter().all(|list| list.len() == columns);
        if (1..=MAX_COLUMNS).contains(&columns)
            && !is_square
            && rows.iter().all(|row| row.len() == columns)
        {
            for column in 0..columns {
                let cells = Vec::from_iter(rows.iter().map(|row| &row[column]));
                part(
                    format!("{name}[i][{column}]"),
                    &[name.into(), item_names[0].clone()],
                    &cells,
                )?;
            }
            return Some(Shape::Records(first, columns));
        }
        part(width, &widths, &[])?;
        let cells = Vec::from_iter(rows.iter().copied().flatten());
        part(name.into(), &item_names, &cells).filter(|()| !cells.is_empty())?;
        Some(if is_even { Shape::Grid(first) } else { Shape::Ragged(first) })
    }

    /// For each list of records, the rule that only states their length.
    pub(super) fn record_lengths(&self) -> impl Iterator<Item = String> {
        self.shapes.iter().filter_map(|shape| {
            let Shape::Records(id, columns) = shape else { return None };
            Some(format!("{}[i])={columns}", self.parts[*id].name.strip_suffix(')')?))
        })
    }

    /// A guess finds the length of a picture's words for itself, and so wants them `without_widths`.
    pub(super) fn items(&self, without_widths: bool) -> Vec<Item> {
        let line = |ids: std::ops::Range<Id>| Item::Line(ids.map(Field::One).collect());
        let list = |id: Id| Item::Line(vec![Field::Many(id, Expr::Value(id - 1))]);
        let rows = |length: Id, body| Item::Repeat(length, Count::Times(Expr::Value(length)), body);
        let items = self.shapes.iter().flat_map(|shape| match *shape {
            Shape::Single(id) => vec![line(id..id + 1)],
            Shape::Numbers(id) => vec![line(id..id + 1), list(id + 1)],
            Shape::Words(id) => vec![line(id..id + 1), rows(id, vec![line(id + 1..id + 2)])],
            Shape::Picture(id) if without_widths => {
                vec![line(id..id + 2), rows(id, vec![line(id + 2..id + 3)])]
            }
            Shape::Picture(id) | Shape::Grid(id) => {
                vec![line(id..id + 2), rows(id, vec![list(id + 2)])]
            }
            Shape::Records(id, columns) => {
                vec![line(id..id + 1), rows(id, vec![line(id + 1..id + 1 + columns)])]
            }
            Shape::Ragged(id) => {
                vec![line(id..id + 1), rows(id, vec![line(id + 1..id + 2), list(id + 2)])]
            }
        });
        items.collect()
    }

    /// `None` for an input of another shape, or with an empty word.
    pub(super) fn lines(&self, input: &[u8]) -> Option<Lines> {
        let values = arguments(input).ok().filter(|it| it.len() == self.shapes.len())?;
        let token = |id: Id, value: &Value| match value {
            _ if std::mem::discriminant(value)
                != std::mem::discriminant(&self.parts[id].example) =>
            {
                None
            }
            Value::String(text)
                if text.is_empty() || text.contains(|it: char| it == '`' || it.is_control()) =>
            {
                None
            }
            Value::String(text) => Some((id, text.replace(' ', SPACE))),
            other => Some((id, other.to_string())),
        };
        let row = |id: Id, list: &Value| {
            list.as_array()?.iter().map(|it| token(id, it)).collect::<Option<Vec<_>>>()
        };
        let size = |id: Id, value: &Value| {
            (id, value.as_array().map_or(value.as_str().map_or(0, str::len), Vec::len).to_string())
        };
        let mut lines = Lines::new();
        for (shape, value) in self.shapes.iter().zip(&values) {
            match *shape {
                Shape::Single(id) => lines.push(vec![token(id, value)?]),
                Shape::Numbers(id) => lines.extend([vec![size(id, value)], row(id + 1, value)?]),
                Shape::Picture(id) | Shape::Grid(id) => {
                    lines.push(vec![size(id, value), size(id + 1, &value[0])])
                }
                Shape::Words(id) | Shape::Records(id, _) | Shape::Ragged(id) => {
                    lines.push(vec![size(id, value)])
                }
            }
            let items = if let Shape::Single(_) | Shape::Numbers(_) = shape {
                &[][..]
            } else {
                value.as_array()?
            };
            for item in items {
                match *shape {
                    Shape::Words(id) => lines.push(vec![token(id + 1, item)?]),
                    Shape::Picture(id) => lines.push(vec![token(id + 2, item)?]),
                    Shape::Records(id, columns) if item.as_array()?.len() == columns => lines.push(
                        (0..columns)
                            .map(|at| token(id + 1 + at, &item[at]))
                            .collect::<Option<_>>()?,
                    ),
                    Shape::Grid(id) => lines.push(row(id + 2, item)?),
                    Shape::Ragged(id) => {
                        lines.extend([vec![size(id + 1, item)], row(id + 2, item)?])
                    }
                    _ => return None,
                }
            }
        }
        Some(lines)
    }

    pub(super) fn flattened(&self, input: &[u8]) -> Option<Vec<u8>> {
        let line = |line: Vec<(Id, String)>| {
            Vec::from_iter(line.into_iter().map(|it| it.1)).join(" ") + "\n"
        };
        Some(String::from_iter(self.lines(input)?.into_iter().map(line)).into())
    }

    /// The other way round.
    pub(super) fn input(&self, flat: &[u8]) -> Option<Vec<u8>> {
        let mut tokens = str::from_utf8(flat).ok()?.split_ascii_whitespace();
        let mut next = |id: Id| match self.parts[id].example {
            Value::String(_) => Some(Value::from(tokens.next()?.replace(SPACE, " "))),
            _ => serde_json::from_str(tokens.next()?).ok(),
        };
        type Next<'a> = &'a mut dyn FnMut(Id) -> Option<Value>;
        fn list(count: &Value, mut item: impl FnMut(usize) -> Option<Value>) -> Option<Value> {
            (0..count.as_u64()? as usize).map(&mut item).collect()
        }
        let counted = |id: Id, next: Next| list(&next(id)?, |_| next(id + 1));
        let values = self.shapes.iter().map(|shape| match *shape {
            Shape::Single(id) => next(id),
            Shape::Numbers(id) | Shape::Words(id) => counted(id, &mut next),
            Shape::Picture(id) => list(&next(id).zip(next(id + 1))?.0, |_| next(id + 2)),
            Shape::Records(id, columns) => {
                list(&next(id)?, |_| list(&columns.into(), |at| next(id + 1 + at)))
            }
            Shape::Grid(id) => {
                let (rows, width) = next(id).zip(next(id + 1))?;
                list(&rows, |_| list(&width, |_| next(id + 2)))
            }
            Shape::Ragged(id) => list(&next(id)?, |_| counted(id + 1, &mut next)),
        });
        Some(input_of(&values.collect::<Option<Vec<_>>>()?))
    }
}
