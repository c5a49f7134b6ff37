use crate::support::*;

#[test]
fn a_search_ends_at_its_runs_or_its_seconds_and_has_no_score() {
    needs!("gcc");
    let desk = Desk::with(&[("a.c", BOMB)]);
    let report = desk.report("stress 9517 a.c --runs 77");
    assert_verdict(&report, "AC");
    assert!(
        report["runs"] == 77 && report.get("score").is_none() && report["counterexample"].is_null()
    );
    let report = desk.report("stress 9517 a.c --seconds 0.2");
    assert!(report["search_ms"].as_u64().unwrap() >= 200);
}

#[test]
fn the_printed_seed_repeats_the_search() {
    needs!("gcc");
    let desk = Desk::with(&[("a.c", &with(BOMB, &["WRAP_ONCE"]))]);
    let first = desk.run("stress 9517 a.c --runs 5000 --shrink-seconds 0").out;
    let seed = first.split_once("seed ").unwrap().1.split(')').next().unwrap();
    let again =
        desk.run(&format!("stress 9517 a.c --runs 5000 --shrink-seconds 0 --seed {seed}")).out;
    assert!(first.contains("Wrong answer"));
    assert_eq!(
        first.split_once("Why it fails").unwrap().0,
        again.split_once("Why it fails").unwrap().0
    );
}
