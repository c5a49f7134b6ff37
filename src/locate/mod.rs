//! From what the user has typed, or where a source lies, to a problem.

pub mod collection;
pub mod id;
pub mod infer;
pub mod known;
mod name;
