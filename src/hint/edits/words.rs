//! Edits that put other tokens in the place of some.

use std::collections::{BTreeSet, HashMap};

use crate::{Cancel, Result};
use serde::Deserialize;

use super::edit::Edit;
use super::operands::is_in_stream;
use crate::syntax::{Outline, Span, TokenKind, TokenRole, tokens};

/// A table of strings must not get an edit for every pair.
const MAX_LITERALS: usize = 20;
/// Nor a long source for every pair of names: each gets only those that are used nearest to it.
const MAX_NAMES: usize = 24;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Amounts {
    at_least: i64,
    plus: Vec<i64>,
    times: Vec<f64>,
}

fn replacing(outline: &Outline, at: usize, text: impl Into<String>) -> Edit {
    Edit::of(outline.bytes(&(at..at + 1)), text)
}

pub fn replaced(outline: &Outline, sites: &[usize], from: &str, to: &[String]) -> Vec<Edit> {
    let pattern = tokens(from, outline.syntax);
    let is_here = |at: &&usize| {
        let is_same = pattern.iter().zip(**at..).all(|(token, at)| token.text == outline.word(at));
        is_same && could_be_slip(outline, **at)
    };
    let edits = |at: &usize| {
        let span = *at..at + pattern.len();
        let others = to.iter().filter(|new| *new != from);
        Vec::from_iter(others.map(|new| match new.as_str() {
            "" => removing(outline, span.clone()),
            _ => Edit::of(outline.bytes(&span), new),
        }))
    };
    sites.iter().filter(is_here).flat_map(edits).collect()
}

/// Leaves out what only looks like arithmetic, since such edits would cost a compiler's time.
fn could_be_slip(outline: &Outline, at: usize) -> bool {
    let is_declared = outline.roles[at.saturating_sub(1)] == TokenRole::Fixed;
    match outline.word(at) {
        "<<" | ">>" => !is_in_stream(outline, at),
        "*" | "&" => outline.follows_operand(at),
        "=" => !is_declared,
        "int" => outline.word(at + 1) != "main" && outline.before(at) != "long",
        _ => true,
    }
}

/// The blanks on one side go too.
fn removing(outline: &Outline, span: Span) -> Edit {
    let mut bytes = outline.bytes(&span);
    let (before, after) = (&outline.text[..bytes.start], &outline.text[bytes.end..]);
    if after.starts_with(' ') {
        bytes.end += 1;
    } else if !before.trim_end_matches([' ', '\t']).ends_with('\n') {
        bytes.start = before.trim_end_matches(' ').len();
    }
    Edit::of(bytes, "")
}

pub fn numbers(outline: &Outline, sites: &[usize], amounts: &Amounts) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &at in sites.iter().filter(|at| outline.is(**at, TokenKind::Number)) {
        let written = outline.word(at);
        let digits = written.trim_end_matches(['l', 'L', 'u', 'U']);
        let Ok(value) = digits.replace(['_', '\''], "").parse::<u64>() else { continue };
        let value = i128::from(value);
        let sums = amounts.plus.iter().map(|plus| value + i128::from(*plus));
        let products = amounts.times.iter().map(|times| value * (times * 10.0) as i128 / 10);
        let others = sums.chain(products).filter(|_| value >= amounts.at_least.into());
        // `a-0` must not become `a--1`.
        let others = others.filter(|other| *other >= 0 || outline.before(at) != "-");
        let suffix = &written[digits.len()..];
        edits.extend(others.map(|other| replacing(outline, at, format!("{other}{suffix}"))));
    }
    edits
}

/// How a name is used anywhere in the source.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shape {
    indices: usize,
    is_called: bool,
}

