//! Reading users' files whole, within stated limits.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::{Error, Result};
use super::{decode, display};
use crate::tr;

/// The largest test file, source file and settings file, in bytes.
pub const MOST_DATA: u64 = 256 << 20;
pub const MOST_SOURCE: u64 = 16 << 20;
pub const MOST_SETTINGS: u64 = 1 << 20;

/// Returns the file's size. A pipe or a device could keep a reader waiting for ever.
pub fn require_regular(path: &Path) -> Result<u64> {
    let metadata = path.metadata().map_err(|error| Error::reading(path, &error))?;
    if metadata.is_dir() {
        return Err(Error::reading(path, &std::io::ErrorKind::IsADirectory.into()));
    } else if !metadata.is_file() {
        let path = display::path(path);
        return Err(tr!("{path} is not an ordinary file", "{path}: 일반 파일이 아닙니다").into());
    }
    Ok(metadata.len())
}

pub fn require_within(path: &Path, most_bytes: u64) -> Result<()> {
    if require_regular(path)? > most_bytes {
        let (path, most) = (display::path(path), most_bytes >> 20);
        return Err(tr!(
            "{path} is larger than the limit of {most} MB",
            "{path}: 크기 제한 {most} MB를 넘습니다"
        )
        .into());
    }
    Ok(())
}

pub fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    require_within(path, most_bytes)?;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most_bytes).read_to_end(&mut bytes));
    read.map_err(|error| Error::reading(path, &error))?;
    Ok(bytes)
}

/// A test file as a judge would hold it.
pub fn read_test(path: &Path) -> Result<Vec<u8>> {
    Ok(decode::test_input(&read(path, MOST_DATA)?))
}
