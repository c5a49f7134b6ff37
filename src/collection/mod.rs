//! The public problem collection of testcase.ac: fetching it, and finding a folder in it.
//!
//! Each fetch makes a whole new copy, and then names it in the file `current`. Whoever reads a copy
//! holds a shared lock on it, and a fetch removes only the old copies that nobody holds.

mod fetch;
mod messages;
pub mod number;

use std::fs::{self, File};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;

pub use fetch::{ADDRESS, fetch};

use crate::error::{Error, Result};
use crate::folder::About;

const CURRENT: &str = "current";
/// In each copy.
const LOCK: &str = ".upsolve-lock";
const PROBLEMS: &str = "testcase/boj";

pub struct Collection {
    pub root: PathBuf,
    _lock: File,
}

/// The folder that holds the copies.
fn home() -> Option<PathBuf> {
    Some(Xdg::new().ok()?.data_dir().join("upsolve/collection"))
}

impl Collection {
    /// `None` if it has not been fetched.
    pub fn open() -> Option<Collection> {
        let home = home()?;
        let open = |_| {
            let root = home.join(fs::read_to_string(home.join(CURRENT)).ok()?.trim());
            let lock = File::open(root.join(LOCK)).ok()?;
            // Some network file systems have no locks. Nothing is removed there either.
            let _ = lock.lock_shared();
            root.join(LOCK).exists().then_some(Collection { root, _lock: lock })
        };
        // A fetch may replace the copy between our reading its name and locking it.
        (0..2).find_map(open)
    }

    pub fn folder(&self, number: u32) -> Option<PathBuf> {
        Some(self.root.join(PROBLEMS).join(number.to_string())).filter(|folder| folder.is_dir())
    }

    /// The numbers of all its problems, in order.
    pub fn numbers(&self) -> Result<Vec<u32>> {
        let path = self.root.join(PROBLEMS);
        let entries = path.read_dir().map_err(|error| Error::reading(&path, &error))?;
        let mut numbers: Vec<_> = entries
            .flatten()
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
            .collect();
        numbers.sort();
        Ok(numbers)
    }

    /// The problems whose number or title has the word, whatever the letter case and the spaces.
    pub fn search(&self, word: &str) -> Result<Vec<(u32, About)>> {
        let plain = |text: &str| text.to_lowercase().split_whitespace().collect::<String>();
        let wanted = plain(word);
        let describe = |number: u32| {
            let about = About::read(&self.folder(number)?).unwrap_or_default();
            let texts = [number.to_string(), about.title.as_deref().map(plain).unwrap_or_default()];
            texts.iter().any(|text| text.contains(&wanted)).then_some((number, about))
        };
        Ok(self.numbers()?.into_iter().filter_map(describe).collect())
    }
}
