//! The compile cache: one folder for each build, named by the hash of all that went into it.
//!
//! A build is made under a temporary name and then renamed, so no one sees half of one. Whoever
//! uses a build holds a shared lock on it, and only unlocked builds are evicted: large tests first, then the oldest.
//! The lock file holds a seal over what the folder had then, so that damage is noticed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::config::Config;
use crate::text::display::hex;
use crate::{Error, Result};

const LOCK: &str = ".upsolve-lock";
const VALUE: &str = "value";
const LARGE_VALUE_BYTES: u64 = 1 << 20;
const UNFINISHED: &str = "unfinished-";

#[derive(Clone, Default)]
pub struct Key(Sha256);

impl Key {
    pub fn of(parts: &[&[u8]]) -> Key {
        let mut key = Key::default();
        parts.iter().for_each(|part| key.add(part));
        key
    }

    pub fn add(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.update((bytes.as_ref().len() as u64).to_le_bytes());
        self.0.update(bytes);
    }

    pub fn name(&self) -> String {
        hex(&self.0.clone().finalize()[..16])
    }
}

pub struct Cache {
    root: PathBuf,
    max_bytes: u64,
    /// Who owns the files that we make.
    user: u32,
    has_grown: AtomicBool,
    /// Stands in for a cache folder that cannot be written.
    _temporary: Option<TempDir>,
}

/// A finished build, safe from eviction while this is held.
pub struct Entry {
    pub folder: PathBuf,
    user: u32,
    _lock: File,
    /// Holds a build whose place is taken by a damaged one that cannot be removed.
    _unplaced: Option<TempDir>,
}

/// A build in the making. It is removed unless it is committed.
pub struct Draft {
    folder: TempDir,
    lock: File,
}

impl Entry {
    /// Whether the folder still has what it had when it was sealed.
    pub fn is_intact(&self) -> bool {
        let sealed = fs::read_to_string(self.folder.join(LOCK)).ok();
        sealed.is_some() && sealed == seal(&self.folder, self.user)
    }
}

impl Draft {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Returns the new file's path.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.path().join(name);
        fs::write(&path, bytes).map_err(|error| Error::writing(&path, &error))?;
        Ok(path)
    }
}

/// A digest of the names, sizes, times and permissions of a build's files, and of whether they are ours.
fn seal(folder: &Path, user: u32) -> Option<String> {
    let mut key = Key::default();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry.ok()?.into_path();
        let file = path.symlink_metadata().ok()?;
        if file.is_file() && !path.ends_with(LOCK) {
            key.add(path.strip_prefix(folder).ok()?.as_os_str().as_encoded_bytes());
            key.add(format!("{:?}", (file.len(), file.modified().ok(), file.permissions())));
        }
        key.add([u8::from(owner(&file) == user)]);
    }
    Some(key.name())
}

fn owner(_file: &fs::Metadata) -> u32 {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::uid(_file);
    #[cfg(not(unix))]
    0
}

impl Cache {
    pub fn open(config: &Config) -> Result<Cache> {
        let (max_bytes, has_grown) = (u64::from(config.cache_mb) << 20, AtomicBool::new(false));
        let owner_in = |root: &Path| -> io::Result<u32> {
            fs::create_dir_all(root)?;
            Ok(owner(&tempfile::tempfile_in(root)?.metadata()?))
        };
        if let Some(root) = config.cache_folder.as_ref().map(|folder| folder.join("builds"))
            && let Ok(user) = owner_in(&root)
        {
            return Ok(Cache { root, max_bytes, user, has_grown, _temporary: None });
        }
        let unwritable = |error| Error::writing(&std::env::temp_dir(), &error);
        let temporary = TempDir::with_prefix("upsolve-").map_err(unwritable)?;
        let user = owner_in(temporary.path()).map_err(unwritable)?;
        Ok(Cache {
            root: temporary.path().into(),
            max_bytes,
            user,
            has_grown,
            _temporary: Some(temporary),
        })
    }

    pub fn get(&self, key: &Key) -> Option<Entry> {
        let folder = self.root.join(key.name());
        let lock = File::options().read(true).write(true).open(folder.join(LOCK)).ok()?;
        // Some network file systems have no locks. Nothing is evicted there either.
        let _ = lock.lock_shared();
        let _ = lock.set_modified(SystemTime::now());
        // It may also have been evicted while we waited for the lock.
        Some(Entry { folder, user: self.user, _lock: lock, _unplaced: None })
            .filter(Entry::is_intact)
    }

    /// A folder that holds just this file.
    pub fn folder_with(&self, name: &str, bytes: &[u8]) -> Result<Entry> {
        let key = Key::of(&[name.as_bytes(), bytes]);
        if let Some(entry) = self.get(&key) {
            return Ok(entry);
        }
        let draft = self.draft()?;
        draft.write(name, bytes)?;
        self.commit(draft, &key)
    }

    /// What [`Self::remember`] was given for this key, if the cache still has it.
    pub fn recall(&self, key: &Key) -> Option<Vec<u8>> {
        fs::read(self.get(key)?.folder.join(VALUE)).ok()
    }

    /// Keeps a value that is costly to work out, in place of any older one. An empty one is
    /// forgotten, as is one that would crowd out the rest.
    pub fn remember(&self, key: &Key, value: &[u8]) {
        let _ = self.remove(&self.root.join(key.name()));
        if value.is_empty() || value.len() as u64 > self.max_bytes / 2 {
            return;
        }
        let _ = self.draft().and_then(|draft| {
            draft.write(VALUE, value)?;
            self.commit(draft, key)
        });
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
        let seal = seal(draft.path(), self.user).unwrap_or_default();
        (&draft.lock)
            .write_all(seal.as_bytes())
            .map_err(|error| Error::writing(&folder, &error))?;
        let user = self.user;
        let place = || fs::rename(draft.path(), &folder);
        let entry = if place().is_ok() {
            Entry { folder, user, _lock: draft.lock, _unplaced: None }
        } else if let Some(finished_first) = self.get(key) {
            finished_first
        } else if self.remove(&folder).and_then(|()| place()).is_ok() {
            Entry { folder, user, _lock: draft.lock, _unplaced: None }
        } else {
            Entry {
                folder: draft.path().into(),
                user,
                _lock: draft.lock,
                _unplaced: Some(draft.folder),
            }
        };
        self.has_grown.store(true, Relaxed);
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
        // An input is made again much sooner than a build of its size.
        builds.sort_by_cached_key(|(last_used, bytes, entry)| {
            (!(*bytes > LARGE_VALUE_BYTES && entry.path().join(VALUE).exists()), *last_used)
        });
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
        // A damaged build may have no lock that we can open.
        let lock = File::options().write(true).open(folder.join(LOCK)).ok();
        lock.as_ref().map(File::try_lock).transpose()?;
        folder.symlink_metadata()?;
        let bin = TempDir::with_prefix_in(UNFINISHED, &self.root)?;
        fs::rename(folder, bin.path())
    }
}

/// Looking through the cache takes time, so it waits until the report is out.
impl Drop for Cache {
    fn drop(&mut self) {
        if *self.has_grown.get_mut() {
            self.evict();
        }
    }
}
