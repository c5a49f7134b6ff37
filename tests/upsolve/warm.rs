//! A warm run must end as an ordinary one does.

use crate::support::*;

/// Each program fails only on a negative number, which no sample is.
fn verdict(name: &str, source: &str) -> serde_json::Value {
    let tests = [("1\n", "1\n"), ("2\n", "2\n"), ("3\n", "3\n")];
    let desk = with_tests(&tests, name, source);
    desk.write("p/correct.py", "print(input())");
    desk.write("p/format.txt", "N\n-9 <= N <= 9");
    desk.report(&format!("judge ./p {name} --no-limit-tests --pattern-seconds 0"))["verdict"].take()
}

#[test]
fn javas_streams_are_buffered_and_can_be_closed() {
    needs!("javac", "python3");
    let program = |body: &str| {
        format!(
            "public class Main {{ public static void main(String[] a) throws Exception {{\n\
                 java.util.Scanner in = new java.util.Scanner(System.in); String n = in.next();\n\
                 if (n.charAt(0) != '-') System.out.println(n); else {{ {body} }} }} }}"
        )
    };
    assert_eq!(
        verdict("a.java", &program("for (char c : n.toCharArray()) System.out.write(c);")),
        "WA"
    );
    assert_eq!(
        verdict("a.java", &program("in.close(); System.in.read(); System.out.println(n);")),
        "RE"
    );
}

#[test]
fn python_has_only_the_modules_that_it_imports() {
    needs!("python3");
    let desk = Desk::with(&[("p/correct.py", "print(False)"), ("p/format.txt", "N\n1 <= N <= 9")]);
    desk.write("a.py", "import sys\nfractions = 1\nprint('fractions' in sys.modules)");
    // Had a warm run failed, the rest would have been ordinary ones.
    assert_has(&desk.report("judge ./p a.py")["cases"].to_string(), &["\"warm\":true"]);
}

#[test]
fn a_program_that_passes_only_warm_is_not_accepted() {
    needs!("python3");
    let source = "import sys\nn = input()\nprint(n if n[0] != '-' or 'upsolve_server' in sys.modules else 0)\n";
    assert_eq!(verdict("a.py", source), "WA");
}

#[test]
fn warm_runs_see_many_hash_seeds() {
    needs!("python3");
    let desk =
        Desk::with(&[("p/correct.py", "print(input())"), ("p/format.txt", "N\n1 <= N <= 1000000")]);
    let log = desk.path("seeds");
    desk.write("a.py", format!("print(hash('a'), file=open({log:?}, 'a'))\nprint(input())"));
    desk.run("judge ./p a.py --no-limit-tests").ok();
    let seeds =
        std::collections::HashSet::<_>::from_iter(desk.read("seeds").lines().map(String::from));
    assert!(seeds.len() > 16, "{seeds:?}");
}

#[test]
fn a_cache_that_is_removed_meanwhile_is_no_verdict() {
    needs!("python3");
    let source = "import os\nos.remove(__file__)\nprint(1)";
    let desk = with_tests(&[("1", "1"), ("2", "1")], "a.py", source);
    desk.run("judge ./p a.py -j 1 --cold").fails(2, &["removed or changed"]);
}

#[test]
fn baekjoons_relative_path_to_standard_input_works() {
    needs!("node");
    let source = "console.log(require('fs').readFileSync('./dev/stdin').toString())";
    assert_verdict(&with_tests(&[("1", "1")], "a.js", source).report("judge ./p a.js"), "AC");
}
