//! A problem's input as named values. From that one model, inputs are read, checked, made, taken to
//! their limits and shrunk. It comes from a `format.txt`, from a guess, or from a validator's reads.

mod columns;
mod constraints;
mod expression;
mod function;
mod generate;
mod guess;
mod layout;
mod messages;
mod model;
mod neighbours;
mod parse;
mod paste;
mod phrases;
mod portable;
mod properties;
mod read;
mod rewrite;
mod rules;
pub mod shapes;
mod shrink;
mod signature;
#[cfg(test)]
mod tests;
mod values;
mod writer;

pub use self::constraints::{Constraints, from_constraints, seems_pasted};
pub use self::generate::{Bound, Generated};
pub use self::guess::{Guess, Read, guess, guess_for_function};
pub use self::messages::describe;
pub use self::model::Format;
pub use self::phrases::{doubtful_dashes, lost_powers};
pub use self::read::Blanks;
pub use self::shrink::shrink;
pub use self::values::{Group, Named, Value};
