use std::io::Read;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::*;

#[test]
fn each_solution_compiles_without_warnings_and_is_accepted() {
    needs!("rustc");
    for problem in problem_names() {
        let desk = Desk::new();
        desk.run(&format!("export {problem} --as rust -o main.rs")).ok();
        assert!(desk.read("main.rs").len() < 64_000);
        // Warnings come before any code is made, so one edition is enough to build.
        for (edition, emit) in [("2015", "metadata"), ("2021", "metadata"), ("2024", "link")] {
            let flags = ["-O", "-Dwarnings", "--edition", edition, "--emit", emit, "main.rs"];
            Ran::of(desk.program("rustc").args(flags)).ok();
        }
        assert_verdict(&desk.report(&format!("judge {problem} main")), "AC");
    }
}

#[test]
fn tests_are_pairs_of_files_without_the_contested_ones() {
    needs!("gcc");
    let desk = Desk::with(&[
        ("late.c", &with(BOMB, &["FUSE 211"])),
        ("wrong.c", &with(BOMB, &["WRAP_ONCE"])),
    ]);
    desk.run("export 9517 --as tests -o test").ok();
    assert_eq!(
        [desk.read("test/02-examples-2.in"), desk.read("test/02-examples-2.out")],
        [BOMB_INPUT, "4\n"]
    );
    assert_verdict(&desk.report("judge test late.c"), "AC");
    assert_verdict(&desk.report("judge test wrong.c"), "WA");
}

#[test]
fn a_package_gives_the_verdict_and_score_of_the_built_in_problem() {
    needs!("gcc");
    for (problem, format, fixture, mistakes) in [
        ("9517", "legacy", BOMB, &["RIGHT", "FUSE 211", "WRAP_ONCE", "CRASH"][..]),
        ("9517", "2025-09", BOMB, &["RIGHT", "WRAP_ONCE"]),
        ("27077", "legacy", GROUP, &["RIGHT", "CAPITALS", "PACKED"]),
        ("27077", "2025-09", GROUP, &["CAPITALS"]),
    ] {
        let desk = Desk::new();
        desk.run(&format!("export {problem} --as package --format {format} -o p")).ok();
        for mistake in mistakes {
            desk.write("a.c", with(fixture, &[mistake]));
            let [own, packaged] = [problem, "p"].map(|target| {
                let report = desk.report(&format!(
                    "judge {target} a.c --shrink-seconds 0 --pattern-seconds 0 --time-limit 20"
                ));
                ["verdict", "score", "max_score", "memory_limit_mb"].map(|key| report[key].clone())
            });
            assert_eq!(own, packaged, "{problem} {format} {mistake}");
        }
    }
}

/// The scores are those that the unit tests of the known mistakes get from the built-in problem.
#[test]
fn a_package_keeps_the_subtasks() {
    needs!("gcc");
    let desk = Desk::new();
    desk.run("export 31541 --as package -o p").ok();
    for (mistake, score) in [("RIGHT", 350), ("SWAPPED", 0), ("TABLE 1000", 62), ("DOUBLE", 195)] {
        desk.write("a.c", with(STONES, &[mistake]));
        let report =
            desk.report("judge p a.c --shrink-seconds 0 --pattern-seconds 0 --time-limit 20");
        assert_verdict(&report, if mistake == "RIGHT" { "AC" } else { "WA" });
        assert_eq!([&report["score"], &report["max_score"]], [score, 350], "{mistake}");
    }
}

#[test]
fn a_packages_validator_and_reference_let_failures_be_shrunk() {
    needs!("gcc", "g++");
    let desk = Desk::with(&[("a.c", &with(GROUP, &["STALE"]))]);
    desk.run("export 27077 --as package -o p").ok();
    let report = desk.report("judge p a.c --shrink-seconds 100");
    assert!(report["counterexample"]["shrink_runs"].as_u64().unwrap() > 0);
    desk.feed("validate 27077", failing_input(&report)).ok();
}

#[test]
fn exports_repeat_to_the_byte_and_a_zip_holds_the_folder() {
    let desk = Desk::new();
    for path in ["one/p", "one/p.zip", "two/p", "two/p.zip"] {
        desk.run(&format!("export 9517 --as package -o {path}")).ok();
    }
    assert!(desk.files("one") == desk.files("two"));
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(desk.path("one/p.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), desk.files("one/p").len());
    for (name, bytes) in desk.files("one/p") {
        let mut unpacked = Vec::new();
        zip.by_name(&name).unwrap().read_to_end(&mut unpacked).unwrap();
        assert_eq!(unpacked, bytes, "{name}");
    }
    assert_has(&desk.read("one/p/problem.yaml"), &["COCI 2013/2014", "license: unknown"]);
    assert_has(&desk.read("one/p/problem.txt"), &["Birthday Bomb", "210 seconds"]);
}

#[test]
fn nothing_is_overwritten_without_force_and_even_then_only_our_own_names() {
    let desk = Desk::with(&[
        ("main.rs", "mine"),
        ("p.zip", "mine"),
        ("p/notes.txt", "mine"),
        ("p/problem.yaml", "mine"),
    ]);
    let exports = ["rust -o main.rs", "package -o p.zip", "package -o p"];
    let before = desk.files("");
    for export in exports {
        desk.run(&format!("export 9517 --as {export}")).fails(2, &["already exists", "--force"]);
    }
    desk.run("export 9517 --as tests -o main.rs/test --force").fails(2, &["main.rs"]);
    assert_eq!(desk.files(""), before);
    for export in exports {
        desk.run(&format!("export 9517 --as {export} --force")).ok();
    }
    let files = desk.files("");
    assert!(
        files
            .iter()
            .filter(|(_, bytes)| *bytes == b"mine")
            .map(|(name, _)| name)
            .eq(["p/notes.txt"])
    );
}

#[test]
fn an_interrupted_export_leaves_nothing() {
    let desk = Desk::new();
    let entries = || desk.path("").read_dir().unwrap().count();
    let mut export = desk
        .command("export 31541 --as package -o new/p.zip")
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until("writing has begun", || entries() > 0);
    kill_process(Pid::from_child(&export), Signal::INT).unwrap();
    assert_eq!((export.wait().unwrap().code(), entries()), (Some(130), 0));
}

#[test]
fn a_package_is_not_forced_over_other_tests() {
    let desk = Desk::new();
    desk.run("export 27077 --as package -o p").ok();
    let before = desk.files("p");
    desk.run("export 9517 --as package -o p --force")
        .fails(2, &["p/data/secret/", "would change its tests"]);
    assert!(desk.files("p") == before);
}

#[test]
fn a_folders_package_has_what_domjudge_reads() {
    needs!("python3");
    let desk = with_tests(&[("1\n", "1\n")], "p/correct.py", "print(input())");
    desk.write("p/problem.pdf", "%PDF");
    desk.write("p/wrong.py", "print(0)");
    desk.write("p/wrong2.py", "print(1 / 0)");
    desk.run("export ./p --as package --format 2025-09 -o plain").ok();
    assert_eq!(desk.read("plain/problem.pdf"), "%PDF");
    assert_eq!(desk.read("plain/submissions/wrong_answer/1/Main.py"), "print(0)");
    assert_eq!(desk.read("plain/submissions/run_time_error/2/Main.py"), "print(1 / 0)");
    assert_has(
        &desk.read("plain/data/secret/testdata.yaml"),
        &["output_validator_flags: case_sensitive"],
    );
    desk.write("p/checker.py", "");
    desk.run("export ./p --as package -o checked").ok();
    assert_has(&desk.read("checked/output_validators/checker/build"), &["command -v pypy3"]);
}
