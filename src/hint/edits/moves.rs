//! Moving a statement into or out of a block.

use super::edit::Edit;
use crate::syntax::{Outline, Span, TokenRole};

const BLOCK_WORDS: [&str; 3] = ["for", "while", "if"];

pub fn all(outline: &Outline) -> Vec<Edit> {
    let is_indented = outline.syntax.is_indented;
    let lines = if is_indented { outline.logical_lines() } else { physical_lines(outline) };
    let mut edits: Vec<_> =
        (1..lines.len()).filter_map(|at| crossing(outline, &lines, at)).collect();
    if is_indented {
        edits.extend((1..lines.len()).flat_map(|at| indented(outline, &lines, at)));
    }
    edits
}

fn physical_lines(outline: &Outline) -> Vec<Span> {
    let code = &outline.tokens[..outline.tokens.partition_point(|token| !token.is_in_directive)];
    let mut start = 0;
    let mut span = |length| {
        start += length;
        start - length..start
    };
    code.chunk_by(|a, b| a.line == b.line).map(|line| span(line.len())).collect()
}

fn indent<'a>(outline: &Outline<'a>, line: &Span) -> &'a str {
    &outline.text[outline.indent(line.start)]
}

fn opens_block(outline: &Outline, line: &Span) -> bool {
    BLOCK_WORDS.contains(&outline.word(line.start))
        && [":", "{"].contains(&outline.before(line.end))
}

fn closes_block(outline: &Outline, line: &Span) -> bool {
    let open = outline.partner(line.start);
    let keyword = outline.before(outline.partner(open.wrapping_sub(1)));
    outline.source(line) == "}"
        && outline.word(line.end) != "else"
        && (BLOCK_WORDS.contains(&keyword) || outline.before(open) == "else")
}

fn is_statement(outline: &Outline, line: &Span) -> bool {
    let (first, last) = (outline.word(line.start), outline.before(line.end));
    let is_simple = match outline.syntax.is_indented {
        true => last != ":" && outline.roles[line.start] == TokenRole::Code,
        _ => last == ";" && [";", "{", "}"].contains(&outline.before(line.start)),
    };
    is_simple && !["}", "else", "elif", "return"].contains(&first)
}

/// A statement changes places with the line that opens or closes a block.
fn crossing(outline: &Outline, lines: &[Span], at: usize) -> Option<Edit> {
    let (upper, lower) = (&lines[at - 1], &lines[at]);
    // Each line's new indent is that of the line named here.
    let [upper_like, lower_like] =
        match (is_statement(outline, upper), is_statement(outline, lower)) {
            (true, false) if opens_block(outline, lower) => [lines.get(at + 1)?, lower],
            (true, false) if closes_block(outline, lower) => [lower, lower],
            (false, true) if opens_block(outline, upper) => [upper, upper],
            (false, true) if closes_block(outline, upper) => [upper, &lines[at.checked_sub(2)?]],
            _ => return None,
        };
    let splice = |place: &Span, line: &Span, like: &Span| {
        let bytes = outline.indent(place.start).start..outline.bytes(place).end;
        (bytes, format!("{}{}", indent(outline, like), outline.source(line)))
    };
    let begins_line = |line: &Span| outline.indent(line.start).end == outline.bytes(line).start;
    let splices = vec![splice(upper, lower, lower_like), splice(lower, upper, upper_like)];
    (begins_line(upper) && begins_line(lower)).then_some(Edit { splices, chance: 0.0 })
}

/// A Python statement, with its own block, joins a block that ends before it or leaves one that it ends.
fn indented(outline: &Outline, lines: &[Span], at: usize) -> Vec<Edit> {
    let (own, end) = (indent(outline, &lines[at]), outline.block_end(lines, at));
    let next = lines.get(end).map_or("", |line| indent(outline, line));
    let mut open: Vec<&str> = Vec::new();
    for earlier in lines[..at].iter().rev().map(|line| indent(outline, line)) {
        open.extend(
            Some(earlier).filter(|_| open.last().is_none_or(|last| earlier.len() < last.len())),
        );
    }
    let is_first = outline.before(lines[at].start) == ":";
    open.retain(|other| other.len() >= next.len() && !is_first);
    let edit = |new: &str| {
        let starts = lines[at..end].iter().map(|line| outline.indent(line.start).start);
        let splices = starts.map(|start| (start..start + own.len(), new.to_owned())).collect();
        Edit { splices, chance: 0.0 }
    };
    let is_movable = outline.roles[lines[at].start] == TokenRole::Code;
    open.into_iter().filter(|_| is_movable).map(edit).collect()
}
