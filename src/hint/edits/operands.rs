//! Edits of whole operands and arguments.

use super::edit::Edit;
use crate::syntax::{Outline, Span, TokenKind, Usage};

/// These bind more tightly than `+`.
const TIGHT: [&str; 5] = ["*", "/", "//", "%", "**"];
/// Before one of these an operand is changed, or it is only the start of a sum.
const NO_ROOM_BEFORE: [&str; 15] =
    ["=", "+=", "-=", "*=", "/=", "//=", "%=", "&=", "|=", "^=", "++", "--", "+", "-", "{"];

fn statement_around(outline: &Outline, at: usize) -> Option<Span> {
    let fragment = &outline.fragments[outline.fragment_around(&outline.bytes(&(at..at + 1)))?];
    (fragment.usage == Usage::Statement).then(|| fragment.span.clone())
}

/// Whether the token is a link in a chain of `cin` or `cout`.
pub fn is_in_stream(outline: &Outline, at: usize) -> bool {
    let line = outline.tokens[at].line;
    let before = (0..at).rev().take_while(|at| outline.tokens[*at].line == line).last();
    let start = statement_around(outline, at).map_or(before.unwrap_or(at), |span| span.start);
    outline.has(&(start..at), &["cin", "cout", "cerr"])
}

/// Whether the operand could be a number that is only read.
fn could_be_number(outline: &Outline, operand: &Span) -> bool {
    let (first, last, after) = (operand.start, operand.end - 1, outline.word(operand.end));
    let statement = statement_around(outline, last).unwrap_or_default();
    let is_whole_statement =
        statement.start == first && (statement.end == operand.end || after == ";");
    let is_known = outline.syntax.is_indented
        || operand.len() > 1
        || outline.variables.iter().any(|it| it.name == outline.word(last))
        || outline.word(last).starts_with(char::is_uppercase);
    let is_read_into = outline.before(first) == ">>" && is_in_stream(outline, first)
        || ["&", "++", "--", "for"].contains(&outline.before(first))
            && !outline.follows_operand(first - 1);
    let has_room = !NO_ROOM_BEFORE.contains(&after)
        || outline.tokens[operand.end].line > outline.tokens[last].line;
    let is_literal = outline.is(last, TokenKind::Number) || outline.is(last, TokenKind::Literal);
    is_known
        && has_room
        && !(is_whole_statement || is_read_into || is_literal || outline.goes_on(last))
}

pub fn appended(outline: &Outline, sites: &[usize], texts: &[String]) -> Vec<Edit> {
    let operands = sites.iter().filter_map(|last| Some(outline.operand_start(*last)?..last + 1));
    let mut edits = Vec::new();
    for operand in operands.filter(|operand| could_be_number(outline, operand)) {
        let (end, source) = (outline.bytes(&operand).end, outline.source(&operand));
        let [is_tight_before, is_tight_after] =
            [outline.before(operand.start), outline.word(operand.end)]
                .map(|it| TIGHT.contains(&it));
        for text in texts {
            if !is_tight_after {
                edits.push(Edit::of(end..end, format!(" {text}")));
            }
            if is_tight_before || is_tight_after {
                edits.push(Edit::of(outline.bytes(&operand), format!("({source} {text})")));
            }
        }
    }
    edits
}

fn exchanging(outline: &Outline, first: &Span, second: &Span) -> Edit {
    let splice = |place, other| (outline.bytes(place), outline.source(other).to_owned());
    Edit { splices: vec![splice(first, second), splice(second, first)], chance: 0.0 }
}

pub fn exchanged(outline: &Outline, sites: &[usize], around: &[String]) -> Vec<Edit> {
    let is_listed = |word: &str| around.iter().any(|symbol| symbol == word);
    let mut pairs = Vec::new();
    for &at in sites {
        let (word, close) = (outline.word(at), outline.partner(at));
        if close > at && is_listed(",") {
            let items = outline.split(outline.inside(at), ",");
            pairs.extend(items.windows(2).map(|pair| (pair[0].clone(), pair[1].clone())));
        } else if is_listed(word) && outline.follows_operand(at) {
            let left = outline.operand_start(at - 1).map(|start| start..at);
            pairs.extend(left.zip(outline.operand_from(at + 1)));
        }
        if word == "[" && outline.word(close + 1) == "[" {
            pairs.push((outline.inside(at), outline.inside(close + 1)));
        }
    }
    pairs.retain(|(first, second)| !first.is_empty() && !second.is_empty());
    pairs.iter().map(|(first, second)| exchanging(outline, first, second)).collect()
}

pub fn unwrapped(outline: &Outline, sites: &[usize]) -> Vec<Edit> {
    let unwrap = |at: &usize| {
        let (call, argument) = (*at..outline.partner(at + 1) + 1, outline.inside(at + 1));
        let is_call =
            outline.is_name(*at) && !outline.is_member(*at) && outline.word(at + 1) == "(";
        let is_plain = outline.operand_from(argument.start) == Some(argument.clone());
        (is_call && is_plain).then(|| Edit::of(outline.bytes(&call), outline.source(&argument)))
    };
    sites.iter().filter_map(unwrap).collect()
}
