//! What validates and answers a problem's inputs: a folder's programs, or a built-in solver.

use std::path::Path;
use std::time::Duration;

use super::provenance::Voucher;
use super::test::Test;
use crate::program::{Key, Tools};
use crate::{Cancel, Error, Result, Text};

/// The methods from `hold_to_file` on are for a jury that can be wrong or slow.
pub trait Jury: Send + Sync {
    /// An input of the problem's own that is not valid is an error.
    fn accepts(&self, test: &Test, cancel: &Cancel) -> Result<bool>;
    fn answer(&self, test: &Test, patience: Patience, cancel: &Cancel) -> Result<Answer>;
    /// Fills in what follows from the input and its answer, such as the output limit.
    fn complete(&self, test: &mut Test);
    /// The command that prints the input of this name.
    fn command_for(&self, name: &str) -> String;

    /// Fails if the answer, which is from this file, is contradicted.
    fn hold_to_file(&self, _test: &Test, _answer: &Path, _cancel: &Cancel) -> Result<()> {
        Ok(())
    }

    /// Why the answer cannot be relied on, if further references or a checked build show that.
    fn second_opinion(&self, _test: &Test, _cancel: &Cancel) -> Result<Option<Text>> {
        Ok(None)
    }

    /// An `Unavailable` error says why changes of this test cannot be validated and answered.
    fn prepare_for_changes(&self, _like: &Test, _by_guess: bool, _cancel: &Cancel) -> Result<()> {
        Ok(())
    }

    /// The first inputs of the suite that are cheap to get, with the answers that files give.
    fn samples(&self, _cancel: &Cancel) -> Result<Vec<Test>> {
        Ok(Vec::new())
    }

    /// A key for all that the tests are made from. `None` if they are not worth caching.
    fn cache_key(&self, _cancel: &Cancel) -> Result<Option<(Key, &Tools)>> {
        Ok(None)
    }
}

/// How long the reference may take.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// As long as a helper may. Any failure is the problem's fault.
    Full,
    /// Half the time limit, and no longer than this.
    AtMost(Duration),
}

pub enum Answer {
    /// With the CPU time that it took.
    Given(Vec<u8>, Voucher, Duration),
    NoReference,
    TooSlow,
    Crashed(Error),
}
