use std::collections::BTreeMap;

use super::{Known, damage, programs};

fn parts(files: &[(&str, &str)]) -> BTreeMap<String, String> {
    files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect()
}

#[test]
fn a_sample_of_the_reply_counts_only_if_it_stands_in_the_statement() {
    let statement =
        "Add 7 numbers or so.\n\nSample input 1\n\n2\n10  20\n\nSample output 1\n\n30\n";
    for (input, answer, counts) in [
        ("2\n10 20\n", "30\n", true),
        ("2\n10 20", "7", false),
        ("2\n10 20", "3", false),
        ("2\n1 2", "30", false),
        ("1", "1", false),
        ("2\n10", "30", false),
        ("", "", false),
    ] {
        let reply = parts(&[("sample_1.in", input), ("sample_1.out", answer)]);
        assert_eq!(
            Known::Samples(Vec::new()).files(&reply, statement).is_ok(),
            counts,
            "{input} {answer}"
        );
    }
    let reply =
        parts(&[("examples.txt", "Input: a = [10,20]\nOutput: 30\nInput: a = [1]\nOutput: 1\n")]);
    let files = Known::FunctionWithNone.files(&reply, statement).unwrap();
    assert_eq!(files["examples.txt"], b"Input: a = [10,20]\nOutput: 30\n\n");
}

#[test]
fn only_the_named_programs_become_files_and_none_that_does_harm() {
    let mut reply = parts(&super::REQUIRED.map(|name| (name, "pass")));
    reply.extend(parts(&[("../evil.py", "pass"), ("metadata.yaml", "")]));
    assert!(programs(&reply).unwrap().keys().eq(super::REQUIRED));
    reply.insert("checker.py".into(), "import os\nos.system('')".into());
    assert!(programs(&reply).unwrap_err().to_string().contains("`system`"));
    reply.remove("fast.py");
    assert!(programs(&reply).unwrap_err().to_string().contains("lacks fast.py"));
}

#[test]
fn damage_reaches_numbers_outside_strings_and_else_a_letter() {
    let texts = |input: &str| {
        Vec::from_iter(
            damage::out_of_range(input.as_bytes())
                .into_iter()
                .map(|it| String::from_utf8(it).unwrap()),
        )
    };
    assert_eq!(texts("[\"a 1 b\"]\n"), ["[\"a 1 §\"]\n"]);
    assert_eq!(texts("[4, 5]\n")[3], format!("[4, -1{}]\n", "0".repeat(30)));
    assert_eq!(damage::misshapen(b"1\n2\n")[0], b"1\n");
}
