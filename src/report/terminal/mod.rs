//! A report as text for a terminal.

mod brief;
mod excerpt;
mod steps;

pub use self::brief::Brief;
pub use self::excerpt::input;
pub use self::steps::Steps;
use super::document::{Document, Item, Part, Section, Tone};
use super::messages;
use crate::Text;
use crate::diagnose::Finding;
use crate::text::display::clip;
use crate::text::lang::Lang;
use crate::text::render::{self, BAD, BOLD, DIM, GOOD, styled};

/// The text up to one part begins with that up to any part before it, so each can be printed once it is known.
pub fn text(document: &Document, last: Part, lang: Lang) -> String {
    let layout = Layout { document, lang };
    let sections = document.sections.iter().filter(|section| section.part <= last);
    Vec::from_iter(sections.map(|section| layout.section(section))).join("\n")
}

struct Layout<'a> {
    document: &'a Document<'a>,
    lang: Lang,
}

impl Layout<'_> {
    fn toned(&self, text: &Text, tone: Tone) -> String {
        let text = text.get(self.lang);
        match tone {
            Tone::Plain => text.into(),
            Tone::Faint => styled(DIM, text),
            Tone::Strong => styled(BOLD, text),
            Tone::Good => styled(GOOD, text),
            Tone::Bad => styled(BAD, text),
        }
    }

    fn section(&self, Section { part, heading, items }: &Section) -> String {
        let mut text =
            String::from_iter(heading.iter().map(|it| self.toned(it, Tone::Strong) + "\n"));
        let indent = if heading.is_some() { "  " } else { "" };
        for (item, number) in items.iter().zip(1..) {
            let lead = match part {
                Part::Causes if items.len() > 1 => format!("  {number}. "),
                Part::Notes => self.toned(&messages::note(), Tone::Strong) + " ",
                _ => indent.into(),
            };
            text += &self.item(item, &lead);
        }
        text
    }

    fn item(&self, item: &Item, lead: &str) -> String {
        let lang = self.lang;
        let titled = |title: Text, text: String| format!("{lead}{}\n{text}", title.get(lang));
        match item {
            Item::Sentence(text) => render::wrap(lead, text.get(lang)),
            Item::Aside(text) => format!("{lead}{}\n", self.toned(text, Tone::Faint)),
            Item::Verdict { words, tone, detail } => {
                let detail =
                    String::from_iter(detail.iter().map(|it| format!("  {}", it.get(lang))));
                format!("{}{detail}\n", self.toned(words, *tone))
            }
            Item::Table(rows) => {
                let cells = |row: &Vec<(Text, Tone)>| {
                    row.iter().map(|(text, tone)| self.toned(text, *tone)).collect()
                };
                render::table(&Vec::from_iter(rows.iter().map(cells)), "  ")
            }
            Item::Input { bytes, whole } => {
                let (text, is_cut) = excerpt::input(bytes, lang);
                let whole = is_cut.then(|| format!("{lead}{}\n", whole.get(lang)));
                titled(messages::input(), text + &whole.unwrap_or_default())
            }
            Item::Outputs(trial) if trial.test.has_answer() => {
                titled(messages::output(), excerpt::outputs(trial, lang))
            }
            Item::Outputs(trial) => {
                titled(messages::rejected_output(), excerpt::input(&trial.run.output, lang).0)
            }
            Item::Log { text, .. } => render::indented(text.get(lang), &format!("{lead}  ")),
            Item::Blocks(blocks) => render::document(blocks, lead, lang),
            Item::Finding(finding) => self.finding(finding, lead),
            Item::Nearest { failing, passing } => excerpt::nearest(failing, passing, lang),
            Item::Command { lead: words, line } => render::wrap(lead, words.get(lang)) + line,
        }
    }

    /// The message, the line of the source, and the hint.
    fn finding(&self, finding: &Finding, lead: &str) -> String {
        let indent = " ".repeat(render::width(lead));
        let mut text = render::wrap(lead, finding.message.get(self.lang));
        text.extend(finding.line.map(|line| format!("{indent}  {}\n", self.line(line))));
        if !finding.details.is_empty() {
            text += &render::document(&finding.details, &indent, self.lang);
        }
        let arrow = format!("{indent}{} ", styled(DIM, "→"));
        text.extend(finding.hint.iter().map(|hint| render::wrap(&arrow, hint.get(self.lang))));
        text
    }

    fn line(&self, line: usize) -> String {
        let code = clip(&self.document.code(line), render::line_width() - 24);
        format!("{} {code}", self.toned(&messages::on_line(line), Tone::Strong))
    }
}
