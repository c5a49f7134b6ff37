//! A source's tokens and outline, for edits, diffs, traces and finding a function. It is read from the tokens
//! alone, and leniently, so whatever rests on it must be confirmed by a run or shown as no more than a lead.

mod braces;
mod declarations;
mod expressions;
pub mod harm;
mod ifs;
mod indented;
mod outline;
mod statements;
mod tokens;

pub use self::ifs::If;
use self::outline::OPENERS;
pub use self::outline::{Outline, Span, TokenRole, Usage};
pub use self::statements::{ASSIGNMENTS, Statement};
use self::tokens::Token;
pub use self::tokens::{Syntax, TokenKind, tokens};

impl<'a> Outline<'a> {
    pub fn of(text: &'a str, syntax: Syntax) -> Outline<'a> {
        let mut tokens = tokens(text, syntax);
        tokens.sort_by_key(|token| token.is_in_directive);
        let code = 0..tokens.partition_point(|token| !token.is_in_directive);
        let (roles, partners) = (vec![TokenRole::Code; tokens.len()], partners(&tokens, code.end));
        let (fragments, variables, unset) = Default::default();
        let mut outline =
            Outline { text, syntax, tokens, roles, partners, fragments, variables, unset };
        match syntax.is_indented {
            true => indented::read(&mut outline),
            false => braces::read(&mut outline, code),
        }
        for at in (0..outline.tokens.len()).rev() {
            if OPENERS.contains(&outline.word(at)) && outline.word(at + 1) == "(" {
                outline.assign(at..outline.partner(at + 1) + 1, TokenRole::Fixed);
            }
        }
        outline.fragments.sort_by_key(|fragment| fragment.span.start);
        outline
    }
}

/// No bracket before `border` is matched with one after it.
fn partners(tokens: &[Token], border: usize) -> Vec<usize> {
    let (mut partners, mut open) = (Vec::from_iter(0..tokens.len()), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        if at == border {
            open.clear();
        }
        match token.text {
            "(" | "[" | "{" => open.push(at),
            ")" | "]" | "}" => partners.swap(at, open.pop().unwrap_or(at)),
            _ => {}
        }
    }
    partners
}
