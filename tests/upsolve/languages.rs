use serde_json::json;

use crate::support::*;

const JAVA: &str = include_str!("../fixtures/languages/bomb.java");
const PYTHON: &str = include_str!("../fixtures/languages/bomb.py");

/// A right program is accepted as a Korean Windows editor saves it, and a broken one is CE.
fn check(extension: &str, source: &str, options: &str, limits: [u64; 2]) {
    let (desk, name) = (Desk::with(&[("in", BOMB_INPUT)]), format!("내 코드/-폭탄 1.{extension}"));
    let line = format!("judge 9517 '{name}' --input in {options}");
    let source = source.replace('\n', "\r\n");
    for saved in [format!("\u{FEFF}{source}").into_bytes(), cp949(&source)] {
        desk.write(&name, saved);
        let report = desk.report(&line);
        assert_verdict(&report, "AC");
        assert_eq!(json!([report["time_limit_ms"], report["memory_limit_mb"]]), json!(limits));
    }
    desk.write(&name, format!("{source} ) oops ("));
    let report = desk.report(&line);
    assert_verdict(&report, "CE");
    assert_has(report["compiler_message"].as_str().unwrap(), &[&name]);
    assert_eq!(desk.files("내 코드").len(), 1, "something was written beside the source");
}

#[test]
fn c() {
    needs!("gcc");
    check("c", &format!("// 폭탄\n{BOMB}"), "", [1000, 128]);
}

#[test]
fn cpp() {
    needs!("g++");
    check("cpp", include_str!("../fixtures/languages/bomb.cpp"), "", [1000, 128]);
}

#[test]
fn rust() {
    needs!("rustc");
    check("rs", include_str!("../fixtures/languages/bomb.rs"), "", [1000, 144]);
}

#[test]
fn python() {
    needs!("python3");
    check("py", PYTHON, "", [5000, 288]);
}

#[test]
fn pypy() {
    needs!("pypy3");
    check("py", PYTHON, "--pypy", [5000, 384]);
}

#[test]
fn java() {
    needs!("javac");
    check("java", JAVA, "", [3000, 272]);
}

#[test]
fn kotlin() {
    needs!("kotlinc");
    check("kt", include_str!("../fixtures/languages/bomb.kt"), "", [3000, 272]);
}

#[test]
fn javascript() {
    needs!("node");
    check("js", include_str!("../fixtures/languages/bomb.js"), "", [5000, 256]);
}

#[test]
fn go() {
    needs!("go");
    check("go", include_str!("../fixtures/languages/bomb.go"), "", [3000, 640]);
}

#[test]
fn java_runs_whatever_its_class_and_package_are_called() {
    needs!("javac");
    let desk = Desk::with(&[("in", BOMB_INPUT)]);
    for source in [
        format!("package 백준.week1;\n{}", JAVA.replace("Main", "폭탄")),
        format!("{}\nclass Helper {{}}", JAVA.replace("public class Main", "class Solution")),
    ] {
        desk.write("Other.java", source);
        assert_verdict(&desk.report("judge 9517 Other.java --input in"), "AC");
    }
}

#[test]
fn runtimes_recurse_deeply_and_run_out_of_memory_as_such() {
    needs!("javac", "node", "python3");
    let java = |body| {
        format!(
            "class A {{ static int f(int n) {{ return n == 0 ? 4 : f(n - 1) | 4; }} public static void main(String[] a) {{ {body} }} }}"
        )
    };
    for (name, source, verdict) in [
        ("a.java", java("System.out.println(f(300000));"), "AC"),
        ("a.java", java("System.out.println(new int[200000000].length);"), "MLE"),
        ("a.js", "const f = n => n ? f(n - 1) | 4 : 4; console.log(f(300000))".into(), "AC"),
        ("a.py", "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: f(n - 1) | 4 if n else 4\nprint(f(300000))".into(), "AC"),
        ("a.py", "print(len([1] * 10**8))".into(), "MLE"),
    ] {
        let desk = Desk::with(&[("in", BOMB_INPUT), (name, &source)]);
        assert_verdict(&desk.report(&format!("judge 9517 {name} --input in")), verdict);
    }
}

#[test]
fn a_missing_compiler_is_no_compile_error() {
    let desk = Desk::with(&[("a.go", "package main"), ("a.txt", "text")]);
    Ran::of(desk.command("judge 9517 a.go").env("PATH", desk.path("none")))
        .fails(2, &["`go`", "apt install golang"]);
    desk.run("judge 9517 a.txt").fails(2, &["cannot tell the language", ".py"]);
}

#[test]
fn a_shim_is_asked_once() {
    needs!("python3");
    let desk = Desk::with(&[("a.py", PYTHON)]);
    let (log, real) = (desk.path("log"), which::which("python3").unwrap());
    let path = std::env::var("PATH").unwrap();
    desk.write(
        "shims/python3",
        format!("#!/bin/sh\necho >> {log:?}\nPATH='{path}' exec {real:?} \"$@\"\n"),
    );
    let mut command = desk.command("stress 9517 a.py --runs 5");
    Ran::of(command.env("PATH", format!("{}:{path}", desk.path("shims").display()))).ok();
    assert_eq!(desk.read("log"), "\n");
}

#[test]
fn the_config_file_adds_and_overrides_toolchains() {
    let config = "[toolchains.shell]\nextensions = ['shell']\nrun = ['sh', '{source}']\ntime_factor = 7\n\
        [toolchains.python]\ncompile = []\nrun = ['echo', '4']";
    let desk = Desk::with(&[
        ("in", BOMB_INPUT),
        ("a.shell", "echo 4"),
        ("a.py", "("),
        ("config/upsolve/config.toml", config),
    ]);
    for (name, time) in [("a.shell", 7000), ("a.py", 5000)] {
        let report = desk.report(&format!("judge 9517 {name} --input in"));
        assert_verdict(&report, "AC");
        assert_eq!(report["time_limit_ms"], time);
    }
    for (config, phrase) in [
        ("\n[toolchains.c]\ncompiel = []", "line 3"),
        ("[toolchains.x]\nextensions = ['x']", "`run`"),
        ("[toolchains.c]\nrun = ['{ouput}']", "{ouput}"),
        ("[toolchains.c]\ntime_factor = -1", "time_factor"),
    ] {
        desk.write("bad.toml", config);
        desk.run("judge 9517 a.py --config bad.toml").fails(2, &["bad.toml", phrase]);
    }
}
