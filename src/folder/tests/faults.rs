//! What is wrong with a folder is exit 2, and never a verdict.

use crate::testing::*;

#[test]
fn a_failing_helper_is_named_with_the_seed() {
    let on_seven = |reply: fn() -> Reply| {
        program(move |call| if call.input == "7\n" { reply() } else { prints(call.input) })
    };
    let checker = |reply: fn() -> Reply| {
        program(move |call| if call.file(0) == "7\n" { reply() } else { exits(0) })
    };
    let generator = program(|call| match call.seed() {
        7 => Reply::segfault(),
        seed => prints(format!("{seed}\n")),
    });
    for (name, text, phrases) in [
        ("generator.sh", generator, &["seed 7", "SIGSEGV"][..]),
        ("correct.sh", on_seven(|| exits(5)), &["seed 7", "status 5"]),
        ("validator.sh", on_seven(|| exits(3).saying("too lucky")), &["seed 7", "too lucky"]),
        (
            "validator.sh",
            on_seven(|| exits(0).after_sleeping(300.0)),
            &["seed 7", "ran out of time"],
        ),
        ("checker.sh", checker(|| exits(3)), &["seed 7", "status 3"]),
        (
            "checker.sh",
            checker(|| exits(1).saying("Traceback (most recent call last):")),
            &["seed 7", "Traceback"],
        ),
        ("checker.sh", program(|_| exits(1)), &["rejects the expected answer"]),
    ] {
        let desk =
            Desk::with(&[("a", ECHO), ("p/correct.sh", ECHO), ("p/generator.sh", &seed_printer())]);
        desk.write(&format!("p/{name}"), text);
        desk.run("judge p a").fails(2, &[phrases, &[name, "fault of the problem folder"]].concat());
    }
}

#[test]
fn a_reference_must_agree_with_the_examples() {
    let desk = Desk::with(&[
        ("a", ECHO),
        ("p/correct.sh", ECHO),
        ("p/generator.sh", &seed_printer()),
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
#[cfg(unix)]
fn a_folder_past_the_limits_is_refused() {
    use std::os::unix::fs::symlink;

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
        (&[("p/correct.sh", &*counting_runs(""))][..], "differently from run to run"),
        (
            &[("p/correct_old.sh", &*printing("0\n")), ("p/correct_v2.sh", ECHO)],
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
        ("generator.sh", &*printing("1\n"), "same input for every seed"),
        ("generator.sh", &counting_runs("x"), "other inputs for the same seed"),
        ("gen.py", "", "must be called `generator.*`"),
        ("check.cpp", "", "must be called `checker.*`"),
        ("metadata.yml", "", "must be called `metadata.yaml`"),
        ("2.out", "", "has no input beside it"),
        ("2.in", " ", "input is empty"),
    ] {
        let wrong_on_x = &program(|call| {
            let is_known = call.input.ends_with("1\n") && !call.input.contains('x');
            prints(if is_known { call.input } else { "none\n" })
        });
        let desk = Desk::with(&[("a", wrong_on_x), ("p/correct.sh", ECHO), ("p/1.in", "1")]);
        desk.write(&format!("p/{name}"), text);
        assert_has(&desk.report("judge p a")["notes"].to_string(), &[phrase]);
    }
}
