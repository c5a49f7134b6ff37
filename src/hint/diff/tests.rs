//! What counts as a change, and how a choice of changes is written.

use super::*;
use crate::testing::seeded;

const PYTHON: &str = "# sum\nn = int(input())  # count\n\ndef add(xs):\n  total = 0\n  for x in xs:\n    if x: total += x\n  return (total +\n     n)\nprint(f'{n}')\n";
const CPP: &str = "#include <cstdio>\n/* all\n of it */\nint main()\n{\n\tint n, best = 0; // so far\n\tfor (int i = 0; i < n; i++)\n\t\tbest += i;\n}\n";

fn changed(own: &str, proposed: &str, grammar: Grammar) -> (usize, String) {
    let diff = Diff::new(own, proposed, grammar, true);
    assert_eq!(diff.render(&Choice::new()).unwrap(), own);
    (diff.all().len(), diff.render(&diff.all()).unwrap())
}

#[test]
fn comments_layout_and_names_are_no_changes() {
    let python = "x = int( input() )\ndef f(n):\n    a = 0 # new\n    for b in n:\n        if b:\n            a += b\n    return (a + x)\nprint(f\"{x}\")";
    assert_eq!(changed(PYTHON, python, Grammar::Indented), (0, PYTHON.into()));
    let cpp = "#include <cstdio>\nint main() { int i, n = 0; for (int k = 0; k < i; k++) n += k; }";
    assert_eq!(changed(CPP, cpp, Grammar::Semicolons), (0, CPP.into()));
}

#[test]
fn a_change_is_made_in_the_students_own_text() {
    for (own, grammar, old, new) in [
        (PYTHON, Grammar::Indented, "total = 0", "total = 1"),
        (PYTHON, Grammar::Indented, "input())", "input()) - 1"),
        (PYTHON, Grammar::Indented, "if x: total += x\n", "if x:\n      total += x\n      break\n"),
        (PYTHON, Grammar::Indented, "  total = 0\n", ""),
        (CPP, Grammar::Semicolons, "i < n", "i <= n"),
        (CPP, Grammar::Semicolons, "far\n", "far\n\tscanf(\"%d\", &n);\n"),
        ("let a = 1\nlog(a)\n", Grammar::LineEnds, "log", "a++\nlog"),
        ("a\n b\n", Grammar::Lines, "b", "c"),
    ] {
        let wanted = own.replacen(old, new, 1);
        let proposed =
            wanted.replace("total", "sum_").replace("best", "top").replace("# count", "");
        assert_eq!(changed(own, &proposed, grammar).1, wanted);
    }
}

#[test]
fn all_the_changes_together_give_the_proposals_tokens() {
    let lines = [
        "a = 1",
        "b = (a + 2)",
        "if a:",
        " print(b)",
        "while b: b -= 1",
        "# note",
        "",
        "f(a, [b])",
    ];
    let program = proptest::collection::vec(proptest::sample::select(lines.to_vec()), 0..9);
    let check = |(own, proposed): (Vec<&str>, Vec<&str>)| {
        let [own, proposed] = [own, proposed].map(|it| it.join("\n"));
        for grammar in [Grammar::Indented, Grammar::Semicolons, Grammar::LineEnds, Grammar::Lines] {
            let diff = Diff::new(&own, &proposed, grammar, false);
            let texts = |text: &str| {
                Vec::from_iter(
                    Words::of(text, grammar)
                        .all
                        .into_iter()
                        .map(|it| it.text)
                        .filter(|it| !it.is_empty()),
                )
            };
            assert_eq!(
                texts(&diff.render(&diff.all()).unwrap()),
                texts(&proposed),
                "{own:?} {proposed:?}"
            );
        }
        Ok(())
    };
    proptest::test_runner::TestRunner::new(seeded(256))
        .run(&(program.clone(), program), check)
        .unwrap();
}
