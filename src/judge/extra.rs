//! The user's own tests, which run after those of the problem that the source's path names.

use super::cases::add_group;
use super::messages;
use super::report::Report;
use super::submission::{Start, Submission};
use crate::inputs::{ExtraTest, Provenance, Test, Voucher};
use crate::{Cancel, Result};

pub const EXTRA_GROUP: &str = "your tests";

/// The problem has the last word on each input and on its answer. One that it refuses is left out.
pub fn run(submission: &Submission, report: &mut Report, cancel: &Cancel) -> Result<()> {
    let (judge, mut trials) = (submission.judge, Vec::new());
    for ExtraTest { path, input, answer } in judge.extra_tests {
        let test = match (judge.problem.test_from_file(path, input.clone(), cancel), answer) {
            (Err(error), _) if error.is_about_a_program() => {
                report.notes.push(messages::extra_test_left_out(error.message.first_line()));
                continue;
            }
            (Ok(test), Some(answer)) if !test.has_answer() => {
                let provenance = Provenance { voucher: Voucher::Author, ..test.provenance };
                Test { expected: answer.clone(), provenance, ..test }
            }
            (test, _) => test?,
        };
        if let Some(answer) = answer
            && !submission.check(&test, answer, cancel)?.is_right
        {
            report.notes.push(messages::extra_answer_is_wrong(path));
        }
        trials.push(submission.run_test(|| Ok(test), Start::Ordinary, cancel)?);
    }
    if trials.is_empty() {
        Ok(())
    } else {
        add_group(submission, EXTRA_GROUP, &trials, 0, report, cancel)
    }
}
