//! A package's program that brings its own `build` and `run` scripts.

use std::fs;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

use super::cache::Key;
use super::compile::{Built, COMPILER_LIMITS, Program, complaint};
use super::run::Job;
use super::workshop::{Stage, Workshop};
use crate::text::error::{Error, Result};
use crate::text::{display, file};

/// Builds in a copy, because the scripts write beside themselves.
pub fn build(workshop: &Workshop, folder: &Path) -> Result<Built> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let name = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_owned();
        files.push((name, file::read(entry.path(), file::MOST_SOURCE)?));
    }
    files.sort();
    let mut key = Key::default();
    for (name, bytes) in &files {
        key.add(name.as_os_str().as_encoded_bytes());
        key.add(bytes);
    }
    let entry = match workshop.cache.get(&key) {
        Some(entry) => entry,
        None => {
            (workshop.progress)(Stage::Compiling(&display::path(folder)));
            let draft = workshop.cache.draft()?;
            for (name, bytes) in &files {
                let copy = draft.path().join(name);
                write_executable(&copy, bytes).map_err(|error| Error::writing(&copy, &error))?;
            }
            let script = draft.path().join("build");
            if script.exists() {
                let job = Job {
                    directory: Some(draft.path()),
                    ..Job::new(vec![script.into()], COMPILER_LIMITS)
                };
                let run = workshop.run(&job)?;
                if !run.succeeded() {
                    return Ok(Built::Rejected(complaint(&run, &[], "", true)));
                }
            }
            workshop.cache.commit(draft, &key)?
        }
    };
    Ok(Built::Ready(Box::new(Program::executable(&entry.folder.join("run"), Some(entry))?)))
}

/// Archives often lose the permission to execute, so every copy gets it.
fn write_executable(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)?;
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}
