//! A problem read from a folder. `contents` finds its parts; each part is a type of its own.

mod about;
mod author;
mod bounds;
mod checker;
mod contents;
mod format_file;
mod generator;
mod helper;
mod jury;
mod listing;
mod messages;
mod open;
pub mod prepared;
mod problem;
mod queries;
mod reference;
mod sources;
pub mod starter;
#[cfg(test)]
mod tests;
mod time_limit;
mod validator;
mod warm_up;

pub use self::about::About;
pub use self::author::{CaseFault, Listed};
pub use self::contents::Given;
pub use self::contents::table::{
    find as find_examples, read as read_examples, text_of as text_of_examples,
};
pub use self::format_file::GUESS_MARK;
pub use self::generator::GivenTest;
pub use self::helper::{Helper, Part};
pub use self::messages::{is_the_folders_fault, may_be_chance, no_guess};
pub use self::open::Settings;
pub use self::problem::Folder;
pub use self::warm_up::warm_up;
