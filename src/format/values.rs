//! An input's values by their names, for asking what it is like.

use super::model::{Format, Kind};

/// All that one name stands for in an input.
pub struct Named<'a> {
    pub name: &'a str,
    pub is_text: bool,
    pub is_size: bool,
    pub is_repeated: bool,
    /// The loop on whose lines it stands, one value a line.
    pub column_of: Option<usize>,
    /// Its bounds, where they are plain numbers.
    pub bounds: Option<(i128, i128)>,
    /// One for each list, or for each run of its loop.
    pub groups: Vec<Group<'a>>,
    /// Its lists or words as rows, where a loop has them.
    pub grids: Vec<Vec<Vec<&'a [u8]>>>,
}

#[derive(Default)]
pub struct Group<'a> {
    pub values: Vec<Value<'a>>,
    /// The size that bounds its values, as N does a graph's vertices.
    pub up_to: Option<i128>,
}

/// Words are ordered as text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value<'a> {
    pub number: i128,
    pub text: &'a [u8],
}

impl Format {
    /// In the order of the format, from an input's lines.
    pub fn values<'a>(&'a self, input: &'a [u8]) -> Option<Vec<Named<'a>>> {
        let reading = self.read(input)?;
        let named = self.variables.iter().enumerate().map(|(id, variable)| {
            let cells = Vec::from_iter(reading.cells.iter().filter(|cell| cell.variable == id));
            let is_text = !matches!(variable.kind, Kind::Number(_));
            let is_of_values = variable.is_list && !variable.has_letters();
            let (mut groups, mut grids) = (Vec::new(), Vec::new());
            for run in cells.chunk_by(|a, b| a.group.0 == b.group.0) {
                let text = |cell: &&super::read::Cell| &input[cell.bytes.clone()];
                let lists = run.chunk_by(|a, b| !is_of_values || a.group == b.group);
                groups.extend(lists.clone().map(|list| {
                    let value = |cell: &&super::read::Cell| Value {
                        number: if is_text { 0 } else { cell.value },
                        text: text(cell),
                    };
                    let up_to = list[0].bounded_by.map(|size| reading.cells[size].value);
                    Group { values: list.iter().map(value).collect(), up_to }
                }));
                let rows: Vec<Vec<_>> = match is_of_values {
                    true => lists.map(|list| list.iter().map(text).collect()).collect(),
                    false => run.iter().map(|word| text(word).chunks(1).collect()).collect(),
                };
                let is_grid = variable.is_list
                    && !variable.loops.is_empty()
                    && rows.iter().all(|row| row.len() == rows[0].len());
                grids.extend(is_grid.then_some(rows));
            }
            Named {
                name: &variable.name,
                is_text,
                is_size: variable.is_size,
                is_repeated: is_of_values || !variable.loops.is_empty(),
                column_of: variable.loops.last().copied().filter(|_| !is_of_values),
                bounds: variable.range(&[]).filter(|_| variable.kind == Kind::Number(0)),
                groups,
                grids,
            }
        });
        Some(named.collect())
    }

    /// The size that counts the test cases, if the input is a count and then that many rounds.
    pub fn test_count(&self) -> Option<&str> {
        use super::model::{Count, Field, Item};
        match &self.items[..] {
            [Item::Line(fields), Item::Repeat(_, Count::Times(_), body)]
                if body.len() > 1 && self.signature.is_none() =>
            {
                (fields[..] == [Field::One(0)]).then(|| &*self.variables[0].name)
            }
            _ => None,
        }
    }
}
