//! What an analyser is given.

use super::finding::Finding;
use crate::judge::{Report, Submission, Trial};
use crate::program::Source;

/// An analyser can rebuild the source and rerun it through the submission's judge.
pub struct Context<'a> {
    pub source: &'a Source,
    pub report: &'a Report,
    /// There is none after a compile error.
    pub submission: Option<&'a Submission<'a>>,
    /// What the analysers before this one have found.
    pub found: &'a [Finding],
}

impl Context<'_> {
    pub fn failure(&self) -> Option<(&Submission<'_>, &Trial)> {
        Some((self.submission?, &self.report.counterexample.as_ref()?.trial))
    }

    /// The failure, if nothing has explained it yet.
    pub fn unexplained(&self) -> Option<(&Submission<'_>, &Trial)> {
        self.failure().filter(|_| self.found.iter().all(Finding::is_note))
    }

    pub fn has_cause_besides(&self, id: &str) -> bool {
        self.found.iter().any(|finding| finding.cause.is_some_and(|cause| cause != id))
    }
}
