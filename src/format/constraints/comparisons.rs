//! Chains such as `1 ≤ u < v ≤ n`, and ranges in words, as rules that compare two things each.

use super::names::{Names, Piece, is_name};
use super::phrasings::{PARTS, has_any};
use crate::format::phrases::korean_range;

const SPELLINGS: [(&str, &str); 7] =
    [("＝", "="), ("≤", "<="), ("≦", "<="), ("≥", ">="), ("≧", ">="), ("≠", "!="), ("==", "=")];
/// What may stand before the bounds of a sentence about `X`, and the part of `X` that they are then of.
const LEADS: [(&str, &str); 6] = [
    ("길이가 ", "의 길이"),
    ("길이는 ", "의 길이"),
    ("길이 ", "의 길이"),
    ("각 원소는 ", "의 원소"),
    ("원소는 ", "의 원소"),
    ("이는 ", ""),
];

/// The things that are compared, each with the sign before it.
type Chain<'a> = Vec<(&'a str, Vec<String>)>;

fn respelt(text: &str) -> String {
    SPELLINGS.iter().fold(text.into(), |text: String, (other, usual)| text.replace(other, usual))
}

/// Not at a comma within brackets, or within a number.
fn listed(text: &str) -> Vec<String> {
    let text = text.replace("와 ", ", ").replace("과 ", ", ");
    let mut items = vec![String::new()];
    let mut depth = 0;
    for (at, character) in text.char_indices() {
        depth += i32::from("([".contains(character)) - i32::from(")]".contains(character));
        let is_digit = |it: char| it.is_ascii_digit();
        let is_in_number =
            || text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
        match items.last_mut() {
            Some(item) if character != ',' || depth > 0 || is_in_number() => item.push(character),
            _ => items.push(String::new()),
        }
    }
    let items = Vec::from_iter(items.iter().map(|item| item.trim()));
    // As in `A, B의 길이`.
    let last = items[items.len() - 1];
    let shared = PARTS
        .iter()
        .map(|it| it.0)
        .find(|it| !it.is_ascii() && last.ends_with(it))
        .unwrap_or_default();
    items
        .iter()
        .map(|item| {
            if item.is_ascii() && is_name(item) {
                format!("{item}{shared}")
            } else {
                item.to_string()
            }
        })
        .collect()
}

fn chains(text: &str) -> Vec<Chain<'_>> {
    let is_sign = |it: char| "<>=!".contains(it);
    let mut chains = vec![Chain::new()];
    let (mut sign, mut rest) = ("", text);
    loop {
        let (side, after) = rest.split_at(rest.find(is_sign).unwrap_or(rest.len()));
        let next = &after[..after.find(|it| !is_sign(it)).unwrap_or(after.len())];
        let mut items = listed(side);
        // The comma of `1 ≤ N ≤ 9, 1 ≤ M ≤ 5` parts two chains. That of `1 ≤ N, M ≤ 9` does not.
        let has_number =
            items.iter().any(|it| it.starts_with(|it: char| it.is_ascii_digit() || it == '-'));
        let last = chains.len() - 1;
        if items.len() > 1
            && !sign.is_empty()
            && !next.is_empty()
            && (has_number || !next.starts_with(['<', '>']))
        {
            chains[last].push((sign, vec![items.remove(0)]));
            chains.push(vec![("", items)]);
        } else {
            chains[last].push((sign, items));
        }
        if next.is_empty() {
            return chains;
        }
        (sign, rest) = (next, &after[next.len()..]);
    }
}

/// From `n == nums.length` and the like.
pub fn define_aliases(line: &str, names: &mut Names) {
    for chain in chains(&respelt(line)) {
        for [(_, left), (sign, right)] in chain.array_windows() {
            let ([left], "=", [right]) = (&left[..], *sign, &right[..]) else { continue };
            for (alias, meaning) in [(left, right), (right, left)] {
                if alias.is_ascii() && names.pieces(meaning).len() > 1 {
                    names.define(alias, meaning);
                }
            }
        }
    }
}

/// `None` for a rule stands for one with a side that could not be read.
pub fn rules(text: &str, names: &Names) -> Vec<Option<String>> {
    let text = respelt(text);
    let mut rules = Vec::new();
    for chain in chains(&text) {
        for (start, (_, lefts)) in chain.iter().enumerate() {
            // The ends of a chain are compared too, or `u` in `u < v ≤ n` would have no bound.
            let mut sign = "=";
            for (step, (next, rights)) in chain[start + 1..].iter().enumerate() {
                sign = match (sign, *next) {
                    ("=", "!=") if step > 0 => break,
                    ("=", other) | (other @ ("<" | "<=" | ">" | ">="), "=") => other,
                    ("<=", "<=") | (">=", ">=") => sign,
                    ("<" | "<=", "<" | "<=") => "<",
                    (">" | ">=", ">" | ">=") => ">",
                    _ => break,
                };
                for (left, right) in
                    lefts.iter().flat_map(|left| rights.iter().map(move |right| (left, right)))
                {
                    let sides = names.expression(left).zip(names.expression(right));
                    let has_name = |side: &str| side.contains(char::is_alphabetic);
                    match sides {
                        Some((left, right))
                            if left == right || !has_name(&left) && !has_name(&right) => {}
                        sides => {
                            rules.push(sides.map(|(left, right)| format!("{left} {sign} {right}")))
                        }
                    }
                }
            }
        }
    }
    rules
}

