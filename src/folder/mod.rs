//! A problem read from a folder. `layout` finds its parts; each part is a type of its own.

mod checker;
mod generator;
mod helper;
mod layout;
mod listing;
mod messages;
mod problem;
mod reference;
pub mod starter;
mod time_limit;
mod validator;

pub use problem::{Folder, Settings};
