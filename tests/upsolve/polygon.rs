//! Polygon packages. The right output is the input.

use crate::support::*;

const DESCRIPTION: &str = r#"<problem><judging input-file="" output-file=""><testset name="tests">
  <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><test-count>4</test-count>
  <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
  <tests><test group="a" points="30"/><test group="a"/><test group="b" points="20"/><test group="b" points="50"/></tests>
  <groups><group name="a" points-policy="complete-group"/>
  <group name="b" points-policy="each-test"><dependencies><dependency group="a"/></dependencies></group></groups>
</testset></judging><assets><checker><source path="files/check.sh"/></checker>
<solutions><solution tag="main"><source path="solutions/main.sh"/></solution></solutions></assets></problem>"#;

fn package() -> Desk {
    let desk = Desk::with(&[
        ("p/problem.xml", DESCRIPTION),
        ("p/files/check.sh", "#!/bin/sh\ngrep -qif \"$3\" \"$2\""),
        ("p/solutions/main.sh", ECHO),
        ("p/statement-sections/english/input.tex", "The input"),
        ("p/statement-sections/english/output.tex", "The output"),
        ("p/tests/01.a", "w\n"),
    ]);
    ["w", "x", "y", "z"]
        .iter()
        .zip(1..)
        .for_each(|(text, number)| desk.write(&format!("p/tests/0{number}"), text));
    desk
}

#[test]
fn the_description_gives_the_tests_limits_checker_and_points() {
    let desk = package();
    for (script, score) in [("tr a-z A-Z", 100), ("tr y q", 80)] {
        desk.write("a", format!("#!/bin/sh\n{script}"));
        let report = desk.report("judge p a");
        let keys = ["score", "max_score", "time_limit_ms", "memory_limit_mb"];
        assert_eq!(keys.map(|key| report[key].as_u64().unwrap()), [score, 100, 1500, 64]);
    }
}
