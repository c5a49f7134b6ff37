//! One-file solutions, test files and contest packages. The same request gives the same bytes.

mod answers;
pub mod folder;
mod latex;
mod messages;
mod package;
mod rust;
mod scripted;
mod test_files;
mod write;

pub use self::package::{Format, is_short_name, package, require_no_other_data};
pub use self::rust::rust;
pub use self::test_files::tests;
pub use self::write::{Existing, Files, write_file, write_folder, write_zip};
