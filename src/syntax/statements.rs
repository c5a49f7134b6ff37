//! What each line of a source reads, and which test decides whether it runs.

use std::collections::BTreeMap;

use super::outline::{Outline, Span, Usage};

pub const ASSIGNMENTS: [&str; 9] = ["=", "+=", "-=", "*=", "|=", "%=", "^=", "++", "--"];
const TESTS: [&str; 5] = ["if", "elif", "for", "while", "switch"];

pub struct Statement {
    pub tokens: Span,
    /// The line of the innermost `if` or loop around it.
    pub governed_by: Option<usize>,
}

impl Outline<'_> {
    /// By line.
    pub fn statements(&self) -> BTreeMap<usize, Statement> {
        let code = self.tokens.partition_point(|token| !token.is_in_directive);
        let mut all = BTreeMap::<usize, Statement>::new();
        for (at, token) in self.tokens[..code].iter().enumerate() {
            let statement =
                all.entry(token.line).or_insert(Statement { tokens: at..at, governed_by: None });
            // Round and square brackets carry a statement on to further lines.
            let end = if ["(", "["].contains(&token.text) { self.partner(at) } else { at };
            statement.tokens.end = statement.tokens.end.max(end + 1);
        }
        // Inner tests come later, and so have the last word.
        for at in (0..code).filter(|at| TESTS.contains(&self.word(*at))) {
            let line = self.tokens[at].line;
            let end = match self.syntax.is_indented {
                true if all[&line].tokens.start != at => continue,
                true => self.last_line_under(at, &all),
                false => self.tokens[self.statement_end(at, code).min(code) - 1].line,
            };
            all.range_mut(line + 1..end.max(line) + 1)
                .for_each(|(_, it)| it.governed_by = Some(line));
        }
        all
    }

    /// The text with each fragment that is a statement rewritten, given its index and its own text.
    pub fn with_statements(&self, rewrite: impl Fn(usize, &str) -> String) -> String {
        let mut text = String::new();
        let mut done = 0;
        for (at, fragment) in
            self.fragments.iter().enumerate().filter(|(_, it)| it.usage == Usage::Statement)
        {
            let bytes = self.bytes(&fragment.span);
            text += &self.text[done..bytes.start];
            text += &rewrite(at, &self.text[bytes.clone()]);
            done = bytes.end;
        }
        text + &self.text[done..]
    }

    /// The last line of an indented block, and of its `elif` and `else`.
    fn last_line_under(&self, head: usize, all: &BTreeMap<usize, Statement>) -> usize {
        let (line, indent) = (self.tokens[head].line, self.indent(head).len());
        let inside = all.range(line + 1..).take_while(|(_, it)| {
            let (own, word) = (self.indent(it.tokens.start).len(), self.word(it.tokens.start));
            own > indent || own == indent && ["elif", "else"].contains(&word)
        });
        inside.last().map_or(line, |(line, _)| *line)
    }

    /// The token after a statement, with its body and its `else`.
    fn statement_end(&self, mut at: usize, code: usize) -> usize {
        loop {
            while TESTS.contains(&self.word(at)) && self.word(at + 1) == "(" {
                at = self.partner(at + 1).max(at) + 1;
            }
            let end = self.outermost(at..code).find(|at| [";", "{"].contains(&self.word(*at)));
            at = end.map_or(code, |end| self.partner(end).max(end) + 1);
            if self.word(at) != "else" {
                return at;
            }
            at += 1;
        }
    }

    /// Whether the name and the indices from `start` to `end` get a value, and their old one plays no part.
    pub fn is_only_set(&self, start: usize, end: usize) -> bool {
        self.word(end) == "=" || (self.before(start) == "for" && self.word(end) == "in")
    }
}
