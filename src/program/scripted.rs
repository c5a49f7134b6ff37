//! A package's program that brings its own `build` and `run` scripts.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::cache::Key;
use crate::{Error, Result, file};

pub struct ScriptedFolder {
    pub path: PathBuf,
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl ScriptedFolder {
    pub fn read(path: &Path) -> Result<ScriptedFolder> {
        let mut files = Vec::new();
        for entry in WalkDir::new(path).into_iter().flatten().filter(|entry| entry.path().is_file())
        {
            let name = entry.path().strip_prefix(path).unwrap_or(entry.path()).to_owned();
            files.push((name, file::read(entry.path(), file::MAX_SOURCE_BYTES)?));
        }
        files.sort();
        Ok(ScriptedFolder { path: path.into(), files })
    }

    pub fn key(&self) -> Key {
        let mut key = Key::default();
        for (name, bytes) in &self.files {
            key.add(name.as_os_str().as_encoded_bytes());
            key.add(bytes);
        }
        key
    }

    pub fn copy_to(&self, folder: &Path) -> Result<()> {
        self.files.iter().try_for_each(|(name, bytes)| {
            let copy = folder.join(name);
            write_executable(&copy, bytes).map_err(|error| Error::writing(&copy, &error))
        })
    }
}

/// Archives often lose the permission to execute, so every copy gets it.
fn write_executable(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)?;
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}
