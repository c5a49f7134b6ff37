//! `upsolve trace`

use serde_json::Value;

use crate::support::*;

/// Each step that changes this variable, as its line and the new value.
fn history(trace: &Value, name: &str) -> Vec<String> {
    let steps = trace["steps"].as_array().unwrap().iter();
    steps
        .filter_map(|step| Some(format!("{}: {}", step["line"], step["changed"][name].as_str()?)))
        .collect()
}

fn follows_calls_lists_and_output(name: &str, source: &str) {
    let desk = with_tests(&[("2\n", "5\n")], name, source);
    let trace = desk.run(&format!("trace p {name} --json")).json();
    assert_eq!(history(&trace, "x"), ["2: 1", "2: 2"]);
    assert!(history(&trace, "a").ends_with(&["8: [2]".into(), "8: [2, 4]".into()]), "{trace}");
    let text = desk.run(&format!("trace p {name}")).ok();
    assert_has(text.lines().find(|line| line.starts_with("  9 ")).unwrap(), &["6 ← first wrong"]);
}

#[test]
fn python_is_followed() {
    needs!("python3");
    let source = "\ndef twice(x):\n    return 2 * x\n\nn = int(input())\na = []\nfor i in range(n):\n    \
                  a.append(twice(i + 1))\nprint(sum(a))\n";
    follows_calls_lists_and_output("a.py", source);
}

#[test]
fn cpp_is_followed() {
    needs!("g++");
    needs!("gdb");
    let source = "#include <vector>\nint twice(int x) {\nreturn 2 * x; }\n#include <iostream>\n\
                  int main() { std::ios::sync_with_stdio(false);\nint n; std::cin >> n; std::vector<int> a;\n\
                  for (int i = 0; i < n; i++)\na.push_back(twice(i + 1));\nstd::cout << a[0] + a[1] << '\\n';\n}";
    follows_calls_lists_and_output("a.cpp", source);
}

#[test]
fn java_is_followed() {
    needs!("javac");
    let source = "public class Main { static int twice(int x) {\nint y = 2 * x;\nreturn y; }\n\
                  public static void main(String[] args) {\nint n = new java.util.Scanner(System.in).nextInt();\n\
                  var a = new java.util.ArrayList<Integer>();\nfor (int i = 0; i < n; i++)\n\
                  a.add(twice(i + 1));\nSystem.out.println(a.get(0) + a.get(1));\n} }";
    follows_calls_lists_and_output("a.java", source);
}

#[test]
fn an_endless_loop_is_folded_and_stopped_and_a_crash_is_marked() {
    needs!("python3");
    let desk = with_tests(&[("2\n", "5\n")], "a.py", "i = 0\nwhile i >= 0:\n    i += 1\n");
    let text = desk.run("trace p a.py --time-limit 0.5").ok();
    assert_has(&text, &["stops after 2000 steps", "i = 999", "--all"]);
    assert!(text.lines().count() < 15, "{text}");
    desk.write("a.py", "a = [1]\nprint(a[1])\nprint(5)\n");
    assert_has(
        desk.run("trace p a.py").ok().lines().last().unwrap(),
        &["print(a[1])", "crashed here"],
    );
    desk.write("a.py", "print(5)");
    desk.run("trace p a.py").fails(2, &["--input"]);
    desk.write("a", ECHO);
    desk.run("trace p a").fails(2, &["Python, C, C++ and Java"]);
}

#[test]
fn arguments_after_the_source_in_the_config_file_reach_the_traced_program() {
    needs!("python3");
    let desk =
        with_tests(&[("2\n", "5\n")], "a.py", "import sys\nword = sys.argv[1]\nprint(word)\n");
    let config = "[toolchains.python]\nrun = ['python3', '{source}', 'ONLINE_JUDGE']";
    desk.write("config/upsolve/config.toml", config);
    let trace = desk.run("trace p a.py --json").json();
    assert_eq!(history(&trace, "word"), ["2: 'ONLINE_JUDGE'"]);
    assert_eq!(trace["steps"][2]["printed"], "ONLINE_JUDGE\n");
}

#[test]
fn a_long_number_a_comprehension_and_cp949_do_not_upset_a_python_trace() {
    needs!("python3");
    let desk = with_tests(&[("1\n", "1\n")], "a.py", "");
    desk.write(
        "a.py",
        cp949("# coding: cp949\nx = 10**5000  # 큰 수\na = [i for i in range(5000)]\nprint(2)\n"),
    );
    let trace = desk.run("trace p a.py --json").json();
    assert_eq!(trace["steps"].as_array().unwrap().len(), 3, "{trace}");
    assert_has(&desk.run("trace p a.py").ok(), &["큰 수", "about 10^5000"]);
}

#[test]
fn an_inner_variable_is_told_from_an_outer_one_of_its_name() {
    needs!("gcc", "gdb");
    let source =
        "int main(void) {\nint x = 1;\n{ int x = 5;\nx++;\n}\nint later = x;\nreturn later - 1; }";
    let trace = with_tests(&[("1\n", "1\n")], "a.c", source).run("trace p a.c --json").json();
    assert_eq!(history(&trace, "x"), ["2: 1", "3: 5", "4: 6"]);
    assert_eq!(history(&trace, "later"), ["6: 1"]);
}

#[test]
fn the_origin_enters_a_method_and_reaches_the_table_that_decided_a_branch() {
    needs!("python3", "javac");
    let origin = |name: &str, source: &str| {
        let trace = with_tests(&[("2\n", "5\n")], name, source)
            .run(&format!("trace p {name} --json"))
            .json();
        Vec::from_iter(
            trace["origin"].as_array().unwrap().iter().map(|step| step["line"].as_u64().unwrap()),
        )
    };
    let java = "import java.io.*;\nclass Main { static void fill(int[] cost) {\ncost[0] = 4;\n}\n\
                public static void main(String[] args) {\nPrintWriter out = new PrintWriter(System.out);\n\
                int[] table = new int[2];\nfill(table);\nout.println(table[0]);\nout.flush();\n} }";
    assert!(origin("a.java", java).contains(&3));
    let python = "n = int(input())\ncan = [False] * 500\nfor i in range(n):\n    can[i] = True\n\
                  if can[n]:\n    print(5)\n    exit()\nprint(0)\n";
    assert!(origin("a.py", python).contains(&4));
    assert_eq!(origin("a.py", "n = int(input())\nif n > 2:\n    print(5)\n"), [1, 2]);
}
