//! What an analyser is given.

use std::sync::Arc;

use super::finding::Finding;
use crate::inputs::Test;
use crate::judge::{Report, Submission, Trial, Verdict};
use crate::program::{Language, Source, lock};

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

    /// Two runs on one input that came out differently.
    pub fn two_outcomes(&self) -> Option<[Arc<Trial>; 2]> {
        let failure = self.report.counterexample.as_ref()?;
        if let Some(other) = &failure.other_outcome {
            return Some([failure.trial.clone(), other.clone()]);
        }
        // A suite can hold one input twice.
        let is_same = |a: &Test, b: &Test| {
            (&a.input, &a.expected, a.flag_set) == (&b.input, &b.expected, b.flag_set)
        };
        let trials = lock(&self.submission?.history).trials();
        trials
            .array_windows()
            .find(|[a, b]| is_same(&a.test, &b.test) && a.has_failed() != b.has_failed())
            .cloned()
    }

    /// The unexplained failure, if its output is steady and readable, so that its form can be evidence.
    pub fn plain_failure(&self) -> Option<(&Submission<'_>, &Trial)> {
        let is_garbled =
            |trial: &Trial| String::from_utf8_lossy(&trial.run.output).contains(is_invisible);
        let is_printed = |(submission, trial): &(&Submission, &Trial)| {
            let is_bare_rejection =
                trial.verdict == Verdict::WrongAnswer && !trial.test.has_answer();
            !submission.judge.is_for_functions() && !is_bare_rejection
        };
        self.unexplained()
            .filter(is_printed)
            .filter(|(_, trial)| !is_garbled(trial) && self.two_outcomes().is_none())
    }

    pub fn is_in(&self, language: Language) -> bool {
        self.source.language() == Some(language)
    }

    pub fn has_cause_besides(&self, id: &str) -> bool {
        self.found.iter().any(|finding| finding.cause.is_some_and(|cause| cause != id))
    }
}

pub fn is_invisible(character: char) -> bool {
    (character.is_control() && !character.is_ascii_whitespace())
        || matches!(character, '\u{A0}' | '\u{200B}' | '\u{3000}' | '\u{FEFF}')
}
