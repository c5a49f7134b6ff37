//! C++ solutions that are only a function.

use crate::program::{Code, Harness};
use crate::runtime::function::{Function, listed, solution_class, typed_functions};
use crate::syntax::{Outline, Syntax, tokens};

const SYNTAX: Syntax = Syntax { has_raw_strings: true, ..Syntax::braces("cpp") };

pub fn find(text: &str) -> Vec<Function> {
    let outline = Outline::of(text, SYNTAX);
    let code = 0..outline.tokens.partition_point(|token| !token.is_in_directive);
    let class = solution_class(&outline);
    let is_public = |start: usize| {
        let labels =
            (class.clone().unwrap_or(0..0).start..start).filter(|at| outline.word(at + 1) == ":");
        labels
            .map(|at| outline.word(at))
            .rfind(|it| ["public", "private", "protected"].contains(it))
            .is_none_or(|it| it == "public")
    };
    let all = typed_functions(&outline, class.clone().unwrap_or(code), class.is_some(), harness);
    all.into_iter()
        .filter(|(start, _)| class.is_none() || is_public(*start))
        .map(|it| it.1)
        .collect()
}

/// The header comes first, out of reach of the source's macros.
fn harness(function: &Function, code: &Code, order: &[usize]) -> Harness {
    let text = String::from_utf8_lossy(&code.text);
    // LeetCode includes all of the library. It is precompiled only if it comes before all else.
    let all = if function.is_method || text.contains("bits/stdc++.h") {
        "#include <bits/stdc++.h>\n"
    } else {
        ""
    };
    let mut before = format!(
        "{all}#include \"harness.h\"\n{}",
        if function.is_method { "using namespace std;\n" } else { "" }
    );
    // A `main` that the author has tried the function with is left uncalled.
    if tokens(&text, SYNTAX).iter().any(|token| token.text == "main") {
        before += "#define main upsolve_unused_main\n";
    }
    let called =
        format!("&{}{}", if function.is_method { "Solution::" } else { "" }, function.name);
    Harness {
        before: before + "#line 1\n",
        after: format!(
            "#undef main\nsigned main() {{ upsolve::call({called}, {{{}}}); }}\n",
            listed(order)
        ),
        files: vec![("harness.h", include_str!("harness.h"))],
        ..Harness::default()
    }
}
