//! Folders whose inputs come from a `format.txt` or from a guess, and those with no reference.

use crate::testing::*;

const FORMAT: &str = "N\nA[N]\n1 <= N <= 1000\n-100 <= A <= 100\n";

fn largest(call: &Call) -> i64 {
    call.numbers()[1..].iter().copied().max().unwrap()
}

/// The largest of a list. The program `a` starts from 0.
fn samples() -> Desk {
    let tests = [("3\n1 -5 9\n", "9\n"), ("4\n-2 7 3 -8\n", "7\n"), ("1\n4\n", "4\n")];
    let desk = with_tests(&tests, "a", &program(|call| prints(largest(call).max(0))));
    desk.write("right", program(|call| prints(largest(call))));
    desk
}

fn stated() -> Desk {
    let desk = samples();
    desk.write("p/format.txt", FORMAT);
    desk
}

#[test]
fn a_format_is_generator_and_validator() {
    for line in ["judge p a", "stress p a", "judge a --input-format p/format.txt"] {
        let report = stated().report(&format!("{line} --reference right"));
        assert_eq!(failing_input(&report), "1\n-1\n");
        assert_eq!(report["first_failure"]["from_guess"], false);
    }
    assert_has(&stated().run("judge p right --reference right").ok(), &["N up to 1,000 of 1,000"]);
}

#[test]
fn a_validator_beside_a_format_has_its_say() {
    let desk = stated();
    desk.write("p/validator.sh", program(|call| exits((largest(call) < 0).into())));
    assert_verdict(&desk.report("judge p a --reference right"), "AC");
}

#[test]
fn a_format_that_rejects_a_sample_says_which_rule_does() {
    let desk = samples();
    desk.write("p/format.txt", FORMAT.replace("-100", "-6"));
    desk.run("judge p a --reference right").fails(2, &["2.in", "A = -8", "-6 <= A <= 100"]);
}

#[test]
fn samples_and_a_reference_are_enough() {
    let desk = samples();
    let report = desk.report("judge p a --reference right");
    assert_eq!(
        (failing_input(&report), &report["first_failure"]["from_guess"]),
        ("1\n-1\n", &true.into())
    );
    assert_has(&desk.run("judge p a --reference right").out, &["from a guess", "upsolve guess p"]);
    assert_has(
        &desk.run("judge p a --reference right --no-guess").ok(),
        &["rests on 3 different inputs"],
    );
}

#[test]
fn a_guessed_input_on_which_the_reference_crashes_or_prints_an_infinity_is_dropped() {
    for right in [
        program(|call| if largest(call) < 0 { exits(1) } else { prints(largest(call)) }),
        program(|call| prints(if largest(call) < 0 { -987654321 } else { largest(call) })),
    ] {
        let desk = samples();
        desk.write("right", right);
        for command in ["judge", "stress --runs 50"] {
            assert_verdict(&desk.report(&format!("{command} p a --reference right")), "AC");
        }
    }
}

#[test]
fn inputs_too_large_for_the_reference_still_show_a_time_out() {
    let (desk, slow) = (stated(), |call: &Call| {
        prints(largest(call)).after_working(call.numbers()[0] as f64 / 100.0)
    });
    desk.write("brute", program(slow));
    assert_verdict(&desk.report("judge p brute --reference brute"), "TLE");
    assert_has(
        &desk.run("judge p right --reference brute").ok(),
        &["only crashes and time-outs", "N up to 31 of 1,000"],
    );
}

#[test]
fn inputs_with_no_answer_add_nothing_to_what_an_ac_rests_on() {
    let said = stated().run("judge p a").ok();
    assert_has(&said, &["the answers of only 3 tests", "only crashes and time-outs"]);
    assert!(!said.contains("up to"), "{said}");
}

#[test]
fn with_no_reference_a_crash_is_found_and_nothing_is_accepted() {
    for (name, text) in
        [("p/format.txt", "N\n1 <= N <= 9".into()), ("p/generator.sh", seed_printer())]
    {
        let crashing =
            program(|call| if call.input == "7\n" { Reply::segfault() } else { exits(0) });
        let desk = Desk::with(&[(name, &text), ("a", &crashing), ("b", ECHO)]);
        for command in ["judge", "stress --runs 99"] {
            let report = desk.report(&format!("{command} p a"));
            assert_eq!((&report["verdict"], failing_input(&report)), (&"RE".into(), "7\n"));
            desk.run(&format!("{command} p b"))
                .fails(2, &["answers were not checked", "--reference", "upsolve prepare p"]);
        }
    }
}
