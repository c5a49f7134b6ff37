//! A problem read from a folder: test files, a generator and its fellows, or an ICPC package.

mod checker;
mod doubts;
mod helper;
mod judged;
mod layout;
mod listing;
mod loose;
mod package;
pub mod shrink;
pub mod starter;
mod supply;
mod test_files;
mod unused;
mod validator;
mod yaml;

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use self::doubts::Variety;
use self::layout::Layout;
use self::listing::Listing;
use crate::program::Workshop;
use crate::text::error::Result;
use crate::text::lang::Text;

/// What the user has said about the folder.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub tolerance: Option<f64>,
    pub includes: Vec<PathBuf>,
    /// Whether the user has set a time limit, so that none need be worked out.
    pub has_time_limit: bool,
}

pub struct Folder<'a> {
    path: PathBuf,
    workshop: &'a Workshop,
    settings: Settings,
    layout: Layout,
    /// The first fault that one of the folder's programs showed on an input of our own making.
    shrinking_fault: Mutex<Option<Text>>,
    /// One for each generator.
    variety: Mutex<Vec<Variety>>,
}

impl<'a> Folder<'a> {
    /// Reads what the folder holds. Nothing is compiled or run yet.
    pub fn open(path: &Path, workshop: &'a Workshop, settings: Settings) -> Result<Folder<'a>> {
        let listing = Listing::of(path)?;
        let finder = helper::Finder::new(path, &settings.includes, &workshop.config);
        let mut layout = if package::is_package(&listing) {
            package::read(&listing, &finder)?
        } else {
            loose::read(&listing, &finder)?
        };
        layout.notes.extend(unused::notes(&listing, &finder, &layout));
        Ok(Folder {
            variety: Mutex::new(vec![Variety::default(); layout.generators.len()]),
            path: path.into(),
            workshop,
            settings,
            layout,
            shrinking_fault: Mutex::default(),
        })
    }
}
