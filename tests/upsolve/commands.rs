//! The commands that run no program, and the command line itself.

use serde_json::json;

use crate::support::*;

const COMMANDS: [&str; 15] = [
    "trace",
    "hint",
    "judge",
    "fetch",
    "stress",
    "list",
    "show",
    "solve",
    "explain",
    "validate",
    "gen",
    "new",
    "export",
    "completions",
    "man",
];

fn has_hangul(text: &str) -> bool {
    text.contains(|c| matches!(c, '가'..='힣'))
}

#[test]
fn list_gives_the_problems_and_their_limits() {
    let desk = Desk::new();
    let list = desk.run("list --json").json();
    let row = |problem: &serde_json::Value| {
        json!(["name", "number", "memory_limit_mb", "max_score"].map(|key| &problem[key]))
    };
    assert_eq!(
        list["problems"].as_array().unwrap().iter().map(row).collect::<Vec<_>>(),
        [
            json!(["round-of-16", 27077, 512, 100]),
            json!(["stone-game", 31541, 1024, 350]),
            json!(["birthday-bomb", 9517, 128, 100]),
        ]
    );
    let table = desk.run("list --lang ko").ok();
    let column =
        |line: &str| unicode_width::UnicodeWidthStr::width(&line[..line.find("1초").unwrap()]);
    let columns: Vec<_> = table.lines().skip(1).map(column).collect();
    assert_eq!(columns, [columns[0]; 3], "{table}");
}

#[test]
fn the_language_follows_the_option_and_then_the_locale() {
    let desk = Desk::new();
    let in_korea = |line| Ran::of(desk.command(line).env("LANG", "ko_KR.UTF-8")).ok();
    assert!(has_hangul(&in_korea("list")));
    assert!(!has_hangul(&in_korea("--lang en list")));
    assert!(has_hangul(&desk.run("list --lang=ko").ok()));
}

#[test]
fn every_command_has_help_with_an_example_in_both_languages() {
    let desk = Desk::new();
    assert_has(&desk.run("--help").ok(), &COMMANDS);
    for command in COMMANDS {
        let [en, ko] =
            ["en", "ko"].map(|lang| desk.run(&format!("{command} -h --lang {lang}")).ok());
        for (help, heading) in [(&en, "Examples:"), (&ko, "예시:")] {
            assert_has(help.split_once(heading).unwrap().1, &[&format!("upsolve {command}")]);
        }
        assert!(!has_hangul(&en) && !ko.contains("Usage") && !ko.contains("Options"), "{ko}");
    }
}

#[test]
fn usage_errors_say_what_to_type_instead() {
    let desk = Desk::with(&[("my.py", "")]);
    for (line, phrase) in [
        ("solve stone-gaem", "did you mean `stone-game`"),
        ("solve 9571", "did you mean `9517`"),
        ("solve 1000", "birthday-bomb (9517)"),
        ("jugde 9517 my.py", "did you mean `judge`"),
        ("judge 9517", "missing <SOURCE>"),
        ("9517 my.py", "For example: upsolve judge 9517 my.py"),
        ("judge my.py 9517", "the problem comes first"),
        ("judge 9517 absent.py", "absent.py"),
        ("judge 9517 my.py --jobs 0", "from 1 to 128"),
        ("stress 9517 my.py --seconds nan", "give a number"),
        ("gen 9517 --profile lap", "did you mean `laps`"),
        ("judge 9517 my.py --tolerance 1e-6", "problem folders"),
        ("explain . my.py", "built-in problems only"),
        ("validate . my.py", "no validator"),
        ("list --lang fr", "en, ko"),
        ("jugde --lang ko", "혹시 `judge`"),
        ("show '\x1B[2J'", "there is no problem"),
        ("", "say which command"),
    ] {
        desk.run(line).fails(2, &[phrase]);
    }
}

