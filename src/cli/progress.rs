//! The progress line on standard error. It shows only on a terminal.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use upsolve::internal::program::{Stage, lock};
use upsolve::internal::text::lang::grouped;
use upsolve::tr;

use super::terminal::{local, say};

pub struct Progress {
    bar: ProgressBar,
    has_bar: Mutex<Option<bool>>,
}

impl Progress {
    /// `None` where nobody would see it.
    pub fn start() -> Option<Progress> {
        let bar = ProgressBar::new(0);
        (!bar.is_hidden()).then(|| Progress { bar, has_bar: Mutex::new(None) })
    }

    pub fn show(&self, stage: Stage) {
        let has_bar = matches!(stage, Stage::Judging { .. });
        let message = match stage {
            Stage::Compiling(name) => local(&tr!("Compiling {name}", "컴파일 중: {name}")).into(),
            Stage::Judging { done, total } => {
                self.bar.set_length(total as u64);
                self.bar.set_position(done as u64);
                say("Judging", "채점 중").into()
            }
            Stage::Searching { runs } => {
                let runs = grouped(runs as u64);
                local(&tr!("Searching: {runs} runs", "반례 찾는 중: {runs}번 실행")).into()
            }
            Stage::Shrinking { bytes, runs } => {
                let bytes = grouped(bytes as u64);
                let message = tr!(
                    "Shrinking: {bytes} bytes after {runs} runs (Ctrl-C shows it now)",
                    "반례 줄이는 중: {runs}번 실행, {bytes}바이트 (Ctrl-C: 바로 보기)"
                );
                local(&message).into()
            }
            Stage::Diagnosing => String::from(say("Looking for the cause", "원인 찾는 중")),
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

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
