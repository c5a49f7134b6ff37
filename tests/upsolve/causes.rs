//! Causes that hold on any problem, and the ordinary wrong answers that must not be taken for them.

use crate::support::*;

const SUM: &[(&str, &str)] = &[("1 2\n", "3\n")];

#[test]
fn advice_is_not_taken_from_quoted_source_or_from_the_programs_own_words() {
    needs!("python3");
    for (source, wanted, unwanted) in [
        ("try: pass\nexcept EOFError\n    pass", "`:` is missing", "input had ended"),
        ("{}['IndexError']  # EOFError", "dictionary", "index"),
    ] {
        let notes = with_tests(SUM, "a.py", source).report("judge p a.py")["notes"].to_string();
        assert!(notes.contains(wanted) && !notes.contains(unwanted), "{notes}");
    }
}

#[test]
fn an_exception_in_a_thread_is_the_cause_of_a_wrong_answer() {
    needs!("python3", "javac");
    let java = "class A { public static void main(String[] a) {\nnew Thread(() -> System.out.println(a[0])).start(); } }";
    for (name, source, kind) in [
        (
            "a.py",
            "import threading\nthreading.Thread(target=lambda: print([][0])).start()",
            "IndexError",
        ),
        ("a.java", java, "ArrayIndexOutOfBounds"),
    ] {
        let desk = with_tests(SUM, name, source);
        let report = desk.report(&format!("judge p {name}"));
        assert_verdict(&report, "WA");
        assert_eq!(lines(&report), [("uncaught-exception", Some(2))]);
        assert_has(&desk.run(&format!("judge p {name}")).out, &["Exception in thread", kind]);
    }
}

#[test]
fn endless_recursion_is_named_and_a_large_local_array_is_not() {
    needs!("gcc");
    let endless = "int f(int n) {\nvolatile int kept = n;\nreturn f(n + 1) * kept + kept; }\nint main(void) { return f(0); }";
    let report = with_tests(SUM, "a.c", endless).report("judge p a.c");
    assert_eq!(lines(&report), [("recursion-too-deep", Some(3))]);
    assert!(!report["notes"].to_string().contains("table"));
    let large = "int main(void) { volatile char t[500 << 20]; for (int i = sizeof t - 1; i > 0; i -= 999) t[i] = 1; }";
    let report = with_tests(SUM, "a.c", large).report("judge p a.c --memory-limit 505");
    assert!(!causes(&report).contains(&"recursion-too-deep"));
}

#[test]
fn files_in_place_of_the_standard_streams_are_named_only_if_they_are_opened() {
    needs!("gcc");
    for (first, sign, expected) in [
        (r#"freopen("input.txt", "r", stdin);"#, '+', &[("file-io", Some(3))][..]),
        (r#"freopen("out.txt", "w", stdout);"#, '+', &[("file-io", Some(3))]),
        (r#"if (0) freopen("input.txt", "r", stdin);"#, '-', &[]),
    ] {
        let source = format!(
            "#include <stdio.h>\nint a, b; int main(void) {{\n{first}\nscanf(\"%d %d\", &a, &b); printf(\"%d\", a {sign} b); }}"
        );
        assert_eq!(lines(&with_tests(SUM, "a.c", &source).report("judge p a.c")), expected);
    }
}

#[test]
fn void_main_with_the_right_output_is_named() {
    needs!("gcc");
    let source = "#include <stdio.h>\nvoid main() { printf(\"%d\\n\", 3); }";
    let report = with_tests(SUM, "a.c", source).report("judge p a.c");
    assert_verdict(&report, "RE");
    assert_eq!(lines(&report), [("exit-status", Some(2))]);
}

#[test]
fn extra_output_cannot_make_up_for_a_missing_line_in_a_model() {
    needs!("gcc");
    let reference = include_str!("../../src/builtin/round_of_16/reference.c");
    let source = reference.replacen("    report();", "    if (goals) report();", 1);
    let report = Desk::with(&[("a.c", &source)]).report("judge 27077 a.c");
    assert_eq!(causes(&report), ["no-output"]);
}

#[test]
fn a_beginners_first_faults_in_c_get_their_line() {
    needs!("gcc");
    for (body, cause) in [
        ("double c = a + b;\nprintf(\"%d\", c);", &[("format-mismatch", Some(4))][..]),
        ("char s[8]; s[0] = '0' + a + b + 1;\nputs(s);", &[("uninitialised", Some(4))]),
        // The format is wrong here too, but does no harm.
        ("long c = a - b;\nprintf(\"%lld\", c);", &[]),
    ] {
        let source = format!(
            "#include <stdio.h>\nint main(void) {{ int a, b; scanf(\"%d %d\", &a, &b);\n{body} }}"
        );
        assert_eq!(lines(&with_tests(SUM, "a.c", &source).report("judge p a.c")), cause, "{body}");
    }
}

#[test]
fn a_variable_that_takes_a_builtins_name_is_named() {
    needs!("python3");
    let report = with_tests(SUM, "a.py", "sum = 0\nprint(sum([1, 2]))").report("judge p a.py");
    assert_eq!(lines(&report), [("shadowed-builtin", Some(1))]);
}
