//! An answer validator for a folder, which says nothing of its answers but by example.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::inputs::Test;
use crate::text::compare::tokens;

/// The answers end with a line break.
pub fn validator(tests: &[Test]) -> String {
    let shape = shape(&Vec::from_iter(tests.iter().map(|it| &it.expected[..])));
    include_str!("answer_validator.py").replace("{}", &shape.to_string())
}

fn lines(answer: &[u8]) -> impl Iterator<Item = &[u8]> {
    answer.strip_suffix(b"\n").unwrap_or(answer).split(|byte| *byte == b'\n')
}

fn shape(answers: &[&[u8]]) -> Value {
    let all_lines = || answers.iter().flat_map(|it| lines(it));
    let all_tokens = || answers.iter().flat_map(|it| tokens(it));
    let if_fixed = |counts: BTreeSet<usize>| counts.first().copied().filter(|_| counts.len() == 1);
    let is_whole = |token: &[u8]| {
        let digits = token.strip_prefix(b"-").unwrap_or(token);
        token == b"0"
            || matches!(digits, [b'1'..=b'9', ..]) && digits.iter().all(u8::is_ascii_digit)
    };
    let has_single_spaces =
        |line: &[u8]| !line.is_empty() && Vec::from_iter(tokens(line)).join(&b' ') == line;
    let bytes = || BTreeSet::from_iter(all_tokens().flatten());
    json!({
        "lines": if_fixed(answers.iter().map(|it| lines(it).count()).collect()),
        "tokens_a_line": if_fixed(all_lines().map(|it| tokens(it).count()).collect()),
        "single_spaces": all_lines().all(has_single_spaces),
        "bytes": (!all_tokens().all(is_whole)).then(bytes),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shape_has_only_what_every_answer_keeps() {
        assert_eq!(
            shape(&[b"0 -12\n", b"7 8\n3 4\n"]),
            json!({ "lines": null, "tokens_a_line": 2, "single_spaces": true, "bytes": null })
        );
        assert_eq!(
            shape(&[b"01 \n", b"1 A\n"]),
            json!({ "lines": 1, "tokens_a_line": null, "single_spaces": false, "bytes": b"01A" })
        );
    }
}
