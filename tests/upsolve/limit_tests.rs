//! The `limits` group, which is made from a folder's validator.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::*;

const ARRAY: &str = r#"int n = inf.readInt(1, 100000, "N"); inf.readEoln();
    for (int i = 0; i < n; i++) { inf.readInt(1, 1000000, "A"); if (i + 1 < n) inf.readSpace(); else inf.readEoln(); }"#;
const SIMPLE_GRAPH: &str = r#"int n = inf.readInt(2, 300, "N"); inf.readSpace();
    int m = inf.readInt(1, 500, "M"); inf.readEoln();
    std::set<std::pair<int, int>> seen;
    for (int i = 0; i < m; i++) {
        int u = inf.readInt(1, n, "u"); inf.readSpace();
        int v = inf.readInt(1, n, "v"); inf.readEoln();
        ensuref(u != v, "a loop");
        ensuref(seen.insert({std::min(u, v), std::max(u, v)}).second, "an edge twice");
    }"#;

/// Adds up the values after the first, in a variable of this type.
fn sum(kind: &str, each_round: &str) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ int n, a; {kind} sum = 0; scanf(\"%d\", &n);\n\
         while (scanf(\"%d\", &a) == 1) {{ sum += a; {each_round} }}\n\
         printf(\"%lld\\n\", (long long)sum); }}"
    )
}

/// Its generator makes only inputs of two small values.
fn folder(reads: &str) -> Desk {
    let validator = format!(
        "#include \"testlib.h\"\n\
         int main(int argc, char **argv) {{ registerValidation(argc, argv);\n{reads}\ninf.readEof(); }}"
    );
    let desk = Desk::with(&[
        ("third_party/testlib/testlib.h", include_str!("../fixtures/testlib.h")),
        ("p/validator.cpp", &validator),
        ("p/correct.c", &sum("long long", "")),
        ("narrow.c", &sum("unsigned", "")),
    ]);
    if reads.starts_with(ARRAY) {
        desk.write("p/generator.sh", "#!/bin/sh\necho 2; echo 1 $(($1 % 9 + 1))");
    }
    desk
}

fn limit_cases(report: &Value) -> Vec<&str> {
    let names = report["cases"].as_array().unwrap().iter().filter_map(|case| case["name"].as_str());
    names.filter(|name| name.starts_with("limits/")).collect()
}

fn numbers(text: &str) -> Vec<u64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_time_out_is_traced_to_a_value_that_each_test_case_has_once() {
    needs!("g++");
    let desk = folder(
        r#"int t = inf.readInt(1, 100000, "T"); inf.readEoln();
        for (int i = 0; i < t; i++) { inf.readInt(0, 40, "N"); inf.readEoln(); }"#,
    );
    desk.write("p/1.in", "1\n40\n");
    desk.write("hangs.c", sum("volatile long long", "while (a >= 30) sum = 0;"));
    let text = desk.run("judge p hangs.c --time-limit 0.1").out;
    assert_has(&text, &["too slow once N is large", "30 over 0.8 s"]);
}

#[test]
fn an_overflow_that_small_tests_miss_is_caught_with_the_caveat() {
    needs!("g++");
    let desk = folder(ARRAY);
    let report = desk.report("judge p narrow.c --shrink-seconds 0");
    assert_verdict(&report, "WA");
    assert_eq!(report["first_failure"]["from_limits"], true);
    // Under another name, so that it has no last counterexample.
    desk.write("again.c", desk.read("narrow.c"));
    let said = desk.run("judge p again.c --shrink-seconds 0").out;
    assert_has(&said, &["from the problem's bounds", "N = 100,000"]);

    let report = desk.report("judge p narrow.c --no-limit-tests");
    assert_verdict(&report, "AC");
    assert_has(&report["notes"].to_string(), &["small"]);

    let report = desk.report("judge p p/correct.c");
    assert_eq!(
        report["tested_up_to"][0],
        json!({"name": "N", "tested": "100000", "bound": "100000"})
    );
    assert_has(&desk.run("judge p p/correct.c").ok(), &["N up to 100,000 of 100,000"]);

    let values =
        |name| numbers(&desk.run(&format!("gen p --case limits/{name}")).ok()).split_off(1);
    assert_eq!(values("largest-max"), [1_000_000; 100_000]);
    assert_eq!(values("smallest"), [1]);
    assert!(values("largest-sorted").is_sorted());
    assert!(values("largest-reversed").iter().rev().is_sorted());
    assert_eq!(
        folder(ARRAY).run("gen p --case limits/largest-random").ok(),
        desk.run("gen p --case limits/largest-random").ok()
    );
}

