//! The progress line on standard error. It shows only on a terminal.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::language::{local, say};
use super::messages;
use crate::program::{Stage, lock};
use crate::text::lang::grouped;

pub struct ProgressLine {
    bar: ProgressBar,
    has_bar: Mutex<Option<bool>>,
}

impl ProgressLine {
    /// `None` where nobody would see it.
    pub fn start() -> Option<ProgressLine> {
        let bar = ProgressBar::new(0);
        (!bar.is_hidden()).then(|| ProgressLine { bar, has_bar: Mutex::new(None) })
    }

    pub fn show(&self, stage: Stage) {
        let has_bar = matches!(stage, Stage::Judging { .. });
        let message = match stage {
            Stage::Fetching(said) => local(messages::fetching(said)),
            Stage::Compiling(name) => local(messages::compiling(name)),
            Stage::Judging { done, total } => {
                self.bar.set_length(total as u64);
                self.bar.set_position(done as u64);
                say("Judging", "채점 중").into()
            }
            Stage::Searching { runs } => local(messages::searching(grouped(runs as u64))),
            Stage::Shrinking { bytes, runs } => {
                local(messages::shrinking(grouped(bytes as u64), runs))
            }
            Stage::Done => return self.bar.finish_and_clear(),
            Stage::MakingBoundaryTests => local(messages::making_boundary_tests()),
            Stage::Editing { tried } => local(messages::editing(grouped(tried as u64))),
            Stage::Confirming { passed } => local(messages::confirming(passed)),
            Stage::Diagnosing => local(messages::diagnosing()),
        };
        if lock(&self.has_bar).replace(has_bar) != Some(has_bar) {
            let template =
                if has_bar { "{msg} [{bar:30}] {pos}/{len}" } else { "{spinner} {wide_msg}" };
            if let Ok(style) = ProgressStyle::with_template(template) {
                self.bar.set_style(style.progress_chars("=> "));
            }
            self.bar.enable_steady_tick(Duration::from_millis(100));
        }
        self.bar.set_message(message);
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
