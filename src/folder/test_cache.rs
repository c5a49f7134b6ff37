//! A folder's tests, kept from one run to the next so that no helper need make them again.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::helper::Helper;
use crate::program::{Builder, Key, lock};
use crate::{Cancel, Result, file};

/// Of one folder's tests, this many bytes are kept.
const MAX_BYTES: usize = 400 << 20;

/// An input and its answer.
pub type Pair = [Vec<u8>; 2];

/// It is written back to the cache when it is dropped.
pub struct TestCache {
    builder: Arc<Builder>,
    key: Key,
    /// With their names, and whether any is new.
    tests: Mutex<(Vec<(String, Pair)>, bool)>,
}

/// A key for all that tests are made from: the helpers as built, and any file that they might read.
pub fn key<'a>(
    helpers: impl Iterator<Item = &'a Helper>,
    files: &[PathBuf],
    cancel: &Cancel,
) -> Result<Key> {
    let mut key = Key::default();
    for helper in helpers {
        key.add(helper.build(cancel)?.key.name());
        helper.fingerprint(&mut key);
    }
    files.iter().for_each(|path| add_file(&mut key, path));
    Ok(key)
}

pub fn add_file(key: &mut Key, path: &Path) {
    key.add(path.file_name().unwrap_or_default().as_encoded_bytes());
    match file::read(path, 4 << 20) {
        Ok(bytes) => key.add(bytes),
        Err(_) => key.add(format!(
            "{:?}",
            path.metadata().ok().map(|file| (file.len(), file.modified().ok()))
        )),
    }
}

impl TestCache {
    pub fn open(builder: &Arc<Builder>, key: Key) -> TestCache {
        let stored = builder.cache.recall(&key).unwrap_or_default();
        let mut rest = &stored[..];
        let mut field = || {
            let (length, after) = rest.split_first_chunk()?;
            let field;
            (field, rest) = after.split_at_checked(u64::from_le_bytes(*length) as usize)?;
            Some(field.to_vec())
        };
        let tests =
            std::iter::from_fn(|| Some((String::from_utf8(field()?).ok()?, [field()?, field()?])))
                .collect();
        TestCache { builder: builder.clone(), key, tests: Mutex::new((tests, false)) }
    }

    pub fn get(&self, name: &str) -> Option<Pair> {
        lock(&self.tests).0.iter().find(|(own, _)| own == name).map(|(_, pair)| pair.clone())
    }

    pub fn put(&self, name: &str, input: &[u8], answer: &[u8]) {
        let (tests, has_changed) = &mut *lock(&self.tests);
        let held: usize = tests.iter().flat_map(|(_, pair)| pair).map(Vec::len).sum();
        if held + input.len() + answer.len() <= MAX_BYTES {
            tests.push((name.into(), [input.into(), answer.into()]));
            *has_changed = true;
        }
    }
}

impl Drop for TestCache {
    fn drop(&mut self) {
        let (tests, true) = std::mem::take(&mut *lock(&self.tests)) else { return };
        let mut stored = Vec::new();
        for field in
            tests.into_iter().flat_map(|(name, [input, answer])| [name.into(), input, answer])
        {
            stored.extend((field.len() as u64).to_le_bytes());
            stored.extend(field);
        }
        self.builder.cache.remember(&self.key, &stored);
    }
}
