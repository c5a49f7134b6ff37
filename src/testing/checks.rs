//! What to make of a run's results. The tests of the command use this file too.

use serde_json::Value;

/// The bomb's second example, whose answer is 4.
pub const BOMB_INPUT: &str = "3\n5\n100 T\n100 N\n100 T\n100 T\n100 N\n";

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn report(self) -> Value {
        let report: Value = serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"));
        assert_eq!(self.status, Some((report["verdict"] != "AC").into()), "{}", self.err);
        report
    }

    /// Checks the exit status, and that standard error has all these phrases.
    #[track_caller]
    pub fn fails(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.err);
        assert_has(&self.err, phrases);
        assert_is_plain(&self.err);
    }
}

#[track_caller]
pub fn assert_has(text: &str, phrases: &[&str]) {
    // Prose is wrapped.
    let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(flat.contains(phrase), "`{phrase}` is not in:\n{text}");
    }
}

#[track_caller]
pub fn assert_is_plain(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

#[track_caller]
pub fn assert_verdict(report: &Value, verdict: &str) {
    let details = ["compiler_message", "first_failure", "counterexample"].map(|key| &report[key]);
    assert_eq!(report["verdict"], verdict, "{details:#?}");
}

pub fn causes(report: &Value) -> Vec<&str> {
    let findings = report["diagnosis"].as_array().unwrap();
    findings.iter().map(|finding| finding["id"].as_str().unwrap()).collect()
}

/// Each cause's id and line.
pub fn lines(report: &Value) -> Vec<(&str, Option<u64>)> {
    let findings = report["diagnosis"].as_array().unwrap();
    causes(report)
        .into_iter()
        .zip(findings.iter().map(|finding| finding["line"].as_u64()))
        .collect()
}

pub fn failing_input(report: &Value) -> &str {
    report["counterexample"]["input"].as_str().unwrap()
}

pub fn utf16(text: &str) -> Vec<u8> {
    [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}
