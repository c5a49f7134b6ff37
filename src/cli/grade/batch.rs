//! Grading all the solutions to one problem.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::cli::job::open_problem;
use crate::cli::language::{language, local};
use crate::cli::options::Options;
use crate::cli::target::Target;
use crate::folder::Settings;
use crate::grade::dispute::{Dissenter, disputed, outweighs, program_id};
use crate::grade::{Grade, Grader};
use crate::inputs::ExtraTest;
use crate::judge::{self, Disputed, Judge};
use crate::program::Tools;
use crate::text::fingerprint;
use crate::{Cancel, ErrorKind, Result};

/// Of one problem's doubtful inputs, the smallest few are reported.
const MAX_DOUBTFUL: usize = 3;

pub struct Batch {
    pub target: Arc<Target>,
    /// The row of each solution, its path, and the tests beside it.
    pub rows: Vec<(usize, PathBuf, Vec<ExtraTest>)>,
}

/// An input on which nobody is failed.
pub struct Doubtful {
    pub problem: String,
    pub input: String,
    pub reason: String,
}

/// Only Ctrl-C and a failure of the machine stop the rest.
fn or_reason(graded: Result<Grade>) -> Result<Grade> {
    match graded {
        Err(error) if error.is_about_a_program() || error.kind == ErrorKind::Unavailable => {
            Ok(Grade::not_judged(&error.message, language()))
        }
        graded => graded,
    }
}

impl Batch {
    /// `finish` is told each row's grade, and again if that changes.
    pub fn grade(
        &self,
        options: &Options,
        tools: &Tools,
        finish: &(dyn Fn(usize, Grade) + Sync),
        cancel: &Cancel,
    ) -> Result<Vec<Doubtful>> {
        let Batch { target, rows } = self;
        let judged = rows.iter().map(|(_, path, _)| path.clone()).collect();
        let problem =
            match open_problem(target, options, tools, Settings { judged, ..options.settings() }) {
                Ok(problem) => problem,
                Err(error) => {
                    let grade = or_reason(Err(error))?;
                    rows.iter().for_each(|(row, ..)| finish(*row, grade.clone()));
                    return Ok(Vec::new());
                }
            };
        let judging = judge::Options { fails_fast: true, is_batch: true, ..options.for_judge() };
        let judge =
            |at: usize| Judge { extra_tests: &rows[at].2, ..Judge::new(tools, &*problem, judging) };
        let read = |at: usize| options.read(&rows[at].1, &*problem, &tools.builder.config);
        let new_grader = || Grader::new(&judge(0), &options.typed(), language());

        let grader = new_grader();
        let grade = |at: usize| {
            cancel.check()?;
            let grade = read(at).and_then(|source| grader.grade(&judge(at), &source, cancel));
            or_reason(grade).inspect(|grade| finish(rows[at].0, grade.clone()))
        };
        // The first prepares the problem for all.
        let mut grades = vec![grade(0)?];
        grades.extend(tools.runner.map(rows.len() - 1, |at| grade(at + 1))?);

        let having = |is_wanted: fn(&Grade) -> bool| {
            Vec::from_iter((0..rows.len()).filter(|at| is_wanted(&grades[*at])))
        };
        let different = |places: &[usize]| {
            let programs = places.iter().filter_map(|at| read(*at).ok());
            HashSet::<_>::from_iter(programs.map(|source| program_id(&source))).len()
        };
        let against = having(|grade| grade.rests_on_lone_reference);
        let accepted = different(&having(|grade| grade.verdict.as_deref() == Some("AC")));
        if !outweighs(different(&against), accepted) {
            return Ok(Vec::new());
        }
        let find = |at: usize| Dissenter::find(judge(against[at]), &read(against[at])?, cancel);
        let trials = disputed(tools.runner.map_until(against.len(), &find, &|_| false)?, accepted);
        let inputs = HashSet::from_iter(trials.iter().map(|trial| fingerprint(&trial.test.input)));

        let grader = new_grader();
        tools.runner.map(if inputs.is_empty() { 0 } else { against.len() }, |at| {
            let mut judge = Judge { disputed: Disputed::Inputs(&inputs), ..judge(against[at]) };
            // A smaller input might be one more that the reference gets wrong.
            judge.options.shrink_time = Some(Duration::ZERO);
            let grade = read(against[at]).and_then(|source| grader.judge(&judge, &source, cancel));
            or_reason(grade).map(|grade| finish(rows[against[at]].0, grade))
        })?;
        let doubtful = trials.iter().take(MAX_DOUBTFUL).map(|trial| Doubtful {
            problem: target.short_name(),
            input: String::from_utf8_lossy(&trial.test.input).into(),
            reason: trial.doubt().map(local).unwrap_or_default(),
        });
        Ok(doubtful.collect())
    }
}
