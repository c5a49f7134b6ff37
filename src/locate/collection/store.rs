//! The fetched copy, and finding a folder in it.

use std::fs::{self, File};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;

use crate::folder::About;
use crate::locate::id::{ProblemId, Site};
use crate::locate::infer::Titles;
use crate::locate::name::plain;
use crate::{Error, Result};

pub const CURRENT: &str = "current";
/// In each copy.
pub const LOCK: &str = ".upsolve-lock";
/// Derived from the folders when first needed, and safe to delete.
const TITLES: &str = ".upsolve-titles";
pub const PROBLEMS: &str = "testcase/boj";

pub struct Collection {
    pub root: PathBuf,
    pub(super) _lock: File,
}

/// The folder that holds the copies.
pub fn home() -> Option<PathBuf> {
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

    pub fn folder(&self, id: &ProblemId) -> Option<PathBuf> {
        let Site::Baekjoon = id.site else { return None };
        Some(self.root.join(PROBLEMS).join(&id.key)).filter(|folder| folder.is_dir())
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
            let about =
                About::read(&self.folder(&ProblemId::baekjoon(number))?).unwrap_or_default();
            let texts = [number.to_string(), about.title.as_deref().map(plain).unwrap_or_default()];
            texts.iter().any(|text| text.contains(&wanted)).then_some((number, about))
        };
        Ok(self.numbers()?.into_iter().filter_map(describe).collect())
    }
}

impl Titles for Collection {
    fn of(&self, number: u32) -> Option<String> {
        let about = About::read(&self.folder(&ProblemId::baekjoon(number))?).unwrap_or_default();
        Some(plain(&about.title.unwrap_or_default()))
    }

    fn numbers_of(&self, title: &str) -> Vec<u32> {
        let path = self.root.join(TITLES);
        let index = fs::read_to_string(&path).unwrap_or_else(|_| {
            let line = |number| format!("{number} {}\n", self.of(number).unwrap_or_default());
            let index: String = self.numbers().into_iter().flatten().map(line).collect();
            // If it cannot be kept, it is only made again.
            let draft = tempfile::Builder::new().prefix(TITLES).tempfile_in(&self.root);
            let _ = draft.and_then(|draft| fs::write(&draft, &index).map(|()| draft.persist(path)));
            index
        });
        let entries = index.lines().filter_map(|line| line.split_once(' '));
        entries.filter(|(_, own)| *own == title).flat_map(|(number, _)| number.parse()).collect()
    }
}
