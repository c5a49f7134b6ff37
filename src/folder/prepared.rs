//! What sets apart a folder that `prepare` has written. This is stored data.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

pub const VERSION: u32 = 1;
/// The first gives the answers.
pub const SOLUTIONS: [&str; 2] = ["fast.py", "brute.py"];
pub const STATEMENT: &str = "statement.md";
/// How many seeds `judge` gives the generator, with `small` and with `large`.
pub const SMALL_SEEDS: u64 = 300;
pub const LARGE_SEEDS: u64 = 6;
/// After this, the brute force has no opinion on an input.
pub const BRUTE_FORCE_TIME: Duration = Duration::from_secs(2);

/// The `prepared` table of its `metadata.yaml`: on how many inputs its programs were checked.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Prepared {
    pub version: u32,
    pub examples: usize,
    pub small_inputs: usize,
    pub large_inputs: usize,
}

impl Prepared {
    pub fn yaml(&self) -> String {
        let Prepared { version, examples, small_inputs, large_inputs } = self;
        format!(
            "prepared:\n  version: {version}\n  examples: {examples}\n  \
             smallInputs: {small_inputs}\n  largeInputs: {large_inputs}\n"
        )
    }
}

/// Where a source's folder lies, if it has one.
pub fn place(source: &Path) -> PathBuf {
    source.with_extension("tests")
}

pub fn is_prepared(folder: &Path) -> bool {
    folder.extension().is_some_and(|it| it == "tests") && folder.join("metadata.yaml").is_file()
}
