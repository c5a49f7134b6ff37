//! Getting a new copy with git. Nothing else in upsolve reaches the network.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::additions::{self, Kept};
use tempfile::TempDir;

use super::messages;
use super::store::{CURRENT, Collection, LOCK, PROBLEMS, home};
use crate::program::{Progress, Stage};
use crate::text::display::{visible, visible_lines};
use crate::{Cancel, Error, Result, Text};

pub const ADDRESS: &str = "https://github.com/testcase-ac/testcase-ac";
const ASIDE: &str = "kept";
const COPY: &str = "copy-";

pub fn fetch(from: &OsStr, progress: &Progress, cancel: &Cancel) -> Result<(Collection, Kept)> {
    let home = home().ok_or_else(messages::no_home)?;
    let unwritable = |error| Error::writing(&home, &error);
    let only_fetch = fs::create_dir_all(&home)
        .and_then(|()| File::create(home.join("fetching")))
        .map_err(unwritable)?;
    if let Err(fs::TryLockError::WouldBlock) = only_fetch.try_lock() {
        return Err(messages::already_fetching());
    }
    let copy = TempDir::with_prefix_in(COPY, &home).map_err(unwritable)?;
    clone(from, copy.path(), progress, cancel)?;
    if !copy.path().join(PROBLEMS).is_dir() {
        return Err(messages::not_the_collection(Path::new(from), PROBLEMS));
    }
    let mut kept = Kept::default();
    fs::remove_dir_all(copy.path().join(".git"))
        .and_then(|()| additions::write_manifest(copy.path()))
        .map_err(unwritable)?;
    if let Some(old) = Collection::open() {
        additions::carry(&old.root, copy.path(), &mut kept).map_err(unwritable)?;
    }
    let lock = publish(copy.path(), &home).map_err(unwritable)?;
    let root = copy.keep();
    remove_old_copies(&home, &root, &mut kept);
    Ok((Collection { root, _lock: lock }, kept))
}

fn clone(from: &OsStr, into: &Path, progress: &Progress, cancel: &Cancel) -> Result<()> {
    let mut git = Command::new("git");
    // A validator would reject the CRLF that some settings of git give to test files.
    git.args(["clone", "--depth=1", "--no-local", "--progress", "--config=core.autocrlf=false"]);
    git.arg("--").arg(from).arg(into).env("GIT_TERMINAL_PROMPT", "0");
    git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
    let started = git.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
    let mut git = started.map_err(messages::no_git)?;
    let (stderr, progress) = (git.stderr.take(), progress.clone());
    let listener = std::thread::spawn(move || stderr.map(|stderr| listen(stderr, &progress)));
    let status = loop {
        match git.try_wait().map_err(messages::no_git)? {
            Some(status) => break status,
            None if cancel.check().is_err() => drop(git.kill()),
            None => {}
        }
        std::thread::sleep(Duration::from_millis(20));
    };
    cancel.check()?;
    let said = listener.join().ok().flatten().unwrap_or_default();
    if status.success() {
        Ok(())
    } else {
        Err(messages::clone_failed(Path::new(from), Text::verbatim(said)))
    }
}

/// Passes on git's progress, and returns what else it has said.
fn listen(stderr: impl Read, progress: &Progress) -> String {
    let mut said = String::new();
    for piece in BufReader::new(stderr).split(b'\r').map_while(io::Result::ok) {
        for line in piece.split(|byte| *byte == b'\n').filter(|line| !line.is_empty()) {
            progress(Stage::Fetching(visible(line)));
            if !line.contains(&b'%') && !line.starts_with(b"Cloning") && said.len() < 2000 {
                said += &format!("\n  {}", visible_lines(line));
            }
        }
    }
    said
}

/// Makes a finished copy the current one, in a single step. Returns a lock on it.
fn publish(copy: &Path, home: &Path) -> io::Result<File> {
    let lock = File::create_new(copy.join(LOCK))?;
    let _ = lock.lock_shared();
    let next = home.join("next");
    fs::write(&next, copy.file_name().unwrap_or_default().as_encoded_bytes())?;
    fs::rename(next, home.join(CURRENT)).map(|()| lock)
}

/// One without a lock file was left by a fetch that was killed.
fn remove_old_copies(home: &Path, current: &Path, kept: &mut Kept) {
    for entry in fs::read_dir(home).into_iter().flatten().flatten() {
        let (path, is_copy) = (entry.path(), entry.file_name().to_string_lossy().starts_with(COPY));
        let lock = File::open(path.join(LOCK));
        if is_copy
            && path != current
            && lock.as_ref().map_or(true, |lock| {
                lock.try_lock().is_ok()
                    && additions::move_aside(&path, current, &home.join(ASIDE), kept).is_ok()
            })
        {
            let _ = fs::remove_file(path.join(LOCK));
            let _ = fs::remove_dir_all(path);
        }
    }
}
