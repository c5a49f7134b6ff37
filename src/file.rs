//! Reading users' files whole, within stated limits.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::text::{decode, messages};
use crate::{Error, ErrorKind, Result, Text};

/// The largest test file, source file and settings file, in bytes.
pub const MAX_DATA_BYTES: u64 = 256 << 20;
pub const MAX_SOURCE_BYTES: u64 = 16 << 20;
pub const MAX_SETTINGS_BYTES: u64 = 1 << 20;

/// Returns the file's size. A pipe or a device could keep a reader waiting for ever.
pub fn require_regular(path: &Path) -> Result<u64> {
    let metadata = path.metadata().map_err(|error| Error::reading(path, &error))?;
    if metadata.is_dir() {
        return Err(Error::reading(path, &std::io::ErrorKind::IsADirectory.into()));
    } else if !metadata.is_file() {
        return Err(Error::new(ErrorKind::BadInput, messages::not_ordinary(path)));
    }
    Ok(metadata.len())
}

pub fn require_within(path: &Path, max_bytes: u64) -> Result<()> {
    if require_regular(path)? > max_bytes {
        return Err(Error::new(ErrorKind::BadInput, messages::too_large(path, max_bytes >> 20)));
    }
    Ok(())
}

pub fn read(path: &Path, max_bytes: u64) -> Result<Vec<u8>> {
    require_within(path, max_bytes)?;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(max_bytes).read_to_end(&mut bytes));
    read.map_err(|error| Error::reading(path, &error))?;
    Ok(bytes)
}

/// A test file as a judge would hold it.
pub fn read_test(path: &Path) -> Result<Vec<u8>> {
    Ok(decode::test_input(read(path, MAX_DATA_BYTES)?))
}

/// How messages name an input, where `-` is standard input.
pub fn name(path: &Path) -> Text {
    if path == Path::new("-") { messages::standard_input() } else { Text::of(path) }
}
