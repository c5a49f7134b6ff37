//! Folders with one fault each, with no process.

use std::time::Duration;

use super::verify;
use crate::cancel::Cancel;
use crate::folder::Folder;
use crate::judge::Judge;
use crate::testing::*;

/// The findings' ids, with a `!` if they are fatal, for a folder that echoes a number and has these files too.
fn findings(files: &[(&str, &str)]) -> Vec<String> {
    let desk = Desk::with(&[
        ("p/format.txt", "N\n1 <= N <= 50"),
        ("p/correct.sh", ECHO),
        ("p/1.in", "1\n"),
        ("p/2.in", "50\n"),
    ]);
    files.iter().for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
    desk.write("a", ECHO);
    desk.write("config.toml", "[toolchains.closure]\nextensions = ['sh']\nrun = ['{source}']");
    let opened = desk.open("judge p a");
    let folder = Folder::open(&desk.path("p"), &opened.tools, Default::default()).unwrap();
    let (judge, cancel) =
        (Judge::new(&opened.tools, &folder, opened.options), Cancel::on(Default::default()));
    let findings = verify(&folder, &judge, Duration::ZERO, &cancel).unwrap().findings;
    findings.iter().map(|it| format!("{}{}", it.id, if it.is_fatal { "!" } else { "" })).collect()
}

#[test]
fn each_fault_of_a_folder_gets_its_finding_and_a_sound_one_none() {
    let slow = |seconds| program(move |call| prints(call.input).after_working(seconds));
    let wrong_on_even =
        program(|call| prints(call.numbers()[0] | i64::from(call.numbers()[0] < 50)));
    for (file, wanted) in [
        (("wrong.sh", &*printing("1")), &[][..]),
        (("3.in", "51\n"), &["invalid-input!"]),
        (("2.out", "49\n"), &["references-disagree!"]),
        (("correct2.sh", &printing("1")), &["references-disagree!"]),
        (("correct.sh", &program(|_| exits(3))), &["program-fails!", "program-fails!"]),
        (("correct.sh", &slow(1.5)), &["reference-too-slow"]),
        (("correct.sh", &slow(2.5)), &["reference-too-slow!"]),
        (("correct2.sh", &slow(2.5)), &["reference-too-slow"]),
        (("2.in", "7\n"), &["bound-not-reached"]),
        (("rejected.sh", &wrong_on_even), &["wrong-solution-passes!"]),
    ] {
        assert_eq!(findings(&[file]), wanted, "{file:?}");
    }
}

#[test]
fn references_that_part_only_on_an_input_of_ours_put_its_answer_in_doubt() {
    let capped = program(|call| prints(call.numbers()[0].min(49)));
    let found = findings(&[("2.in", "7\n"), ("correct2.sh", &capped)]);
    assert_eq!(found, ["bound-not-reached", "answer-in-doubt"]);
}
