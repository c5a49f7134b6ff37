use crate::program::Language;
use Language::{C, Cpp, Java, Python};
use proptest::prelude::*;

use super::*;
use crate::syntax::tokens;

fn syntax(language: Language) -> crate::syntax::Syntax {
    crate::runtime::of(Some(language)).editing.as_ref().unwrap().syntax
}

fn edited(source: &str, language: Language) -> Vec<String> {
    all(&Outline::of(source, syntax(language)), "YES\n", &crate::Cancel::on(Default::default()))
        .unwrap()
        .iter()
        .map(|edit| edit.apply(source))
        .collect()
}

#[test]
fn every_kind_of_slip_has_its_edit() {
    for (language, wrong, right) in [
        (Python, "x = a < b", "x = a <= b"),
        (Python, "n = 3\nx = range(n)", "n = 3\nx = range(n + 1)"),
        (Python, "x = len(a) * 2", "x = (len(a) - 1) * 2"),
        (Python, "x = 1 + f(y)", "x = f(y)"),
        (Python, "def f(a, b):\n  return a", "def f(a, b):\n  return b"),
        (Python, "print('Yes')", "print('YES')"),
        (Python, "x = f(a % b, b)", "x = f(b, a % b)"),
        (Python, "x = a[i][j]", "x = a[j][i]"),
        (Python, "x = abs(y)", "x = y"),
        (Python, "print(x) # debug", "pass # debug"),
        (Python, "for i in a:\n  f()\n  g()\nh()", "for i in a:\n  f()\ng()\nh()"),
        (Python, "for i in a:\n  f()\nif x:\n  g()", "for i in a:\n  f()\n  if x:\n    g()"),
        (Python, "s = 0\nfor i in a:\n  f()", "for i in a:\n  s = 0\n  f()"),
        (C, "#define N 100\nint a[N];", "#define N 101\nint a[N];"),
        (C, "int a[100];", "int a[1000];"),
        (C, "int main() { int s = 0; }", "int main() { long long s = 0; }"),
        (C, "void f() { if (x) g(); }", "void f() { while (x) g(); }"),
        (C, "void f() { if (x) g(); }", "void f() { if (x) {} }"),
        (Cpp, "void f() { x = p.first; }", "void f() { x = p.second; }"),
        (
            Cpp,
            "void f(int n) { for (int i = 0;;) g(n); }",
            "void f(int n) { for (int i = 0;;) g(i); }",
        ),
        (
            Cpp,
            "auto f = [](int a, int b) { return a; };",
            "auto f = [](int a, int b) { return b; };",
        ),
        (
            C,
            "void f() {\n for (;;) {\n  g();\n  h();\n }\n}",
            "void f() {\n for (;;) {\n  g();\n }\n h();\n}",
        ),
        (
            Java,
            "class A { void f() { g(n); } int n, m; }",
            "class A { void f() { g(m); } int n, m; }",
        ),
        (Java, "class A { int x = Math.min(a, b); }", "class A { int x = Math.max(a, b); }"),
    ] {
        assert!(edited(wrong, language).iter().any(|text| text == right), "{wrong} to {right}");
    }
}

#[test]
fn comments_docstrings_imports_and_files_are_left_as_they_are() {
    for (language, source, kept) in [
        (
            Python,
            "def f(a):\n  \'\'\'a < 1\'\'\'\n  return 'x' # a + 1",
            &["\'\'\'a < 1\'\'\'", "# a + 1"][..],
        ),
        (Python, "with open('a', 'r') as f: print('w')", &["open('a', 'r')"]),
        (
            C,
            "#define IO freopen(\"a\", \"r\", stdin)\nchar *w = \"w\";",
            &["(\"a\", \"r\", stdin)"],
        ),
        (
            C,
            "#include <a-1.h>\nvoid f() { g(1 /* 2 < 3 */ + 1); } // 4",
            &["<a-1.h>", "/* 2 < 3 */", "// 4"],
        ),
    ] {
        let all = edited(source, language);
        assert!(!all.is_empty());
        for text in all {
            assert!(kept.iter().all(|piece| text.contains(piece)), "{text}");
        }
    }
}

#[test]
fn a_name_out_of_scope_or_of_another_type_is_not_offered() {
    let source = "void g() { int other; } void f(int a, int b, string s, int *p) { return h(a); }";
    let mut calls: Vec<_> =
        edited(source, Cpp).into_iter().filter(|it| it.contains("h(")).collect();
    calls.retain(|text| {
        ["other", "b", "s", "p"].iter().any(|it| text.contains(&format!("h({it})")))
    });
    assert_eq!(calls, [source.replace("h(a)", "h(b)")]);
}

/// What is left of a text without its tokens and blanks.
fn comments(text: &str, language: Language) -> String {
    let mut rest = text.to_owned();
    tokens(text, syntax(language))
        .iter()
        .rev()
        .for_each(|it| rest.replace_range(it.start..it.end(), ""));
    rest.split_whitespace().collect()
}

proptest! {
    #![proptest_config(crate::testing::seeded(600))]

    #[test]
    fn any_text_gets_edits_that_keep_its_lines_and_its_comments(
        language in prop::sample::select(vec![Python, C, Cpp, Java]),
        pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(
            "a|b|1|(|)|[|]|{|}|;|,|.|=|<|>|+|*|&|:|\n|\n  |if|for|in|else|def|int|auto|return|case|\
             'é'|\"x\"|\n#define|/* c */|// d\n|struct|not|->".split('|')
        )), 0..30),
    ) {
        let source = pieces.join(" ");
        for text in edited(&source, language) {
            prop_assert_eq!(text.matches('\n').count(), source.matches('\n').count());
            prop_assert_eq!(comments(&text, language), comments(&source, language));
        }
    }
}

#[test]
fn edits_grow_with_the_lines_and_not_with_their_square() {
    let count = |lines: usize| {
        let source: String = (1..lines).map(|at| format!("v{at} = v{} + 1\n", at - 1)).collect();
        all(&Outline::of(&source, syntax(Python)), "", &crate::Cancel::on(Default::default()))
            .unwrap()
            .len()
    };
    assert!(count(200) < count(100) * 21 / 10);
}
