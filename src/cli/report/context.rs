//! What was asked for, and what has been found besides the report.

use std::path::Path;

use crate::cli::job::{Job, OpenJob};
use crate::diagnose::Finding;
use crate::pattern::Pattern;
use crate::program::Source;

pub struct Context<'a> {
    pub job: &'a Job<'a>,
    pub opened: &'a OpenJob,
    pub source: &'a Source,
    /// Where the failing input has been written.
    pub saved: Option<&'a Path>,
    pub findings: &'a [Finding],
    pub pattern: Option<&'a Pattern>,
}

impl<'a> Context<'a> {
    /// With nothing found yet.
    pub fn new(job: &'a Job, opened: &'a OpenJob, source: &'a Source) -> Context<'a> {
        Context { job, opened, source, saved: None, findings: &[], pattern: None }
    }

    pub fn named(&self, input: &[u8]) -> Vec<u8> {
        self.opened.named(input)
    }

    /// The line that runs another command on the same program, with `more` options.
    pub fn command(&self, name: &str, more: &str) -> String {
        let (job, options) = (self.opened.typed(self.source), self.job.arguments.typed());
        format!("  upsolve {name} {job}{more}{options}\n")
    }
}
