use crate::support::*;

#[test]
fn the_layout_is_held_to_the_byte() {
    let desk = Desk::new();
    assert_eq!(desk.feed("validate 9517", BOMB_INPUT).ok(), "valid\n");
    for (input, place) in [
        (BOMB_INPUT.replace('\n', "\r\n"), "CRLF"),
        (BOMB_INPUT.trim_end().into(), "line 7"),
        (format!("{BOMB_INPUT}\n"), "line 8"),
        (format!("\u{FEFF}{BOMB_INPUT}"), "BOM"),
        (format!("0{BOMB_INPUT}"), "leading zeros"),
        (BOMB_INPUT.replacen(' ', "  ", 1), "line 3, column 5"),
        (BOMB_INPUT.replacen('T', "T ", 1), "line 3, column 6"),
        (BOMB_INPUT.replacen('N', "n", 1), "line 4"),
        (BOMB_INPUT.replacen('\n', " ", 1), "line 1, column 2"),
        (String::new(), "empty"),
    ] {
        desk.feed("validate 9517", input).fails(1, &[place]);
    }
}

#[test]
fn every_limit_of_the_statement_holds() {
    let desk = Desk::new();
    let goals = format!("{}1001\n{}", "0 0 0\n".repeat(4), "korea\n".repeat(1001));
    for (problem, input, phrase) in [
        ("9517", format!("1\n101\n{}", "9 T\n".repeat(101)), "to 100"),
        ("9517", "1\n3\n101 T\n100 T\n100 T\n".into(), "line 3"),
        ("9517", "1\n3\n100 T\n100 T\n9 T\n".into(), "209"),
        ("27077", goals, "1,000"),
        ("31541", "1000001\n".into(), "line 1"),
        ("31541", "3\n7\n8\n7\n".into(), "line 4"),
    ] {
        desk.feed(&format!("validate {problem}"), input).fails(1, &[phrase]);
    }
    desk.feed("validate 9517", "1\n3\n100 T\n100 T\n10 T\n").ok();
}

#[test]
fn each_subtask_has_its_own_bound() {
    let desk = Desk::new();
    for (subtask, most) in (1..).zip([20, 1000, 500_000, 10u64.pow(18)]) {
        let line = format!("validate stone-game --subtask {subtask}");
        desk.feed(&line, format!("1\n{most}\n")).ok();
        desk.feed(&line, format!("1\n{}\n", most + 1)).fails(1, &["line 2"]);
    }
    desk.run("validate stone-game --subtask 5").fails(2, &["1 to 4"]);
    desk.run("validate 9517 --subtask 1").fails(2, &["no subtasks"]);
    desk.run("validate 9517 absent.txt").fails(2, &["absent.txt"]);
}
