//! A folder's tests, kept from one run to the next so that no helper need make them again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::helper::Helper;
use crate::program::{Builder, Key, lock};
use crate::{Cancel, Result, file};

/// Small tests are kept together, up to this many bytes. A large one is kept by itself, and read only when it is wanted.
const MAX_BYTES: usize = 16 << 20;
const LARGE_BYTES: usize = 256 << 10;

/// An input and its answer.
pub type Pair = [Vec<u8>; 2];

/// It is written back to the cache when it is dropped.
pub struct TestCache {
    builder: Arc<Builder>,
    key: Key,
    tests: Mutex<Tests>,
}

#[derive(Default)]
struct Tests {
    by_name: HashMap<String, Pair>,
    bytes: usize,
    has_changed: bool,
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
        let tests =
            Tests { by_name: decode(&stored).collect(), bytes: stored.len(), has_changed: false };
        TestCache { builder: builder.clone(), key, tests: Mutex::new(tests) }
    }

    pub fn get(&self, name: &str) -> Option<Pair> {
        let small = lock(&self.tests).by_name.get(name).cloned();
        small.or_else(|| Some(decode(&self.builder.cache.recall(&self.key_of(name))?).next()?.1))
    }

    pub fn has(&self, name: &str) -> bool {
        let is_small = lock(&self.tests).by_name.contains_key(name);
        is_small || self.builder.cache.get(&self.key_of(name)).is_some()
    }

    pub fn put(&self, name: &str, input: &[u8], answer: &[u8]) {
        let stored = encode(name, input, answer);
        if stored.len() > LARGE_BYTES {
            return self.builder.cache.remember(&self.key_of(name), &stored);
        }
        let tests = &mut *lock(&self.tests);
        if tests.bytes > MAX_BYTES {
            *tests = Tests::default();
        }
        (tests.bytes, tests.has_changed) = (tests.bytes + stored.len(), true);
        tests.by_name.insert(name.into(), [input.into(), answer.into()]);
    }

    /// What `work` says about an input, which is then remembered. An error is not.
    pub fn once(
        &self,
        question: &str,
        input: &[u8],
        work: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let name = Key::of(&[question.as_bytes(), input]).name();
        if let Some([_, answer]) = lock(&self.tests).by_name.get(&name) {
            return Ok(answer.clone());
        }
        work().inspect(|answer| {
            if answer.len() < LARGE_BYTES / 2 {
                self.put(&name, &[], answer);
            }
        })
    }

    fn key_of(&self, name: &str) -> Key {
        let mut key = self.key.clone();
        key.add(name);
        key
    }
}

fn encode(name: &str, input: &[u8], answer: &[u8]) -> Vec<u8> {
    let mut stored = Vec::new();
    for field in [name.as_bytes(), input, answer] {
        stored.extend((field.len() as u64).to_le_bytes());
        stored.extend(field);
    }
    stored
}

fn decode(mut rest: &[u8]) -> impl Iterator<Item = (String, Pair)> {
    let mut field = move || {
        let (length, after) = rest.split_first_chunk()?;
        let field;
        (field, rest) = after.split_at_checked(u64::from_le_bytes(*length) as usize)?;
        Some(field.to_vec())
    };
    std::iter::from_fn(move || Some((String::from_utf8(field()?).ok()?, [field()?, field()?])))
}

impl Drop for TestCache {
    fn drop(&mut self) {
        let Tests { by_name, has_changed: true, .. } = &*lock(&self.tests) else { return };
        let stored = by_name.iter().flat_map(|(name, [input, answer])| encode(name, input, answer));
        self.builder.cache.remember(&self.key, &Vec::from_iter(stored));
    }
}
