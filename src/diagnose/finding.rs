//! What an analyser has to say.

use crate::Text;
use crate::text::document::Block;

#[derive(Clone, Debug)]
pub struct Finding {
    /// The id of the cause that it names. Without one it is a note, which blames nothing.
    pub cause: Option<&'static str>,
    /// With its evidence.
    pub message: Text,
    /// What to do about it.
    pub hint: Option<Text>,
    /// A line of the user's source, from 1.
    pub line: Option<usize>,
    /// For `too-slow`, where the timings show it.
    pub growth: Option<&'static str>,
    /// More evidence, such as a table.
    pub details: Vec<Block>,
    pub profile: Profile,
}

/// Where a slow program's time goes.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// The name of the size that was varied.
    pub size: String,
    /// For each size: the program's seconds unless it was cut off, and the reference's.
    pub timings: Vec<(u64, Option<f64>, f64)>,
    pub cutoff_seconds: f64,
    /// Each with its percent of the samples.
    pub hot_lines: Vec<(usize, usize)>,
}

impl Finding {
    pub fn cause(id: &'static str, message: Text, hint: Text) -> Finding {
        Finding { cause: Some(id), hint: Some(hint), ..Finding::note(message) }
    }

    pub fn note(message: Text) -> Finding {
        Finding {
            cause: None,
            message,
            hint: None,
            line: None,
            growth: None,
            details: Vec::new(),
            profile: Profile::default(),
        }
    }

    pub fn at(self, line: impl Into<Option<usize>>) -> Finding {
        Finding { line: line.into(), ..self }
    }

    pub fn is_note(&self) -> bool {
        self.cause.is_none()
    }
}
