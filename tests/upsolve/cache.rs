use std::process::{Command, Stdio};

use crate::support::*;

/// A language whose compiler copies the source, and counts its own runs in the file `log`.
fn counting(cache_mb: u32) -> Desk {
    let desk = Desk::with(&[("in", BOMB_INPUT), ("a.x", "echo 4")]);
    desk.write("cc", format!("#!/bin/sh\necho >> {:?}\ncp \"$1\" \"$2\"\n", desk.path("log")));
    let compile = format!("[{:?}, '{{source}}', '{{output}}']", desk.path("cc"));
    desk.write(
        "config/upsolve/config.toml",
        format!("cache_mb = {cache_mb}\n[toolchains.x]\nextensions = ['x']\ncompile = {compile}\nrun = ['sh', '{{output}}']"),
    );
    desk
}

fn judging(desk: &Desk) -> Command {
    let mut command = desk.command("judge 9517 a.x --input in");
    command.env("XDG_CACHE_HOME", desk.path("cache"));
    command
}

#[test]
fn a_build_is_reused_until_the_source_or_the_compiler_changes() {
    let desk = counting(10);
    let compiles = || {
        Ran::of(&mut judging(&desk)).ok();
        desk.read("log").len()
    };
    assert_eq!([compiles(), compiles()], [1, 1]);
    desk.write("a.x", "echo  4");
    assert_eq!([compiles(), compiles()], [2, 2]);
    desk.write("cc", desk.read("cc") + "# a newer version\n");
    assert_eq!([compiles(), compiles()], [3, 3]);
}

#[test]
fn a_changed_header_makes_a_new_build() {
    needs!("gcc");
    let source = "#include <stdio.h>\n#include \"outer.h\"\nint main(void) { puts(ANSWER); }";
    let desk =
        Desk::with(&[("in", BOMB_INPUT), ("a.c", source), ("outer.h", "#include <inner.h>")]);
    for (answer, verdict) in [(4, "AC"), (5, "WA")] {
        desk.write("headers/inner.h", format!("#define ANSWER \"{answer}\""));
        assert_verdict(&desk.report("judge 9517 a.c --input in -I headers"), verdict);
    }
}

#[test]
fn the_cache_keeps_to_its_size() {
    let desk = counting(1);
    for version in 0..8 {
        desk.write("a.x", format!("echo 4 # {version}{}", " ".repeat(200_000)));
        Ran::of(&mut judging(&desk)).ok();
    }
    let bytes: usize = desk.files("cache").values().map(Vec::len).sum();
    assert!((400_000..=1 << 20).contains(&bytes), "{bytes}");
}

#[test]
fn parallel_runs_share_even_a_cache_that_evicts_everything() {
    let desk = counting(0);
    let start = |_| judging(&desk).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    for judge in Vec::from_iter((0..12).map(start)) {
        assert_has(&Ran::from(judge.wait_with_output().unwrap()).ok(), &["Accepted"]);
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_done_without() {
    let desk = counting(1);
    desk.write("cache", "a file where the folder should be");
    assert_has(&Ran::of(&mut judging(&desk)).ok(), &["Accepted"]);
}

#[test]
fn a_precompiled_header_can_be_included_twice() {
    needs!("g++");
    let source = "#include <bits/stdc++.h>\n".repeat(2) + "int main() { std::cout << 1; }";
    assert_verdict(&with_tests(&[("", "1")], "a.cpp", &source).report("judge p a.cpp"), "AC");
}
