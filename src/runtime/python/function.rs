//! Python solutions that are only a function.

use crate::program::{Code, Harness};
use crate::runtime::function::{Function, listed, untyped_parameters};
use crate::syntax::{Outline, Syntax};

pub fn find(text: &str) -> Vec<Function> {
    let outline = Outline::of(text, Syntax { is_indented: true, ..Syntax::braces("python") });
    let (mut own, mut methods, mut method_indent) = (Vec::new(), Vec::new(), None);
    let mut is_in_solution = false;
    for at in (0..outline.tokens.len()).filter(|at| ["def", "class"].contains(&outline.word(*at))) {
        let (name, indent) = (outline.word(at + 1), outline.indent(at).len());
        if indent == 0 {
            is_in_solution = (outline.word(at), name) == ("class", "Solution");
        }
        let is_method =
            is_in_solution && indent > 0 && *method_indent.get_or_insert(indent) == indent;
        if outline.word(at) == "def" && (indent == 0 || is_method) && !name.starts_with('_') {
            let ((parameters, required), name) =
                (untyped_parameters(&outline, at + 2), name.into());
            let function =
                Function { name, is_method, parameters, required, result: None, harness };
            if is_method { &mut methods } else { &mut own }.push(function);
        }
    }
    if methods.is_empty() { own } else { methods }
}

fn harness(function: &Function, _: &Code, order: &[usize]) -> Harness {
    let called =
        format!("{}{}", if function.is_method { "Solution()." } else { "" }, function.name);
    let mut files = vec![("upsolve_harness.py", include_str!("harness.py"))];
    // The interpreter imports a module of this name before the source, which so keeps its lines.
    files.extend(function.is_method.then_some(("sitecustomize.py", include_str!("prelude.py"))));
    Harness {
        after: format!(
            "import upsolve_harness; upsolve_harness.call({called}, [{}])\n",
            listed(order)
        ),
        files,
        folder_variable: Some("PYTHONPATH"),
        ..Harness::default()
    }
}