pub fn names(outline: &Outline, sites: &[usize], cancel: &Cancel) -> Result<Vec<Edit>> {
    let mut shapes = HashMap::<&str, Shape>::new();
    for at in (0..outline.tokens.len()).filter(|at| outline.is_name(*at)) {
        let shape = shapes.entry(outline.word(at)).or_default();
        shape.indices = shape.indices.max(outline.index_count(at));
        shape.is_called |= outline.word(at + 1) == "(" && sites.binary_search(&at).is_ok();
    }
    let is_field = |at: &usize| {
        outline.is(*at, TokenKind::Word)
            && [".", "->"].contains(&outline.before(*at))
            && outline.word(at + 1) != "("
            && !["System", "sys"].contains(&outline.before(at - 1))
    };
    let fields: BTreeSet<_> =
        sites.iter().copied().filter(is_field).map(|at| outline.word(at)).collect();
    let mut edits = Vec::new();
    for &at in sites.iter().filter(|at| outline.is_name(**at)) {
        cancel.check()?;
        let mut others = match outline.is_member(at) {
            true if is_field(&at) => fields.clone(),
            true => continue,
            false => variables_like(outline, at, &shapes),
        };
        if others.len() > MAX_NAMES {
            let around = (1..outline.tokens.len())
                .flat_map(|gap| [outline.word(at.wrapping_sub(gap)), outline.word(at + gap)]);
            others = around.filter_map(|word| others.take(word)).take(MAX_NAMES).collect();
        }
        edits.extend(others.into_iter().map(|other| replacing(outline, at, other)));
    }
    Ok(edits)
}

/// The variables in scope that could stand where this one does.
fn variables_like<'a>(
    outline: &Outline<'a>,
    at: usize,
    shapes: &HashMap<&str, Shape>,
) -> BTreeSet<&'a str> {
    let shape = |name| shapes.get(name).copied().unwrap_or_default();
    let in_scope = || outline.variables.iter().filter(|variable| variable.scope.contains(&at));
    let same = in_scope().filter(|variable| variable.name == outline.word(at));
    let Some(own) = same.min_by_key(|variable| variable.scope.len()) else {
        return BTreeSet::new();
    };
    let fits = |name, kind: &Option<String>| match outline.syntax.is_indented {
        true => {
            shape(name).is_called == shape(own.name).is_called
                && (shape(name).indices > 0 || outline.index_count(at) == 0)
        }
        _ => {
            let is_alike = *kind == own.kind || kind.is_none() || own.kind.is_none();
            shape(name) == shape(own.name) && (is_alike || outline.index_count(at) > 0)
        }
    };
    in_scope().filter(|other| fits(other.name, &other.kind)).map(|other| other.name).collect()
}

pub fn literals(outline: &Outline, sites: &[usize], expected: &str) -> Vec<Edit> {
    let words = |text: &str| -> BTreeSet<String> {
        let words = text.split(|character: char| !character.is_alphabetic());
        words.filter(|word| word.len() > 1).take(200).map(String::from).collect()
    };
    let is_path = |literal: &str| literal.contains('/') && literal.len() > 3;
    let is_literal =
        |at: &usize| outline.is(*at, TokenKind::Literal) && !is_path(outline.word(*at));
    let sites: Vec<_> = sites.iter().copied().filter(is_literal).collect();
    let (all, spellings) =
        (BTreeSet::from_iter(sites.iter().map(|at| outline.word(*at))), words(expected));
    let mut edits = Vec::new();
    for at in sites {
        let literal = outline.word(at);
        for word in words(&literal.replace("\\n", " ")) {
            let is_like = |other: &&String| {
                strsim::osa_distance(&word.to_lowercase(), &other.to_lowercase()) <= 2
            };
            let respelt = spellings.iter().filter(is_like).map(|new| literal.replace(&word, new));
            edits.extend(respelt.map(|new| replacing(outline, at, new)));
        }
        let is_alike = |other: &&&str| {
            outline.syntax.is_indented || other.ends_with('"') == literal.ends_with('"')
        };
        let others = all.iter().filter(is_alike).take(MAX_LITERALS);
        edits.extend(others.map(|other| replacing(outline, at, *other)));
    }
    edits
}
