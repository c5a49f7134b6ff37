//! From what the user has typed, or where a source lies, to a problem.

pub mod beside;
pub mod collection;
mod editors;
pub mod id;
pub mod infer;
pub mod known;
pub mod listen;
mod messages;
mod name;
pub mod statement;
pub mod task;
