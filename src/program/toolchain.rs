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
    /// A toolchain whose fields stand in for those that this one leaves out.
    pub(super) inherits: Option<String>,
    /// Replaces the `-std=` of an inherited command.
    pub(super) standard: Option<String>,
    /// A source whose `#!` line has this word is for this toolchain, whatever its extension.
    pub(super) shebang: Option<String>,
    /// A program that must compile. If it does not, the compiler is at fault.
    pub(super) empty_program: Option<String>,
    /// More flags for the compiler, by the name of the variant that they make.
    variants: BTreeMap<String, Vec<String>>,
    pub(super) compile: Vec<String>,
    pub(super) run: Vec<String>,
    pub(super) environment: BTreeMap<String, String>,
    /// A large header that is worth compiling once for all the programs that include it.
    pub(super) precompiled_header: Option<String>,
    time_factor: f64,
    time_extra_seconds: f64,
    memory_factor: f64,
    memory_extra_mb: u32,
    /// What the runtime holds before the program has done anything. It is not charged.
    runtime_mb: u32,
    /// What the language's runtime prints when it dies for want of memory.
    out_of_memory: Vec<String>,
    /// How to get the toolchain.
    pub(super) install: String,
}

/// How a build differs from the one that an online judge makes.
#[derive(Clone, Debug, Default)]
pub struct Variant {
    /// Added to the compiler's command, after its own.
    pub flags: Vec<String>,
}

impl Variant {
    pub const PLAIN: Variant = Variant { flags: Vec::new() };

    pub(super) fn has_sanitizer(&self) -> bool {
        self.flags.iter().any(|flag| flag.starts_with("-fsanitize"))
    }
}

/// The whole heap and its young generation, so that live data up to the limit fits in the old one.
pub fn heap_mb(memory_mb: u64) -> (u64, u64) {
    let (runtimes_own, young) = (4, (memory_mb / 8).max(4));
    (memory_mb + runtimes_own + young, young)
}

impl Default for Toolchain {
    fn default() -> Toolchain {
        Toolchain {
            name: "executable".into(),
            language: None,
            extensions: Vec::new(),
            inherits: None,
            standard: None,
            shebang: None,
            empty_program: None,
            variants: BTreeMap::new(),
            compile: Vec::new(),
            run: Vec::new(),
            environment: BTreeMap::new(),
            precompiled_header: None,
            time_factor: 1.0,
            time_extra_seconds: 0.0,
            memory_factor: 1.0,
            memory_extra_mb: 0,
            runtime_mb: 0,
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

    /// How much a process may hold under a memory limit. Where the runtime's heap is sized to the
    /// limit, the heap decides: garbage is resident too, and so are the collector's spare room and the stack.
    pub fn resident_mb(&self, memory_mb: u64) -> u64 {
        let held =
            if self.mentions("{heap_mb}") { heap_mb(memory_mb).0 + memory_mb } else { memory_mb };
        held + u64::from(self.runtime_mb)
    }

    /// The templates that compile and that run.
    pub fn commands(&self) -> (&[String], &[String]) {
        (&self.compile, &self.run)
    }

    pub fn variant(&self, name: &str) -> Option<Variant> {
        self.variants.get(name).map(|flags| Variant { flags: flags.clone() })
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