/// Whether the words before a name only say what it is, as in "참여하는 사람의 수 n".
fn is_apposition(words: &str) -> bool {
    has_any(words, "하는 |있는 ") && !has_any(words, "경우|때|면 |은 |이상|이하|:")
}

/// A sentence's subject from its first name on, and the rest. `last` is the subject of the clause before it.
pub fn subject_of<'a>(clause: &'a str, last: &str, names: &Names) -> Option<(String, &'a str)> {
    let led = |subject: &str, rest: &'a str| {
        let (lead, part) =
            LEADS.into_iter().find(|(lead, _)| rest.starts_with(lead)).unwrap_or_default();
        // In "X의 길이는 …이며, 원소는 …", both parts are X's.
        let whole = subject.strip_suffix("의 길이").filter(|_| !part.is_empty()).unwrap_or(subject);
        (format!("{whole}{part}"), &rest[lead.len()..])
    };
    // A relative clause before the first name may end as a subject does, but a condition is no part of one.
    let first_name = clause.find(|it: char| it.is_ascii_alphabetic());
    let skipped = first_name.filter(|at| is_apposition(&clause[..*at])).unwrap_or(0);
    let splits =
        ["은 ", "는 ", ":"].into_iter().filter_map(|mark| clause[skipped..].split_once(mark));
    let Some((subject, rest)) = splits
        .min_by_key(|it| it.0.len())
        .filter(|_| !LEADS.iter().any(|it| clause.starts_with(it.0)))
    else {
        return Some(led(last, clause)).filter(|_| !last.is_empty());
    };
    // Neither words before the name, nor a remark after it, change what it is.
    let subject = names.unaliased(subject);
    let subject = subject.trim().trim_start_matches(|it: char| !it.is_ascii() || it == ' ');
    let subject = subject
        .split_once('(')
        .filter(|it| !it.1.trim_end_matches(')').is_ascii())
        .map_or(subject, |it| it.0);
    matches!(&names.pieces(subject)[..], [Piece::Other(before), _, ..] if before.is_empty())
        .then(|| led(subject.trim(), rest.trim()))
}

/// As a chain: "X is in the range [1, 9]", or "X는 1 이상 9 이하입니다".
pub fn in_words(clause: &str, last: &str, names: &Names) -> Option<String> {
    if let Some((subject, range)) = clause.split_once(" in the range ") {
        let subject = subject.strip_suffix(" is").or(subject.strip_suffix(" will be"))?;
        let [least, most] = &listed(range.strip_prefix('[')?.strip_suffix(']')?)[..] else {
            return None;
        };
        return Some(format!("{least} <= {subject} <= {most}"));
    }
    let (mut subject, rest) = subject_of(clause, last, names)?;
    let mut rest = rest.to_owned();
    let whole = names.parameters.iter().find(|it| it.name == subject);
    if let Some(numbers) = rest
        .split_once("로 이루어")
        .filter(|it| it.0.ends_with("수") && whole.is_some_and(|it| it.depth > 0))
    {
        (subject, rest) = (subject + "의 원소", numbers.0.into());
    } else if whole.is_some_and(|it| {
        if it.depth > 0 {
            rest.contains("개 이")
        } else {
            it.has_text() && rest.contains("자리")
        }
    }) {
        (subject, rest) = (subject + "의 길이", rest.replace("자리", "").replace("숫자", ""));
    }
    if subject.ends_with("길이") {
        rest = ["1차원", "2차원", "문자열", "배열"]
            .iter()
            .fold(rest, |rest, noun| rest.replace(noun, ""));
        if let Some(length) = exact_value(&rest) {
            return Some(format!("{subject} = {length}"));
        }
    }
    korean_range(&subject, &rest)
}

/// From "3입니다", or "n-1인 정수".
fn exact_value(rest: &str) -> Option<&str> {
    let (value, words) = rest.split_at(rest.find(|it: char| !it.is_ascii()).unwrap_or(rest.len()));
    let has_no_more = ["입니다", "인", "정수"]
        .iter()
        .fold(words.to_owned(), |left, it| left.replace(it, ""))
        .trim()
        .is_empty();
    Some(value.trim())
        .filter(|value| has_no_more && !value.is_empty() && !value.contains(['<', '>', '=', '~']))
}
