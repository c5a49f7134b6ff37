//! The progress line on standard error. It shows only on a terminal.
//!
//! The cursor is left at the line's start. From its end, the `^C` that a terminal echoes would wrap
//! to a new line, and the old one could no longer be erased.

use std::io::{self, IsTerminal, Write};
use std::mem::{Discriminant, discriminant};
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::language::{local, say};
use super::messages;
use crate::program::{Stage, lock};
use crate::text::display::clip;
use crate::text::lang::{Count, grouped};

/// Within one stage, the line is drawn no more often than this.
const PAUSE: Duration = Duration::from_millis(60);
const BAR: usize = 30;

#[derive(Default)]
pub struct ProgressLine {
    /// What is on the screen, and since when.
    shown: Mutex<Option<(Discriminant<Stage>, Instant)>>,
    small_tests_passed: AtomicUsize,
}

impl ProgressLine {
    /// `None` where nobody would see it.
    pub fn start() -> Option<ProgressLine> {
        let can_erase = std::env::var_os("TERM").is_some_and(|name| name != "dumb");
        (io::stderr().is_terminal() && can_erase).then(ProgressLine::default)
    }

    pub fn show(&self, stage: Stage) {
        let (mut shown, kind) = (lock(&self.shown), discriminant(&stage));
        let is_recent = shown.is_some_and(|(last, since)| last == kind && since.elapsed() < PAUSE);
        let line = match stage {
            Stage::Done => return shown.take().map_or((), |_| draw("")),
            Stage::SmallTestsPass { passed } => {
                return self.small_tests_passed.store(passed, Relaxed);
            }
            // A long path would be cut before its name.
            Stage::Compiling(path) => {
                local(messages::compiling(path.rsplit('/').next().unwrap_or_default()))
            }
            Stage::Samples { passed, total } => local(messages::samples_so_far(passed, total)),
            _ if is_recent && !matches!(stage, Stage::Grading { .. }) => return,
            Stage::Fetching(said) => local(messages::fetching(said)),
            Stage::Judging { done, total } | Stage::Grading { done, total } => {
                let bar = "=".repeat(BAR * done / total.max(1));
                format!("{} [{bar:BAR$}] {done}/{total}", say("Judging", "채점 중"))
            }
            Stage::Searching { runs } => local(messages::searching(grouped(runs as u64))),
            Stage::Shrinking { bytes, runs } => {
                local(messages::shrinking(grouped(bytes as u64), runs))
            }
            Stage::MakingBoundaryTests => local(messages::making_boundary_tests()),
            Stage::Editing { tried } => local(messages::editing(grouped(tried as u64))),
            Stage::Confirming { passed } => local(messages::confirming(passed)),
            Stage::Asking { round, rounds, seconds } => {
                local(messages::asking(round, rounds, seconds))
            }
            Stage::Cutting { changes } => local(messages::cutting(changes)),
            Stage::Diagnosing => local(messages::diagnosing()),
        };
        *shown = Some((kind, Instant::now()));
        match self.small_tests_passed.load(Relaxed) {
            0 => draw(&line),
            passed => draw(&format!(
                "{} {line}",
                local(messages::small_tests_pass(Count(passed, "test")))
            )),
        }
    }
}

fn draw(line: &str) {
    let columns = terminal_size::terminal_size_of(io::stderr()).map_or(80, |size| size.0.0.into());
    let _ =
        io::stderr().write_all(format!("\r\x1B[2K{}\r", clip(line, columns.max(2) - 1)).as_bytes());
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.show(Stage::Done);
    }
}
