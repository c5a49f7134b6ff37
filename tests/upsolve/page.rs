//! `--html`

use serde_json::json;

use crate::browser::drive;
use crate::support::*;

const HOSTILE: &str = "</script><img src=x><!--";

#[test]
fn the_page_steps_both_ways_and_keeps_what_is_the_users_as_text() {
    needs!("python3", "chromium");
    let source = format!(
        "n, m = map(int, input().split())\nedges = [list(map(int, input().split())) for _ in range(m)]\n\
         seen = [0] * (n + 1)\ndef visit(v):\n    if not seen[v]:\n        seen[v] = 1\n        for a, b in edges:\n            \
         if a == v:\n                visit(b)\nvisit(1)\nprint(sum(seen), '{HOSTILE}')\n"
    );
    let desk = with_tests(&[("3 2\n1 2\n3 2\n", "3\n")], "a.py", &source);
    desk.write("p/format.txt", "N M\nM times: u v\n1 <= N, M <= 9\n1 <= u, v <= N\n");
    let whole_path = |name| desk.path(name).display().to_string();
    let judge = format!("judge '{}' '{}' --html page.html", whole_path("p"), whole_path("a.py"));
    assert_eq!(desk.run(&judge).status, Some(1));
    let page = desk.read("page.html");
    assert!(!page.contains("upsolve test ") && !page.contains(HOSTILE));
    assert_eq!(
        drive(&page, include_str!("page.js"), 400),
        json!({
            "marks": ["3", "2"],
            "vertices": ["3", "2", "1"],
            "source": Vec::from_iter(source.lines()),
            "isReversible": true,
            "failure": { "line": 11, "output": format!("2 {HOSTILE}\n"), "table": ["0", "1", "1", "0"] },
            "setter": { "line": 6, "changed": ["1"], "calls": ["visit() · line 6", "Global variables", "visit() · line 9"] },
            "test": "true",
            "firstLine": 1,
            "changesTheme": true,
            "korean": "p: 틀렸습니다 a.py",
            "fitsWidth": true,
            "loaded": 0,
        })
    );
    desk.run(&judge).fails(2, &["page.html", "--force"]);
    desk.run("trace p a.py --html a.py --force").fails(2, &["a.py", "being judged"]);
    desk.write("b.py", "");
    desk.run("judge p a.py --reference b.py --html b.py --force").fails(2, &["b.py"]);
    assert_eq!(desk.run("trace p a.py --html page.html --force").status, Some(0));
    assert_eq!(desk.read("a.py"), source);
}

#[test]
fn a_program_with_no_tracer_gets_the_rest_of_the_page() {
    let desk = with_tests(&[("1\n", "2\n")], "a", ECHO);
    assert_eq!(desk.run("judge p a --html page.html").status, Some(1));
    assert_has(&desk.read("page.html"), &[r#""kind":"outputs""#, r#""run":null"#]);
}
