//! Polygon packages. The right output is the input.

use crate::testing::*;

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
        (
            "p/files/check.sh",
            &program(|call| exits((!call.file(1).eq_ignore_ascii_case(&call.file(2))).into())),
        ),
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
    let capitals = program(|call| prints(call.input.to_uppercase()));
    for (source, score) in [(capitals, 100), (replacing("y", "q"), 80), (replacing("x", "q"), 0)] {
        desk.write("a", source);
        let report = desk.report("judge p a");
        let keys = ["score", "max_score", "time_limit_ms", "memory_limit_mb"];
        assert_eq!(keys.map(|key| report[key].as_u64().unwrap()), [score, 100, 1500, 64]);
    }
}

#[test]
fn a_package_without_all_its_tests_gives_no_verdict() {
    let desk = package();
    desk.write("a", ECHO);
    std::fs::remove_file(desk.path("p/tests/03")).unwrap();
    desk.run("judge p a").fails(2, &["1 of its 4 tests", "tests/03"]);
    desk.write("p/problem.xml", DESCRIPTION.replace("<assets>", "<assets><interactor/>"));
    desk.run("judge p a").fails(2, &["interactive"]);
    desk.write("p/problem.xml", &DESCRIPTION[..200]);
    desk.run("judge p a").fails(2, &["problem.xml"]);
}
