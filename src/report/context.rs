//! What was asked for, and what has been found besides the report.

use std::path::Path;

use crate::builtin::Builtin;
use crate::diagnose::Finding;
use crate::pattern::Pattern;
use crate::problem::Problem;
use crate::program::Source;

#[derive(Clone, Copy)]
pub enum Kind {
    Builtin(&'static Builtin),
    OfCollection,
    OwnFolder,
}

/// How the problem was chosen.
#[derive(Clone, Copy)]
pub enum Chosen<'a> {
    ByUser,
    BySourceName,
    /// Its tests lie there, beside the source.
    Beside(&'a Path),
}

#[derive(Clone)]
pub struct Context<'a> {
    pub problem: &'a dyn Problem,
    pub kind: Kind,
    pub chosen: Chosen<'a>,
    pub source: &'a Source,
    pub has_reference_option: bool,
    /// The problem and the source as a command would name them, and the options that a verdict depends on.
    pub typed_job: String,
    pub typed_options: String,
    /// Where the failing input has been written.
    pub saved: Option<&'a Path>,
    pub findings: &'a [Finding],
    pub pattern: Option<&'a Pattern>,
}

impl Context<'_> {
    pub fn is_folder(&self) -> bool {
        !matches!(self.kind, Kind::Builtin(_))
    }

    /// A function's input, with each parameter's name before its value.
    pub fn named(&self, input: &[u8]) -> Vec<u8> {
        let Some(examples) = self.problem.inputs().layout.examples.as_deref() else {
            return input.into();
        };
        let lines = examples.names.iter().zip(input.split_inclusive(|byte| *byte == b'\n'));
        lines.flat_map(|(name, line)| [name.as_bytes(), b" = ", line].concat()).collect()
    }

    /// The line that runs another command on the same program, with `more` options.
    pub fn command(&self, name: &str, more: &str) -> String {
        format!("  upsolve {name} {}{more}{}\n", self.typed_job, self.typed_options)
    }
}
