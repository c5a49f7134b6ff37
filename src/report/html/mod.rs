//! The report as one page that needs nothing else. It holds the document as JSON, and the scripts beside this
//! file lay that out. They only ever make text nodes of it, so nothing of the user's can become markup.

mod picture;
mod run;

use serde_json::{Value, json};

pub use self::run::Traced;
use super::context::Context;
use super::document::{Document, Item, Part};
use super::private::{last_part, without_home, without_paths};
use super::summary;
use crate::Text;
use crate::format::Format;
use crate::judge::{Report, Trial};
use crate::text::display::visible_lines;
use crate::text::document::Block;
use crate::text::lang::Lang;

/// `data.js` has the types of what is written here.
const SCRIPTS: [&str; 9] = [
    include_str!("words.js"),
    include_str!("dom.js"),
    include_str!("picture.js"),
    include_str!("plot.js"),
    include_str!("report.js"),
    include_str!("memory.js"),
    include_str!("variables.js"),
    include_str!("stepper.js"),
    include_str!("main.js"),
];
/// No more of an input or an output is shown.
const MAX_TEXT_BYTES: usize = 16 << 10;
/// These name files and commands of the user's machine, or repeat the title.
const LEFT_OUT: [Part; 4] =
    [Part::LastFailure, Part::DoubtOfProblem, Part::FirstFailure, Part::NextStep];

pub struct Page<'a> {
    pub report: &'a Report,
    pub context: &'a Context<'a>,
    /// The one that is shown, also where it passes.
    pub input: Option<&'a [u8]>,
    pub format: Option<&'a Format>,
    /// Else why there is no trace, if one was wanted.
    pub traced: Result<Traced<'a>, Option<Text>>,
}

impl Page<'_> {
    /// It opens in `lang`, and has the other language too.
    pub fn html(&self, lang: Lang) -> String {
        // Within a script element, only `<` can end the element or begin a comment.
        let data = without_home(&self.data(lang).to_string()).replace('<', "\\u003c");
        // The files are modules for their linters' sake, and one module here.
        let lines = SCRIPTS
            .iter()
            .flat_map(|script| script.lines())
            .filter(|line| !line.starts_with("import "));
        let script = Vec::from_iter(lines).join("\n");
        let style = include_str!("page.css");
        include_str!("page.html")
            .replace("/*STYLE*/", style)
            .replace("/*SCRIPT*/", &script)
            .replace("/*DATA*/", &data)
    }

    fn data(&self, lang: Lang) -> Value {
        let Page { report, context, .. } = *self;
        let document = Document::of(report, context);
        let sections =
            document.sections.iter().filter(|it| !LEFT_OUT.contains(&it.part)).map(|section| {
                let items = Vec::from_iter(section.items.iter().filter_map(|it| self.item(it)));
                json!({ "part": section.part, "heading": section.heading, "items": items })
            });
        let mut sections = Vec::from_iter(sections);
        if let Some(input) =
            self.input.filter(|_| report.counterexample.is_none() && report.doubtful.is_empty())
        {
            let item = self.input(&context.named(input));
            sections
                .push(json!({ "part": Part::Counterexample, "heading": null, "items": [item] }));
        }
        let code = context.source.code().map(|code| visible_lines(&code.text));
        let hot_lines =
            Vec::from_iter(context.findings.iter().flat_map(|it| &it.profile.hot_lines));
        json!({
            "lang": lang.pick("en", "ko"),
            "title": summary::title(report, context),
            "file": last_part(context.source.path()),
            "source": Vec::from_iter(code.iter().flat_map(|code| code.lines())),
            "hotLines": hot_lines,
            "sections": sections,
            "smallPrint": summary::small_print(report),
            "run": self.traced.as_ref().ok().map(|it| it.data(context.source)),
            "whyNoRun": self.traced.as_ref().err().and_then(Option::as_ref).map(|it| self.shared(it)),
        })
    }

    fn shared(&self, text: &Text) -> Text {
        without_paths(text, self.context)
    }

    fn input(&self, named: &[u8]) -> Value {
        let pictures =
            self.format.zip(self.input).map(|(format, input)| picture::all(format, input));
        json!({ "kind": "input", "text": listing(named), "pictures": pictures.unwrap_or_default() })
    }

    fn item(&self, item: &Item) -> Option<Value> {
        Some(match item {
            Item::Sentence(text) => json!({ "kind": "sentence", "text": self.shared(text) }),
            Item::Verdict { words, tone, detail } => {
                json!({ "kind": "verdict", "text": words, "tone": tone, "detail": detail })
            }
            Item::Table(rows) => {
                let rows = rows.iter().map(|row| Vec::from_iter(row.iter().map(|(text, _)| text)));
                json!({ "kind": "table", "rows": Vec::from_iter(rows) })
            }
            Item::Input { bytes, .. } => self.input(bytes),
            Item::Outputs(trial) => outputs(trial),
            Item::Log { text, .. } => json!({ "kind": "log", "text": self.shared(text) }),
            Item::Blocks(blocks) => {
                json!({ "kind": "group", "items": Vec::from_iter(blocks.iter().map(block)) })
            }
            Item::Finding(finding) => {
                let profile = &finding.profile;
                let plot = (!profile.timings.is_empty()).then(|| {
                    json!({ "size": profile.size, "timings": profile.timings, "cutoff": profile.cutoff_seconds })
                });
                json!({
                    "kind": "finding",
                    "text": self.shared(&finding.message),
                    "line": finding.line,
                    "hint": finding.hint,
                    "plot": plot,
                    "items": Vec::from_iter(finding.details.iter().map(block)),
                })
            }
            Item::Nearest { failing, passing } => {
                json!({ "kind": "nearest", "failing": listing(failing), "passing": listing(passing) })
            }
            Item::Aside(_) | Item::Command { .. } => return None,
        })
    }
}

