//! The headers that a C or C++ source takes from outside the system's folders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::file;

#[derive(Clone, Default)]
pub struct Headers {
    /// Their contents belong in the cache key.
    pub found: BTreeMap<PathBuf, Vec<u8>>,
    /// The names that are left to the compiler to find.
    pub elsewhere: BTreeSet<String>,
}

impl Headers {
    /// Follows every `#include`, also those that an `#if` would skip.
    pub fn scan(&mut self, text: &[u8], beside: &Path, folders: &[PathBuf]) {
        for name in String::from_utf8_lossy(text).lines().filter_map(included_name) {
            let places = [beside].into_iter().chain(folders.iter().map(PathBuf::as_path));
            let existing =
                |folder: &Path| folder.join(name).canonicalize().ok().filter(|path| path.is_file());
            let paths: Vec<_> = places.filter_map(existing).collect();
            if paths.is_empty() {
                self.elsewhere.insert(name.into());
            }
            for path in paths {
                if !self.found.contains_key(&path) {
                    let header = file::read(&path, file::MAX_SOURCE_BYTES).unwrap_or_default();
                    self.found.insert(path.clone(), header.clone());
                    self.scan(&header, path.parent().unwrap_or(beside), folders);
                }
            }
        }
    }
}

fn included_name(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    rest.trim_start().strip_prefix(['"', '<'])?.split(['"', '>']).next()
}
