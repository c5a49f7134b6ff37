//! What a user has added to a copy or changed in it, which a fetch must not lose.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::store::LOCK;

/// Lists the files as they were fetched. A copy may have none; then all that differs is kept.
const MANIFEST: &str = ".upsolve-files";

/// Paths within a copy.
#[derive(Default)]
pub struct Kept {
    /// Now in the new copy too.
    pub carried: Vec<PathBuf>,
    /// Moved aside, because the new copy has another file there, or because they may be outdated.
    pub moved: Vec<PathBuf>,
}

/// Each file with its path in the copy, and a line that changes when it does.
fn files(copy: &Path) -> io::Result<Vec<(PathBuf, String)>> {
    let is_ours = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        name.starts_with(".upsolve-") || name == "__pycache__"
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(copy).into_iter().filter_entry(|entry| !is_ours(entry)) {
        let entry = entry?;
        let (file, path) =
            (entry.metadata()?, entry.path().strip_prefix(copy).unwrap_or(entry.path()));
        if !file.is_dir() {
            files.push((path.into(), format!("{path:?} {} {:?}", file.len(), file.modified()?)));
        }
    }
    Ok(files)
}

pub fn write_manifest(copy: &Path) -> io::Result<()> {
    let lines: String = files(copy)?.into_iter().map(|(_, line)| line + "\n").collect();
    fs::write(copy.join(MANIFEST), lines)
}

/// The files of `old` that were not fetched as they are, and that `new` does not have as they are.
fn own_files(old: &Path, new: &Path) -> io::Result<Vec<PathBuf>> {
    let manifest = fs::read_to_string(old.join(MANIFEST)).unwrap_or_default();
    let fetched: HashSet<_> = manifest.lines().collect();
    let is_in_new = |path: &Path| match [old, new].map(|copy| copy.join(path)) {
        [old, new] if old.is_file() => {
            fs::read(old).is_ok_and(|old| fs::read(new).is_ok_and(|new| old == new))
        }
        [old, new] => old.read_link().is_ok_and(|old| new.read_link().is_ok_and(|new| old == new)),
    };
    let own = files(old)?
        .into_iter()
        .filter(|(path, line)| !fetched.contains(&**line) && !is_in_new(path));
    Ok(own.map(|(path, _)| path).collect())
}

/// Copies into `new` what the user has added to `old`.
pub fn carry(old: &Path, new: &Path, kept: &mut Kept) -> io::Result<()> {
    let (has_manifest, fetched_at) =
        (old.join(MANIFEST).exists(), old.join(LOCK).metadata()?.modified()?);
    for path in own_files(old, new)? {
        let (from, to) = (old.join(&path), new.join(&path));
        // Else it may be a file that the collection has since dropped as wrong.
        let is_added = has_manifest || from.symlink_metadata()?.modified()? > fetched_at;
        let has_room = || {
            to.symlink_metadata().is_err() && fs::create_dir_all(to.parent().unwrap_or(new)).is_ok()
        };
        if is_added && from.is_file() && has_room() {
            fs::copy(from, to)?;
            kept.carried.push(path);
        }
    }
    Ok(())
}

/// Moves to `aside` whatever else removing `old` would lose.
pub fn move_aside(old: &Path, new: &Path, aside: &Path, kept: &mut Kept) -> io::Result<()> {
    for path in own_files(old, new)? {
        let to = aside.join(old.file_name().unwrap_or_default()).join(&path);
        fs::create_dir_all(to.parent().unwrap_or(aside))?;
        fs::rename(old.join(path), &to)?;
        kept.moved.push(to);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_of_the_users_is_lost_with_or_without_a_manifest() {
        for has_manifest in [true, false] {
            let home = tempfile::tempdir().unwrap();
            let [old, new, aside] = ["old", "new", "aside"].map(|name| home.path().join(name));
            let write = |copy: &Path, name: &str, text: &str| {
                fs::create_dir_all(copy.join("p"))
                    .and_then(|()| fs::write(copy.join("p").join(name), text))
                    .unwrap()
            };
            ["same", "edited", "dropped"].iter().for_each(|name| write(&old, name, "fetched"));
            ["same", "edited"].iter().for_each(|name| write(&new, name, "fetched"));
            let fetched_at = std::time::SystemTime::now();
            fs::File::create(old.join(LOCK)).unwrap().set_modified(fetched_at).unwrap();
            if has_manifest {
                write_manifest(&old).unwrap();
            }
            ["edited", "added"].iter().for_each(|name| write(&old, name, "mine"));
            let added = fs::File::options().write(true).open(old.join("p/added")).unwrap();
            added.set_modified(fetched_at + std::time::Duration::from_secs(9)).unwrap();

            let mut kept = Kept::default();
            carry(&old, &new, &mut kept)
                .and_then(|()| move_aside(&old, &new, &aside, &mut kept))
                .unwrap();
            assert_eq!(kept.carried, [Path::new("p/added")]);
            assert_eq!(fs::read_to_string(new.join("p/added")).unwrap(), "mine");
            assert_eq!(fs::read_to_string(aside.join("old/p/edited")).unwrap(), "mine");
            assert_eq!(aside.join("old/p/dropped").exists(), !has_manifest);
            assert!(!new.join("p/dropped").exists() && !aside.join("old/p/same").exists());
        }
    }
}
