//! A source's tokens, with what is known about each, and ways to move among them.

use std::ops::Range;

use super::tokens::{Syntax, Token, TokenKind};

/// A range of tokens.
pub type Span = Range<usize>;

/// Their arguments are never edited, so that no edit turns reading a file into writing it.
pub const OPENERS: [&str; 3] = ["open", "fopen", "freopen"];

/// What a token is there for, which decides the kinds of edit that it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TokenRole {
    Code,
    Type,
    /// In the size of a declared array.
    Size,
    /// A name where it is declared, an import, a docstring and the like.
    Fixed,
}

/// Code that runs as a whole, and that another version could stand in for. Fragments never overlap.
#[derive(Clone, Debug)]
pub struct Fragment {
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
    pub syntax: Syntax,
    /// Those of preprocessor lines come after all the others.
    pub tokens: Vec<Token<'a>>,
    pub roles: Vec<TokenRole>,
    /// For a bracket, the one that matches it. Any other token is its own.
    pub(super) partners: Vec<usize>,
    /// In the order of the text.
    pub fragments: Vec<Fragment>,
    pub variables: Vec<Variable<'a>>,
    /// The locals that are declared with no value: each one's name, and the end of its declaration.
    pub unset: Vec<(usize, usize)>,
}

impl<'a> Outline<'a> {
    /// The token's text. Beyond either end it is empty.
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.word(at.wrapping_sub(1))
    }

    pub fn is(&self, at: usize, kind: TokenKind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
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
        let separates =
            |at: &usize| self.word(*at) == separator && self.roles[*at] != TokenRole::Type;
        let mut start = span.start;
        let ends = self.outermost(span.clone()).filter(separates).chain([span.end]);
        ends.map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
    }

    pub fn has(&self, span: &Span, words: &[&str]) -> bool {
        span.clone().any(|at| words.contains(&self.word(at)))
    }

    /// The index of the fragment that holds all these bytes.
    pub fn fragment_around(&self, bytes: &Range<usize>) -> Option<usize> {
        let after = self
            .fragments
            .partition_point(|fragment| self.bytes(&fragment.span).start <= bytes.start);
        after
            .checked_sub(1)
            .filter(|fragment| bytes.end <= self.bytes(&self.fragments[*fragment].span).end)
    }

    /// The blanks that the token's line begins with.
    pub fn indent(&self, at: usize) -> Range<usize> {
        let start = self.text[..self.tokens[at].start].rfind('\n').map_or(0, |end| end + 1);
        let line = &self.text[start..];
        start..start + line.len() - line.trim_start_matches([' ', '\t']).len()
    }

    pub(super) fn assign(&mut self, span: Span, role: TokenRole) {
        let roles = self.roles.get_mut(span).unwrap_or_default().iter_mut();
        roles.filter(|own| **own != TokenRole::Type).for_each(|own| *own = role);
    }

    pub(super) fn add_fragment(&mut self, span: Span, usage: Usage) {
        if !span.is_empty() {
            self.fragments.push(Fragment { span, usage });
        }
    }
}
