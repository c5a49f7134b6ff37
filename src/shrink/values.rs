//! Shrinking a function's arguments, as JSON values.

use serde_json::Value;

use super::chunks::all_chunks;
use super::search::{Offer, Search};
use crate::Result;
use crate::text::examples::{arguments, input_of};

/// Each candidate is a copy, so a longer input is left to the moves that know its format.
const MAX_BYTES: usize = 4 << 10;

pub fn shrink(search: &mut dyn Search) -> Result<()> {
    'changed: while search.current().len() <= MAX_BYTES {
        let values = arguments(search.current()).unwrap_or_default();
        for candidate in with_one_smaller(&values) {
            if search.offer(input_of(&candidate))? == Offer::Taken {
                continue 'changed;
            }
        }
        break;
    }
    Ok(())
}

fn with_one_smaller(items: &[Value]) -> impl Iterator<Item = Vec<Value>> {
    let replaced = move |at: usize, value| [&items[..at], &[value], &items[at + 1..]].concat();
    (0..items.len())
        .flat_map(move |at| smaller(&items[at]).into_iter().map(move |it| replaced(at, it)))
}

fn shortened<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    all_chunks(items.len()).map(|chunk| [&items[..chunk.start], &items[chunk.end..]].concat())
}

fn smaller(value: &Value) -> Vec<Value> {
    match value {
        Value::Array(items) => {
            shortened(items).chain(with_one_smaller(items)).map(Value::from).collect()
        }
        Value::String(text) => shortened(&Vec::from_iter(text.chars()))
            .map(|it| String::from_iter(it).into())
            .collect(),
        _ => value.as_i64().map_or(Vec::new(), |it| {
            // Ever smaller steps down, so that a threshold is found by bisection.
            let steps =
                (1..63).map(|halvings| it - it / (1 << halvings)).filter(|lower| *lower != it);
            let lower = [0, 1, 2, it / 10]
                .into_iter()
                .chain(steps)
                .chain([it - it.signum()])
                .filter(|lower| lower.unsigned_abs() < it.unsigned_abs());
            lower.map(Value::from).collect()
        }),
    }
}
