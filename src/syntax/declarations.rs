//! The types and the variables of C, C++ and Java.

use super::outline::{Outline, Span, TokenRole, Usage, Variable};
use super::tokens::TokenKind;

const NUMBERS: [&str; 12] = [
    "int", "long", "short", "signed", "unsigned", "float", "double", "byte", "size_t", "ll",
    "Integer", "Long",
];
const OTHER_TYPES: [&str; 6] = ["char", "bool", "boolean", "void", "auto", "string"];
const MODIFIERS: [&str; 7] = ["static", "const", "constexpr", "final", "private", "public", "std"];
const CONSTANT: [&str; 3] = ["const", "constexpr", "final"];

/// The block that a statement stands in.
#[derive(Clone)]
pub struct Scope {
    pub span: Span,
    pub is_in_function: bool,
    pub depth: usize,
}

impl Scope {
    pub fn inner(&self, span: Span, is_in_function: bool) -> Scope {
        Scope { span, is_in_function, depth: self.depth + 1 }
    }
}

/// Marks the words that are types, and the arguments of templates.
pub fn mark_types(outline: &mut Outline) {
    for at in 0..outline.tokens.len() {
        let word = outline.word(at);
        if NUMBERS.contains(&word) || OTHER_TYPES.contains(&word) {
            outline.roles[at] = TokenRole::Type;
        } else if let Some(end) = template_end(outline, at) {
            outline.roles[at - 1..=end].fill(TokenRole::Type);
        }
    }
}

/// The `>` for this `<`, if all between them could be types.
fn template_end(outline: &Outline, open: usize) -> Option<usize> {
    if outline.word(open) != "<" || !outline.is(open.wrapping_sub(1), TokenKind::Word) {
        return None;
    }
    let mut depth = 0usize;
    for at in open..outline.tokens.len() {
        depth = match outline.word(at) {
            "<" => depth + 1,
            close @ (">" | ">>" | ">>>") => depth.checked_sub(close.len())?,
            "," | "::" | "[" | "]" | "*" | "." => depth,
            _ if outline.is(at, TokenKind::Word) || outline.is(at, TokenKind::Number) => depth,
            _ => return None,
        };
        if depth == 0 {
            return Some(at);
        }
    }
    None
}

pub fn declare_parameters(outline: &mut Outline, list: Span, body: &Scope) {
    let fragments = outline.fragments.len();
    for parameter in outline.split(list, ",") {
        declare(outline, parameter, body);
    }
    outline.fragments.truncate(fragments);
}

/// Reads a declaration, without its semicolon. False if the span is none.
pub fn declare(outline: &mut Outline, span: Span, scope: &Scope) -> bool {
    let Some(first) = first_name(outline, &span) else { return false };
    let written = span.start..first;
    let (kind, is_constant) = (kind(outline, &written), outline.has(&written, &CONSTANT));
    let is_automatic =
        scope.is_in_function && !outline.has(&written, &["static", "extern", "register"]);
    outline.assign(written, TokenRole::Fixed);
    for declarator in outline.split(first..span.end, ",") {
        let Some(name) = declarator.clone().find(|at| outline.is(*at, TokenKind::Word)) else {
            continue;
        };
        // As in `auto [x, y]`.
        let is_list = outline.word(declarator.start) == "[";
        let names = if is_list { outline.inside(declarator.start) } else { name..name + 1 };
        for at in names.clone().step_by(2) {
            let (name, scope) = (outline.word(at), scope.span.clone());
            outline.variables.push(Variable { name, scope, kind: kind.clone() });
        }
        let mut after = names.end + usize::from(is_list);
        outline.assign(declarator.start..after, TokenRole::Fixed);
        while outline.word(after) == "[" {
            let size = outline.inside(after);
            outline.assign(after..size.end + 1, TokenRole::Fixed);
            outline.assign(size.clone(), TokenRole::Size);
            after = size.end + 1;
        }
        if is_automatic && after >= declarator.end && outline.word(span.end) == ";" {
            outline.unset.push((name, span.end));
        }
        // A constant may be the size of an array, which a run cannot choose.
        match outline.word(after) {
            _ if after >= declarator.end || is_constant && after == names.end => {}
            "=" => add_values(outline, after + 1..declarator.end),
            "{" => add_values(outline, after..declarator.end),
            "(" => add_values(outline, outline.inside(after)),
            _ => {}
        }
    }
    true
}

/// Where the first declarator begins, if a type comes before it.
fn first_name(outline: &Outline, span: &Span) -> Option<usize> {
    let is_type = |at: usize| outline.roles[at] == TokenRole::Type;
    let is_in_type = |at: &usize| {
        let word = outline.word(*at);
        let is_empty_index = word == "[" && outline.word(at + 1) == "]" || word == "]";
        let is_joint = ["::", ".", "*", "&", "&&"].contains(&word) && *at > span.start;
        is_type(*at) || outline.is_name(*at) || is_empty_index || is_joint
    };
    let end = span.clone().find(|at| !is_in_type(at)).unwrap_or(span.end);
    if outline.word(end) == "[" && outline.has(&(span.start..end), &["auto"]) {
        return Some(end);
    }
    let name = (span.start + 1..end).rev().find(|at| !["[", "]"].contains(&outline.word(*at)))?;
    let is_followed = end == span.end || ["=", ",", "[", "(", "{"].contains(&outline.word(end));
    (is_followed && outline.is_name(name) && !outline.is_member(name)).then_some(name)
}

fn kind(outline: &Outline, written: &Span) -> Option<String> {
    let mut words = Vec::from_iter(written.clone().map(|at| outline.word(at)));
    words.retain(|word| !MODIFIERS.contains(word) && !["&", "::"].contains(word));
    match words[..] {
        ["auto" | "var"] => None,
        _ if words.iter().all(|word| NUMBERS.contains(word)) => Some("number".into()),
        _ => Some(words.concat()),
    }
}

/// Makes a fragment of each value in a list, and in the lists within it.
fn add_values(outline: &mut Outline, list: Span) {
    let mut values = outline.split(list, ",");
    while let Some(value) = values.pop() {
        match outline.word(value.start) {
            "{" if !value.is_empty() => {
                values.extend(outline.split(outline.inside(value.start), ","))
            }
            _ => outline.add_fragment(value, Usage::Value),
        }
    }
}
