//! Where operands begin and end.

use super::outline::{Outline, Span, TokenRole};
use super::tokens::TokenKind;

/// Words that are values, such as `True`, are not among them.
const INDENTED_KEYWORDS: &str = "and as assert break case class continue def del elif else except \
    for from global if import in is lambda nonlocal not or pass raise return while with yield";
const BRACED_KEYWORDS: &str = "and assert break case class continue delete do else for goto if \
    import new not or return switch throw while yield";

impl Outline<'_> {
    pub fn is_name(&self, at: usize) -> bool {
        let keywords = if self.syntax.is_indented { INDENTED_KEYWORDS } else { BRACED_KEYWORDS };
        self.is(at, TokenKind::Word)
            && self.roles[at] != TokenRole::Type
            && !keywords.split(' ').any(|keyword| keyword == self.word(at))
    }

    pub fn is_member(&self, at: usize) -> bool {
        [".", "->", "::"].contains(&self.before(at))
    }

    /// Whether an index, arguments or a member follow the token.
    pub fn goes_on(&self, at: usize) -> bool {
        ["(", "[", ".", "->", "::"].contains(&self.word(at + 1))
            && self.tokens[at + 1].line == self.tokens[at].line
    }

    /// The start of the operand that ends with this token, as `a` is of `a.b[i](x)`.
    pub fn operand_start(&self, last: usize) -> Option<usize> {
        let open = self.partner(last);
        if open < last && self.word(last) != "}" {
            let before = open.checked_sub(1).filter(|before| self.goes_on(*before));
            let is_header = ["if", "for", "while", "switch"].contains(&self.before(open))
                && !self.syntax.is_indented;
            return before.and_then(|at| self.operand_start(at)).or((!is_header).then_some(open));
        } else if self.is_member(last) && self.is(last, TokenKind::Word) {
            return self.operand_start(last.checked_sub(2)?);
        }
        (self.is_name(last)
            || self.is(last, TokenKind::Number)
            || self.is(last, TokenKind::Literal))
        .then_some(last)
    }

    /// The operand that begins with this token.
    pub fn operand_from(&self, first: usize) -> Option<Span> {
        let mut last = self.partner(first).max(first);
        self.operand_start(last).filter(|start| *start == first)?;
        while self.goes_on(last) {
            last = self.partner(last + 1).max(last + 2);
        }
        (last < self.tokens.len()).then_some(first..last + 1)
    }

    /// Whether the token is an operator that has a left side.
    pub fn follows_operand(&self, at: usize) -> bool {
        at > 0 && self.operand_start(at - 1).is_some()
    }

    /// How many indices follow the token.
    pub fn index_count(&self, at: usize) -> usize {
        let after = self.outermost(at + 1..self.tokens.len());
        after.take_while(|open| self.word(*open) == "[").count()
    }
}
