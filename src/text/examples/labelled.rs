//! Examples as LeetCode writes them: `Input: nums = [1,2], k = 3`, and then `Output: 4`.

use serde_json::Value;

use super::literal::literal;
use super::{Example, Examples};
use crate::text::display::clip;
use crate::text::lang::Text;
use crate::text::messages;

const INPUT: [&str; 2] = ["Input", "输入"];
const OUTPUT: [&str; 2] = ["Output", "输出"];
const EXPLANATION: [&str; 3] = ["Explanation", "Example", "Constraints"];

/// `text` has no markup. `None` if it has no such example.
pub fn read(text: &str) -> Option<Result<Examples, Text>> {
    let inputs = labels(text, &INPUT);
    let ends = inputs.iter().skip(1).map(|(start, _)| *start).chain([text.len()]);
    let pair = |(&(_, from), end): (&(usize, usize), usize)| {
        let example = &text[from..end];
        let (start, after) = *labels(example, &OUTPUT).first()?;
        Some((&example[..start], &example[after..]))
    };
    let pairs = Vec::from_iter(inputs.iter().zip(ends).filter_map(pair));
    (!pairs.is_empty()).then(|| examples(&pairs))
}

/// Where each line that begins with one of these labels starts, and where the label ends.
fn labels(text: &str, words: &[&str]) -> Vec<(usize, usize)> {
    let label = |line: &str| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        let marks = [' ', '\t', '*', '>', '-', '#'];
        let rest =
            words.iter().find_map(|word| line.trim_start_matches(marks).strip_prefix(word))?;
        let rest = rest.trim_start_matches([' ', '*']);
        let rest = rest.strip_prefix([':', '：']).or(rest.trim().is_empty().then_some(rest))?;
        Some((start, start + line.len() - rest.trim_start_matches('*').len()))
    };
    text.lines().filter_map(label).collect()
}

fn examples(pairs: &[(&str, &str)]) -> Result<Examples, Text> {
    let mut examples = Examples { is_labelled: true, ..Examples::default() };
    for (&(input, output), number) in pairs.iter().zip(1usize..) {
        let unread = |text: &str| {
            messages::bad_example(number, clip(text.trim().lines().next().unwrap_or_default(), 40))
        };
        let (names, arguments): (Vec<_>, Vec<_>) =
            named_values(input).ok_or_else(|| unread(input))?.into_iter().unzip();
        let row = Example { arguments, result: result(output).ok_or_else(|| unread(output))? };
        if examples.rows.is_empty() {
            let name = |(name, place): (&Option<&str>, usize)| {
                name.map_or(format!("input{place}"), String::from)
            };
            examples.names = match row.calls() {
                Some(_) => vec!["calls".into(), "arguments".into()],
                None => names.iter().zip(1..).map(name).collect(),
            };
        } else if names.len() != examples.names.len() {
            return Err(messages::other_count_of_values(number, names.len(), examples.names.len()));
        }
        examples.rows.push(row);
    }
    Ok(examples)
}

fn is_between_values(character: char) -> bool {
    character.is_whitespace() || ",;`".contains(character)
}

fn named_values(mut rest: &str) -> Option<Vec<(Option<&str>, Value)>> {
    let mut values = Vec::new();
    loop {
        rest = rest.trim_start_matches(is_between_values);
        if rest.is_empty() {
            return Some(values).filter(|it| !it.is_empty());
        }
        let is_name =
            |name: &str| name.trim_end().chars().all(|it| it.is_alphanumeric() || it == '_');
        let named = rest.split_once('=').filter(|(name, _)| is_name(name));
        let (value, after) = first_value(named.map_or(rest, |(_, after)| after))?;
        values.push((named.map(|(name, _)| name.trim_end()), value));
        rest = after;
    }
}

/// Anything more on its line, as in `2, nums = [1,2,_]`, is for a judge of the site's own.
fn result(text: &str) -> Option<Value> {
    let (value, after) = first_value(text)?;
    let more = after.lines().next().unwrap_or_default().trim_matches(is_between_values);
    let is_whole = ["", "."].contains(&more) || EXPLANATION.iter().any(|it| more.starts_with(it));
    is_whole.then_some(value)
}

/// JSON may run over several lines. Any other spelling must fill the rest of its line.
fn first_value(text: &str) -> Option<(Value, &str)> {
    let text = text.trim_start_matches(is_between_values);
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    if let Some(Ok(value)) = values.next() {
        return Some((value, &text[values.byte_offset()..]));
    }
    let line = text.lines().next()?;
    let is_spelt_out = line.contains(['\'', '“', '‘']) || !line.contains('[');
    let value = literal(line.trim_matches(is_between_values)).filter(|_| is_spelt_out)?;
    Some((value, &text[line.len()..]))
}
