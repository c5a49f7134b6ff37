//! What is wrong with a folder is exit 2, and never a verdict.

use std::os::unix::fs::symlink;

use crate::support::*;

#[test]
fn a_failing_helper_is_named_with_the_seed() {
    let on_seven = |action: &str| format!("#!/bin/sh\nread n\n[ $n != 7 ] || {action}\necho $n");
    let traceback = "{ echo 'Traceback (most recent call last):' >&2; exit 1; }";
    let checker = |action: &str| format!("#!/bin/sh\n! grep -qx 7 \"$1\" || {action}");
    for (name, text, phrases) in [
        (
            "generator.sh",
            "#!/bin/sh\n[ $1 != 7 ] || kill -SEGV $$\necho $1".into(),
            &["seed 7", "SIGSEGV"][..],
        ),
        ("correct.sh", on_seven("exit 5"), &["seed 7", "status 5"]),
        ("validator.sh", on_seven("{ echo too lucky >&2; exit 3; }"), &["seed 7", "too lucky"]),
        ("validator.sh", on_seven("sleep 300"), &["seed 7", "ran out of time"]),
        ("checker.sh", checker("exit 3"), &["seed 7", "status 3"]),
        ("checker.sh", checker(traceback), &["seed 7", "Traceback"]),
        ("checker.sh", "#!/bin/sh\nexit 1".into(), &["rejects the expected answer"]),
    ] {
        let desk = Desk::with(&[
            ("a", ECHO),
            ("p/correct.sh", ECHO),
            ("p/generator.sh", "#!/bin/sh\necho $1"),
        ]);
        desk.write(&format!("p/{name}"), text);
        desk.run("judge p a").fails(2, &[phrases, &[name, "fault of the problem folder"]].concat());
    }
}

#[test]
fn a_helper_that_does_not_compile_is_no_compile_error() {
    needs!("gcc");
    let desk = Desk::with(&[("a", ECHO), ("p/1.in", "1"), ("p/correct.c", "int main( {")]);
    desk.run("judge p a").fails(2, &["p/correct.c", "does not compile"]);
}

#[test]
fn a_reference_must_agree_with_the_examples() {
    let desk = Desk::with(&[
        ("a", ECHO),
        ("p/correct.sh", ECHO),
        ("p/generator.sh", "#!/bin/sh\necho $1"),
        ("p/s.in", "1\n"),
        ("p/s.out", "2\n"),
    ]);
    for command in ["judge", "stress"] {
        desk.run(&format!("{command} p a")).fails(2, &["correct.sh", "contradicts p/s.out"]);
    }
}

#[test]
fn what_is_missing_or_unsupported_is_said() {
    let data = [("data/secret/1.in", "1"), ("data/secret/1.ans", "1")];
    let package = |settings| [&data[..], &[("problem.yaml", settings)]].concat();
    for (files, phrase) in [
        (vec![("README.md", "")], "has no tests"),
        (vec![("1.in", "1")], "p/1.in has no answer"),
        (vec![("generator.sh", ECHO)], "no reference"),
        (vec![("1.in", ""), ("1.out", ""), ("interactor.cpp", "")], "interactive"),
        (vec![("1.in", ""), ("1.out", ""), ("metadata.yaml", "timeLimitMs: [")], "metadata.yaml"),
        (vec![("1.in", ""), ("1.out", ""), ("metadata.yaml", "timeLimitMs: -5")], "timeLimitMs"),
        (
            vec![("1.in", ""), ("1.out", ""), ("metadata.yaml", "time_limit: 1")],
            "did you mean `timeLimitMs`",
        ),
        (
            vec![("1.in", ""), ("1.out", ""), ("metadata.yaml", "timeLimitMs: 1s")],
            "timeLimitMs: 1s",
        ),
        (package("validator_flag: case_sensitive"), "did you mean `validator_flags`"),
        ([package("validation: custom"), vec![("output_validators/v.rb", "")]].concat(), "v.rb"),
        (
            [
                package("problem_format_version: 2025-09\nconstants: {most: 5}"),
                vec![("input_validators/v.py", "{{most}}")],
            ]
            .concat(),
            "constants",
        ),
        (vec![("problem.yaml", "name: x")], "no tests"),
        (vec![("problem.yaml", ""), data[0]], "1.ans is missing"),
        (package("validation: custom interactive"), "interactive"),
        (package("problem_format_version: 2025-09\ntype: [pass-fail, interactive]"), "interactive"),
        (package("problem_format_version: 2031-01"), "2031-01"),
        (package("validation: custom"), "output validator"),
        (package("validator_flags: float_tolerance much"), "`much`"),
        (package("name: x\nlimits: {memory: lots}"), "line 2"),
    ] {
        let desk = Desk::with(&[("a", ECHO)]);
        files.iter().for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
        desk.run("judge p a").fails(2, &[phrase]);
    }
    let desk = Desk::with(&[("a", ECHO), ("p/1.in", ""), ("p/1.out", "")]);
    desk.run("stress p a").fails(2, &["no generator"]);
}

