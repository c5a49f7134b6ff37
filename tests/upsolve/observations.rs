//! What further runs of a wrong program show about its lines and its reading.

use serde_json::json;

use crate::support::*;

fn problem(format: &str, reference: &str, name: &str, source: &str) -> Desk {
    Desk::with(&[("p/format.txt", format), ("p/correct.py", reference), (name, source)])
}

const CASES: &str = "T\nT times: a b\n1 <= T <= 5\n1 <= a, b <= 9\n";
const SUMS: &str = "for _ in range(int(input())):\n    print(sum(map(int, input().split())))\n";

#[test]
fn input_is_called_unread_only_if_it_is() {
    needs!("python3", "gcc");
    let ids = |body: &str| {
        let source =
            format!("#include <stdio.h>\nint main() {{ int t, a, b; scanf(\"%d\", &t); {body} }}");
        let report = problem(CASES, SUMS, "a.c", &source).report("judge p a.c --pattern-seconds 0");
        json!(Vec::from_iter(report["diagnosis"].as_array().unwrap().iter().map(|it| &it["id"])))
    };
    let first = r#"scanf("%d %d", &a, &b); printf("%d\n", a + b);"#;
    assert_eq!(ids(first), json!(["too-few-lines", "input-not-read"]));
    assert_eq!(
        ids(&format!(r#"{first} while (--t) scanf("%d %d", &a, &b);"#)),
        json!(["too-few-lines"])
    );
}

#[test]
fn a_program_that_takes_its_input_in_one_read_has_read_it() {
    needs!("python3");
    let source = "import os\na = list(map(int, os.read(0, 9999).split()))[1:]\nif a[0] > 9: a = []\nprint(min(a))";
    let format = "N\nN times: A\n1 <= N <= 6\n1 <= A <= 9\n";
    let desk =
        problem(format, "print(max(int(input()) for _ in range(int(input()))))", "a.py", source);
    let text = desk.run("judge p a.py --no-limit-tests --pattern-seconds 30").out;
    assert_has(&text, &["Wrong answer", "`a = []` never ran"]);
    assert!(!text.contains("Why it fails"), "{text}");
}

#[test]
fn a_first_constant_and_a_line_that_never_runs_are_shown() {
    needs!("python3", "gcc", "gdb", "javac");
    let format = "N\nA[N]\n1 <= N <= 6\n-9 <= A <= 9\n";
    let largest = "input()\nprint(max(map(int, input().split())))\n";
    let python = "input()\nbest = 0\nfor x in map(int, input().split()):\n    if x > best:\n        best = x\n    \
                  if x == '0':\n        best += 1\nprint(best)\n";
    let rest = "\nif (x > best)\nbest = x;\nif (x > 9)\nbest++; }\n";
    let c = format!(
        "#include <stdio.h>\nint best;\nint main() {{ int n, x; scanf(\"%d\", &n); while (n--) {{ scanf(\"%d\", &x);{rest}printf(\"%d\", best);\n}}"
    );
    let java = format!(
        "class Main {{ public static void main(String[] args) {{ java.util.Scanner in = new java.util.Scanner(System.in);\n\
         int best = 0;\nfor (int n = in.nextInt(); n > 0; n--) {{ int x = in.nextInt();{rest}System.out.println(best);\n}} }}"
    );
    let desk = problem(format, largest, "a.py", python);
    desk.write("a.c", c);
    desk.write("a.java", java);
    for name in ["a.py", "a.c", "a.java"] {
        let text = desk.run(&format!("judge p {name} --no-limit-tests --pattern-seconds 30")).out;
        assert_has(
            &text,
            &["what `best` holds at the start", "line 2:", "This line never ran", "line 7: best"],
        );
    }
}

#[test]
fn debug_output_gets_its_line_and_advice_that_fits() {
    needs!("python3");
    for (source, line, advice) in [
        ("n = int(input())\nprint('n:', n)\nprint(2 * n)\n", 2, "Remove it"),
        ("n = int(input('n? '))\nprint(2 * n)\n", 1, "input()"),
    ] {
        let report =
            with_tests(&[("1\n", "2\n"), ("4\n", "8\n")], "a.py", source).report("judge p a.py");
        assert_eq!(report["diagnosis"][0]["line"], line, "{report}");
        assert_has(report["diagnosis"][0]["hint"].as_str().unwrap(), &[advice]);
    }
}
