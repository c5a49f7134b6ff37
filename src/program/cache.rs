//! The compile cache: one folder for each build, named by the hash of all that went into it.
//!
//! A build is made under a temporary name and then renamed, so no one sees half of one. Whoever
//! uses a build holds a shared lock on it, and only unlocked builds are evicted, oldest first.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::config::Config;
use crate::error::{Error, Result};
use crate::text::display::hex;

const LOCK: &str = ".upsolve-lock";
const UNFINISHED: &str = "unfinished-";

#[derive(Clone, Default)]
pub struct Key(Sha256);

impl Key {
    pub fn add(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.update((bytes.as_ref().len() as u64).to_le_bytes());
        self.0.update(bytes);
    }

    fn name(&self) -> String {
        hex(&self.0.clone().finalize()[..16])
    }
}

pub struct Cache {
    root: PathBuf,
    max_bytes: u64,
    /// Stands in for a cache folder that cannot be written.
    _temporary: Option<TempDir>,
}

/// A finished build, safe from eviction while this is held.
pub struct Entry {
    pub folder: PathBuf,
    _lock: File,
}

/// A build in the making. It is removed unless it is committed.
pub struct Draft {
    folder: TempDir,
    lock: File,
}

impl Draft {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Cache {
    pub fn open(config: &Config) -> Result<Cache> {
        let max_bytes = u64::from(config.cache_mb) << 20;
        let is_usable = |root: &PathBuf| {
            fs::create_dir_all(root).is_ok() && tempfile::tempfile_in(root).is_ok()
        };
        if let Some(root) =
            config.cache_folder.as_ref().map(|folder| folder.join("builds")).filter(is_usable)
        {
            return Ok(Cache { root, max_bytes, _temporary: None });
        }
        let temporary = TempDir::with_prefix("upsolve-")
            .map_err(|error| Error::writing(&std::env::temp_dir(), &error))?;
        Ok(Cache { root: temporary.path().into(), max_bytes, _temporary: Some(temporary) })
    }

    pub fn get(&self, key: &Key) -> Option<Entry> {
        let folder = self.root.join(key.name());
        let lock = File::options().read(true).write(true).open(folder.join(LOCK)).ok()?;
        // Some network file systems have no locks. Nothing is evicted there either.
        let _ = lock.lock_shared();
        let _ = lock.set_modified(SystemTime::now());
        // It may have been evicted while we waited for the lock.
        folder.join(LOCK).exists().then_some(Entry { folder, _lock: lock })
    }

    pub fn draft(&self) -> Result<Draft> {
        let make = || -> io::Result<Draft> {
            let folder = TempDir::with_prefix_in(UNFINISHED, &self.root)?;
            let lock = File::create_new(folder.path().join(LOCK))?;
            let _ = lock.lock_shared();
            Ok(Draft { folder, lock })
        };
        make().map_err(|error| Error::writing(&self.root, &error))
    }

    pub fn commit(&self, draft: Draft, key: &Key) -> Result<Entry> {
        let folder = self.root.join(key.name());
        let entry = match fs::rename(draft.path(), &folder) {
            Ok(()) => Entry { folder, _lock: draft.lock },
            // Another run has finished the same build first.
            Err(error) => self.get(key).ok_or_else(|| Error::writing(&folder, &error))?,
        };
        self.evict();
        Ok(entry)
    }

    fn evict(&self) {
        let describe = |entry: fs::DirEntry| {
            let last_used = entry.path().join(LOCK).metadata().ok()?.modified().ok()?;
            let files = WalkDir::new(entry.path()).into_iter().flatten();
            let bytes: u64 =
                files.filter_map(|file| Some(file.path().symlink_metadata().ok()?.len())).sum();
            Some((last_used, bytes, entry))
        };
        let mut builds: Vec<_> =
            fs::read_dir(&self.root).into_iter().flatten().flatten().filter_map(describe).collect();
        builds.sort_by_key(|(last_used, ..)| *last_used);
        let mut total: u64 = builds.iter().map(|(_, bytes, _)| bytes).sum();
        for (last_used, bytes, entry) in builds {
            let is_unfinished = entry.file_name().to_string_lossy().starts_with(UNFINISHED);
            // A new draft is not locked yet; an old one was left by a run that was killed.
            let is_old = last_used.elapsed().is_ok_and(|age| age > Duration::from_secs(60));
            if (if is_unfinished { is_old } else { total > self.max_bytes })
                && self.remove(&entry.path()).is_ok()
            {
                total -= bytes;
            }
        }
    }

    fn remove(&self, folder: &Path) -> io::Result<()> {
        let lock = File::options().write(true).open(folder.join(LOCK))?;
        lock.try_lock()?;
        let bin = TempDir::with_prefix_in(UNFINISHED, &self.root)?;
        fs::rename(folder, bin.path())
    }
}