#[test]
fn a_folder_past_the_limits_is_refused() {
    let folder = || Desk::with(&[("a", ECHO), ("p/1.in", ""), ("p/1.out", "")]);
    let desk = folder();
    symlink(".", desk.path("p/again")).unwrap();
    desk.run("judge p a").fails(2, &["p/again", "loops"]);

    let desk = folder();
    desk.write(&format!("p/{}2.in", "d/".repeat(20)), "");
    desk.run("judge p a").fails(2, &["deeper"]);

    let desk = folder();
    std::fs::File::create(desk.path("p/1.in")).unwrap().set_len(1 << 30).unwrap();
    desk.run("judge p a").fails(2, &["p/1.in", "256 MB"]);

    let desk = folder();
    desk.write("p/2.out", "");
    symlink("/dev/zero", desk.path("p/2.in")).unwrap();
    desk.run("judge p a").fails(2, &["p/2.in"]);

    let desk = folder();
    (0..50_000).for_each(|name| {
        std::fs::hard_link(
            desk.path(["p/1.in", "p/1.out"][name % 2]),
            desk.path(&format!("p/{name}")),
        )
        .unwrap()
    });
    desk.run("judge p a").fails(2, &["50,000"]);
}

#[test]
fn a_program_is_not_blamed_when_the_references_disagree() {
    for (files, phrase) in [
        (&[("p/correct.sh", "#!/bin/sh\necho $$")][..], "differently from run to run"),
        (
            &[("p/correct_old.sh", "#!/bin/sh\necho 0"), ("p/correct_v2.sh", ECHO)],
            "contradicts p/correct_old.sh",
        ),
    ] {
        Desk::with(&[files, &[("a", ECHO), ("p/1.in", "1")]].concat())
            .run("judge p a")
            .fails(2, &[phrase]);
    }
}

#[test]
fn what_looks_like_a_slip_gets_a_note() {
    for (name, text, phrase) in [
        ("generator.sh", "#!/bin/sh\necho 1", "same input for every seed"),
        ("generator.sh", "#!/bin/sh\necho x$$", "other inputs for the same seed"),
        ("gen.py", "", "must be called `generator.*`"),
        ("check.cpp", "", "must be called `checker.*`"),
        ("metadata.yml", "", "must be called `metadata.yaml`"),
        ("2.out", "", "has no input beside it"),
        ("2.in", " ", "input is empty"),
    ] {
        let wrong_on_x = "#!/bin/sh\ngrep 1$ | grep -v x || echo none";
        let desk = Desk::with(&[("a", wrong_on_x), ("p/correct.sh", ECHO), ("p/1.in", "1")]);
        desk.write(&format!("p/{name}"), text);
        assert_has(&desk.report("judge p a")["notes"].to_string(), &[phrase]);
    }
}
