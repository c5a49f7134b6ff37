//! `hint` with a corrected program, from a file or from a scripted assistant.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::*;

const RIGHT: &str = "a, b = map(int, input().split())\nprint(abs(a - b), max(a, b))\n";
const OWN: &str = "a, b = map(int, input().split())  # two\ngap = a - b\nif gap < -1: gap = -gap\ntop = a if a != 3 else 0\nprint(gap, max(top, b))\n";
const REPLY: &str = "A gap of `1` stays negative. Write `x < 0` \x1B[2J there. More.\n```python\nimport sys\n\
    p, q = map(int, sys.stdin.readline().split())\nd = p - q\nif d < 0:\n  d = -d\nt = p\nprint(d, max(t, q))\n```\n";

fn problem() -> Desk {
    Desk::with(&[
        ("p/format.txt", "a b\n1 <= a, b <= 5\n"),
        ("p/correct.py", RIGHT),
        ("a.py", OWN),
        ("reply.md", REPLY),
    ])
}

fn with_assistant(script: &str, settings: &str) -> Desk {
    let desk = problem();
    desk.write("assistant.sh", script);
    desk.write("own.toml", format!("[assistant]\ncommand = ['sh', 'assistant.sh']\n{settings}"));
    desk
}

#[test]
fn a_reply_is_cut_down_to_the_students_lines_and_tells_only_when_asked() {
    needs!("python3");
    let desk = problem();
    let fix = desk.report("hint ./p a.py --reply reply.md")["fix"].take();
    let changes = json!([
        { "line": 3, "before": ["if gap < -1: gap = -gap"], "after": ["if gap < 0: gap = -gap"], "needed_for": "1 2\n" },
        { "line": 4, "before": ["top = a if a != 3 else 0"], "after": ["top = a"], "needed_for": "3 1\n" },
    ]);
    assert_eq!(
        (&fix["changes"], &fix["dropped"], &fix["is_rewrite"]),
        (&changes, &json!(2), &json!(false))
    );
    let text = desk.feed("hint ./p a.py --reply -", REPLY).out;
    assert_has(&text, &["3 | if gap < -1", "has not checked", "stays negative", "--show"]);
    assert!(!text.contains("< 0") && !text.contains("More"), "{text}");
    assert_is_plain(&text);
    assert_has(&desk.run("hint ./p a.py --reply reply.md --show").out, &["+ 3 | if gap < 0"]);
    assert_eq!(desk.read("a.py"), OWN);
}

#[test]
fn changes_that_only_build_together_stay_together() {
    needs!("gcc", "python3");
    let desk = problem();
    let own = "#include <stdio.h>\nint main(void) {\n  int a, b;\n  scanf(\"%d %d\", &a, &b);\n  printf(\"%d %d\", a - b, a > b ? a : b);\n}\n";
    desk.write("a.c", own);
    desk.write(
        "b.c",
        own.replace("  printf", "  int gap = a > b ? a - b : b - a;\n  printf")
            .replace("\", a - b", "\", gap"),
    );
    let changes = desk.report("hint ./p a.c --reply b.c")["fix"]["changes"].take();
    assert_eq!(
        (changes.as_array().unwrap().len(), &changes[0]["line"]),
        (1, &json!(5)),
        "{changes}"
    );
    desk.write("b.c", "int main(void) { return x; }");
    assert_eq!(
        desk.report("hint ./p a.c --reply b.c")["rejected"],
        json!({ "verdict": "CE", "input": null })
    );
}

#[test]
fn a_function_in_a_language_with_no_edits_is_corrected() {
    needs!("node");
    let own = "function solution(n) {\n  const twice = n + 2\n  return twice\n}\n";
    let desk = Desk::with(&[
        ("examples.txt", "n\tresult\n2\t4\n3\t6\n"),
        ("a.js", own),
        ("b.js", &own.replace("twice", "t").replace("+ 2", "* 2")),
    ]);
    assert_eq!(
        desk.report("hint a.js --reply b.js")["fix"]["changes"][0]["after"],
        json!(["  const twice = n * 2"])
    );
}

