//! One input, with its answer.

use std::path::PathBuf;

use super::messages;
use super::provenance::{Origin, Provenance, Voucher};
use crate::format::Bound;
use crate::{Text, file};

#[derive(Clone, Debug, Default)]
pub struct Test {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub provenance: Provenance,
    /// How far it takes each number of the input, where its source knows.
    pub bounds: Vec<Bound>,
    /// The most that a program may print, in bytes.
    pub output_limit: u64,
    /// Which of the problem's sets of validator flags holds, where it has several.
    pub flag_set: usize,
    /// Right solutions disagree about this input, so another answer is never held against a program.
    pub is_contested: bool,
}

impl Test {
    pub fn has_answer(&self) -> bool {
        !matches!(self.provenance.voucher, Voucher::TooSlow | Voucher::Nobody)
    }

    /// How messages name its input.
    pub fn label(&self) -> Text {
        match &self.provenance.origin {
            Origin::MadeUp => messages::made_up_input(),
            Origin::File(path) => file::name(path),
            Origin::Generated { label, .. } => label.clone(),
        }
    }

    /// With no input yet.
    pub fn named(name: String, origin: Origin) -> Test {
        Test { name, provenance: Provenance { origin, ..Provenance::default() }, ..Test::default() }
    }
}

/// Whether a test's or a group's name is only upsolve's or the collection's, and tells a student nothing.
pub fn is_internal_name(name: &str) -> bool {
    const STARTS: [&str; 11] = [
        "generator",
        "singlegen",
        "additional_",
        "testcase_",
        "last-counterexample",
        "guess/",
        "small/",
        "changed/",
        "edge-cases/",
        "format/",
        "limits/",
    ];
    STARTS.iter().any(|start| name.starts_with(start))
}

/// How a sentence names a test.
pub fn test_in_words(name: &str) -> Text {
    if is_internal_name(name) { messages::one_of_the_tests() } else { Text::of(name) }
}

/// A test of the user's own, to run beside a problem's.
#[derive(Clone, Debug)]
pub struct ExtraTest {
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
}

/// Enough for the answer with other line ends, and for some debug output beside it.
pub fn usual_output_limit(expected: &[u8]) -> u64 {
    2 * expected.len() as u64 + (1 << 20)
}
