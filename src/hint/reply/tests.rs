//! Proposals for programs whose "language" is a list of faults, with no process.

use super::*;
use crate::judge::Task;
use crate::testing::*;

/// The program prints its input, but gets each number wrong that a line `miss N` names. A line
/// `only N` makes it right on that number alone.
fn interpreter() -> String {
    program(|call| {
        let source = call.file(0);
        let has = |line: String| source.lines().any(|own| own == line);
        let number = call.numbers()[0];
        let is_special = source.contains("only ") && !has(format!("only {number}"));
        prints(if has(format!("miss {number}")) || is_special { 0 } else { number })
    })
}

fn check(own: &str, proposed: &str) -> Checked {
    let desk =
        Desk::with(&[("p/correct.sh", ECHO), ("p/format.txt", "N\n1 <= N <= 9"), ("a.list", own)]);
    desk.write("run", interpreter());
    let run = desk.path("run");
    desk.write(
        "config.toml",
        format!("[toolchains.list]\nextensions = ['list']\nrun = [{run:?}, '{{source}}']"),
    );
    #[cfg(unix)]
    std::fs::set_permissions(&run, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let opened = desk.open("judge p a.list");
    let (judge, cancel) = (opened.judge(), Cancel::on(Default::default()));
    let (report, submission) = judge.judge(&opened.sources[0], Task::Suite, &cancel).unwrap();
    let counterexample = &report.counterexample.unwrap().trial;
    let failing = Failing {
        submission: &submission.unwrap(),
        counterexample,
        text: own,
        time: Duration::MAX,
        seed: 1,
    };
    failing.check(proposed, &cancel).unwrap()
}

/// Each change's line, and the input that needs it.
fn lines_and_inputs(fix: &Fix) -> Vec<(usize, String)> {
    let input = |change: &Change| {
        String::from_utf8_lossy(&change.needed_for.as_ref().unwrap().test.input).trim().into()
    };
    fix.changes.iter().map(|change| (change.line, input(change))).collect()
}

#[test]
fn three_faults_get_three_lines_and_three_inputs_and_the_rest_is_dropped() {
    let own = "a\nmiss 2\nmiss 7\nb\nc\nd\nmiss 5\ne\nf\ng\nh\ni\n";
    let Checked::Fix(fix) = check(own, "x\nfine\ngood\nb\nc\nd\ne\nf\ng\nh\ni\ny\n") else {
        panic!("no fix")
    };
    let inputs = Vec::from_iter(fix.changes.iter().map(|it| it.before.join(" ")));
    assert_eq!(inputs, ["miss 2", "miss 7", "miss 5"]);
    assert_eq!(lines_and_inputs(&fix), [(2, "2".into()), (3, "7".into()), (7, "5".into())]);
    assert!(fix.dropped > 0 && !fix.is_rewrite && !fix.is_unfinished);
}

#[test]
fn a_proposal_that_mends_only_the_counterexample_is_rejected_with_a_small_input() {
    for (proposed, input) in [("miss 7\n", "7\n"), ("only 1\n", "2\n")] {
        let Checked::Rejected(rejection) = check("miss 1\nmiss 7\n", proposed) else {
            panic!("{proposed}")
        };
        assert_eq!(
            (rejection.verdict(), rejection.input()),
            (Verdict::WrongAnswer, Some(input.as_bytes()))
        );
    }
}

#[test]
fn a_program_of_which_most_must_go_is_a_rewrite() {
    let own = String::from_iter((1..=9).map(|number| format!("miss {number}\n")));
    assert!(matches!(check(&own, "fine\n"), Checked::Fix(Fix { is_rewrite: true, .. })));
}
