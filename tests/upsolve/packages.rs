//! ICPC/Kattis packages. The right output is the input.

use crate::support::*;

/// Each case is named by its path under `data`, and holds the last letter of that.
fn package(files: &[(&str, &str)], cases: &[&str]) -> Desk {
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
    for (case, ending) in cases.iter().flat_map(|case| [(case, "in"), (case, "ans")]) {
        desk.write(&format!("p/data/{case}.{ending}"), format!("{}\n", &case[case.len() - 1..]));
    }
    desk
}

/// The score and the full score of a program that fails on these letters.
fn scores(desk: &Desk, failing: &str) -> [f64; 2] {
    desk.write("a", format!("#!/bin/sh\ntr -d '{failing}'"));
    let report = desk.report("judge p a");
    ["score", "max_score"].map(|key| report[key].as_f64().unwrap())
}

#[test]
fn an_output_validator_decides_and_may_score() {
    let validator = "#!/bin/sh\nread got; read want < \"$2\"\n[ \"$4\" = flag ] || exit 1\n\
        [ \"$got\" = \"$want\" ] && echo 2.5 > \"$3score.txt\" && exit 42\necho not $want > \"$3judgemessage.txt\"; exit 43";
    let settings = "type: scoring\nvalidation: custom score\nvalidator_flags: flag";
    let desk = package(
        &[
            ("problem.yaml", settings),
            ("output_validators/v/run", validator),
            ("cat", "#!/bin/sh\ncat"),
        ],
        &["secret/a", "secret/b"],
    );
    assert_eq!([scores(&desk, "")[0], scores(&desk, "b")[0]], [5.0, 2.5]);
    assert_has(&desk.run("judge p a").out, &["The checker says: not b"]);
    desk.write("p/data/testdata.yaml", "range: 0 4");
    desk.run("judge p p/cat").fails(2, &["5 points", "full score of 4"]);
    desk.write("p/problem.yaml", "validation: custom");
    desk.run("judge p a").fails(2, &["output_validators/v", "status 1"]);
}
