//! What turns a source that is only a function into a program. All four harnesses keep one contract:
//!
//! - The input is one JSON value a line. For a design class those are the names of the calls, and the
//!   lists of their arguments.
//! - The output is the result as JSON, and nothing else: the function's own printing goes nowhere. A
//!   method that returns nothing has its first argument for a result, and a design class a list of results.
//! - Under [`OBSERVED`], standard output is left to the function and its observer, and has no result.
//! - If the harness cannot do its part, it exits with [`FAILED`], and standard error ends with a line
//!   `upsolve-harness unfit TYPE` or `upsolve-harness missing LIBRARY`.

use super::messages;
use super::run::{End, Run};
use crate::{Error, Text};

/// The variable that is set for a tracer, a sampler or the like.
pub const OBSERVED: &str = "UPSOLVE_OBSERVED";
const FAILED: i32 = 86;

/// No line of the source moves.
#[derive(Clone, Debug, Default)]
pub struct Harness {
    pub before: String,
    pub after: String,
    /// In place of `after`, it calls nothing. If the source compiles with this, the fault is ours.
    pub idle: String,
    /// Pieces of the source that are left out, since only the site could make sense of them.
    pub hidden: Vec<String>,
    /// They lie beside the source's copy.
    pub files: Vec<(&'static str, &'static str)>,
    /// A variable that is to name their folder.
    pub folder_variable: Option<&'static str>,
    /// The class to start.
    pub class: Option<&'static str>,
    /// Whether the whole numbers of the function's result have 32 bits.
    pub returns_int: bool,
}

impl Harness {
    pub fn around(&self, text: &[u8]) -> Vec<u8> {
        let hide = |text: &str| {
            self.hidden.iter().fold(text.to_owned(), |text, it| text.replacen(it, "", 1))
        };
        let text = str::from_utf8(text).map_or(text.to_vec(), |text| hide(text).into());
        [self.before.as_bytes(), &text, b"\n", self.after.as_bytes()].concat()
    }

    /// Why a harness gave up, if it did. `on` names the input.
    pub fn failure(run: &Run, on: &Text) -> Option<Error> {
        let said = String::from_utf8_lossy(&run.stderr);
        let (_, why) =
            said.rsplit_once("upsolve-harness ").filter(|_| run.end == End::Exited(FAILED))?;
        Some(match why.trim().split_once(' ')? {
            ("missing", library) => messages::library_is_missing(library),
            (_, kind) => messages::value_is_unfit(on, kind),
        })
    }
}
