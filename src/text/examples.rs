//! A function's examples, from a table in HTML, in Markdown, or pasted with tabs.

use serde_json::Value;

use super::lang::Text;
use super::messages;

const RESULT_NAMES: [&str; 7] =
    ["result", "return", "answer", "output", "expected", "결과", "정답"];

#[derive(Clone, Debug, PartialEq)]
pub struct Examples {
    /// Of the parameters.
    pub names: Vec<String>,
    pub rows: Vec<Example>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub arguments: Vec<Value>,
    pub result: Value,
}

/// The header, and then the rows.
type Table = Vec<Vec<String>>;

impl Examples {
    /// A statement has other tables too. `None` if it has none of examples.
    pub fn in_statement(text: &str) -> Option<Result<Examples, Text>> {
        let after_heading = ["입출력 예", "입출력예", "예제 입출력"]
            .iter()
            .filter_map(|it| text.find(&format!(">{it}")).or(text.find(&format!("# {it}"))))
            .min();
        let is_named = |table: &Table| {
            table[0].last().is_some_and(|it| RESULT_NAMES.contains(&&*it.to_lowercase()))
        };
        let tables = |text| {
            html_tables(text)
                .into_iter()
                .chain(markdown_tables(text))
                .filter(|it| it.len() > 1 && it[0].len() > 1)
        };
        let first = after_heading.and_then(|at| tables(&text[at..]).next());
        first.or_else(|| tables(text).find(is_named)).map(Examples::of)
    }

    /// The text is nothing but the table.
    pub fn pasted(text: &str) -> Result<Examples, Text> {
        let lines = text.lines().filter(|line| line.trim().contains('\t'));
        let with_tabs =
            Vec::from_iter(lines.map(|line| line.trim().split('\t').map(unquoted).collect()));
        let mut tables =
            markdown_tables(text).into_iter().chain(html_tables(text)).chain([with_tabs]);
        tables.find(|table| table.len() > 1).ok_or_else(messages::no_table).and_then(Examples::of)
    }

    fn of(mut table: Table) -> Result<Examples, Text> {
        let is_result = |name: &String| RESULT_NAMES.contains(&&*name.to_lowercase());
        if table[0].first().is_some_and(is_result) && !table[0].last().is_some_and(is_result) {
            table.iter_mut().filter(|row| !row.is_empty()).for_each(|row| row.rotate_left(1));
        }
        let (names, rows) = (&table[0], &table[1..]);
        if names.len() < 2 || names.iter().all(|name| literal(name).is_some()) {
            return Err(messages::no_table());
        } else if let Some((row, number)) =
            rows.iter().zip(1usize..).find(|(row, _)| row.len() != names.len())
        {
            return Err(messages::ragged_row(number, row.len(), names.len()));
        }
        let mut columns = Vec::new();
        for (at, name) in names.iter().enumerate() {
            let values = Vec::from_iter(rows.iter().map(|row| literal(&row[at])));
            // Some statements leave out the quotes. Then `12` is a word too.
            let is_bare = values.iter().any(Option::is_none);
            let value = |((row, value), number): ((&Vec<String>, Option<Value>), usize)| match value
            {
                None if row[at].starts_with('[') && row[at].contains(',') => {
                    Err(messages::bad_cell(number, name, super::display::clip(&row[at], 40)))
                }
                Some(value) if !is_bare || value.is_string() || value.is_array() => Ok(value),
                _ => Ok(Value::from(&*row[at])),
            };
            columns
                .push(rows.iter().zip(values).zip(1..).map(value).collect::<Result<Vec<_>, _>>()?);
        }
        let results = columns.pop().unwrap_or_default();
        let example = |(row, result): (usize, Value)| Example {
            arguments: columns.iter().map(|it: &Vec<Value>| it[row].clone()).collect(),
            result,
        };
        Ok(Examples {
            names: names[..columns.len()].into(),
            rows: results.into_iter().enumerate().map(example).collect(),
        })
    }
}

impl Example {
    /// One JSON value a line.
    pub fn input(&self) -> Vec<u8> {
        input_of(&self.arguments)
    }
}

pub fn input_of(arguments: &[Value]) -> Vec<u8> {
    String::from_iter(arguments.iter().map(|value| format!("{value}\n"))).into()
}

/// The error is the number of the first line that is no JSON value.
pub fn arguments(input: &[u8]) -> Result<Vec<Value>, usize> {
    let lines = input
        .split(|byte| *byte == b'\n')
        .zip(1..)
        .filter(|(line, _)| !line.trim_ascii().is_empty());
    lines.map(|(line, number)| serde_json::from_slice(line).map_err(|_| number)).collect()
}

