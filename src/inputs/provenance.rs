//! Where a test comes from, and who stands by its answer.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Text;

#[derive(Clone, Debug, Default)]
pub struct Provenance {
    /// A changed input has the maker of the one that it was changed from.
    pub maker: Maker,
    pub origin: Origin,
    pub voucher: Voucher,
}

/// What says that the statement allows an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Maker {
    /// The problem's files and generators, or the user.
    #[default]
    Author,
    /// A `format.txt` that stands in for a generator.
    Format,
    /// The bounds of a format or a validator, which may be looser than the statement.
    Limits,
    /// The same, where the problem's own generator does not go.
    Exploration,
    /// A guess at the format, which may be wrong.
    Guess,
}

/// Where the user can get an input again.
#[derive(Clone, Debug, Default)]
pub enum Origin {
    /// Shrinking or diagnosis made it up.
    #[default]
    MadeUp,
    File(PathBuf),
    Generated {
        /// Prints it again.
        command: String,
        /// How messages name it.
        label: Text,
    },
}

/// Who stands by an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voucher {
    /// An answer file, or a built-in solver.
    #[default]
    Author,
    References,
    LoneReference,
    /// There is no answer, since the reference was too slow.
    TooSlow,
    Nobody,
}

impl Provenance {
    /// Whether it may break a promise that only the statement makes.
    pub fn may_be_unfair(&self) -> bool {
        matches!(self.maker, Maker::Limits | Maker::Exploration | Maker::Guess)
    }

    pub fn is_made_up(&self) -> bool {
        matches!(self.origin, Origin::MadeUp)
    }
}
