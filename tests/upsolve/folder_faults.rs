//! What is wrong with a folder is exit 2, and never a verdict.

use crate::support::*;

#[test]
fn a_helper_that_does_not_compile_is_no_compile_error() {
    needs!("gcc");
    let desk = Desk::with(&[("a", ECHO), ("p/1.in", "1"), ("p/correct.c", "int main( {")]);
    desk.run("judge p a").fails(2, &["p/correct.c", "does not compile"]);
}
