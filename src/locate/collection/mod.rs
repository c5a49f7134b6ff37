//! The public problem collection of testcase.ac: fetching it, and finding a folder in it.
//!
//! Each fetch makes a whole new copy, and then names it in the file `current`. Whoever reads a copy
//! holds a shared lock on it, and a fetch removes only the old copies that nobody holds.

mod additions;
mod fetch;
mod messages;
mod store;

pub use self::additions::Kept;
pub use self::fetch::{ADDRESS, fetch};
pub use self::store::Collection;
