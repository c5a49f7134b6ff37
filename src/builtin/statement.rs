//! A problem in our own words, and the idea that solves it.

use crate::Text;
use crate::text::document::Block;
use crate::text::lang::bound;

/// Each part is a list of paragraphs. Backticks mark literal input or output.
pub struct Statement {
    pub story: Vec<Text>,
    pub input: Vec<Text>,
    pub output: Vec<Text>,
    /// The contest that the problem was set for, if there was one.
    pub contest: Option<&'static str>,
    pub editorial: Vec<Block>,
}

/// The bounds of a field, as in "1 ≤ K ≤ 8".
pub fn within(symbol: &str, field: crate::text::input::Field) -> String {
    format!("{} ≤ {symbol} ≤ {}", bound(field.min), bound(field.max))
}