fn block(block: &Block) -> Value {
    match block {
        Block::Heading(text) | Block::Paragraph(text) => {
            json!({ "kind": "sentence", "text": text })
        }
        Block::Verbatim(lines) => json!({ "kind": "log", "text": Text::verbatim(lines) }),
        Block::Table(rows) => json!({ "kind": "table", "rows": rows }),
    }
}

fn listing(bytes: &[u8]) -> String {
    let more = if bytes.len() > MAX_TEXT_BYTES { "…" } else { "" };
    visible_lines(&bytes[..bytes.len().min(MAX_TEXT_BYTES)]) + more
}

/// Each as the text before its first difference, the token there, and the rest.
fn outputs(trial: &Trial) -> Value {
    let difference = trial.difference().filter(|_| !trial.check.is_by_checker);
    let pieces = |bytes: &[u8], offset: Option<usize>| {
        let Some(offset) = offset else { return json!([listing(bytes), null, ""]) };
        let is_in_token = |byte: &&u8| !byte.is_ascii_whitespace();
        let end =
            offset + bytes[offset..].iter().take(MAX_TEXT_BYTES).take_while(is_in_token).count();
        let start = offset.saturating_sub(MAX_TEXT_BYTES / 2);
        // Blanks at the end of a piece count, so a mark keeps them from being trimmed.
        let before = visible_lines(&[&bytes[start..offset], b"|"].concat());
        let before = format!("{}{}", if start > 0 { "…" } else { "" }, &before[..before.len() - 1]);
        json!([before, visible_lines(&bytes[offset..end]), listing(&bytes[end..])])
    };
    json!({
        "kind": "outputs",
        "expected": trial.test.has_answer().then(|| pieces(&trial.test.expected, difference.map(|it| it.expected_offset))),
        "actual": pieces(&trial.run.output, difference.map(|it| it.actual_offset)),
    })
}
