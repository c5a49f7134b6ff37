//! What is said of an error of logic, and the quick runs that find it.

use crate::support::*;

const LIST: &str = "N\nA[N]\n1 <= N <= 6\n1 <= A <= 30\n";
const DROPS_TIES: &str = "input()\nseen = set(map(int, input().split()))  # ```\ntotal = 0\nfor x in seen:\n    total += x\nunrelated = 7\nprint(total)\n";

fn sum_problem(name: &str, source: &str) -> Desk {
    Desk::with(&[
        ("p/format.txt", LIST),
        ("p/correct.py", "input()\nprint(sum(map(int, input().split())))\n"),
        (name, source),
    ])
}

#[test]
fn a_wrong_answer_gets_the_way_it_is_wrong_and_a_question_to_paste() {
    needs!("python3");
    let desk = sum_problem("a.py", DROPS_TIES);
    let report = desk.report("judge ./p a.py --fail-fast");
    assert!(report["score"].is_null());
    assert_eq!(report["pattern"]["output"], "too-small");
    let source = desk.path("a.py");
    let question = desk.run(&format!("judge ./p {source:?} --markdown")).out;
    assert_has(&question, &["````py", "total += x"]);
    assert!(!question.contains(desk.path("").to_str().unwrap()), "{question}");
}

#[test]
fn the_shipped_program_finds_a_condition() {
    needs!("gcc");
    // The pattern has a fixed time for its runs, so both programs are in C.
    let sum = "#include <stdio.h>\nint seen[31];\nint main(void) { int x, sum = 0; scanf(\"%*d\");\n\
               while (scanf(\"%d\", &x) == 1) sum += x;\nprintf(\"%d\\n\", sum); }";
    let drops_ties = sum.replace("sum += x", "sum += seen[x]++ ? 0 : x");
    let desk = Desk::with(&[("p/format.txt", LIST), ("p/correct.c", sum), ("a.c", &drops_ties)]);
    // A busy machine may use that time up, so it gets several tries.
    let conditions = |_| desk.report("judge ./p a.c")["pattern"]["conditions"].clone();
    let found = (0..10).map(conditions).find(|it| it.to_string().contains("two of A are equal"));
    for condition in found.expect("no try named the ties").as_array().unwrap() {
        assert_eq!(condition["outside"]["failed"], 0);
    }
}

#[test]
fn the_origin_of_an_output_is_found_after_a_long_run() {
    needs!("python3");
    let long = DROPS_TIES.replace("unrelated = 7", "for i in range(50000):\n    unrelated = i");
    let desk = sum_problem("a.py", &long);
    desk.write("in", "2\n4 4\n");
    let trace = desk.run("trace ./p a.py --input in --json").json();
    assert_eq!([&trace["expected"], &trace["actual"]], ["8\n", "4\n"]);
    let steps = trace["origin"].as_array().unwrap();
    let lines = Vec::from_iter(steps.iter().map(|step| step["line"].as_u64().unwrap()));
    assert!(lines.contains(&5) && !lines.contains(&7) && lines.last() == Some(&8), "{lines:?}");
}

fn passes_when_warm(name: &str, source: &str) {
    let report = sum_problem(name, source).report(&format!("judge ./p {name}"));
    assert_verdict(&report, "AC");
    assert!(report["cases"].as_array().unwrap().iter().any(|case| case["warm"] == true));
}

#[test]
fn a_modules_state_does_not_pass_between_inputs() {
    needs!("python3");
    passes_when_warm(
        "a.py",
        "import math\ninput()\nmath.total = getattr(math, 'total', 0) + sum(map(int, input().split()))\nprint(math.total)\n",
    );
}

#[test]
fn static_state_does_not_pass_between_inputs() {
    needs!("python3", "javac");
    passes_when_warm(
        "Main.java",
        "public class Main { static int total; static java.util.Scanner in = new java.util.Scanner(System.in);\n\
         public static void main(String[] a) { for (int n = in.nextInt(); n > 0; n--) total += in.nextInt(); System.out.println(total); } }",
    );
}

#[test]
fn a_crash_after_the_quick_pass_time_keeps_its_message() {
    needs!("python3");
    let source = "import time\nwhile time.process_time() < 0.55:\n    pass\nraise KeyError\n";
    let report = with_tests(&[("1", "1")], "a.py", source).report("judge p a.py");
    assert_has(report["counterexample"]["stderr"].as_str().unwrap(), &["KeyError"]);
}
