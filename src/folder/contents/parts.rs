//! What any kind of folder holds.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::folder::checker::Checker;
use crate::folder::generator::{Generators, InputSource};
use crate::folder::reference::References;
use crate::folder::validator::Validator;
use crate::problem::suite::Suite;
use crate::program::lock;
use crate::text::examples::Examples;
use crate::{Error, Result, Text, file};

/// The limits of a folder that states none.
pub const USUAL_TIME: Duration = Duration::from_secs(2);
pub const USUAL_MEMORY_MB: u64 = 512;

/// Why no program can be judged on a folder, given its name.
pub type Obstacle = Box<dyn Fn(&str) -> Error + Send + Sync>;

/// What a folder turned out to hold, in the same terms for every kind.
pub struct Contents {
    pub suite: Suite,
    /// One for each of the suite's cases.
    pub cases: Vec<CaseFiles>,
    pub generators: Generators,
    pub references: References,
    pub validator: Validator,
    pub checker: Checker,
    pub time: TimeLimit,
    pub memory_mb: u64,
    /// A package's data was checked when it was made, so its programs are run only to shrink a failure.
    pub is_package: bool,
    /// Whether right programs may differ, with no checker to tell.
    pub allows_many_answers: bool,
    /// If a solution is a function.
    pub examples: Option<Arc<Examples>>,
    pub obstacle: Option<Obstacle>,
    /// With those that come up while judging.
    pub notes: Mutex<Vec<Text>>,
}

impl Contents {
    pub fn note(&self, new: impl IntoIterator<Item = Text>) {
        let mut notes = lock(&self.notes);
        for note in new {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum TimeLimit {
    Given(Duration),
    Unknown,
    /// This many times what the slowest reference takes, rounded up to whole steps.
    TimesReference {
        factor: f64,
        step: Duration,
    },
}

pub struct CaseFiles {
    pub input: InputSource,
    /// If there is none, the reference gives the answer.
    pub answer: Option<PathBuf>,
    pub flag_set: usize,
}

impl CaseFiles {
    pub fn new(input: InputSource, answer: Option<PathBuf>) -> CaseFiles {
        CaseFiles { input, answer, flag_set: 0 }
    }

    pub fn read_answer(&self) -> Option<Result<Vec<u8>>> {
        match &self.input {
            InputSource::Held(_, test) => Some(Ok(test.answer.clone())),
            _ => self.answer.as_deref().map(file::read_test),
        }
    }
}
