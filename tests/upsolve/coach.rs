//! From a problem of one's own to a graded class.

use serde_json::Value;

use crate::support::*;

const RIGHT: &str = "a, b = map(int, input().split())\nprint(max(a, b) if a != b else 0)\n";
const MISSES_TIES: &str = "a, b = map(int, input().split())\nprint(max(a, b))\n";

fn problem() -> Desk {
    Desk::with(&[
        ("p/format.txt", "a b\n1 <= a, b <= 5\n"),
        ("p/correct.py", RIGHT),
        ("p/1.in", "1 2\n"),
        ("p/2.in", "4 3 \n"),
    ])
}

#[test]
fn a_class_is_graded_and_a_second_run_judges_only_what_changed() {
    needs!("python3");
    let desk = problem();
    for (name, source) in
        [("김철수", RIGHT), ("=lee", MISSES_TIES), ("park", MISSES_TIES), ("cho", "")]
    {
        desk.write(&format!("class/{name}/a.py"), source);
    }
    let text = desk.run("grade class --problem ./p --csv out.csv").ok();
    assert_has(&text, &["김철수 AC", "park WA", "WA (2): =lee, park"]);
    assert_has(&desk.read("out.csv"), &["\u{FEFF}", "\"'=lee\"", "\"김철수\"", "fails on `1 1`"]);
    desk.run("grade class --problem ./p --csv out.csv").fails(2, &["--force"]);

    // The tests' cache outlives them, so the text must be new.
    desk.write("class/park/a.py", format!("{RIGHT}# mended in {:?}\n", desk.path("")));
    let mut again = desk.command("grade class --problem ./p --json");
    let results = Ran::of(again.env("UPSOLVE_LOG", "log")).json()["results"].take();
    let verdict = |student: &str| {
        let row = results.as_array().unwrap().iter().find(|it| it["student"] == student);
        row.unwrap()["verdict"].clone()
    };
    assert_eq!(["park", "=lee"].map(verdict), ["AC", "WA"]);
    let mut unchanged = desk.command("grade class --problem ./p");
    Ran::of(unchanged.env("UPSOLVE_LOG", "second")).ok();
    let runs = |log: &str| {
        std::fs::read_to_string(desk.path(log)).unwrap_or_default().matches("a.py").count()
    };
    assert!(runs("log") > 0 && runs("second") == 0, "{}", desk.read("second"));
}

#[test]
fn one_students_accident_stays_in_their_own_run() {
    needs!("gcc");
    let desk = with_tests(&[("1", "1")], "class/kim/notes.txt", "mine");
    let forks = "#include <unistd.h>\nint main() { for (int i = 0; i < 60; i++) if (!fork()) return sleep(3); sleep(3); }";
    let notes = desk.path("class/kim/notes.txt");
    let writes =
        format!("#include <stdio.h>\nint main() {{ fopen({notes:?}, \"w\"); puts(\"1\"); }}");
    desk.write("class/lee/a.c", forks);
    desk.write("class/park/a.c", writes);
    let results = desk.run("grade class --problem ./p --json").json()["results"].take();
    assert_eq!([&results[1]["verdict"], &results[2]["verdict"]], ["RE", "AC"]);
    assert_has(results[1]["reason"].as_str().unwrap(), &["processes"]);
    assert!(!cfg!(target_os = "linux") || desk.read("class/kim/notes.txt") == "mine");
}

#[test]
fn verify_gives_the_input_that_the_tests_lack() {
    needs!("python3");
    let desk = problem();
    desk.write("p/wrong.py", MISSES_TIES);
    let ran = desk.run("verify ./p --json --seconds 0");
    assert_eq!(ran.status, Some(1), "{}", ran.err);
    let found: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(found["findings"][0]["id"], "wrong-solution-passes");
    desk.write("p/3.in", found["findings"][0]["input"].as_str().unwrap());
    desk.run("verify ./p --seconds 0").ok();
}

#[test]
fn an_exported_folder_gives_the_same_verdicts() {
    needs!("python3");
    let desk = problem();
    desk.write("right.py", RIGHT);
    desk.write("wrong.py", MISSES_TIES);
    for kind in ["tests", "package"] {
        desk.run(&format!("export ./p --as {kind} -o {kind}")).ok();
        assert_verdict(&desk.report(&format!("judge ./{kind} right.py")), "AC");
        assert_verdict(&desk.report(&format!("judge ./{kind} wrong.py")), "WA");
    }
}

