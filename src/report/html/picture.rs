//! What an input's format shows it to be: a graph, a grid or a list.

use serde_json::{Value, json};

use crate::format::{Format, Named};
use crate::text::display::visible;

/// A larger one cannot be taken in at a glance.
const MAX_VERTICES: i128 = 40;
const MAX_EDGES: usize = 120;
const MAX_SIDE: usize = 40;
const MAX_BARS: usize = 80;
const MAX_PICTURES: usize = 4;

pub fn all(format: &Format, input: &[u8]) -> Vec<Value> {
    let Some(lines) = format.lines(input) else { return Vec::new() };
    let values = format.values(&lines).unwrap_or_default();
    let mut pictures = Vec::new();
    for columns in values.chunk_by(|a, b| a.column_of.is_some() && a.column_of == b.column_of) {
        match columns {
            [one] if one.grids.is_empty() => pictures.extend(bars(one)),
            [one] => pictures.extend(grids(one)),
            _ => pictures.extend(graphs(columns, &values)),
        }
    }
    pictures.truncate(MAX_PICTURES);
    pictures
}

fn bars(list: &Named) -> Vec<Value> {
    let lists = list.groups.iter().filter(|it| {
        list.is_repeated
            && !list.is_text
            && !list.is_size
            && (2..=MAX_BARS).contains(&it.values.len())
    });
    let texts = lists.map(|it| Vec::from_iter(it.values.iter().map(|value| visible(value.text))));
    texts.map(|values| json!({ "kind": "bars", "name": list.name, "values": values })).collect()
}

fn grids(named: &Named) -> Vec<Value> {
    let fitting = named.grids.iter().filter(|rows| rows.len().max(rows[0].len()) <= MAX_SIDE);
    let cells = fitting.map(|rows| {
        Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(|cell| visible(cell)))))
    });
    cells.map(|rows| json!({ "kind": "grid", "name": named.name, "rows": rows })).collect()
}

/// Lines that begin with two values that one size bounds. What follows those is the edge's label.
fn graphs(columns: &[Named], all: &[Named]) -> Vec<Value> {
    let [from, to, labels @ ..] = columns else { return Vec::new() };
    let graph = |at: usize| {
        let (starts, ends) = (&from.groups[at], to.groups.get(at)?);
        let size =
            starts.up_to.or(ends.up_to).filter(|size| ends.up_to.is_none_or(|it| it == *size))?;
        let numbers = || starts.values.iter().chain(&ends.values).map(|it| it.number);
        let is_of_a_grid = all.iter().any(|it| !it.grids.is_empty());
        let first = if numbers().any(|it| it == 0) { 0 } else { 1 };
        let last = numbers().max()?.max(first + size - 1);
        if from.is_text
            || to.is_text
            || is_of_a_grid
            || last > size.min(MAX_VERTICES)
            || numbers().any(|it| it < 0)
            || starts.values.len() > MAX_EDGES
        {
            return None;
        }
        let edge =
            |(line, (start, end)): (usize, (&crate::format::Value, &crate::format::Value))| {
                let label = labels
                    .iter()
                    .filter_map(|it| it.groups.get(at)?.values.get(line))
                    .map(|it| visible(it.text));
                json!([start.number as i64, end.number as i64, Vec::from_iter(label).join(" ")])
            };
        let edges = Vec::from_iter(starts.values.iter().zip(&ends.values).enumerate().map(edge));
        Some(
            json!({ "kind": "graph", "name": format!("{} {}", from.name, to.name), "first": first as i64, "last": last as i64, "edges": edges }),
        )
    };
    (0..from.groups.len()).filter_map(graph).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pictures(format: &str, input: &str) -> Value {
        all(&Format::parse(format).unwrap(), input.as_bytes()).into()
    }

    #[test]
    fn each_kind_of_input_gets_its_picture() {
        assert_eq!(
            pictures(
                "N M\nM times: u v w\n1 <= N, M <= 9\n1 <= u, v <= N\n1 <= w <= 99",
                "3 1\n2 1 50\n"
            ),
            json!([{ "kind": "graph", "name": "u v", "first": 1, "last": 3, "edges": [[2, 1, "50"]] }])
        );
        assert_eq!(
            pictures("N M\nN times: G[M]\n1 <= N, M <= 9\nG in \".x\"", "2 2\n.x\n..\n"),
            json!([{ "kind": "grid", "name": "G", "rows": [[".", "x"], [".", "."]] }])
        );
        assert_eq!(
            pictures("N\nA[N]\n1 <= N <= 9\n-9 <= A <= 9", "2\n-3 4\n"),
            json!([{ "kind": "bars", "name": "A", "values": ["-3", "4"] }])
        );
        assert_eq!(
            pictures("N\nN times: x y\n1 <= N <= 9\n0 <= x, y <= 99", "2\n1 2\n2 1\n"),
            json!([])
        );
    }
}