#[test]
fn show_gives_rules_examples_and_credit_and_the_editorial_apart() {
    let desk = Desk::new();
    for problem in problem_names() {
        for (lang, phrases) in
            [("en", ["Example output 1", "Source"]), ("ko", ["예제 출력 1", "출처"])]
        {
            assert_has(&desk.run(&format!("show {problem} --lang {lang}")).ok(), &phrases);
            let editorial = desk.run(&format!("show {problem} --editorial --lang {lang}")).ok();
            assert!(!editorial.contains(phrases[0]) && has_hangul(&editorial) == (lang == "ko"));
        }
    }
}

#[test]
fn gen_repeats_for_a_seed_and_gives_valid_input() {
    let desk = Desk::new();
    for problem in problem_names() {
        let [one, same, other] =
            [1, 1, 2].map(|seed| desk.run(&format!("gen {problem} --seed {seed}")).ok());
        assert!(one == same && one != other);
        desk.feed(&format!("validate {problem}"), one).ok();
    }
    assert_eq!(desk.run("gen 9517 --case examples/2").ok(), BOMB_INPUT);
    assert_has(&desk.run("gen 9517 --list").ok(), &["laps", "corners/two-laps"]);
}

#[test]
fn explain_follows_the_bomb() {
    let explanation = Desk::new().feed("explain 9517 --json", BOMB_INPUT).json();
    let turn = |turn: &serde_json::Value| json!([turn["holder"], turn["to"], turn["explodes"]]);
    let timeline: Vec<_> = explanation["timeline"].as_array().unwrap().iter().map(turn).collect();
    assert_eq!(json!(timeline), json!([[3, 100, false], [4, 200, false], [4, 300, true]]));
    assert_eq!((&explanation["answer"], &explanation["unasked"]), (&json!(4), &json!(2)));
}

#[test]
fn explain_names_the_rule_that_decides_the_group() {
    let desk = Desk::new();
    let input = desk.run("gen 27077 --case examples/1").ok();
    let last = &desk.feed("explain 27077 --json", input).json()["moments"][5];
    let facts = ["answer", "best_place", "rival", "rule"].map(|key| &last[key]);
    assert_eq!(json!(facts), json!(["cry", 2, "uruguay", "goals-for"]));
}

#[test]
fn explain_gives_the_band_and_a_game_with_large_numbers_as_strings() {
    let desk = Desk::new();
    let queries = &desk.feed("explain 31541 --json", "2 30 1000000000000000000").json()["queries"];
    assert_eq!(queries[0]["band"], json!({ "from": "24", "to": "33" }));
    assert!(queries[0]["winning_move"].is_null());
    assert_eq!(queries[1]["band"]["from"], "677791743919259654");
    assert_eq!(queries[1]["winning_move"]["stones"], "1000000000000000000");
    assert_has(&desk.feed("explain 31541", "1 8").ok(), &["oooooooX", "take stone 8"]);
}

#[test]
fn explain_summarises_long_inputs_unless_asked_for_everything() {
    let desk = Desk::new();
    for problem in
        ALL.iter().filter(|problem| problem.explain.is_some()).map(|problem| problem.name)
    {
        let longest = match problem {
            "birthday-bomb" => "--case corners/most-passes",
            "stone-game" => "--profile random --seed 1",
            _ => "--profile largest --seed 1",
        };
        let input = desk.run(&format!("gen {problem} {longest}")).ok();
        let [short, all] =
            ["", "--all"].map(|all| desk.feed(&format!("explain {problem} {all}"), &input).ok());
        assert!(short.contains("--all") && !all.contains("--all") && all.len() > 2 * short.len());
    }
}

#[test]
fn explain_refuses_more_games_than_it_could_hold() {
    let input = format!("2000 {}", "1000000000000000000 ".repeat(2000));
    Desk::new().feed("explain 31541 --all", input).fails(2, &["150,000 turns"]);
}

#[test]
fn completions_and_the_man_page_know_every_command() {
    let desk = Desk::new();
    for line in ["completions bash", "completions zsh", "completions fish", "man", "man --lang ko"]
    {
        assert_has(&desk.run(line).ok(), &COMMANDS);
    }
    assert_has(&desk.run("completions bash").ok(), &problem_names());
}
