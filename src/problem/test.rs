//! One input, with its answer.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;

use crate::Text;

#[derive(Clone, Debug, Default)]
pub struct Test {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub origin: Origin,
    /// The most that a program may print, in bytes.
    pub output_limit: u64,
    /// Which of the problem's sets of validator flags holds, where it has several.
    pub flag_set: usize,
    /// Right solutions disagree about this input, so another answer is never held against a program.
    pub is_contested: bool,
    /// Made from a validator's or a format's bounds, which may be looser than the statement.
    pub is_boundary: bool,
    /// Made from a guess at the input's format, which may be wrong.
    pub is_guessed: bool,
    /// No reference has answered it, so any output passes.
    pub is_unanswered: bool,
}

impl Test {
    /// Whether it may break a promise of the statement.
    pub fn may_be_unfair(&self) -> bool {
        self.is_boundary || self.is_guessed
    }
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

/// Where a test's input came from, and so where the user can get it again.
#[derive(Clone, Debug, Default)]
pub enum Origin {
    /// Shrinking or diagnosis made it up.
    #[default]
    MadeUp,
    File(PathBuf),
    Generated {
        /// Prints it again.
        command: String,
        /// How messages name it.
        label: Text,
        /// Which of a folder's generators made it, and from which seed.
        seeded: Option<(usize, u64)>,
    },
}

/// Tells inputs apart, within one run of upsolve.
pub fn fingerprint(input: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}
