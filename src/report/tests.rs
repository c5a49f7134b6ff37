use serde_json::json;

use crate::testing::*;

#[test]
fn line_ends_never_matter_and_other_layout_gets_a_note() {
    let desk = Desk::with(&[("in", "2\n1\n4\n")]);
    for (output, verdict, notes) in [
        ("kidw0124 \r\neoaud0108\r\n\n", "AC", 0),
        ("kidw0124 eoaud0108", "AC", 1),
        ("kidw0124\nEOAUD0108", "WA", 0),
    ] {
        desk.write("a", printing(output));
        let report = desk.report("judge 31541 a --input in");
        assert_verdict(&report, verdict);
        assert_eq!(report["notes"].as_array().unwrap().len(), notes);
    }
}

#[test]
fn outputs_that_part_within_a_line_are_shown_side_by_side() {
    for (answer, output, row) in
        [("7", "7 7", "1 7 7 7 ←"), ("7 7", "7", "1 7 7 7 ←"), ("7", "7\n8", "2 (nothing) 8 ←")]
    {
        let desk = Desk::with(&[
            ("p/1.in", "1"),
            ("p/1.out", answer),
            ("a", &printing(&format!("{output}\n"))),
        ]);
        assert_has(&desk.run("judge p a").out, &[row]);
    }
}

#[test]
fn long_texts_are_cut_in_json_and_a_key_says_which() {
    let report =
        with_tests(&[(&"1\n".repeat(1 << 20), "2")], "a", &printing("3\n")).report("judge p a");
    assert_eq!(failing_input(&report).len(), 1 << 20);
    assert_eq!(report["counterexample"]["truncated"], json!(["input"]));
}

#[test]
fn a_short_answer_is_shown_whole_with_each_differing_line_marked() {
    let desk =
        with_tests(&[("1\n2\n3\n4\n5\n6\n7\n8\n9\n", "1\n0\n3\n4\n5\n6\n7\n0\n9\n")], "a", ECHO);
    assert_has(&desk.run("judge p a").out, &["1 1 1 2 0 2 ← 3 3 3", "7 7 7 8 0 8 ← 9 9 9"]);
    desk.write(
        "p/checker.sh",
        program(
            |call| if call.file(1) == call.file(2) { exits(0) } else { exits(1).saying("no luck") },
        ),
    );
    desk.write("p/2.in", "1");
    desk.write("p/2.out", "2");
    assert_eq!(desk.run("judge p a").out.matches("no luck").count(), 1);
}

#[test]
fn a_brief_report_keeps_to_its_rows_and_grows_only_at_its_end() {
    use super::terminal::Brief;
    use super::{Context, Document, Part};
    use crate::diagnose::Finding;
    use crate::text::lang::{Lang, Text};

    let numbers = String::from_iter((1..=40).map(|it| format!("{it}\n")));
    let desk = with_tests(&[(&numbers, &numbers.replace("30", "0"))], "a", ECHO);
    let reason = Text::verbatim("goes astray ".repeat(60));
    let findings = &[Finding::cause("any", reason.clone(), reason).at(1)];
    let texts = desk.with_report("judge p a", |report, context| {
        let document = Document::of(report, &Context { findings, ..context.clone() });
        [Part::Verdict, Part::Explanation, Part::Causes, Part::NextStep]
            .map(|part| Brief { rows: 12, lang: Lang::En }.text(&document, part))
    });
    assert!(texts.array_windows().all(|[earlier, later]| later.starts_with(earlier)));
    let text = anstream::adapter::strip_str(&texts[3]).to_string();
    assert_has(
        &text,
        &[
            "Wrong answer",
            "input │ expected your output",
            "│ 0 30 ←",
            "Your program goes astray",
            "line 1:",
        ],
    );
    assert!(text.lines().count() <= 12, "{text}");
}

#[test]
fn a_question_keeps_a_path_that_is_data_and_drops_those_of_the_machine() {
    let desk = with_tests(&[("\"/usr/bin\"\n", "/etc/passwd\n")], "a", &printing("/usr/\n"));
    assert_has(&desk.markdown("judge p a"), &["\"/usr/bin\"", "/etc/passwd", "/usr/"]);
    desk.write("kim_1/in.txt", "1\n1\n");
    let said = desk.path("kim_1/in.txt").display().to_string();
    desk.write("a", program(move |_| exits(1).saying(format!("at {said}:12"))));
    let question = desk.markdown("judge 31541 a --input kim_1/in.txt");
    assert!(question.contains("at in.txt:12") && !question.contains("kim"), "{question}");
}
