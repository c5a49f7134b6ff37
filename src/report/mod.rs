//! The report of `judge` and `stress`. It is built once, as a [`Document`], which `terminal`, `markdown` and
//! `html` only lay out. The JSON is for scripts, and keeps a form of its own.

mod context;
mod document;
mod doubts;
mod failure;
mod findings;
mod groups;
pub mod html;
mod json;
pub mod markdown;
mod messages;
mod next_step;
mod private;
mod summary;
pub mod terminal;
#[cfg(test)]
mod tests;

pub use self::context::{Chosen, Context, Kind};
pub use self::document::{Document, Part};
pub use self::doubts::doubt_of_input;
pub use self::json::json;
pub use self::messages::{try_a_reply, try_trace};
pub use self::private::without_paths;
pub use self::summary::heading;
use crate::judge::{Report, Verdict};

impl<'a> Document<'a> {
    pub fn of(report: &'a Report, context: &Context<'a>) -> Document<'a> {
        let sections = [
            summary::sections(report, context),
            failure::sections(report, context),
            findings::sections(report, context),
            next_step::sections(report, context),
        ];
        let mut sections = Vec::from_iter(sections.into_iter().flatten());
        sections.retain(|section| !section.items.is_empty());
        Document { source: context.source, sections }
    }

    /// All that is known before the tests are run.
    pub fn of_last_failure(verdict: Verdict, context: &Context<'a>) -> Document<'a> {
        Document { source: context.source, sections: vec![summary::last_failure(verdict)] }
    }
}