/// As the sites compare them: `3.0` is `3`, and a fraction may be off in its last places.
pub fn is_same(right: &Value, given: &Value) -> bool {
    let number = |value: &Value| value.as_f64().or(value.as_bool().map(f64::from));
    match (right, given) {
        (Value::Array(right), Value::Array(given)) => {
            right.len() == given.len() && right.iter().zip(given).all(|(a, b)| is_same(a, b))
        }
        _ if right.is_f64() => number(right)
            .zip(number(given))
            .is_some_and(|(a, b)| (a - b).abs() <= 1e-6 * a.abs().max(1.0)),
        _ if given.is_f64() => right
            .as_i64()
            .zip(number(given))
            .is_some_and(|(a, b)| b.fract() == 0.0 && i128::from(a) == b as i128),
        _ if right.is_boolean() || given.is_boolean() => number(right) == number(given),
        _ => right == given,
    }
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

/// JSON, or what statements write for it: `464,000`, `True`, `'a'`, curly quotes, `[a, b]`.
fn literal(cell: &str) -> Option<Value> {
    let read = |text: &str| serde_json::from_str::<Value>(text).ok();
    let groups = Vec::from_iter(cell.split(','));
    if groups[1..].iter().all(|it| it.len() == 3)
        && let Some(number @ Value::Number(_)) = read(&groups.concat())
    {
        return Some(number);
    }
    let straight = cell.replace(['“', '”'], "\"").replace('\u{A0}', " ");
    let quoted = straight.replace(['\'', '‘', '’'], "\"");
    let lowered = quoted.replace("True", "true").replace("False", "false").replace("None", "null");
    let bare_items = cell.split_inclusive(['[', ']', ',']).map(|piece| {
        let item = piece.trim_end_matches(['[', ']', ',']);
        if item.trim().is_empty() {
            piece.into()
        } else {
            format!("{}{}", Value::from(item.trim()), &piece[item.len()..])
        }
    });
    let is_list_of_words =
        cell.starts_with('[') && !cell.contains('"') && cell.contains(char::is_alphabetic);
    let bare = Some(String::from_iter(bare_items)).filter(|_| is_list_of_words);
    [cell.into(), straight, quoted, lowered]
        .into_iter()
        .chain(bare)
        .find_map(|text: String| read(&text))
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_spreadsheets_quotes_and_a_result_that_comes_first_are_read() {
        let plain = Examples::pasted("a\ts\tresult\n[\"x\", \"\"]\t\"\"\t\"y\"\n");
        assert_eq!(plain.as_ref().unwrap().rows[0].arguments, [json!(["x", ""]), json!("")]);
        let saved = "result\ta\ts\n\"\"\"y\"\"\"\t\"[\"\"x\"\", \"\"\"\"]\"\t\"\"\"\"\"\"\n";
        assert_eq!(Examples::pasted(saved), plain);
    }

    #[test]
    fn the_three_kinds_of_table_give_the_same_examples() {
        let html = "<table><tr><th>x</th><th>y</th></tr><tr><td>1</td><td>2</td></tr></table><h5>입출력 예</h5>\
            <table><thead><tr><th>a</th><th>s</th><th>result</th></tr></thead>\
            <tbody><tr><td>[1, 2]</td><td><code>&quot;x|&lt;&quot;</code></td><td>464,000</td></tr></tbody></table>";
        let row = Example { arguments: vec![json!([1, 2]), json!("x|<")], result: json!(464_000) };
        let wanted = Ok(Examples { names: vec!["a".into(), "s".into()], rows: vec![row] });
        assert_eq!(Examples::in_statement(html), Some(wanted.clone()));
        assert_eq!(
            Examples::pasted("입출력 예\r\na\ts\tresult\r\n[1, 2]\t“x|<”\t464000\r\n"),
            wanted
        );
        assert_eq!(
            Examples::pasted("| a | s | result |\n|--|:-|--|\n| `[1,2]` | x\\|< | 464000 |"),
            wanted
        );
        assert_eq!(Examples::in_statement("| x | y |\n|--|--|\n| 1 | 2 |"), None);
    }

    #[test]
    fn a_table_that_cannot_be_read_says_where() {
        for (table, phrase) in [
            ("a\tb\n1\t2\t3", "row 1"),
            ("a\tb\n1\t2\n[1, 2\t3", "row 2"),
            ("1\t2\n3\t4", "header"),
        ] {
            let said = Examples::pasted(table).unwrap_err();
            assert!(said.get(crate::text::lang::Lang::En).contains(phrase), "{said:?}");
        }
    }

    #[test]
    fn results_are_compared_by_value() {
        assert!(is_same(&json!([3, 0.5, true]), &json!([3.0, 0.500_000_01, 1])));
        for (right, given) in [
            (json!("a b"), json!("a  b")),
            (json!(1), json!("1")),
            (json!([1]), json!([1, 1])),
            (json!((1u64 << 60) + 1), json!((1u64 << 60) as f64)),
        ] {
            assert!(!is_same(&right, &given), "{right} {given}");
        }
    }
}
