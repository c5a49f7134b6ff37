//! Java solutions that are only a class.

use crate::Result;
use crate::program::{Code, Harness};
use crate::runtime::function::signatures::{classes, defines, typed_functions};
use crate::runtime::function::{Call, Function, Functions, Type};
use crate::syntax::{Outline, Syntax};

pub const FUNCTIONS: Functions = Functions { find, type_of: Type::declared, harness };
const SYNTAX: Syntax = Syntax::braces("java");
/// What LeetCode imports for a solution.
const PACKAGES: [&str; 8] = [
    "util",
    "util.function",
    "util.stream",
    "util.regex",
    "util.concurrent",
    "util.concurrent.atomic",
    "math",
    "io",
];
/// And the classes that it defines.
const CLASSES: [(&str, &str); 3] = [
    ("ListNode", include_str!("leetcode/ListNode.java")),
    ("TreeNode", include_str!("leetcode/TreeNode.java")),
    ("Pair", include_str!("leetcode/Pair.java")),
];

fn find(text: &str) -> Vec<Function> {
    let outline = Outline::of(text, SYNTAX);
    let classes = classes(&outline);
    let mut all = Vec::new();
    for (name, inside) in &classes {
        let around =
            classes.iter().filter(|(other, inside)| inside.contains(name) || other == name);
        let class = Vec::from_iter(around.map(|(name, _)| outline.word(*name))).join(".");
        let mut methods = typed_functions(&outline, inside.clone(), Some(&class));
        let has_public =
            methods.iter().any(|(head, it)| outline.has(head, &["public"]) && it.result.is_some());
        methods.retain(|(head, it)| {
            let is_shown = if has_public {
                outline.has(head, &["public"])
            } else {
                !outline.has(head, &["private"])
            };
            is_shown || it.name == "solution" || it.result.is_none()
        });
        all.extend(methods.into_iter().map(|(_, function)| function));
    }
    all
}

fn harness(call: &Call, code: &Code) -> Result<Harness> {
    let text = String::from_utf8_lossy(&code.text);
    let outline = Outline::of(&text, SYNTAX);
    let mut harness = Harness { class: Some("UpsolveMain"), ..Harness::default() };
    let mut given = String::new();
    if call.is_for_leetcode() {
        harness.before =
            String::from_iter(PACKAGES.map(|package| format!("import java.{package}.*; ")));
        let is_the_sites =
            |line: &&str| line.starts_with("package ") || line.starts_with("import javafx.");
        let lines = text.lines().filter(is_the_sites);
        harness.hidden =
            lines.filter_map(|line| line.split_inclusive(';').next().map(String::from)).collect();
        let is_missing =
            |name| outline.has(&(0..outline.tokens.len()), &[name]) && !defines(&outline, name);
        given.extend(CLASSES.iter().filter(|(name, _)| is_missing(name)).map(|(_, text)| *text));
    }
    let class = call.class.as_deref().unwrap_or_default();
    let order = String::from_iter(call.order.iter().map(|line| format!(", {line}")));
    let started = match call.is_design {
        true => format!("design({class}.class)"),
        false => format!("call({class}.class, \"{}\"{order})", call.methods[0].function.name),
    };
    let main = |body: &str| {
        format!(
            "final class UpsolveMain {{ public static void main(java.lang.String[] a) throws java.lang.Throwable {{ {body} }} }}\n{given}"
        )
    };
    let after = main(&format!("UpsolveHarness.{started};"))
        + include_str!("UpsolveHarness.java")
        + include_str!("UpsolveJson.java");
    Ok(Harness { after, idle: main(""), ..harness })
}
