//! Fetching a collection of our own making, and judging on it by number.

use serde_json::json;

use crate::support::*;

const DIGITS: &str = "#!/bin/sh\n[ \"$(tr '0-9\\n' 0000000000. | tr -s 0)\" = 0. ] || { echo not a number >&2; exit 3; }";

/// The repository `origin`, whose problems are to print a number again.
fn origin() -> Desk {
    let desk = Desk::new();
    for (name, text) in [
        (
            "1753/metadata.yaml",
            "title: 최단 경로\nexternalLink: https://example.com/1753\ntimeLimitMs: 1000",
        ),
        ("1753/correct.sh", ECHO),
        ("1753/correct.go", "package main"),
        ("1753/generator.sh", "#!/bin/sh\necho $(($1 % 100))"),
        ("1753/validator.sh", DIGITS),
        ("2024/metadata.yaml", "title: Other"),
        ("2024/generator.sh", "#!/bin/sh\necho $1"),
        ("2024/sample_1.in", "7\n"),
        ("2024/sample_1.out", "7\n"),
    ] {
        desk.write(&format!("origin/testcase/boj/{name}"), text);
    }
    // The reference in Go must give way to the other.
    desk.write("config/upsolve/config.toml", "[toolchains.go]\ncompile = ['not-installed']\n[toolchains.cpp]\ncompile = ['not-installed']");
    git(&desk, "init");
    commit(&desk);
    desk
}

fn git(desk: &Desk, line: &str) {
    let settings = ["-C", "origin", "-c", "user.name=test", "-c", "user.email=test@example.com"];
    Ran::of(desk.program("git").args(settings).args(line.split(' '))).ok();
}

fn commit(desk: &Desk) {
    git(desk, "add -A");
    git(desk, "commit -m change");
}

fn fetched() -> Desk {
    let desk = origin();
    assert_has(
        &desk.run("fetch --from origin").ok(),
        &["Fetched 2 problems", "testcase.ac", "your rights"],
    );
    desk
}

#[test]
fn a_problem_is_found_by_its_number_its_address_or_the_files_name() {
    needs!("git");
    let desk = origin();
    for name in ["a", "BOJ_1753_최단경로", "1753. 최단경로/a", "2024_1753", "1753_99999"] {
        desk.write(&format!("x/y/z/{name}"), ECHO);
    }
    desk.run("judge x/y/z/BOJ_1753_최단경로").fails(2, &["upsolve fetch"]);
    desk.run("fetch --from origin").ok();
    for words in
        ["1753 x/y/z/a", "boj.kr/1753 x/y/z/a", "'x/y/z/1753. 최단경로/a'", "x/y/z/1753_99999"]
    {
        let report = desk.report(&format!("judge {words}"));
        assert_eq!(
            json!([report["verdict"], report["problem"], report["title"]]),
            json!(["AC", "1753", "최단 경로"])
        );
    }
    assert_has(
        &desk.run("judge x/y/z/BOJ_1753_최단경로").ok(),
        &["1753 최단 경로 (by the file's name)"],
    );
    desk.run("judge x/y/z/2024_1753").fails(2, &["2024, 1753"]);
    desk.run("judge x/y/z/a").fails(2, &["does not say which"]);
    desk.run("judge 1754 x/y/z/a").fails(2, &["no problem 1754"]);
}

#[test]
fn a_report_names_no_long_path_and_its_command_gives_the_input() {
    needs!("git");
    let desk = fetched();
    desk.write("a", "#!/bin/sh\ntr 7 8");
    for problem in [1753, 2024] {
        let text = desk.run(&format!("judge {problem} a")).out;
        assert!(!text.contains("testcase/boj") && !text.contains("points"), "{text}");
        let command =
            desk.report(&format!("judge {problem} a"))["first_failure"]["command"].clone();
        assert_eq!(
            desk.run(command.as_str().unwrap().strip_prefix("upsolve ").unwrap()).ok(),
            "7\n"
        );
    }
}

#[test]
fn only_a_program_that_fails_at_once_is_asked_whether_the_problem_is_its_own() {
    needs!("git");
    let desk = fetched();
    for (line, is_asked) in [("echo other", true), ("while :; do :; done", false)] {
        desk.write("x/2024", format!("#!/bin/sh\n{line}"));
        let text = desk.run("judge x/2024 --time-limit 0.05").out;
        assert_eq!(text.contains("fails every sample"), is_asked, "{text}");
    }
}

