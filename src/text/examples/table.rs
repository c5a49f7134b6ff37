//! Examples in a table: in HTML, in Markdown, or pasted with tabs.

use serde_json::Value;

use super::literal::literal;
use super::{Example, Examples};
use crate::text::display::clip;
use crate::text::lang::Text;
use crate::text::messages;
use crate::text::statement::{Statement, with_plain_blanks};

const HEADINGS: [&str; 3] = ["입출력 예", "입출력예", "예제 입출력"];
const RESULT_NAMES: [&str; 7] =
    ["result", "return", "answer", "output", "expected", "결과", "정답"];
/// Columns that only number or explain the examples.
const LABEL_NAMES: [&str; 7] = ["no", "no.", "#", "번호", "예", "예제", "case"];
const REMARK_NAMES: [&str; 3] = ["설명", "비고", "explanation"];

/// The header, and then the rows.
type Table = Vec<Vec<String>>;

/// A statement has other tables too. `None` if it has none of examples.
pub fn in_statement(text: &str, statement: &Statement) -> Option<Result<Examples, Text>> {
    let find =
        |heading: &&str| text.find(&format!(">{heading}")).or(text.find(&format!("# {heading}")));
    let after_heading = HEADINGS.iter().filter_map(find).min();
    let is_named =
        |table: &Table| table[0].last().is_some_and(|name| is_among(name, &RESULT_NAMES));
    let tables = |text| {
        let all = html_tables(text).into_iter().chain(markdown_tables(text));
        all.filter(|it| it.len() > 1 && it[0].len() > 1)
    };
    let first = upright(tables(text)).or_else(|| tables(&text[after_heading?..]).next());
    first.or_else(|| tables(text).find(is_named)).map(|table| examples(table, statement))
}

/// Some statements have a table for each example, with a row for each parameter.
fn upright(tables: impl Iterator<Item = Table>) -> Option<Table> {
    let column = |table: &Table, at: usize| {
        table[1..].iter().map(|row| row.get(at).cloned()).collect::<Option<Vec<_>>>()
    };
    let lying = Vec::from_iter(tables.filter(|table| table[0] == ["매개변수", "값"]));
    let names = column(lying.first()?, 0);
    [names].into_iter().chain(lying.iter().map(|table| column(table, 1))).collect()
}

pub fn pasted(text: &str, statement: &Statement) -> Result<Examples, Text> {
    let lines = text.lines().filter(|line| line.trim().contains('\t'));
    let with_tabs =
        Vec::from_iter(lines.map(|line| line.trim().split('\t').map(unquoted).collect()));
    let mut tables = markdown_tables(text).into_iter().chain(html_tables(text)).chain([with_tabs]);
    examples(tables.find(|table| table.len() > 1).ok_or_else(messages::no_table)?, statement)
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.contains(&&*name.to_lowercase())
}

fn examples(mut table: Table, statement: &Statement) -> Result<Examples, Text> {
    table.iter_mut().flatten().for_each(|cell| *cell = with_plain_blanks(cell).trim().into());
    table.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    let [names, rows @ ..] = &table[..] else { return Err(messages::no_table()) };
    if rows.is_empty() || names.iter().all(|name| literal(name).is_some()) {
        return Err(messages::no_table());
    } else if let Some(at) = rows.iter().position(|row| row.len() != names.len()) {
        return Err(messages::ragged_row(at + 1, rows[at].len(), names.len()));
    }
    let cells = |column: usize| Vec::from_iter(rows.iter().map(|row| row[column].as_str()));
    let mut kept =
        Vec::from_iter((0..names.len()).filter(|at| !is_label(&names[*at], &cells(*at))));
    let is_result = |at: &usize| is_among(&names[*at], &RESULT_NAMES);
    if kept.first().is_some_and(is_result) && !kept.last().is_some_and(is_result) {
        kept.rotate_left(1);
    }
    let read = |at: &usize| column(&names[*at], &cells(*at), statement.calls_text(&names[*at]));
    let columns = kept.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let [parameters @ .., results] = &columns[..] else { return Err(messages::no_table()) };
    if parameters.is_empty() {
        return Err(messages::no_table());
    }
    let example = |row: usize| Example {
        arguments: parameters.iter().map(|values| values[row].clone()).collect(),
        result: results[row].clone(),
    };
    Ok(Examples {
        names: kept[..parameters.len()].iter().map(|at| names[*at].clone()).collect(),
        rows: (0..rows.len()).map(example).collect(),
        ..Examples::default()
    })
}

