//! C++ solutions that are only a function or a class.

use crate::Result;
use crate::program::{Code, Harness};
use crate::runtime::function::signatures::{classes, defines, typed_functions};
use crate::runtime::function::{Call, Function, Functions, Method, Type};
use crate::syntax::{Outline, Syntax};

pub const FUNCTIONS: Functions = Functions { find, type_of: Type::declared, harness };
const SYNTAX: Syntax = Syntax { has_raw_strings: true, ..Syntax::braces("cpp") };
/// As LeetCode defines them.
const NODES: [(&str, &str); 2] = [
    (
        "ListNode",
        "struct ListNode { int val; ListNode *next; \
        ListNode(int v = 0, ListNode *n = nullptr) : val(v), next(n) {} };\n",
    ),
    (
        "TreeNode",
        "struct TreeNode { int val; TreeNode *left, *right; \
        TreeNode(int v = 0, TreeNode *l = nullptr, TreeNode *r = nullptr) : val(v), left(l), right(r) {} };\n",
    ),
];

fn find(text: &str) -> Vec<Function> {
    let outline = Outline::of(text, SYNTAX);
    let code = 0..outline.tokens.partition_point(|token| !token.is_in_directive);
    let mut all = typed_functions(&outline, code, None);
    for (name, inside) in classes(&outline) {
        let is_public = |start: usize| {
            let labels =
                outline.outermost(inside.start..start).filter(|at| outline.word(at + 1) == ":");
            let labels = labels.map(|at| outline.word(at));
            let last = labels.filter(|it| ["public", "private", "protected"].contains(it)).last();
            last.map_or(outline.before(name) == "struct", |label| label == "public")
        };
        let methods = typed_functions(&outline, inside.clone(), Some(outline.word(name)));
        all.extend(methods.into_iter().filter(|(head, _)| is_public(head.start)));
    }
    all.into_iter().map(|(_, function)| function).collect()
}

/// The header comes first, out of reach of the source's macros.
fn harness(call: &Call, code: &Code) -> Result<Harness> {
    let text = String::from_utf8_lossy(&code.text);
    let outline = Outline::of(&text, SYNTAX);
    let has = |word| outline.has(&(0..outline.tokens.len()), &[word]);
    let mut before = String::new();
    // LeetCode includes all of the library. It is precompiled only if it comes before all else.
    if call.class.is_some() || text.contains("bits/stdc++.h") {
        before += "#include <bits/stdc++.h>\n";
    }
    before += "#include \"harness.h\"\n";
    if call.class.is_some() {
        before += "using namespace std;\n";
    }
    let missing = NODES.iter().filter(|(name, _)| has(name) && !defines(&outline, name));
    before.extend(missing.map(|(_, definition)| *definition));
    // A `main` that the author has tried the function with is left uncalled.
    if has("main") {
        before += "#define main upsolve_unused_main\n";
    }
    let body = if call.is_design { design(call) } else { single(call) };
    Ok(Harness {
        before: before + "#line 1\n",
        after: format!("#undef main\nsigned main() {{ {body} upsolve::finish(); }}\n"),
        idle: "#undef main\nsigned main() {}\n".into(),
        files: vec![("harness.h", include_str!("harness.h"))],
        ..Harness::default()
    })
}

/// The statements that make a method's arguments from the values at these places, and the list of them.
fn arguments(method: &Method, places: impl Iterator<Item = usize>) -> (String, String) {
    let mut statements = String::new();
    let mut names = Vec::new();
    for ((_, written), place) in
        method.function.parameters.iter().take(method.types.len()).zip(places)
    {
        let name = format!("upsolve_{}", names.len());
        let written = written.as_deref().unwrap_or_default();
        statements +=
            &format!("auto &{name} = upsolve::argument<{written}>(upsolve_values, {place}); ");
        names.push(name);
    }
    (statements, names.join(", "))
}

fn single(call: &Call) -> String {
    let method = &call.methods[0];
    let (statements, names) = arguments(method, call.order.iter().copied());
    let object = call.class.as_ref().map_or(String::new(), |class| format!("(new {class}())->"));
    let called = format!("{object}{}({names})", method.function.name);
    let result = match method.result {
        Type::Nothing => format!("{called}; upsolve::give(upsolve_0);"),
        _ => format!("upsolve::give({called});"),
    };
    format!("auto upsolve_values = upsolve::lines({}); {statements}{result}", call.order.len())
}

fn design(call: &Call) -> String {
    let class = &call.methods[0].function.name;
    let branch = |method: &Method| {
        let (statements, names) = arguments(method, 0..);
        let name = &method.function.name;
        let called = match method.result {
            _ if name == class => {
                format!("upsolve_object = new {class}({names}); upsolve::give(nullptr);")
            }
            Type::Nothing => format!("upsolve_object->{name}({names}); upsolve::give(nullptr);"),
            _ => format!("upsolve::give(upsolve_object->{name}({names}));"),
        };
        format!("if (upsolve_name == \"{name}\") {{ {statements}{called} return true; }} ")
    };
    let branches = String::from_iter(call.methods.iter().map(branch));
    format!(
        "{class} *upsolve_object = nullptr; \
         upsolve::each_call([&](const std::string &upsolve_name, const upsolve::Values &upsolve_values) {{ {branches}return false; }});"
    )
}
