//! How one language is compiled and run, and how much more it is allowed.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;

use super::run::Limits;

/// The languages whose messages and tools upsolve knows. Several toolchains may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
    Kotlin,
    JavaScript,
    Go,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Toolchain {
    #[serde(skip)]
    pub name: String,
    pub language: Option<Language>,
    pub(super) extensions: Vec<String>,
    pub(super) compile: Vec<String>,
    pub(super) run: Vec<String>,
    pub(super) environment: BTreeMap<String, String>,
    /// A large header that is worth compiling once for all the programs that include it.
    pub(super) precompiled_header: Option<String>,
    time_factor: f64,
    time_extra_seconds: f64,
    memory_factor: f64,
    memory_extra_mb: u32,
    /// What the language's runtime prints when it dies for want of memory.
    out_of_memory: Vec<String>,
    /// How to get the toolchain.
    pub(super) install: String,
}

impl Default for Toolchain {
    fn default() -> Toolchain {
        Toolchain {
            name: "executable".into(),
            language: None,
            extensions: Vec::new(),
            compile: Vec::new(),
            run: Vec::new(),
            environment: BTreeMap::new(),
            precompiled_header: None,
            time_factor: 1.0,
            time_extra_seconds: 0.0,
            memory_factor: 1.0,
            memory_extra_mb: 0,
            out_of_memory: Vec::new(),
            install: String::new(),
        }
    }
}

impl Toolchain {
    /// A problem's limits, with this language's allowance.
    pub fn extend(&self, limits: Limits) -> Limits {
        let memory_mb =
            (limits.memory_mb as f64 * self.memory_factor) as u64 + u64::from(self.memory_extra_mb);
        let time = limits.time.mul_f64(self.time_factor)
            + Duration::from_secs_f64(self.time_extra_seconds);
        Limits { time, memory_mb, ..limits }
    }

    pub fn says_out_of_memory(&self, stderr: &[u8]) -> bool {
        let stderr = String::from_utf8_lossy(stderr);
        self.out_of_memory.iter().any(|marker| stderr.contains(marker))
    }

    pub(super) fn mentions(&self, placeholder: &str) -> bool {
        self.compile.iter().chain(&self.run).any(|word| word.contains(placeholder))
    }

    /// The first field whose value cannot be used.
    pub(super) fn bad_field(&self) -> Option<&'static str> {
        let checks = [
            ("run", !self.run.is_empty()),
            ("time_factor", (0.01..=1000.0).contains(&self.time_factor)),
            ("time_extra_seconds", (0.0..=3600.0).contains(&self.time_extra_seconds)),
            ("memory_factor", (0.01..=1000.0).contains(&self.memory_factor)),
        ];
        checks.into_iter().find(|(_, is_fine)| !is_fine).map(|(field, _)| field)
    }
}