#[test]
fn a_problem_with_no_reference_and_no_sample_leads_to_prepared_tests() {
    needs!("git", "python3");
    let desk = origin();
    desk.write("origin/testcase/boj/3000/metadata.yaml", "title: Twice");
    desk.write("origin/testcase/boj/3000/format.txt", "N\n1 <= N <= 9");
    commit(&desk);
    desk.run("fetch --from origin").ok();
    desk.write("a.py", "print(int(input()) + 2)");
    desk.run("judge 3000 a.py").fails(2, &["upsolve prepare 3000 a.py --prompt"]);
    desk.write("statement.md", "Print twice N, where 1 <= N <= 9.");
    desk.write(
        "reply.md",
        "# file: brute.py\nprint(int(input()) * 2)\n# file: fast.py\nprint(int(input()) << 1)\n\
         # file: generator.py\nimport sys\nprint(int(sys.argv[1]) % 9 + 1)\n\
         # file: validator.py\nassert 1 <= int(open(0).read()) <= 9\n",
    );
    let prepare = "prepare 3000 a.py --reply reply.md";
    desk.run(prepare).fails(2, &["no example", "test/1.in"]);
    desk.write("test/1.in", "2\n");
    desk.write("test/1.out", "4\n");
    desk.write("3000.py", desk.read("a.py"));
    let said = desk.run("judge 3000.py").ok();
    assert_has(&said, &["passes the examples", "upsolve prepare 3000 3000.py --prompt"]);
    desk.run(prepare).ok();
    assert_eq!(desk.report("judge 3000 a.py")["counterexample"]["input"], "1\n");
}

#[test]
fn a_failed_fetch_leaves_the_last_copy_and_a_new_one_replaces_it() {
    needs!("git");
    let desk = fetched();
    desk.run("fetch --from nowhere").fails(2, &["could not fetch nowhere", "unchanged"]);
    Ran::of(desk.command("fetch --from origin").env("PATH", desk.path("none")))
        .fails(2, &["install git"]);
    assert_has(&desk.run("list 최단경로").ok(), &["1753 최단 경로 1 s"]);
    desk.write("origin/testcase/boj/1753/metadata.yaml", "title: Renamed");
    commit(&desk);
    desk.run("fetch --from origin").ok();
    assert_eq!(desk.run("list RENAMED --json").json()["problems"][0]["number"], 1753);
    assert_eq!(
        desk.files("data").keys().filter(|path| path.ends_with("1753/metadata.yaml")).count(),
        1
    );
    git(&desk, "rm -rq testcase");
    commit(&desk);
    desk.run("fetch --from origin").fails(2, &["not the problem collection"]);
    assert_has(&desk.run("list 17").ok(), &["Renamed"]);
}

#[test]
fn a_fetch_does_not_disturb_a_running_judge() {
    needs!("git");
    let desk = fetched();
    let [started, go] = ["started", "go"].map(|name| desk.path(name));
    desk.write(
        "a",
        format!("#!/bin/sh\n: > {started:?}\nuntil [ -e {go:?} ]; do sleep 0.1; done\ncat"),
    );
    let mut judge = desk
        .command("stress 1753 a --runs 9 --time-limit 200")
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    wait_until("the program runs", || started.exists());
    desk.run("fetch --from origin").ok();
    desk.write("go", "");
    assert!(judge.wait().unwrap().success());
}

#[test]
fn show_solve_and_validate_take_a_problem_of_the_collection() {
    needs!("git");
    let desk = fetched();
    assert_has(
        &desk.run("show 1753").ok(),
        &["최단 경로", "https://example.com/1753", "1 s", "Example output 1 10"],
    );
    assert_eq!(desk.feed("solve 1753", " 42 \r\n\r\n").ok(), "42\n");
    desk.feed("solve 1753", "x").fails(2, &["standard input", "not a number"]);
    assert_eq!(desk.feed("validate 1753", "42\n").ok(), "valid\n");
    desk.feed("validate 1753", "42 \n").fails(1, &["not a number"]);
    desk.write("a", "#!/bin/sh\nexit 1");
    assert_eq!(
        failing_input(&desk.feed("judge 1753 a --input - --json", "42\u{A0}\r\n").report()),
        "42\n"
    );
}

#[test]
fn without_a_reference_the_answer_files_are_used_and_one_can_be_supplied() {
    needs!("git");
    let desk = fetched();
    desk.write("a", "#!/bin/sh\necho 7");
    desk.write("brute", ECHO);
    let report = desk.report("judge 2024 a");
    assert_verdict(&report, "AC");
    assert_has(&report["notes"].to_string(), &["only the 1 of 101 tests", "--reference"]);
    desk.run("stress 2024 a").fails(2, &["--reference"]);
    assert_verdict(&desk.report("judge 2024 a --reference brute"), "WA");
}

#[test]
fn a_generator_and_a_reference_need_no_folder() {
    let desk = Desk::with(&[
        ("gen", "#!/bin/sh\necho $1"),
        ("brute", ECHO),
        ("a", "#!/bin/sh\ntr 7 8"),
        ("any", "#!/bin/sh\n"),
        ("1.in", ""),
    ]);
    let line = "stress --generator gen --reference brute a --seed 5 --runs 9";
    let report = desk.report(line);
    assert_eq!((failing_input(&report), &report["source"]), ("7\n", &json!("a")));
    let command = report["first_failure"]["command"].as_str().unwrap();
    assert_eq!(desk.run(command.strip_prefix("upsolve ").unwrap()).ok(), "7\n");
    assert_verdict(&desk.report(&format!("{line} --checker any")), "AC");
    desk.run("judge 9517 a --reference brute").fails(2, &["built-in"]);
}