#[test]
fn the_prompt_has_the_statement_or_else_warns_of_a_reference() {
    needs!("python3");
    let desk = problem();
    let ran = desk.run("hint ./p a.py --prompt --pattern-seconds 0");
    assert_has(
        &ran.out,
        &["gap = a - b", "**Input** ``` 3 1 ```", "abs(a - b)", "smallest correction"],
    );
    assert_has(&ran.err, &["spoiler", "--reply"]);
    desk.write("statement.md", "Print the distance.");
    let ran = desk.run("hint ./p a.py --prompt --pattern-seconds 0 --lang ko");
    assert_has(&ran.out, &["Print the distance.", "한국어"]);
    assert!(!ran.out.contains("abs(") && !ran.err.contains("스포일러"));
}

#[test]
fn a_rejection_is_sent_back_with_its_input() {
    needs!("python3");
    let script = "cat > prompt; if grep -q 'fails too' prompt; then cat reply.md; else echo 'print(0, 1)'; fi";
    let desk = with_assistant(script, "");
    let ran = desk.run("hint ./p a.py --ask --json --config own.toml --pattern-seconds 0");
    assert_has(&ran.err, &["Reply 1 of 3 is sent back"]);
    assert_eq!(ran.report()["fix"]["changes"][0]["line"], 3);
    assert_has(&desk.read("prompt"), &["print(0, 1)", "Its output"]);
    std::fs::remove_file(desk.path("prompt")).unwrap();
    desk.run("hint ./p a.py --reply reply.md --config own.toml");
    assert!(!desk.path("prompt").exists());
}

#[test]
fn an_assistant_that_fails_ends_with_a_clear_message() {
    needs!("python3");
    let ask = "hint ./p a.py --ask --config own.toml --pattern-seconds 0";
    let desk = with_assistant("", "rounds = 1\nseconds = 1");
    desk.run("hint ./p a.py --ask").fails(2, &["[assistant]", "--prompt"]);
    for (script, phrase) in [
        ("true", "is empty"),
        ("yes", "longer than"),
        ("echo '```py'", "cut off"),
        ("echo 'import os; os.remove(1)'", "was not run"),
    ] {
        desk.write("assistant.sh", script);
        assert_has(&desk.run(ask).out, &[phrase]);
    }
    for (script, phrase) in [("sleep 60", "after 1 s"), ("echo no key >&2; exit 3", "no key")] {
        desk.write("assistant.sh", script);
        desk.run(ask).fails(2, &[phrase]);
    }
    desk.write("own.toml", "[assistant]\ncommand = ['no-such-assistant']");
    desk.run(ask).fails(2, &["no-such-assistant", "config file"]);
}

#[test]
fn ctrl_c_leaves_no_assistant_running() {
    needs!("python3");
    let desk = with_assistant("sleep 60 & echo $! > new; mv new pid; wait", "");
    let mut command = desk.command("hint ./p a.py --ask --config own.toml --pattern-seconds 0");
    let mut upsolve = command.stderr(Stdio::null()).spawn().unwrap();
    wait_until("the assistant has begun", || desk.path("pid").exists());
    kill_process(Pid::from_child(&upsolve), Signal::INT).unwrap();
    assert_eq!(upsolve.wait().unwrap().code(), Some(130));
    let sleeper = Pid::from_raw(desk.read("pid").trim().parse().unwrap()).unwrap();
    assert!(rustix::process::test_kill_process(sleeper).is_err());
}

#[test]
fn a_reply_cannot_connect_where_the_kernel_can_deny_it() {
    needs!("python3");
    if !has_landlock(4) {
        return;
    }
    let desk = problem();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    desk.write(
        "b.py",
        format!("import socket\nsocket.socket().connect(('127.0.0.1', {port}))\n{RIGHT}"),
    );
    let report = desk.report("hint ./p a.py --reply b.py");
    assert_eq!((&report["rejected"]["verdict"], &report["fix"]), (&json!("RE"), &Value::Null));
}

#[test]
fn debug_output_is_taken_away_before_edits_are_tried() {
    needs!("python3");
    let desk = problem();
    let own = "a, b = map(int, input().split())\nprint(a)\nprint(b)\ngap = abs(a - b)\nprint('gap', gap)\nprint(gap, min(a, b))\n";
    desk.write("a.py", own);
    let edits = desk.report("hint ./p a.py")["edits"].take();
    let lines =
        Vec::from_iter(edits.as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()));
    assert_eq!(lines, [2, 3, 5, 6]);
}
