//! Where each `if` has its test and its body.

use super::outline::{Outline, Span};

const JUMPS: [&str; 6] = ["continue", "break", "return", "exit", "quit", "goto"];

pub struct If {
    pub line: usize,
    pub last_test_line: usize,
    /// Without an `else`, and without a closing brace.
    pub last_body_line: usize,
    pub follows_else: bool,
    /// Whether the test calls nothing and sets nothing.
    pub is_pure: bool,
    /// Whether its body has a `return`, a `break` or the like.
    pub jumps: bool,
    /// The line of the next statement in the same block, if there is one.
    pub next_line: Option<usize>,
}

impl Outline<'_> {
    /// Those that begin their line.
    pub fn ifs(&self) -> Vec<If> {
        let code = self.tokens.partition_point(|token| !token.is_in_directive);
        let begins_line = |at: &usize| {
            let on_line =
                (0..*at).rev().take_while(|it| self.tokens[*it].line == self.tokens[*at].line);
            on_line.map(|it| self.word(it)).all(|word| ["}", "else"].contains(&word))
        };
        let heads =
            (0..code).filter(|at| ["if", "elif"].contains(&self.word(*at))).filter(begins_line);
        heads.filter_map(|head| self.read_if(head, code)).collect()
    }

    fn read_if(&self, head: usize, code: usize) -> Option<If> {
        let line_of = |at: usize| Some(self.tokens[..code].get(at)?.line);
        let (test, body, after) = match self.syntax.is_indented {
            true => self.indented_if(head, code)?,
            false => self.braced_if(head, code)?,
        };
        let has_effect = |at: usize| {
            let is_call =
                self.word(at) == "(" && at > test.start && self.is(at - 1, super::TokenKind::Word);
            is_call || ["=", ":=", "++", "--", "+=", "-=", ">>"].contains(&self.word(at))
        };
        let is_in_block = !["}", "else", "elif"].contains(&self.word(after))
            && (!self.syntax.is_indented
                || after < code && self.indent(after).len() == self.indent(head).len());
        Some(If {
            line: line_of(head)?,
            last_test_line: line_of(test.end)?,
            last_body_line: line_of(body.end - 1)?,
            follows_else: self.before(head) == "else",
            is_pure: !test.clone().any(has_effect),
            jumps: self.has(&body, &JUMPS),
            next_line: line_of(after).filter(|_| is_in_block),
        })
    }

    /// Its test, its body, and the token after all of it.
    fn indented_if(&self, head: usize, code: usize) -> Option<(Span, Span, usize)> {
        let colon = self.outermost(head..code).find(|at| self.word(*at) == ":")?;
        let is_outside = |at: &usize| {
            self.tokens[*at].line > self.tokens[colon].line
                && self.indent(*at).len() <= self.indent(head).len()
        };
        let after = self.outermost(colon + 1..code).find(is_outside).unwrap_or(code);
        Some((head + 1..colon, colon + 1..after, after))
    }

    fn braced_if(&self, head: usize, code: usize) -> Option<(Span, Span, usize)> {
        let test = Some(self.inside(head + 1)).filter(|_| self.word(head + 1) == "(")?;
        let end =
            self.outermost(test.end + 1..code).find(|at| [";", "{"].contains(&self.word(*at)))?;
        let last = self.partner(end).max(end);
        let body = test.end + 1..if self.word(end) == "{" { last } else { last + 1 };
        Some((test, body, last + 1))
    }
}
