//! Why a job could not be done.

use std::path::Path;
use std::{fmt, io};

use crate::text::describe::describe_stream;
use crate::text::input::StreamError;
use crate::text::lang::{Lang, Text};
use crate::text::messages;

pub type Result<T> = std::result::Result<T, Error>;

/// Errors are told apart by what a caller can do about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// Ctrl-C: report what is known by now.
    Interrupted,
    /// A step has used up its time: go on with its best result.
    OutOfTime,
    /// Other work has made this work needless: drop it.
    Needless,
    /// The user must change the command, or a file that it names.
    BadInput,
    /// The problem's own files or programs are at fault. An optional step can go without them.
    BadProblem,
    /// The problem lacks an optional part.
    Unavailable,
    /// A compiler or a runtime is not installed.
    MissingTool,
    /// The machine has failed us, as with a full disk. Nothing can be trusted to go on.
    System,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    /// Names the place and the cause.
    pub message: Text,
    /// What to do about it.
    pub hints: Vec<Text>,
}

impl Error {
    pub fn new(kind: ErrorKind, message: Text) -> Error {
        Error { kind, message, hints: Vec::new() }
    }

    pub fn with_hint(mut self, hint: Text) -> Error {
        self.hints.push(hint);
        self
    }

    pub fn reading(path: &Path, error: &io::Error) -> Error {
        Error::new(ErrorKind::BadInput, messages::cannot_read(path, error))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Error {
        Error::new(ErrorKind::System, messages::cannot_write(path, error))
    }

    /// For the input that the user knows as `name`.
    pub fn in_input(name: &Text, error: &StreamError) -> Error {
        let (message, hint) = describe_stream(name, error);
        Error { kind: ErrorKind::BadInput, message, hints: Vec::from_iter(hint) }
    }

    /// Whether the work was cancelled, and did not fail.
    pub fn is_cancellation(&self) -> bool {
        matches!(self.kind, ErrorKind::Interrupted | ErrorKind::OutOfTime | ErrorKind::Needless)
    }

    /// Whether one program could not be read, built or run, while others still may.
    pub fn is_about_a_program(&self) -> bool {
        matches!(self.kind, ErrorKind::BadInput | ErrorKind::BadProblem | ErrorKind::MissingTool)
    }

    /// The message, and a line for each hint.
    pub fn text(&self) -> Text {
        self.hints.iter().fold(self.message.clone(), messages::with_hint)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.text().get(Lang::En))
    }
}

impl std::error::Error for Error {}

/// As [`messages!`](crate::messages), for functions that give an [`Error`] of the kind named first.
macro_rules! errors {
    (@hint $error:ident, $arguments:tt) => { $error };
    (@hint $error:ident, ($($argument:ident),*), $en:literal, $ko:literal) => {{
        $crate::messages! { hint($($argument),*) = $en, $ko; }
        $error.with_hint(hint($($argument),*))
    }};
    ($(
        $(#[$attribute:meta])* $kind:ident $name:ident($($argument:ident),*) =
            $en:literal, $ko:literal $(, hint $hint_en:literal, $hint_ko:literal)?;
    )*) => {$(
        $(#[$attribute])*
        pub fn $name($($argument: impl $crate::text::lang::Phrase),*) -> $crate::error::Error {
            $crate::messages! { both($($argument),*) = $en, $ko; }
            let error = $crate::error::Error::new($crate::error::ErrorKind::$kind, both($(&$argument),*));
            $crate::errors!(@hint error, ($($argument),*) $(, $hint_en, $hint_ko)?)
        }
    )*};
}
pub(crate) use errors;
