//! As much of a source's structure as edits need. It is read from the tokens alone, and leniently:
//! where it is misread, some edits do not compile, and that is all.

mod braces;
mod declarations;
mod expressions;
mod python;
mod tokens;

use std::ops::Range;

pub use self::tokens::{Sort, Token, tokens};
use crate::program::Language;

/// A range of tokens.
pub type Span = Range<usize>;

/// A statement that names one of these is never edited, so that no edit turns reading into writing.
const FILE_WORDS: [&str; 8] =
    ["open", "fopen", "freopen", "ofstream", "fstream", "File", "FileWriter", "FileOutputStream"];

/// What a token is there for, which decides the kinds of edit that it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Code,
    Type,
    /// In the size of a declared array.
    Size,
    /// A name where it is declared, an import, a docstring and the like.
    Fixed,
}

/// Code that runs as a whole, and that another version could stand in for. Parts never overlap.
#[derive(Clone, Debug)]
pub struct Part {
    pub span: Span,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// With its semicolon.
    Statement,
    Condition,
    /// The first or the last part of a `for`.
    Step,
    Value,
}

#[derive(Clone, Debug)]
pub struct Variable<'a> {
    pub name: &'a str,
    pub scope: Span,
    /// Its type, where one is written. All the types of numbers count as one.
    pub kind: Option<String>,
}

pub struct Outline<'a> {
    pub text: &'a str,
    pub language: Language,
    /// Those of preprocessor lines come after all the others.
    pub tokens: Vec<Token<'a>>,
    pub roles: Vec<Role>,
    /// For a bracket, the one that matches it. Any other token is its own.
    partners: Vec<usize>,
    /// In the order of the text.
    pub parts: Vec<Part>,
    pub variables: Vec<Variable<'a>>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str, language: Language) -> Outline<'a> {
        let mut tokens = tokens(text, language);
        tokens.sort_by_key(|token| token.is_in_directive);
        let code = 0..tokens.partition_point(|token| !token.is_in_directive);
        let (roles, partners) = (vec![Role::Code; tokens.len()], partners(&tokens[code.clone()]));
        let (parts, variables) = Default::default();
        let mut outline = Outline { text, language, tokens, roles, partners, parts, variables };
        match language {
            Language::Python => python::read(&mut outline),
            _ => braces::read(&mut outline, code),
        }
        outline.parts.sort_by_key(|part| part.span.start);
        outline
    }

    /// The token's text. Beyond either end it is empty.
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.word(at.wrapping_sub(1))
    }

    pub fn is(&self, at: usize, sort: Sort) -> bool {
        self.tokens.get(at).is_some_and(|token| token.sort == sort)
    }

    pub fn partner(&self, at: usize) -> usize {
        self.partners.get(at).copied().unwrap_or(at)
    }

    /// What is between a bracket and its partner.
    pub fn inside(&self, open: usize) -> Span {
        open + 1..self.partner(open).max(open + 1)
    }

    /// Where a span that is not empty lies in the text.
    pub fn bytes(&self, span: &Span) -> Range<usize> {
        self.tokens[span.start].start..self.tokens[span.end - 1].end()
    }

    pub fn source(&self, span: &Span) -> &'a str {
        &self.text[self.bytes(span)]
    }

    /// The tokens of a span that no bracket within it holds. Opening brackets are among them.
    pub fn outermost(&self, span: Span) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(span.start), |at| Some(self.partner(*at).max(*at) + 1))
            .take_while(move |at| *at < span.end)
    }

    /// The pieces between the outermost separators, even the empty ones.
    pub fn split(&self, span: Span, separator: &str) -> Vec<Span> {
        let separates = |at: &usize| self.word(*at) == separator && self.roles[*at] != Role::Type;
        let mut start = span.start;
        let ends = self.outermost(span.clone()).filter(separates).chain([span.end]);
        ends.map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
    }

    pub fn has(&self, span: &Span, words: &[&str]) -> bool {
        span.clone().any(|at| words.contains(&self.word(at)))
    }

    /// The index of the part that holds all these bytes.
    pub fn part_around(&self, bytes: &Range<usize>) -> Option<usize> {
        let after = self.parts.partition_point(|part| self.bytes(&part.span).start <= bytes.start);
        after.checked_sub(1).filter(|part| bytes.end <= self.bytes(&self.parts[*part].span).end)
    }

    /// The blanks that the token's line begins with.
    pub fn indent(&self, at: usize) -> Range<usize> {
        let start = self.text[..self.tokens[at].start].rfind('\n').map_or(0, |end| end + 1);
        let line = &self.text[start..];
        start..start + line.len() - line.trim_start_matches([' ', '\t']).len()
    }

    fn assign(&mut self, span: Span, role: Role) {
        let roles = self.roles.get_mut(span).unwrap_or_default().iter_mut();
        roles.filter(|own| **own != Role::Type).for_each(|own| *own = role);
    }

    fn add_part(&mut self, span: Span, usage: Usage) {
        if self.has(&span, &FILE_WORDS) {
            self.assign(span, Role::Fixed);
        } else if !span.is_empty() {
            self.parts.push(Part { span, usage });
        }
    }
}

fn partners(tokens: &[Token]) -> Vec<usize> {
    let (mut partners, mut open) = (Vec::from_iter(0..tokens.len()), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => open.push(at),
            ")" | "]" | "}" => partners.swap(at, open.pop().unwrap_or(at)),
            _ => {}
        }
    }
    partners
}
