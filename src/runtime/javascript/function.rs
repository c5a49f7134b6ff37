//! JavaScript solutions that are only a function or a class.

use crate::Result;
use crate::program::{Code, Harness};
use crate::runtime::function::signatures::{classes, untyped_parameters, words};
use crate::runtime::function::{Call, Function, Functions, Type};
use crate::syntax::{Outline, Syntax, TokenKind};

pub const FUNCTIONS: Functions = Functions { find, type_of: Type::annotated, harness };

fn find(text: &str) -> Vec<Function> {
    let outline = Outline::of(text, Syntax::braces("javascript"));
    let all = 0..outline.tokens.len();
    // A regular expression or a template can hold any bracket, so `solution` counts at any depth.
    let solutions = all.clone().filter(|at| outline.word(*at) == "solution");
    let names = outline.outermost(all).filter(|at| outline.is(*at, TokenKind::Word));
    let mut functions =
        Vec::from_iter(solutions.chain(names).filter_map(|at| defined(&outline, at)));
    // A function with a prototype is a constructor.
    let owners = Vec::from_iter(functions.iter().filter_map(|it| it.class.clone()));
    for function in functions.iter_mut().filter(|it| owners.contains(&it.name)) {
        function.class = Some(function.name.clone());
    }
    for (class, inside) in classes(&outline) {
        let class = outline.word(class);
        for at in outline.outermost(inside) {
            let is_method =
                outline.word(at + 1) == "(" && outline.word(outline.partner(at + 1) + 1) == "{";
            let method = if is_method {
                Some(function(&outline, at, at + 1))
            } else {
                defined(&outline, at)
            };
            functions.extend(method.map(|it| Function {
                name: if it.name == "constructor" { class.into() } else { it.name },
                class: Some(class.into()),
                ..it
            }));
        }
    }
    functions
}

/// The function that is given this name here, if one is.
fn defined(outline: &Outline, name: usize) -> Option<Function> {
    let is_arrow = |at: usize| outline.word(at) == "=" && outline.word(at + 1) == ">";
    let value = name + 2;
    let parameters = match (outline.before(name), outline.word(name + 1), outline.word(value)) {
        ("function", "(", _) if outline.before(name - 1) != "=" => name + 1,
        (_, "=", "function") => (value + 1..value + 3).find(|at| outline.word(*at) == "(")?,
        (_, "=", "(") if is_arrow(outline.partner(value) + 1) => value,
        (_, "=", _) if is_arrow(value + 1) => value,
        _ => return None,
    };
    let is_method = name >= 4 && outline.word(name - 2) == "prototype";
    let class = is_method.then(|| outline.word(name - 4).to_owned());
    Some(Function { class, ..function(outline, name, parameters) })
}

/// `open` is the bracket of its parameters, or the only one.
fn function(outline: &Outline, name: usize, open: usize) -> Function {
    let (mut parameters, required) = match outline.word(open) {
        "(" => untyped_parameters(outline, open),
        only => (vec![(only.into(), None)], 1),
    };
    let line_start = (0..name).rfind(|at| outline.tokens[*at].line < outline.tokens[name].line);
    let comments = &outline.text
        [line_start.map_or(0, |at| outline.tokens[at].end())..outline.tokens[name].start];
    let documented = |tag: &str| {
        let pieces = comments.split(tag).skip(1);
        Vec::from_iter(
            pieces.filter_map(|it| Some(it.split_once('{')?.1.split_once('}')?.0.to_owned())),
        )
    };
    // People rename the parameters, and leave the comment as it was.
    for ((_, written), documented) in parameters.iter_mut().zip(documented("@param")) {
        *written = Some(documented);
    }
    let after = outline.partner(open) + 1;
    let body = match (after..after + 3).find(|at| outline.word(*at) == "{") {
        Some(brace) => outline.inside(brace),
        None => {
            after
                ..(after..outline.tokens.len()).find(|at| outline.word(*at) == ";").unwrap_or(after)
        }
    };
    let result = documented("@return").pop();
    Function {
        name: outline.word(name).into(),
        class: None,
        parameters,
        required,
        result,
        words: words(outline, body),
    }
}

fn harness(call: &Call, code: &Code) -> Result<Harness> {
    let name = &call.methods[0].function.name;
    let started = match &call.class {
        _ if call.is_design => format!("design({name}"),
        Some(class) => format!("call((...all) => new {class}().{name}(...all)"),
        None => format!("call({name}"),
    };
    let has_prelude = call.is_for_leetcode() && !code.text.starts_with(b"#!");
    Ok(Harness {
        before: if has_prelude { "require('./prelude.cjs');".into() } else { String::new() },
        after: format!(";require('./harness.cjs').{started}, {});\n", call.to_json()),
        files: vec![
            ("harness.cjs", include_str!("harness.cjs")),
            ("prelude.cjs", include_str!("prelude.cjs")),
        ],
        ..Harness::default()
    })
}
