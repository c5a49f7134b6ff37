//! JavaScript solutions that are only a function.

use crate::program::{Code, Harness};
use crate::runtime::function::{Function, listed, untyped_parameters};
use crate::syntax::{Outline, Syntax, TokenKind};

pub fn find(text: &str) -> Vec<Function> {
    let outline = Outline::of(text, Syntax::braces("javascript"));
    let function = |at: usize| {
        let is_arrow = |at: usize| outline.word(at) == "=" && outline.word(at + 1) == ">";
        let (name, value) = (outline.word(at), at + 2);
        let (parameters, required) =
            match (outline.before(at), outline.word(at + 1), outline.word(value)) {
                ("function", "(", _) => untyped_parameters(&outline, at + 1),
                (_, "=", "function") if outline.word(value + 1) == "(" => {
                    untyped_parameters(&outline, value + 1)
                }
                (_, "=", "(") if is_arrow(outline.partner(value) + 1) => {
                    untyped_parameters(&outline, value)
                }
                (_, "=", only) if is_arrow(value + 1) => (vec![(only.into(), None)], 1),
                _ => return None,
            };
        Some(Function {
            name: name.into(),
            is_method: false,
            parameters,
            required,
            result: None,
            harness,
        })
    };
    // A regular expression or a template can hold any bracket, so `solution` counts at any depth.
    let all = 0..outline.tokens.len();
    let solutions = Vec::from_iter(
        all.clone().filter(|at| outline.word(*at) == "solution").filter_map(function),
    );
    let others =
        outline.outermost(all).filter(|at| outline.is(*at, TokenKind::Word)).filter_map(function);
    if solutions.is_empty() { others.collect() } else { solutions }
}

fn harness(function: &Function, _: &Code, order: &[usize]) -> Harness {
    Harness {
        after: format!(";require('./harness.cjs')({}, [{}]);\n", function.name, listed(order)),
        files: vec![("harness.cjs", include_str!("harness.cjs"))],
        ..Harness::default()
    }
}
