//! What a report says, with nothing of how it looks.

use crate::Text;
use crate::diagnose::Finding;
use crate::judge::Trial;
use crate::program::Source;
use crate::text::display::visible_lines;
use crate::text::document::Block;

pub struct Document<'a> {
    pub source: &'a Source,
    /// In the order of their parts.
    pub sections: Vec<Section<'a>>,
}

/// In the order in which they become known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    LastFailure,
    DoubtOfProblem,
    Tests,
    Verdict,
    Compiler,
    FirstFailure,
    Counterexample,
    Explanation,
    Causes,
    Seen,
    Notes,
    NextStep,
}

pub struct Section<'a> {
    pub part: Part,
    pub heading: Option<Text>,
    pub items: Vec<Item<'a>>,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Faint,
    Strong,
    Good,
    Bad,
}

pub enum Item<'a> {
    Sentence(Text),
    /// What few readers need.
    Aside(Text),
    Verdict {
        words: Text,
        tone: Tone,
        detail: Option<Text>,
    },
    /// With a header row. An empty row stands for rows that were left out.
    Table(Vec<Vec<(Text, Tone)>>),
    /// `whole` says where to get all of it, should it be cut.
    Input {
        bytes: Vec<u8>,
        whole: Text,
    },
    /// The expected output, where there is one, and the program's.
    Outputs(&'a Trial),
    /// A compiler's or a runtime's own words.
    Log {
        title: Text,
        text: Text,
    },
    Blocks(&'a [Block]),
    Finding(&'a Finding),
    Nearest {
        failing: Vec<u8>,
        passing: Vec<u8>,
    },
    Command {
        lead: Text,
        line: String,
    },
}

impl<'a> Section<'a> {
    pub fn new(part: Part, items: impl IntoIterator<Item = Item<'a>>) -> Section<'a> {
        Section { part, heading: None, items: items.into_iter().collect() }
    }

    pub fn under(self, heading: Text) -> Section<'a> {
        Section { heading: Some(heading), ..self }
    }
}

impl<'a> Document<'a> {
    pub fn items(&self, part: Part) -> impl Iterator<Item = &Item<'a>> {
        self.sections.iter().filter(move |it| it.part == part).flat_map(|it| &it.items)
    }

    /// A line of the source, safe to show.
    pub fn code(&self, line: usize) -> String {
        visible_lines(
            self.source.code().and_then(|code| code.line(line)).unwrap_or_default().trim_ascii(),
        )
    }
}
