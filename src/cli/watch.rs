//! `judge --watch`. The file is looked at by its name, ten times a second. That also sees editors
//! that save by renaming, and Windows folders under WSL, which send no notice of changes.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime};

use super::language::local;
use super::render::{self, DIM, styled};
use super::shared::Outcome;
use super::{interrupt, messages, terminal};
use crate::program::lock;
use crate::text::display::clip;
use crate::{Cancel, Result, file};

const PAUSE: Duration = Duration::from_millis(100);
const SMALL_PANE_ROWS: usize = 14;

/// When it was saved, and what. `None` in the moment between an editor's removing and renaming.
type Version = Option<(SystemTime, Vec<u8>)>;

fn version(path: &Path) -> Version {
    Some((path.metadata().ok()?.modified().ok()?, file::read(path, file::MAX_SOURCE_BYTES).ok()?))
}

/// What the screen has for a report, besides the line that says what is awaited and the cursor's.
pub fn rows() -> usize {
    render::height().unwrap_or(0).max(SMALL_PANE_ROWS) - 2
}

/// Calls `judge` now and after each save, until Ctrl-C.
pub fn run(path: &Path, judge: impl Fn(&Cancel) -> Result<Outcome>) -> Result<Outcome> {
    file::require_regular(path)?;
    let interrupted = interrupt::token();
    loop {
        let judged = settled_version(path, &interrupted)?;
        // When the file was last looked at, and whether it has been seen to change.
        let seen = Mutex::new((Instant::now(), false));
        let outdated = interrupted.when(|| {
            let (looked, has_changed) = &mut *lock(&seen);
            if !*has_changed && looked.elapsed() >= PAUSE {
                (*looked, *has_changed) = (Instant::now(), version(path) != judged);
            }
            *has_changed
        });
        if io::stdout().is_terminal() {
            // Clears the screen of the last report.
            terminal::print_raw(b"\x1B[H\x1B[2J")?;
        }
        if let Err(error) = outdated.catch(judge(&outdated)) {
            interrupted.check()?;
            terminal::complain(&error.text());
        }
        if outdated.check().is_ok() {
            terminal::remark(&styled(
                DIM,
                &clip(&local(messages::watching(path)), render::line_width()),
            ));
        }
        while outdated.check().is_ok() {
            std::thread::sleep(PAUSE / 4);
        }
    }
}

/// Waits until the file is there, and is no longer being written.
fn settled_version(path: &Path, cancel: &Cancel) -> Result<Version> {
    loop {
        cancel.check()?;
        let before = version(path);
        std::thread::sleep(PAUSE / 2);
        if before.is_some() && version(path) == before {
            return Ok(before);
        }
    }
}