/// A parameter may be called `no` too, so the cells must count the rows.
fn is_label(name: &str, cells: &[&str]) -> bool {
    let counts = |(cell, row): (&&str, usize)| {
        cell.trim_matches(|it: char| !it.is_ascii_digit()) == row.to_string()
    };
    is_among(name, &REMARK_NAMES)
        || (name.is_empty() || is_among(name, &LABEL_NAMES)) && cells.iter().zip(1..).all(counts)
}

/// `is_text` says that the statement calls it a string.
fn column(name: &str, cells: &[&str], is_text: bool) -> Result<Vec<Value>, Text> {
    let values = Vec::from_iter(cells.iter().map(|cell| literal(cell)));
    // Some statements leave out the quotes. Then `12` is a word too.
    let is_bare = is_text || values.iter().any(Option::is_none);
    let has_numbers = !is_text && values.iter().flatten().any(Value::is_number);
    let value = |(row, value): (usize, Option<Value>)| match value {
        // As in `1 000`, which is no word.
        None if has_numbers && !cells[row].contains(char::is_alphabetic) => {
            Err(messages::bad_number(row + 1, name, clip(cells[row], 40)))
        }
        None if cells[row].starts_with('[') && cells[row].contains(',') => {
            Err(messages::bad_cell(row + 1, name, clip(cells[row], 40)))
        }
        Some(value) if !is_bare || value.is_string() || value.is_array() => Ok(value),
        _ => Ok(Value::from(cells[row])),
    };
    values.into_iter().enumerate().map(value).collect()
}

/// A spreadsheet puts a cell that has quotes between quotes, and doubles them.
fn unquoted(cell: &str) -> String {
    let cell = cell.trim();
    match cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(inner) if inner.contains("\"\"") && literal(cell).is_none() => {
            inner.replace("\"\"", "\"")
        }
        _ => cell.into(),
    }
}

fn html_tables(text: &str) -> Vec<Table> {
    let Ok(page) = tl::parse(text, Default::default()) else { return Vec::new() };
    let (parser, mut tables) = (page.parser(), Vec::<Table>::new());
    // The nodes are in the order of their opening tags.
    for tag in page.nodes().iter().filter_map(tl::Node::as_tag) {
        match (tag.name().as_bytes(), tables.last_mut()) {
            (b"table", _) => tables.push(Vec::new()),
            (b"tr", Some(table)) => table.push(Vec::new()),
            (b"td" | b"th", Some(table)) => {
                let cell =
                    html_escape::decode_html_entities(&tag.inner_text(parser)).trim().to_owned();
                table.last_mut().into_iter().for_each(|row| row.push(cell.clone()));
            }
            _ => {}
        }
    }
    tables
}

/// A table is known by the row of dashes under its header.
fn markdown_tables(text: &str) -> Vec<Table> {
    let cells = |line: &&str| {
        let line = line.trim().replace("\\|", "\0");
        let inner = line.strip_prefix('|').unwrap_or(&line);
        let cells = inner.strip_suffix('|').unwrap_or(inner).split('|');
        Vec::from_iter(cells.map(|cell| cell.trim().trim_matches('`').replace('\0', "|")))
    };
    let lines = Vec::from_iter(text.lines());
    let is_rule = |line: &str| line.contains('-') && line.chars().all(|it| "|-: \t".contains(it));
    let blocks = lines
        .split(|line| !line.contains('|'))
        .filter(|block| block.len() > 2 && is_rule(block[1]));
    blocks.map(|block| block[..1].iter().chain(&block[2..]).map(cells).collect()).collect()
}
