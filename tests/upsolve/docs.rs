//! The `console` blocks of the docs are run, and must show what the commands print.

use std::fs;
use std::path::Path;

use crate::support::*;

/// The words of a line, with measured times and memory blanked.
fn steady(line: &str) -> String {
    let words: Vec<_> = line.split_whitespace().collect();
    let is_measured = |at: usize| {
        let (before, after) = (at.checked_sub(1).map(|before| words[before]), words.get(at + 1));
        after.is_some_and(|unit| *unit == "ms" || (*unit == "MB" && words[at].contains('.')))
            || before.is_some_and(|key| {
                ["\"cpu_ms\":", "\"wall_ms\":", "\"memory_kib\":"].contains(&key)
            })
    };
    (0..words.len())
        .map(|at| if is_measured(at) { "#" } else { words[at] })
        .collect::<Vec<_>>()
        .join(" ")
}

fn check(page: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let desk = Desk::new();
    std::os::unix::fs::symlink(root.join("examples"), desk.path("examples")).unwrap();
    let path = format!("{}:{}", Path::new(UPSOLVE).parent().unwrap().display(), *PATH);
    let text = fs::read_to_string(root.join(page)).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty(), "{page} has no examples");
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let script = format!("exec 2>&1; {}", command.replace("cargo run -q --", "upsolve"));
        let printed = Ran::of(desk.program("sh").args(["-c", &script]).env("PATH", &path)).out;
        let [shown, printed] = [shown, &printed]
            .map(|text| text.lines().map(|line| steady(line) + "\n").collect::<String>());
        // A line that is only `...` stands for any number of lines, and `[..]` for part of one.
        snapbox::Assert::new().normalize_paths(false).eq(printed, shown);
    }
}

#[test]
fn the_readmes() {
    needs!("python3");
    check("README.md");
    check("README.ko.md");
}

#[test]
fn the_manual() {
    needs!("python3", "gcc");
    for page in ["commands", "judging", "hints", "problems", "folders", "formats", "functions"] {
        check(&format!("docs/{page}.md"));
    }
}

#[test]
fn the_page_for_coaches() {
    needs!("python3");
    check("docs/coaches.md");
}
