//! Python solutions that are only a function or a class.

use crate::Result;
use crate::program::{Code, Harness};
use crate::runtime::function::signatures::{untyped_parameters, words};
use crate::runtime::function::{Call, Function, Functions, Type};
use crate::runtime::messages;
use crate::syntax::{Outline, Syntax, TokenKind, tokens};

pub const FUNCTIONS: Functions = Functions { find, type_of: Type::annotated, harness };
pub const SYNTAX: Syntax = Syntax { is_indented: true, ..Syntax::braces("python") };
/// What Python 3 lacks, or gives another meaning.
const PYTHON_2: [&str; 9] =
    ["/", "/=", "xrange", "iteritems", "itervalues", "iterkeys", "has_key", "maxint", "unichr"];

fn find(text: &str) -> Vec<Function> {
    let outline = Outline::of(text, SYNTAX);
    let mut functions = Vec::new();
    // The class that is open, and the indent of its methods.
    let mut class = None;
    for at in (0..outline.tokens.len()).filter(|at| ["def", "class"].contains(&outline.word(*at))) {
        let name = outline.word(at + 1);
        let indent = outline.indent(at).len();
        if indent == 0 {
            class = (outline.word(at) == "class").then_some((name, None));
            // A later definition replaces an earlier one.
            functions.retain(|it: &Function| class.is_none() || !it.is_of(name));
        }
        let is_method = indent > 0
            && class.as_mut().is_some_and(|(_, own)| *own.get_or_insert(indent) == indent);
        let is_shown = !name.starts_with('_') || name == "__init__";
        if outline.word(at) == "def" && (indent == 0 || is_method) && is_shown {
            functions.push(function(&outline, at, class.map(|(name, _)| name)));
        }
    }
    functions
}

fn function(outline: &Outline, def: usize, class: Option<&str>) -> Function {
    let end = outline.tokens.len();
    let after = outline.partner(def + 2) + 1;
    let colon = (after..end).find(|at| outline.word(*at) == ":").unwrap_or(end);
    let is_outside = |at: &usize| {
        outline.tokens[*at].line > outline.tokens[colon].line
            && outline.indent(*at).len() <= outline.indent(def).len()
    };
    let body = colon..outline.outermost(colon..end).find(is_outside).unwrap_or(end);
    // LeetCode's older template has the types in a docstring.
    let docstring =
        if outline.is(colon + 1, TokenKind::Literal) { outline.word(colon + 1) } else { "" };
    let documented = |label: &str| {
        let line = docstring.split_once(label)?.1.lines().next()?;
        line.trim().split([' ', '"']).next().map(String::from)
    };
    let (mut parameters, required) = untyped_parameters(outline, def + 2);
    for (name, written) in &mut parameters {
        *written = written.take().or_else(|| documented(&format!(":type {name}:")));
    }
    let has_result = outline.word(after) == "->" && after + 1 < colon;
    let result = has_result.then(|| outline.source(&(after + 1..colon)).to_owned());
    let name = outline.word(def + 1);
    Function {
        name: class.filter(|_| name == "__init__").unwrap_or(name).into(),
        class: class.map(String::from),
        parameters,
        required,
        result: result.or_else(|| documented(":rtype:")),
        words: words(outline, body),
    }
}

fn harness(call: &Call, code: &Code) -> Result<Harness> {
    let text = String::from_utf8_lossy(&code.text);
    if text.contains("(object):") && text.contains(":type ") {
        let mut tokens = tokens(&text, SYNTAX).into_iter();
        if let Some(token) = tokens.find(|token| PYTHON_2.contains(&token.text)) {
            return Err(messages::is_for_python2(&code.path, token.text));
        }
    }
    let name = &call.methods[0].function.name;
    let started = match &call.class {
        _ if call.is_design => format!("design({name}"),
        Some(class) => format!("call(lambda: {class}().{name}"),
        None => format!("call(lambda: {name}"),
    };
    // The interpreter imports a module of this name before the source, which so keeps its lines.
    let prelude =
        if call.class.is_some() { include_str!("prelude.py") } else { "import upsolve_harness\n" };
    Ok(Harness {
        after: format!("import upsolve_harness; upsolve_harness.{started}, {})\n", call.to_json()),
        files: vec![
            ("upsolve_harness.py", include_str!("upsolve_harness.py")),
            ("sitecustomize.py", prelude),
        ],
        folder_variable: Some("PYTHONPATH"),
        ..Harness::default()
    })
}
