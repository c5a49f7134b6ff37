//! From a report to its causes. Each analyser is one file, and one row of [`ANALYSERS`].

mod advice;
mod carried_over;
mod evidence;
mod exception;
mod exit_status;
mod file_io;
mod finding;
mod flushing;
mod invisible;
mod known_mistakes;
mod layout;
mod messages;
mod nondeterministic;
mod notes;
mod recursion;
mod too_slow;
mod undefined;
mod uninitialised;
mod wrapped;
mod wrong_output;

pub use finding::Finding;

use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::{Report, Submission, Trial};
use crate::program::{Source, Stage};

type Analyser = fn(&Context, &Cancel) -> Result<Vec<Finding>>;

/// In the order in which they run, which is that of their findings.
const ANALYSERS: &[Analyser] = &[
    file_io::analyse,
    exception::analyse,
    recursion::analyse,
    exit_status::analyse,
    layout::analyse,
    invisible::analyse,
    nondeterministic::analyse,
    known_mistakes::analyse,
    wrong_output::analyse,
    undefined::analyse,
    uninitialised::analyse,
    wrapped::analyse,
    carried_over::analyse,
    flushing::analyse,
    too_slow::analyse,
    advice::analyse,
    notes::analyse,
];

/// What an analyser is given. It can rebuild the source and rerun it through the submission's judge.
struct Context<'a> {
    source: &'a Source,
    report: &'a Report,
    /// There is none after a compile error.
    submission: Option<&'a Submission<'a>>,
    /// What the analysers before this one have found.
    found: &'a [Finding],
}

impl Context<'_> {
    fn failure(&self) -> Option<(&Submission<'_>, &Trial)> {
        Some((self.submission?, &self.report.counterexample.as_ref()?.trial))
    }

    /// The failure, if nothing has explained it yet.
    fn unexplained(&self) -> Option<(&Submission<'_>, &Trial)> {
        self.failure().filter(|_| self.found.iter().all(Finding::is_note))
    }

    fn has_cause_besides(&self, id: &str) -> bool {
        self.found.iter().any(|finding| finding.cause.is_some_and(|cause| cause != id))
    }
}

/// After Ctrl-C, the analysers that run no program still have their say.
pub fn diagnose(
    source: &Source,
    report: &Report,
    submission: Option<&Submission>,
    cancel: &Cancel,
) -> Result<Vec<Finding>> {
    if let (Some(submission), Some(_)) = (submission, &report.counterexample) {
        (submission.judge.tools.progress)(Stage::Diagnosing);
    }
    let mut found = Vec::new();
    for analyse in ANALYSERS {
        let findings = analyse(&Context { source, report, submission, found: &found }, cancel);
        found.extend(cancel.catch(findings)?.unwrap_or_default());
    }
    Ok(found)
}
