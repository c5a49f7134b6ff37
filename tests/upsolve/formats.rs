//! `format.txt`, `upsolve guess`, and judging with no reference.

use crate::support::*;

#[test]
fn a_guess_serves_as_a_format_for_gen_and_validate() {
    let desk = with_tests(&[("2\n5 9\n", "9\n"), ("3\n4 1 4\n", "4\n")], "p/format.txt", "");
    desk.write("p/format.txt", desk.run("guess p").ok());
    desk.feed("validate p", desk.run("gen p --seed 3").ok()).ok();
    desk.feed("validate p", "3\n4 1\n").fails(1, &["line 2", "missing"]);
    with_tests(&[("", "1\n")], "a", "").run("guess p").fails(2, &["no format could be guessed"]);
}

#[test]
fn with_no_reference_a_checked_build_still_finds_a_fault() {
    needs!("gcc");
    let source =
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n);\nprintf(\"%d\", n * n); }";
    let desk = Desk::with(&[("p/format.txt", "N\n1 <= N <= 10^6"), ("a.c", source)]);
    assert_eq!(lines(&desk.report("judge p a.c")), [("integer-overflow", Some(3))]);
}

#[test]
fn the_folder_that_the_first_release_wrote_still_works() {
    needs!("python3");
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/starter-1");
    let line = format!("stress '{folder}' '{folder}/correct.py' --runs 2");
    assert_verdict(&Desk::new().report(&line), "AC");
}
