//! A variable's value as a tracer gives it, and the exact edits from one value to the next.

use serde::{Deserialize, Serialize};

const MAX_GRID_ROWS: usize = 12;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Single(String),
    List(Vec<Value>),
}

/// With all of a run's writes, its variables can be rebuilt at any step.
#[derive(Debug)]
pub struct Write {
    /// A name, and after `@` what tells apart variables of one name. An item of a large list has its indices.
    pub key: String,
    pub is_global: bool,
    pub edit: Edit,
}

#[derive(Debug, PartialEq)]
pub enum Edit {
    Whole(Value),
    /// Of the list that the indices of `path` lead to.
    Splice {
        path: Vec<usize>,
        start: usize,
        removed: usize,
        items: Vec<Value>,
    },
    OutOfScope,
}

impl Write {
    pub fn gives(&self, text: &str) -> bool {
        matches!(&self.edit, Edit::Whole(Value::Single(own)) if own == text)
    }
}

impl Value {
    pub(super) fn text(&self) -> String {
        match self {
            Value::Single(text) => text.clone(),
            Value::List(items) => format!("[{}]", texts(items).join(", ")),
        }
    }

    /// Its rows, if it is a list of lists that are all as long.
    pub(super) fn grid(&self) -> Option<Vec<Vec<String>>> {
        let Value::List(rows) = self else { return None };
        let row = |row: &Value| match row {
            Value::List(cells) if cells.iter().all(|it| matches!(it, Value::Single(_))) => {
                Some(texts(cells))
            }
            _ => None,
        };
        let rows: Vec<_> = rows.iter().map(row).collect::<Option<_>>()?;
        let is_grid = rows.iter().all(|row| row.len() == rows[0].len() && row.len() > 1);
        (is_grid && (2..=MAX_GRID_ROWS).contains(&rows.len())).then_some(rows)
    }
}

pub(super) fn texts(items: &[Value]) -> Vec<String> {
    items.iter().map(Value::text).collect()
}

pub(super) fn edits(old: Option<&Value>, new: &Value) -> Vec<Edit> {
    match (old, new) {
        (Some(Value::List(old)), Value::List(new)) => splices(&[], old, new),
        _ => vec![Edit::Whole(new.clone())],
    }
}

fn splices(path: &[usize], old: &[Value], new: &[Value]) -> Vec<Edit> {
    let splice = |start, removed, items: &[Value]| Edit::Splice {
        path: path.into(),
        start,
        removed,
        items: items.into(),
    };
    if old.len() != new.len() {
        // A queue that loses its first item keeps the others.
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let backwards = old[start..].iter().rev().zip(new[start..].iter().rev());
        let kept = backwards.take_while(|(a, b)| a == b).count();
        return vec![splice(start, old.len() - start - kept, &new[start..new.len() - kept])];
    }
    let of_item = |at: usize| match (&old[at], &new[at]) {
        (Value::List(old), Value::List(new)) => splices(&[path, &[at]].concat(), old, new),
        _ => vec![splice(at, 1, &new[at..=at])],
    };
    (0..old.len()).filter(|at| old[*at] != new[*at]).flat_map(of_item).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn any_value() -> impl Strategy<Value = Value> {
        let single = (0..3u8).prop_map(|it| Value::Single(it.to_string()));
        single.prop_recursive(2, 16, 4, |inner| {
            prop::collection::vec(inner, 0..4).prop_map(Value::List)
        })
    }

    fn list_at<'a>(value: &'a mut Value, path: &[usize]) -> &'a mut Vec<Value> {
        match (value, path) {
            (Value::List(items), []) => items,
            (Value::List(items), [first, rest @ ..]) => list_at(&mut items[*first], rest),
            _ => panic!("no list"),
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]
        #[test]
        fn the_edits_turn_one_value_into_the_other(mut old in any_value(), new in any_value()) {
            for edit in edits(Some(&old.clone()), &new) {
                match edit {
                    Edit::Whole(value) => old = value,
                    Edit::Splice { path, start, removed, items } => {
                        list_at(&mut old, &path).splice(start..start + removed, items);
                    }
                    Edit::OutOfScope => panic!("it is still there"),
                }
            }
            prop_assert_eq!(old, new);
        }
    }
}
