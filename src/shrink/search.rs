//! The search for a smaller failing input, as a problem's moves see it.

use crate::Result;

/// Offers smaller inputs to the search until no move gains.
pub type Moves = fn(&mut dyn Search) -> Result<()>;

/// Any call fails as cancelled once the time is up; the best input so far is kept.
pub trait Search {
    /// The failing input that is being shrunk.
    fn current(&self) -> &[u8];
    /// How many tokens of the output were right on the current input.
    fn right_tokens(&self) -> usize;
    /// Makes the candidate current if it is smaller, by length and then by text, is valid, and
    /// fails with the same verdict.
    fn offer(&mut self, candidate: Vec<u8>) -> Result<Offer>;
    /// Tries an input of any size. If its answer is wrong, says how many tokens were right.
    fn probe(&mut self, input: Vec<u8>) -> Result<Option<usize>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Taken,
    Invalid,
    /// Valid, but it does not fail in the same way.
    Useless,
    /// No smaller, or tried before. That cost nothing.
    Ignored,
}