#[test]
fn graphs_keep_the_validators_conditions_and_need_no_generator() {
    needs!("g++");
    let desk = folder(SIMPLE_GRAPH);
    let report = desk.report("judge p p/correct.c");
    assert_verdict(&report, "AC");
    assert!(limit_cases(&report).contains(&"limits/path"));
    for name in limit_cases(&report) {
        let input = numbers(&desk.run(&format!("gen p --case {name}")).ok());
        let edges: HashSet<_> =
            input[2..].chunks(2).map(|ends| (ends[0].min(ends[1]), ends[0].max(ends[1]))).collect();
        assert_eq!(edges.len() as u64, input[1], "{name}");
        assert!(edges.iter().all(|(u, v)| 1 <= *u && u < v && *v <= input[0]), "{name}");
        if name == "limits/path" {
            assert!((1..300).all(|vertex| edges.contains(&(vertex, vertex + 1))));
        }
    }
    assert_verdict(&desk.report("stress p p/correct.c --runs 5 --seed 1"), "AC");
}

#[test]
fn an_input_that_a_reference_cannot_stand_by_is_dropped() {
    needs!("g++");
    let desk = folder(ARRAY);
    desk.write("p/correct2.c", sum("unsigned", ""));
    assert_verdict(&desk.report("judge p narrow.c"), "AC");
    desk.write("p/correct.c", sum("long long", "if (n > 1000) return 1;"));
    let report = desk.report("judge p narrow.c");
    assert_verdict(&report, "AC");
    assert!(limit_cases(&report).contains(&"limits/smallest"));
    assert!(!limit_cases(&report).iter().any(|name| name.contains("largest")));
}

#[test]
fn a_validator_that_cannot_run_backwards_costs_only_the_group() {
    needs!("g++");
    let report = folder(&format!("{ARRAY} inf.unknownToUpsolve();")).report("judge p narrow.c");
    assert_verdict(&report, "AC");
    assert!(limit_cases(&report).is_empty());
    assert_has(&report["notes"].to_string(), &["small"]);
}

#[test]
fn a_time_out_is_explained_by_growing_inputs() {
    needs!("g++");
    let desk = folder(ARRAY);
    desk.write("slow.c", sum("long long", "for (volatile long i = 0; i < 10L * n; i++);"));
    let report = desk.report("judge p slow.c --time-limit 1");
    assert_verdict(&report, "TLE");
    assert_eq!(causes(&report), ["too-slow"]);
}

#[test]
fn undefined_behaviour_in_an_accepted_program_is_a_warning() {
    needs!("g++");
    let desk = folder(ARRAY);
    desk.write("lucky.c", sum("long long", "int unused = a * a;"));
    let report = desk.report("judge p lucky.c");
    assert_verdict(&report, "AC");
    assert_has(&report["notes"].to_string(), &["undefined behaviour", "1000000 * 1000000"]);
    assert!(!desk.report("judge p p/correct.c")["notes"].to_string().contains("undefined"));
}

#[test]
fn an_edit_that_fails_only_between_tiny_and_largest_inputs_is_no_hint() {
    needs!("g++");
    needs!("python3");
    let desk = folder(ARRAY);
    desk.write("p/correct.c", sum("long long", "sum += 20 < n && n < 200;"));
    let source = "input()\nprint(sum(map(int, input().split())) + 1)\n";
    desk.write("a.py", source);
    let hint = desk.report("hint p a.py --seconds 600");
    assert_eq!((&hint["verdict"], &hint["edits"]), (&json!("WA"), &json!([])), "{hint}");
    desk.write("a.py", source.replace("+ 1", "+ 0"));
    assert_verdict(&desk.report("judge p a.py"), "AC");
}

#[test]
fn medium_inputs_of_distinct_values_follow_their_seed() {
    needs!("g++");
    let desk = folder(
        r#"int n = inf.readInt(1, 16, "N"); inf.readEoln(); std::set<int> seen;
        for (int i = 0; i < n; i++) { ensuref(seen.insert(inf.readInt(1, n, "A")).second, "twice"); inf.readEoln(); }"#,
    );
    let orders = HashSet::<_>::from_iter((1..=4).map(|seed| {
        let order = numbers(&desk.run(&format!("gen p --case limits/medium-{seed}")).ok());
        assert_eq!(HashSet::<_>::from_iter(order[1..].iter().copied()), HashSet::from_iter(1..=16));
        order
    }));
    assert_eq!(orders.len(), 4);
}
