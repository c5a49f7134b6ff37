//! Java solutions that are only a method of `class Solution`.

use crate::program::{Code, Harness};
use crate::runtime::function::{Function, listed, solution_class, typed_functions};
use crate::syntax::{Outline, Syntax};

pub fn find(text: &str) -> Vec<Function> {
    let outline = Outline::of(text, Syntax::braces("java"));
    let all = class(&outline)
        .map_or(Vec::new(), |(_, inside)| typed_functions(&outline, inside, true, harness));
    let is_public = |start: usize| outline.has(&(start..start + 2), &["public"]);
    all.into_iter()
        .filter(|(start, it)| it.name == "solution" || is_public(*start))
        .map(|it| it.1)
        .collect()
}

/// People who keep many solutions in one project rename the class.
fn class<'a>(outline: &Outline<'a>) -> Option<(&'a str, std::ops::Range<usize>)> {
    let renamed = || {
        let names =
            outline.outermost(0..outline.tokens.len()).filter(|at| outline.before(*at) == "class");
        let inside = |name| {
            Some((
                outline.word(name),
                outline.inside((name..outline.tokens.len()).find(|at| outline.word(*at) == "{")?),
            ))
        };
        names.filter_map(inside).find(|(_, inside)| {
            outline.outermost(inside.clone()).any(|at| outline.word(at) == "solution")
        })
    };
    renamed().or_else(|| Some(("Solution", solution_class(outline)?)))
}

fn harness(function: &Function, code: &Code, order: &[usize]) -> Harness {
    let text = String::from_utf8_lossy(&code.text);
    let outline = Outline::of(&text, Syntax::braces("java"));
    let (class, name) = (class(&outline).map_or("Solution", |it| it.0), &function.name);
    // LeetCode imports this for its solutions.
    let is_bare = name != "solution" && outline.word(0) != "package";
    let main = format!("UpsolveHarness.call({class}.class, \"{name}\", {});", listed(order));
    Harness {
        before: if is_bare { "import java.util.*; ".into() } else { String::new() },
        after: format!(
            "final class UpsolveMain {{ public static void main(java.lang.String[] a) throws java.lang.Throwable {{ {main} }} }}\n{}",
            include_str!("UpsolveHarness.java")
        ),
        class: Some("UpsolveMain"),
        ..Harness::default()
    }
}
