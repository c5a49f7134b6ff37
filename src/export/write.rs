//! Putting files in place whole or not at all: each is written under a temporary name first.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};
use zip::write::SimpleFileOptions;

use super::messages;
use crate::{Cancel, Error, Result};

/// Files by their relative paths, with `/` between the parts.
pub type Files = std::collections::BTreeMap<String, Vec<u8>>;

const STAGING: &str = ".upsolve-";

/// What to do about things that are already there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    /// Write only where there is nothing, or an empty folder.
    Refuse,
    /// Write beside other files, but over none.
    Beside,
    /// Replace files of the same names, and leave the others.
    Replace,
}

fn taken(path: &Path, existing: Existing) -> Error {
    match existing {
        Existing::Refuse => messages::exists_without_force(path),
        _ => messages::exists(path),
    }
}

/// The nearest folder above `path` that exists. Staging there leaves no new folders on failure.
fn existing_parent(path: &Path) -> &Path {
    path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(Path::new("."))
}

/// A package's `build` and `run` scripts must be executable.
fn mode(name: &str) -> u32 {
    if name.ends_with("/build") || name.ends_with("/run") { 0o755 } else { 0o644 }
}

fn create(path: &Path, _mode: u32) -> io::Result<fs::File> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, _mode | 0o022);
    options.write(true).create_new(true).open(path)
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn write_whole(
    path: &Path,
    existing: Existing,
    fill: impl FnOnce(&mut NamedTempFile) -> Result<()>,
) -> Result<()> {
    let failed = |error: io::Error| Error::writing(path, &error);
    if path.is_dir() {
        return Err(failed(io::ErrorKind::IsADirectory.into()));
    } else if path.symlink_metadata().is_ok() && existing != Existing::Replace {
        return Err(taken(path, existing));
    } else if path.exists() {
        // A rename would replace a device or a pipe, not write to it.
        crate::file::require_regular(path)?;
    }
    let mut builder = Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut staged = builder.prefix(STAGING).tempfile_in(existing_parent(path)).map_err(failed)?;
    fill(&mut staged)?;
    make_parent(path).map_err(failed)?;
    let placed = if existing == Existing::Replace {
        staged.persist(path)
    } else {
        staged.persist_noclobber(path)
    };
    placed.map(drop).map_err(|error| failed(error.error))
}

pub fn write_file(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    write_whole(path, existing, |file| {
        file.write_all(bytes).map_err(|error| Error::writing(path, &error))
    })
}

/// The files lie at the top of the archive, as DOMjudge wants them.
pub fn write_zip(path: &Path, files: &Files, existing: Existing, cancel: &Cancel) -> Result<()> {
    let failed = |error: io::Error| Error::writing(path, &error);
    let options = SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::DEFAULT)
        .system(zip::System::Unix);
    write_whole(path, existing, |file| {
        let mut archive = zip::ZipWriter::new(io::BufWriter::new(file));
        for (name, bytes) in files {
            cancel.check()?;
            archive
                .start_file(name, options.unix_permissions(mode(name)))
                .map_err(io::Error::from)
                .and_then(|()| archive.write_all(bytes))
                .map_err(failed)?;
        }
        archive.finish().map_err(io::Error::from).and_then(|mut file| file.flush()).map_err(failed)
    })
}

pub fn write_folder(path: &Path, files: &Files, existing: Existing, cancel: &Cancel) -> Result<()> {
    let failed = |error: io::Error| Error::writing(path, &error);
    let is_there = path.symlink_metadata().is_ok();
    if is_there {
        check_way_is_clear(path, files, existing)?;
    }
    let staging = Builder::new()
        .prefix(STAGING)
        .tempdir_in(if is_there { path } else { existing_parent(path) })
        .map_err(failed)?;
    let staged = staging.path().join("new");
    for (name, bytes) in files {
        cancel.check()?;
        make_parent(&staged.join(name))
            .and_then(|()| create(&staged.join(name), mode(name))?.write_all(bytes))
            .map_err(failed)?;
    }
    cancel.check()?;
    let moves: Vec<(PathBuf, PathBuf)> = match is_there {
        true => files.keys().map(|name| (staged.join(name), path.join(name))).collect(),
        false => vec![(staged, path.into())],
    };
    moves.iter().try_for_each(|(from, to)| {
        make_parent(to)
            .and_then(|()| fs::rename(from, to))
            .map_err(|error| Error::writing(to, &error))
    })
}

/// Looks for all that could stop the files from being moved in, before the first one is.
fn check_way_is_clear(folder: &Path, files: &Files, existing: Existing) -> Result<()> {
    if !folder.is_dir() {
        return Err(taken(folder, Existing::Beside));
    }
    if existing == Existing::Refuse
        && folder.read_dir().map_err(|error| Error::writing(folder, &error))?.next().is_some()
    {
        return Err(taken(folder, existing));
    }
    for name in files.keys() {
        let is_blocked = |part: &&Path| match folder.join(part).symlink_metadata() {
            Ok(found) if *part == Path::new(name) => {
                existing != Existing::Replace || found.is_dir()
            }
            // Through a link we would write outside the folder.
            Ok(found) => !found.is_dir(),
            Err(_) => false,
        };
        if let Some(part) =
            Path::new(name).ancestors().filter(|part| *part != Path::new("")).find(is_blocked)
        {
            return Err(taken(&folder.join(part), Existing::Beside));
        }
    }
    Ok(())
}
