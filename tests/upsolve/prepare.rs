//! `prepare`, with replies from a file or from a scripted assistant; and a statement's bounds with no reply.

use serde_json::json;

use crate::support::*;

const STATEMENT: &str = "### 문제 설명\n가장 큰 수를 return 하세요.\n### 제한사항\n- 1 ≤ a의 길이 ≤ 1,000\n- -9 ≤ a의 원소 ≤ 9\n\
    ### 입출력 예\n| a | result |\n|---|---|\n| [3, 9, 4] | 9 |\n| [2, 5] | 5 |\n";
const WRONG: &str = "def solution(a):\n    return max([0] + a)  # secret\n";
const REPLY: &str = "# file: brute.py\ndef solution(a): return sorted(a)[-1]\n\
    # file: fast.py\ndef solution(a): return max(a)\n\
    # file: generator.py\nimport random, sys\nrandom.seed(sys.argv[1])\n\
    print([random.randint(-9, 9) for _ in range(1000 if sys.argv[2] == 'large' else random.randint(1, 6))])\n\
    # file: validator.py\nimport json, sys\na = json.load(sys.stdin)\nassert 1 <= len(a) <= 1000 and all(abs(x) <= 9 for x in a)\n";

fn desk() -> Desk {
    Desk::with(&[("README.md", STATEMENT), ("my.py", WRONG), ("reply.md", REPLY)])
}

#[test]
fn a_checked_reply_becomes_a_folder_that_judge_finds_and_nothing_overwrites() {
    needs!("python3");
    let desk = desk();
    assert_has(
        &desk.run("judge my.py").out,
        &["passes the examples", "upsolve prepare my.py --prompt"],
    );
    let prompt = desk.run("prepare my.py --prompt").ok();
    assert!(
        prompt.contains("가장 큰 수")
            && prompt.contains("solution(a)")
            && !prompt.contains("secret")
    );
    desk.write(
        "assistant.sh",
        "if grep -q 'lacks fast.py'; then cat reply.md; else sed s/fast/quick/ reply.md; fi",
    );
    desk.write("own.toml", "[assistant]\ncommand = ['sh', 'assistant.sh']");
    assert!(
        desk.run("prepare my.py --ask --config own.toml --json").json()["small_inputs"].as_u64()
            >= Some(500)
    );
    let report = desk.report("judge my.py --pattern-seconds 0");
    assert_eq!(report["counterexample"]["input"], "[-1]\n");
    assert_has(&report["notes"].to_string(), &["An assistant wrote"]);
    desk.run("prepare my.py --reply reply.md").fails(2, &["my.tests", "nothing is overwritten"]);
}

#[test]
fn a_reply_that_fails_a_check_is_shown_with_its_input_and_leaves_nothing() {
    needs!("python3");
    let desk = desk();
    let few = "print([int(sys.argv[1]) % 7 - 3]) or exit()\nprint([";
    for (changes, phrases) in [
        (&[("max(a)", "a[-1]")][..], &["fast.py gets an example wrong", "[3,9,4]"][..]),
        (&[("max(a)", "max(")], &["fast.py", "does not compile"]),
        (&[("abs(x) <= 9", "abs(x) < 9")], &["rejects an example"]),
        (&[("random.seed(sys.argv[1])", "")], &["another input each time"]),
        (&[("print([", few), ("max(a)", "max(a + [0])")], &["disagree", "[-1]"]),
        (
            &[("print([", few), (" and all(abs(x) <= 9 for x in a)", "")],
            &["accepts damaged inputs"],
        ),
        (&[("print([", &few.replace("3]", "3, 9]"))], &["the same answer"]),
        (
            &[("print([", few), ("# file: fast", "# file: checker.py\npass\n# file: fast")],
            &["accepts wrong outputs"],
        ),
    ] {
        desk.write(
            "bad.md",
            changes.iter().fold(REPLY.to_owned(), |reply, (old, new)| reply.replace(old, new)),
        );
        let ran = desk.run("prepare my.py --reply bad.md");
        assert_eq!(ran.status, Some(1), "{}", ran.err);
        assert_has(&ran.out, phrases);
        assert!(!desk.path("my.tests").exists() && !ran.out.contains("upsolve-"), "{}", ran.out);
    }
}

/// As version 1 of `prepare` writes it.
#[test]
fn a_stored_folder_opens_and_its_programs_cannot_write_outside() {
    needs!("python3");
    let desk = Desk::with(&[
        ("my.py", "print(int(input()) % 50)"),
        (
            "my.tests/metadata.yaml",
            "prepared:\n  version: 1\n  examples: 1\n  smallInputs: 500\n  largeInputs: 6\n",
        ),
        ("my.tests/sample_1.in", "3\n"),
        ("my.tests/sample_1.out", "3\n"),
        ("my.tests/brute.py", "print(input())"),
        (
            "my.tests/generator.py",
            "import sys\nprint(int(sys.argv[1]) % 9 + 90 * (sys.argv[2] == 'large'))",
        ),
        ("my.tests/validator.py", "assert 0 <= int(input()) < 100"),
    ]);
    desk.write(
        "my.tests/fast.py",
        format!("try: open({:?}, 'w')\nexcept OSError: pass\nprint(input())", desk.path("out")),
    );
    let report = desk.report("judge my.py --pattern-seconds 0");
    assert_eq!(
        (&report["first_failure"]["name"], &report["counterexample"]["input"]),
        (&json!("limits/large-1"), &json!("50\n"))
    );
    assert!(!has_landlock(1) || !desk.path("out").exists());
}

#[test]
fn a_statements_bounds_find_a_failure_unless_a_line_is_not_understood() {
    needs!("python3");
    let desk = desk();
    desk.write("right.py", "def solution(a): return max(a)");
    let judge = "judge my.py --reference right.py --pattern-seconds 0";
    assert_eq!(desk.report(judge)["counterexample"]["input"], "[-1]\n");
    desk.write(
        "deep.py",
        "def solution(a): return a[0] if len(a) == 1 else max(a[0], solution(a[1:]))",
    );
    assert_verdict(&desk.report("judge deep.py --shrink-seconds 0 --pattern-seconds 0"), "RE");
    desk.write(
        "README.md",
        STATEMENT.replace("### 입출력", "- 양수가 적어도 하나 있습니다.\n### 입출력"),
    );
    let report = desk.report(judge);
    assert_verdict(&report, "AC");
    assert_has(&report["doubtful"][0]["reason"].to_string(), &["적어도 하나"]);
}
