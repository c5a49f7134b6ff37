//! The files of a folder, within limits that no real problem comes near.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::messages;
use crate::{Error, Result};

const MAX_ENTRIES: usize = 50_000;
const MAX_DEPTH: usize = 16;

#[derive(Default)]
pub struct Listing {
    pub root: PathBuf,
    /// Relative to the root. Hidden files are left out.
    pub files: BTreeSet<PathBuf>,
    pub folders: BTreeSet<PathBuf>,
}

impl Listing {
    pub fn of(root: &Path) -> Result<Listing> {
        let mut listing =
            Listing { root: root.into(), files: BTreeSet::new(), folders: BTreeSet::new() };
        listing.add(Path::new(""), &mut Vec::new())?;
        Ok(listing)
    }

    /// Only the files at the top whose names begin in one of these ways.
    pub fn of_some(root: &Path, starts: &[&str]) -> Result<Listing> {
        let entries = root.read_dir().map_err(|error| Error::reading(root, &error))?.flatten();
        let names = entries.map(|entry| PathBuf::from(entry.file_name()));
        let files =
            names.filter(|name| starts.iter().any(|start| file_name(name).starts_with(start)));
        Ok(Listing { root: root.into(), files: files.collect(), folders: BTreeSet::new() })
    }

    /// Links are followed. `above` holds the real paths of the folders on the way here.
    fn add(&mut self, folder: &Path, above: &mut Vec<PathBuf>) -> Result<()> {
        let path = if above.is_empty() { self.root.clone() } else { self.root.join(folder) };
        let unreadable = |error| Error::reading(&path, &error);
        let real = path.canonicalize().map_err(unreadable)?;
        if above.iter().any(|other| other.starts_with(&real)) {
            return Err(messages::link_loops(&path));
        } else if above.len() > MAX_DEPTH {
            return Err(messages::too_deep(&path, MAX_DEPTH));
        }
        above.push(real);
        for entry in path.read_dir().map_err(unreadable)? {
            let name = entry.map_err(unreadable)?.file_name();
            if name.as_encoded_bytes().starts_with(b".")
                || name == "__MACOSX"
                || name == "__pycache__"
            {
                continue;
            } else if self.files.len() + self.folders.len() >= MAX_ENTRIES {
                return Err(messages::too_many_files(&self.root));
            } else if path.join(&name).is_dir() {
                self.folders.insert(folder.join(&name));
                self.add(&folder.join(name), above)?;
            } else {
                // A broken link is listed too, and is reported if it turns out to matter.
                self.files.insert(folder.join(name));
            }
        }
        above.pop();
        Ok(())
    }

    pub fn has_file(&self, path: impl AsRef<Path>) -> bool {
        self.files.contains(path.as_ref())
    }

    pub fn has_folder(&self, path: impl AsRef<Path>) -> bool {
        self.folders.contains(path.as_ref())
    }

    /// The files and folders directly in `folder`, in lexicographic order.
    pub fn within(&self, folder: impl AsRef<Path>) -> Vec<&Path> {
        let folder = folder.as_ref();
        let below = [&self.files, &self.folders]
            .map(|set| set.range(folder.to_owned()..).take_while(|path| path.starts_with(folder)));
        let mut entries: Vec<_> = below
            .into_iter()
            .flatten()
            .filter(|path| path.parent() == Some(folder))
            .map(PathBuf::as_path)
            .collect();
        entries.sort();
        entries
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
