//! A problem's tests, kept from one run to the next so that no helper need make them again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::program::{Builder, Key, lock, stamp};

/// Small tests are kept together, up to this many bytes. A large one is kept by itself, and read only when it is wanted.
const MAX_BYTES: usize = 16 << 20;
const LARGE_BYTES: usize = 256 << 10;

/// Its id, some JSON, an input and an answer.
type Entry = [Vec<u8>; 4];

/// It is written back to the cache when it is dropped.
pub struct TestCache {
    builder: Arc<Builder>,
    key: Key,
    tests: Mutex<Tests>,
}

#[derive(Default)]
struct Tests {
    by_id: HashMap<Vec<u8>, Entry>,
    bytes: usize,
    has_changed: bool,
}

impl TestCache {
    pub fn open(builder: &Arc<Builder>, mut key: Key) -> TestCache {
        // Another upsolve may make other inputs under the same names.
        key.add(format!("{:?}", std::env::current_exe().ok().and_then(stamp)));
        let stored = builder.cache.recall(&key).unwrap_or_default();
        let by_id = decode(&stored).map(|entry| (entry[0].clone(), entry)).collect();
        let tests = Tests { by_id, bytes: stored.len(), has_changed: false };
        TestCache { builder: builder.clone(), key, tests: Mutex::new(tests) }
    }

    pub fn get<T: DeserializeOwned>(&self, id: &str) -> Option<(T, Vec<u8>, Vec<u8>)> {
        let small = lock(&self.tests).by_id.get(id.as_bytes()).cloned();
        let large = || decode(&self.builder.cache.recall(&self.key_of(id))?).next();
        let [_, json, input, answer] = small.or_else(large)?;
        Some((serde_json::from_slice(&json).ok()?, input, answer))
    }

    pub fn put(&self, id: &str, about: &impl Serialize, input: &[u8], answer: &[u8]) {
        let json = serde_json::to_vec(about).unwrap_or_default();
        let entry = [id.as_bytes(), &json, input, answer].map(Vec::from);
        let bytes = entry.iter().map(Vec::len).sum::<usize>();
        if bytes > LARGE_BYTES {
            return self.builder.cache.remember(&self.key_of(id), &encode(&entry));
        }
        let tests = &mut *lock(&self.tests);
        if tests.bytes > MAX_BYTES {
            *tests = Tests::default();
        }
        tests.bytes += bytes;
        tests.has_changed = true;
        tests.by_id.insert(id.into(), entry);
    }

    fn key_of(&self, id: &str) -> Key {
        let mut key = self.key.clone();
        key.add(id);
        key
    }
}

fn encode(entry: &Entry) -> Vec<u8> {
    let mut stored = Vec::new();
    for field in entry {
        stored.extend((field.len() as u64).to_le_bytes());
        stored.extend(field);
    }
    stored
}

fn decode(mut rest: &[u8]) -> impl Iterator<Item = Entry> {
    let mut field = move || {
        let (length, after) = rest.split_first_chunk()?;
        let field;
        (field, rest) = after.split_at_checked(u64::from_le_bytes(*length) as usize)?;
        Some(field.to_vec())
    };
    std::iter::from_fn(move || Some([field()?, field()?, field()?, field()?]))
}

impl Drop for TestCache {
    fn drop(&mut self) {
        let Tests { by_id, has_changed: true, .. } = &*lock(&self.tests) else { return };
        self.builder.cache.remember(&self.key, &Vec::from_iter(by_id.values().flat_map(encode)));
    }
}
