//! One table of cases, for the harness of each language. `tests/fixtures/functions` has the solutions.

use crate::support::*;

/// A method, and its examples. The first of each is right, and the last is wrong only in the result.
const CASES: [(&str, &str, &str); 7] = [
    (
        "echo",
        "words = [ \"\\uac00\\ud83d\\ude00\", \"a\\\"]\" ], big = 9007199254740993\nOutput: [\"가😀\",\"a\\\"]\",\"9007199254740993\"]",
        "words = [], big = 9007199254740993\nOutput: [\"9007199254740992\"]",
    ),
    ("ratio", "a = 2, b = 3\nOutput: 0.66667", "a = 2, b = 3\nOutput: 0.66600"),
    ("flip", "nums = [1,2,3]\nOutput: [3,2,1]", "nums = [1,2]\nOutput: [1,2]"),
    (
        "tail",
        "head = [1]\nOutput: []\nInput: head = [1,2,3]\nOutput: [2,3]",
        "head = [1,2]\nOutput: []",
    ),
    (
        "mirror",
        "root = [1,null,2,3]\nOutput: [1,2,null,null,3]\nInput: root = []\nOutput: []",
        "root = [1,2]\nOutput: [1,2]",
    ),
    ("depth", "n = 5000\nOutput: 5000", "n = 5\nOutput: 6"),
    (
        "Bag",
        "[\"Bag\",\"add\",\"total\"]\n[[2],[[3,4]],[]]\nOutput: [null,null,9]",
        "[\"Bag\",\"total\"]\n[[2],[]]\nOutput: [null,9]",
    ),
];

/// The file's name chooses the method. Each of those prints, and some close the output.
fn keeps_the_contract(extension: &str) {
    let fixture =
        format!("{}/tests/fixtures/functions/solution.{extension}", env!("CARGO_MANIFEST_DIR"));
    let source = std::fs::read_to_string(fixture).unwrap();
    let desk = Desk::new();
    for (method, right, wrong) in CASES {
        desk.write(&format!("{method}/{method}.{extension}"), &source);
        desk.write(&format!("{method}/examples.txt"), format!("Input: {right}\nInput: {wrong}\n"));
        let report =
            desk.report(&format!("judge {method}/{method}.{extension} --pattern-seconds 0"));
        let cases = report["cases"].as_array().unwrap();
        let verdicts = Vec::from_iter(cases.iter().map(|case| case["verdict"].as_str().unwrap()));
        let mut wanted = vec!["AC"; right.matches("Output").count()];
        wanted.push("WA");
        assert_eq!(verdicts, wanted, "{method}: {report:#}");
    }
    // A generator's JSON is not tidied, and a value that cannot be given is not the solution's fault.
    desk.write("right.py", "def solution(head):\n    return head[1:]\n");
    desk.write("tail/examples.txt", "Input: head = [1]\nOutput: []");
    let line =
        format!("stress tail/tail.{extension} --reference right.py --generator make.py --runs 2");
    desk.write("make.py", "print(' [ 1 , 2e0 ]\\r')");
    assert_verdict(&desk.report(&line), "AC");
    desk.write("make.py", "print('\"12\"')");
    desk.run(&line).fails(2, &["does not fit"]);
}

#[test]
fn python() {
    needs!("python3");
    keeps_the_contract("py");
}

#[test]
fn cpp() {
    needs!("g++", "python3");
    keeps_the_contract("cpp");
}

#[test]
fn java() {
    needs!("javac", "python3");
    keeps_the_contract("java");
}

#[test]
fn javascript() {
    needs!("node", "python3");
    keeps_the_contract("js");
}

#[test]
fn what_a_function_prints_is_never_its_result() {
    needs!("python3");
    let source = "def solution(n):\n    print(1)\n    exit()\nprint(1)\n";
    let desk = Desk::with(&[("examples.txt", "n\tresult\n1\t1\n"), ("a.py", source)]);
    assert_verdict(&desk.report("judge a.py"), "WA");
}

#[test]
fn a_harness_that_does_not_compile_is_no_compile_error() {
    needs!("g++");
    let source = "class Solution { typedef long ll; public: int f(ll n) { return n; } };";
    let desk = Desk::with(&[("examples.txt", "n\tresult\n1\t1\n"), ("a.cpp", source)]);
    desk.run("judge a.cpp").fails(2, &["no fault of the solution"]);
    desk.write("a.cpp", source.replace("return n", "return m"));
    assert_verdict(&desk.report("judge a.cpp"), "CE");
}
