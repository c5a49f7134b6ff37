//! What the machine or a runtime does is never held against a program.

use std::fs;

use crate::support::*;

const THREE: &[(&str, &str)] = &[("1 2\n", "3\n")];

#[test]
fn node_loses_no_output_when_it_exits_at_once() {
    needs!("node");
    let source = "console.log('7\\n'.repeat(500000)); process.exit(0)";
    let desk = with_tests(&[("", &"7\n".repeat(500_000))], "a.js", source);
    assert_verdict(&desk.report("judge p a.js"), "AC");
    desk.write("a.js", "console.log('7\\n'.repeat(500000))");
    assert_verdict(&desk.report("judge p a.js --memory-limit 8"), "AC");
}

#[test]
fn java_is_held_to_its_live_data() {
    needs!("javac");
    for (body, limit, verdict) in [
        ("int[][] t; for (int i = 0; i < 30; i++) t = new int[3000][3000];", 272, "AC"),
        ("int[] t = new int[60_000_000];", 240, "AC"),
        ("int[][] t = new int[9000][9000];", 240, "MLE"),
        ("", 4, "AC"),
    ] {
        let source = format!(
            "class A {{ public static void main(String[] a) {{ {body} System.out.println(3); }} }}"
        );
        let line = format!("judge p a.java --memory-limit {limit} --time-limit 30");
        assert_verdict(&with_tests(THREE, "a.java", &source).report(&line), verdict);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells which pages are shared")]
fn pages_shared_after_a_fork_count_once() {
    needs!("gcc");
    let source = "#include <stdio.h>\n#include <unistd.h>\nvolatile char t[80 << 20];
        int main(void) { for (int i = 0; i < sizeof t; i += 999) t[i] = 1;
        for (int i = 0; i < 3; i++) if (!fork()) return usleep(300000);
        usleep(400000); puts(\"3\"); }";
    assert_verdict(
        &with_tests(THREE, "a.c", source).report("judge p a.c --memory-limit 128"),
        "AC",
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs taskset")]
fn waiting_for_a_core_is_not_sleeping() {
    needs!("gcc", "taskset");
    // At the lowest priority it gets a seventieth of a core that it shares with one busy loop.
    let source = "#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\nint main(void) { nice(19); while (clock() < 50000); puts(\"3\"); }";
    let desk = with_tests(THREE, "a.c", source);
    let mut busy = desk
        .program("taskset")
        .args(["-c", "0", "sh", "-c", "while :; do :; done"])
        .spawn()
        .unwrap();
    let ran = Ran::of(desk.program("taskset").args([
        "-c",
        "0",
        UPSOLVE,
        "judge",
        "p",
        "a.c",
        "--time-limit",
        "0.3",
        "--json",
    ]));
    busy.kill().and_then(|()| busy.wait()).unwrap();
    assert_verdict(&ran.report(), "AC");
}

#[test]
fn an_inherited_signal_mask_changes_nothing() {
    needs!("python3");
    let script = "import os, signal, sys; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD]); os.execv(sys.argv[1], sys.argv[1:])";
    let desk = with_tests(THREE, "a", "#!/bin/sh\necho 3");
    Ran::of(desk.program("python3").args(["-c", script, UPSOLVE, "judge", "p", "a"])).ok();
}

/// A language `x` whose compiler is this script.
fn compiled_by(script: &str, source: &str) -> Desk {
    let desk = with_tests(THREE, "a.x", source);
    desk.write("cc", format!("#!/bin/sh\n{script}"));
    let compile = format!("[{:?}, '{{source}}', '{{output}}']", desk.path("cc"));
    desk.write("config/upsolve/config.toml", format!("[toolchains.x]\nextensions = ['x']\ncompile = {compile}\nrun = ['sh', '{{output}}']\nempty_program = ':'"));
    desk
}

#[test]
fn a_compiler_that_the_machine_fails_is_no_compile_error() {
    let full = "echo $1:1: No space left on device >&2; exit 1";
    for script in [full, "echo cannot execute cc1 >&2; exit 1", "kill -9 $$", "no-such-tool"] {
        compiled_by(script, "echo 3").run("judge p a.x").fails(2, &["fault of this computer"]);
    }
    assert_verdict(&compiled_by(full, "No space left on device").report("judge p a.x"), "CE");
    assert_verdict(&compiled_by("! grep echo $1", "echo 3").report("judge p a.x"), "CE");
}

#[test]
fn the_log_has_each_build_and_run_with_its_time_and_ending() {
    let desk = compiled_by("cp $1 $2", "exit 3");
    let mut judge = desk.command("judge p a.x --input p/1.in");
    Ran::of(judge.env("UPSOLVE_LOG", "log").env("XDG_CACHE_HOME", desk.path("cache")));
    let log = desk.read("log");
    let rows = Vec::from_iter(log.lines().map(|line| Vec::from_iter(line.split('\t'))));
    for row in &rows {
        for (field, label) in row.iter().zip(["", "wall ", "cpu "]) {
            assert!(field.strip_prefix(label).unwrap().parse::<f64>().is_ok(), "{log}");
        }
    }
    assert_eq!(rows[0][3..5], ["Exited(0)", "0 bytes in"]);
    assert!(rows[0][5].ends_with("/cc' Main.x program"), "{log}");
    assert_eq!(rows[1][3..5], ["Exited(3)", "4 bytes in"]);
    assert_has(rows[1][5], &["sh ", "/program"]);
}

#[test]
fn a_damaged_build_is_made_again() {
    let desk = compiled_by("cp $1 $2", "echo 3");
    let judge =
        || Ran::of(desk.command("judge p a.x").env("XDG_CACHE_HOME", desk.path("cache"))).ok();
    judge();
    for name in ["program", ".upsolve-lock"] {
        let path = desk.files("cache").into_keys().find(|path| path.ends_with(name)).unwrap();
        let path = desk.path("cache").join(path);
        fs::write(&path, "").unwrap();
        judge();
        fs::remove_file(&path).unwrap();
        judge();
        assert!(path.metadata().unwrap().len() > 0);
    }
}

#[test]
fn a_compilers_temporary_files_go_even_if_it_is_killed() {
    let desk = compiled_by("mktemp; kill -9 $$", "echo 3");
    fs::create_dir(desk.path("tmp")).unwrap();
    Ran::of(desk.command("judge p a.x").env("TMPDIR", desk.path("tmp"))).fails(2, &[]);
    assert_eq!(desk.path("tmp").read_dir().unwrap().count(), 0);
}

#[test]
fn an_older_standard_differs_in_nothing_else() {
    needs!("g++");
    let source = "#include <cstdio>\n#include <new>\nint main() { if (__cplusplus == 201402) throw std::bad_alloc(); puts(\"3\"); }";
    let desk = with_tests(THREE, "a.cpp", source);
    assert_verdict(&desk.report("judge p a.cpp --toolchain cpp14"), "MLE");
    assert_verdict(&desk.report("judge p a.cpp --toolchain cpp17"), "AC");
}

#[test]
fn a_python_2_program_is_not_given_to_python_3() {
    let desk = with_tests(THREE, "a.py", "#!/usr/bin/env python2\nprint 3");
    Ran::of(desk.command("judge p a.py").env("PATH", desk.path("none")))
        .fails(2, &["`python2`", "first line"]);
}