#[test]
fn an_exported_validator_agrees_with_the_format_on_damaged_inputs() {
    needs!("python3");
    let format = "N M\nA[N]\nN-1 times: u v\nM times: G[N]\n2 <= N <= 4\n1 <= M <= 2\n-3 <= A <= 9\n\
                  1 <= u < v <= N\nG in \"12\"\ndistinct A\ntree u v\n";
    let desk = Desk::with(&[("p/format.txt", format), ("p/correct.py", "print(0)")]);
    desk.run("export ./p --as package -o package").ok();
    let inputs = desk.files("package/data/secret").into_iter().filter(|it| it.0.ends_with(".in"));
    let mut seen = Vec::new();
    for (at, (_, mut input)) in inputs.take(40).enumerate() {
        let place = 7 * at % input.len();
        input[place] = b"1 23\n0-4"[at % 8];
        desk.write("damaged", &input);
        let mut exported = desk.program("python3");
        exported.arg("package/input_validators/format.py");
        let theirs = Ran::of(exported.stdin(std::fs::File::open(desk.path("damaged")).unwrap()));
        let is_valid = desk.run("validate ./p damaged").status == Some(0);
        assert_eq!(
            theirs.status,
            Some(if is_valid { 42 } else { 43 }),
            "{input:?}\n{}",
            theirs.err
        );
        seen.push(is_valid);
    }
    assert!(seen.contains(&true) && seen.contains(&false));
}

#[test]
fn a_class_that_agrees_against_a_lone_reference_is_not_failed() {
    needs!("python3");
    let desk = problem();
    let read = "a, b = map(int, input().split())\n";
    let grade_with = |students: &[(&str, &str)]| {
        for (name, answer) in students {
            desk.write(&format!("class/{name}.py"), format!("{read}print({answer})\n"));
        }
        let graded = desk.run("grade class --problem ./p --json").json();
        let rows = graded["results"].as_array().unwrap().iter();
        let verdicts = Vec::from_iter(rows.map(|row| row["verdict"].as_str().unwrap()));
        (verdicts.join(" "), graded["doubtful"].clone())
    };
    // Programs that agree only by being wrong everywhere are no opinion.
    let (verdicts, _) = grade_with(&[("a", "9"), ("b", "4 + 5"), ("c", "3 * 3")]);
    assert_eq!(verdicts, "WA WA WA");
    // Copies of one program are one opinion.
    let (verdicts, doubtful) =
        grade_with(&[("a", "max(a, b)"), ("b", "max(b, a)"), ("c", "max(a,b)")]);
    assert_eq!((verdicts.as_str(), doubtful), ("WA WA WA", Value::Array(Vec::new())));
    let others = [("b", "sorted([a, b])[1]"), ("c", "a if a > b else b"), ("d", "min(a, b)")];
    let (verdicts, doubtful) = grade_with(&others);
    assert_eq!(verdicts, "AC AC AC WA");
    assert_eq!(doubtful[0]["input"], "1 1\n");
}

#[test]
fn a_problem_that_lies_among_the_students_is_not_one_of_them() {
    needs!("python3");
    let desk = with_tests(&[("1", "1")], "kim/p.py", "print(1)");
    desk.write("p/correct.py", "print(1)");
    desk.write("q/1.in", "1");
    desk.write("q/1.out", "1");
    let results = desk.run("grade . --problem ./p --problem ./q --json").json()["results"].take();
    let students = Vec::from_iter(results.as_array().unwrap().iter().map(|it| &it["student"]));
    assert_eq!(students, ["kim"]);
}

#[test]
fn every_student_and_file_has_a_row_and_confinement_is_no_verdict() {
    needs!("python3");
    let desk = with_tests(&[("1", "1")], "elsewhere/a.py", "print(1)");
    desk.write("class/late/a.py.txt", "print(1)");
    desk.write("class/none/README.md", "");
    desk.write("class/pool.py", "import multiprocessing\nmultiprocessing.Lock()\nprint(1)");
    desk.write("class/writes.py", format!("open({:?}, 'w')\nprint(1)", desk.path("scratch")));
    std::os::unix::fs::symlink("../elsewhere", desk.path("class/linked")).unwrap();
    let ran = desk.run("grade class --problem ./p --json");
    let is_confined = !ran.err.contains("Landlock");
    let results = ran.json()["results"].take();
    let row = |it: &Value| format!("{} {}", it["student"], it["verdict"]).replace('"', "");
    let rows = Vec::from_iter(results.as_array().unwrap().iter().map(row));
    let writes = if is_confined { "writes null" } else { "writes AC" };
    assert_eq!(rows, ["late null", "linked AC", "pool AC", writes, "none null"]);
    assert_eq!(results[3]["reason"].to_string().contains("upsolve judge"), is_confined);
}
