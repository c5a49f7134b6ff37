//! A problem read from a folder. `layout` finds its parts; each part is a type of its own.

mod about;
mod checker;
mod generator;
mod helper;
mod layout;
mod limits;
mod listing;
mod messages;
mod open;
mod problem;
mod reference;
pub mod starter;
mod test_cache;
mod time_limit;
mod validator;
mod warm_up;

pub use about::About;
pub use helper::Part;
pub use open::Settings;
pub use problem::Folder;
pub use warm_up::warm_up;
