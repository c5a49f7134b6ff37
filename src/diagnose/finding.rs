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
}

impl Finding {
    pub fn cause(id: &'static str, message: Text, hint: Text) -> Finding {
        Finding { cause: Some(id), hint: Some(hint), ..Finding::note(message) }
    }

    pub fn note(message: Text) -> Finding {
        Finding { cause: None, message, hint: None, line: None, growth: None, details: Vec::new() }
    }

    pub fn at(self, line: impl Into<Option<usize>>) -> Finding {
        Finding { line: line.into(), ..self }
    }

    pub fn is_note(&self) -> bool {
        self.cause.is_none()
    }
}
