use super::{Ending, Step, Trace};
use crate::cancel::Cancel;
use crate::judge::Task;
use crate::testing::*;

/// For a program that prints one of these pieces in each step, and gets a wrong answer.
fn first_wrong_step(desk: &Desk, options: &str, pieces: &[&str]) -> Option<usize> {
    desk.write("a", printing(&pieces.concat()));
    let (opened, cancel) =
        (desk.open(&format!("judge p a {options}")), Cancel::on(Default::default()));
    let (report, _) = opened.judge().judge(&opened.sources[0], Task::Suite, &cancel).unwrap();
    let step = |piece: &&str| Step { printed: piece.to_string(), ..Step::default() };
    let trace = Trace {
        steps: pieces.iter().map(step).collect(),
        is_function: false,
        ending: Ending::Finished,
    };
    trace.first_wrong_step(&report.counterexample.unwrap().trial)
}

#[test]
fn under_a_checker_that_allows_any_order_no_step_is_the_first_wrong_one() {
    let (desk, pieces) = (with_tests(&[("3", "1\n2\n3\n")], "a", ""), ["", "2\n", "1\n", "4\n"]);
    assert_eq!(first_wrong_step(&desk, "", &pieces), Some(1));
    let any_order = program(|call| {
        let [output, answer] = [1, 2].map(|file| {
            let mut words = Vec::from_iter(call.file(file).split_whitespace().map(String::from));
            words.sort();
            words
        });
        exits((output != answer).into())
    });
    desk.write("p/checker.sh", any_order);
    assert_eq!(first_wrong_step(&desk, "", &pieces), None);
}

#[test]
fn a_number_within_the_tolerance_is_not_the_first_wrong_output() {
    let desk = with_tests(&[("2", "0.5\n0.25\n")], "a", "");
    let pieces = ["0.5000001\n", "", "0.3\n"];
    assert_eq!(first_wrong_step(&desk, "", &pieces), Some(0));
    assert_eq!(first_wrong_step(&desk, "--tolerance 1e-6", &pieces), Some(2));
}

#[test]
fn an_if_held_where_the_next_step_is_in_its_body() {
    use crate::program::Language::{Cpp, Python};
    let python = "for x in a:\n    if x:\n        f()\n    elif (y and\n          z):\n        g()\n    if w: continue\n    h()\n";
    let cpp =
        "int main() { for (;;) {\nif (x) {\nf();\n} else if (y)\ng();\nif (w) continue;\nh();\n} }";
    // A line, and then `+` or `-` for a test that held or did not.
    for (language, source, run) in [
        (Python, python, "1 2+ 3 7+ 1 2- 4+ 5 6 7- 8 1 2- 4- 7- 8"),
        (Cpp, cpp, "1 2+ 3 4 6+ 1 2- 4+ 5 6- 7"),
    ] {
        let step = |word: &str| Step {
            line: word.trim_end_matches(['+', '-']).parse().unwrap(),
            ..Step::default()
        };
        let mut steps = Vec::from_iter(run.split(' ').map(step));
        let syntax = crate::runtime::of(Some(language)).editing.as_ref().unwrap().syntax;
        super::branches::mark(&mut steps, &crate::syntax::Outline::of(source, syntax).ifs());
        let shown = steps.iter().map(|it| {
            format!("{}{}", it.line, it.held.map_or("", |held| if held { "+" } else { "-" }))
        });
        assert_eq!(Vec::from_iter(shown).join(" "), run);
    }
}
