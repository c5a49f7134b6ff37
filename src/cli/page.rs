//! `--html`, which `judge` and `trace` share.

use std::path::{Path, PathBuf};

use super::language::{language, local, say};
use super::{messages, render, terminal};
use crate::export::{self, Existing};
use crate::inputs::Test;
use crate::judge::{Report, Submission};
use crate::report::Context;
use crate::report::html::{Page, Traced};
use crate::trace::Trace;
use crate::{Cancel, Result, Text};

#[derive(clap::Args, Default)]
#[group(id = "page")]
pub struct Arguments {
    #[arg(long, value_name = "FILE", display_order = 0)]
    #[arg(help = say("Write the report as one page, with a picture of the input and the run step by step", "입력의 그림과 한 단계씩 볼 수 있는 실행 과정을 담은 웹 페이지를 만듭니다"))]
    pub html: Option<PathBuf>,
    #[arg(long, requires = "html", display_order = 0, help = say("Replace that page if it is there", "그 페이지가 이미 있으면 덮어씁니다"))]
    force: bool,
}

/// All that a page shows.
pub struct Content<'a> {
    pub report: &'a Report,
    pub context: &'a Context<'a>,
    pub submission: Option<&'a Submission<'a>>,
    pub input: Option<&'a [u8]>,
    /// Else why there is none, if one was wanted.
    pub trace: std::result::Result<&'a Trace, Option<Text>>,
}

impl Arguments {
    /// Fails now, rather than after the judging. `read` are the files that even `--force` must leave.
    pub fn check<'a>(&self, read: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
        let Some(path) = self.html.as_deref().filter(|path| path.symlink_metadata().is_ok()) else {
            return Ok(());
        };
        let real = |path: &Path| path.canonicalize().ok();
        if read.into_iter().any(|other| real(other).is_some() && real(other) == real(path)) {
            return Err(messages::page_is_an_input(path));
        }
        if self.force { Ok(()) } else { Err(messages::page_exists(path)) }
    }

    pub fn write(&self, content: Content, cancel: &Cancel) -> Result<()> {
        let Some(path) = &self.html else { return Ok(()) };
        let Content { report, context, submission, input, trace } = content;
        let failure = report.counterexample.as_ref().map(|it| &*it.trial);
        let like = failure.map_or_else(Test::default, |trial| trial.test.clone());
        let format = submission.map(|it| it.judge.format(&like, cancel)).transpose()?.flatten();
        let format = format.map(|it| it.without_rules());
        let traced = trace.map(|trace| Traced { trace, failure });
        let page = Page { report, context, input, format: format.as_ref(), traced };
        let existing = if self.force { Existing::Replace } else { Existing::Refuse };
        export::write_file(path, page.html(language()).as_bytes(), existing)?;
        terminal::remark(render::wrap("", &local(messages::wrote_page(path))).trim_end());
        Ok(())
    }
}
