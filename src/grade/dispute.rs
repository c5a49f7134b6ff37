//! Doubting a problem's only reference, where a class's programs agree against it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::judge::{Disputed, Judge, Task, Trial, Verdict};
use crate::program::{Source, lock};
use crate::runtime;
use crate::syntax::{Syntax, TokenKind, tokens};
use crate::text::{compare, fingerprint};
use crate::{Cancel, Result};

/// Students share mistakes too. So those who agree against the reference must be more than this many
/// times as many as those who agree with it, the reference included.
const MAJORITY: usize = 2;

/// A program that passes most inputs, and fails nowhere but against the reference.
pub struct Dissenter {
    program: u64,
    /// By the input's fingerprint: that of its output, and the run.
    outputs: HashMap<u64, (u64, Arc<Trial>)>,
}

/// Whether so many programs could outweigh the reference and those that it accepts.
pub fn outweighs(against: usize, accepted: usize) -> bool {
    against > MAJORITY * (accepted + 1)
}

/// The same for copies that differ only in comments, blanks and names.
pub fn program_id(source: &Source) -> u64 {
    let Some(code) = source.code() else {
        return fingerprint(source.path().as_os_str().as_encoded_bytes());
    };
    let editing = runtime::of(source.language()).editing.as_ref();
    let syntax = editing.map_or(Syntax::braces(""), |editing| editing.syntax);
    let text = String::from_utf8_lossy(&code.text);
    let tokens = tokens(&text, syntax).into_iter();
    let shape = tokens.map(|token| if token.kind == TokenKind::Word { "_" } else { token.text });
    fingerprint(String::from_iter(shape).as_bytes())
}

impl Dissenter {
    /// Judges the source as if the reference could be wrong anywhere.
    pub fn find(mut judge: Judge, source: &Source, cancel: &Cancel) -> Result<Option<Dissenter>> {
        judge.disputed = Disputed::Everything;
        let (report, submission) = match judge.judge(source, Task::Suite, cancel) {
            // It has passed nothing.
            Err(error) if error.is_about_a_program() => return Ok(None),
            judged => judged?,
        };
        let Some(submission) = submission.filter(|_| report.verdict == Verdict::Accepted) else {
            return Ok(None);
        };
        let doubtful = std::mem::take(&mut lock(&submission.history).doubtful);
        if doubtful.len() >= report.answers_checked {
            return Ok(None);
        }
        let wrong = doubtful.into_iter().filter(|trial| trial.verdict == Verdict::WrongAnswer);
        let outputs = wrong.map(|trial| {
            let output = Vec::from_iter(compare::tokens(&trial.run.output)).join(&b' ');
            (fingerprint(&trial.test.input), (fingerprint(&output), trial))
        });
        Ok(Some(Dissenter { program: program_id(source), outputs: outputs.collect() }))
    }
}

/// The inputs on which enough programs agree that each pass all the others, the smallest first.
pub fn disputed(mut dissenters: Vec<Dissenter>, accepted: usize) -> Vec<Arc<Trial>> {
    loop {
        let mut votes = HashMap::<(u64, u64), HashSet<u64>>::new();
        for Dissenter { program, outputs } in &dissenters {
            for (input, (output, _)) in outputs {
                votes.entry((*input, *output)).or_default().insert(*program);
            }
        }
        let before = dissenters.len();
        dissenters.retain(|dissenter| {
            let mut outputs = dissenter.outputs.iter();
            outputs.all(|(input, (output, _))| outweighs(votes[&(*input, *output)].len(), accepted))
        });
        if dissenters.len() == before {
            break;
        }
    }
    let all = dissenters.into_iter().flat_map(|dissenter| dissenter.outputs.into_values());
    let mut trials = Vec::from_iter(all.map(|(_, trial)| trial));
    trials.sort_by(|a, b| a.size().cmp(&b.size()));
    trials.dedup_by(|a, b| a.size() == b.size());
    trials
}
