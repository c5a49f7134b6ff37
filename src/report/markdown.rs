//! The report as a question to paste into a forum or a chat.

use super::context::Context;
use super::document::{Document, Item, Part};
use super::private::{without_home, without_paths};
use super::{messages, summary};
use crate::Text;
use crate::judge::{Report, Verdict};
use crate::text::display::visible_lines;
use crate::text::lang::Lang;

/// No more of an input or an output is pasted.
const MAX_BYTES: usize = 2 << 10;
/// Whoever answers needs no more.
const PARTS: [Part; 4] = [Part::Compiler, Part::Counterexample, Part::Causes, Part::Seen];

pub fn question(report: &Report, context: &Context, lang: Lang) -> String {
    let mut parts = vec![format!("## {}", prose(&summary::title(report, context), lang))];
    parts.extend((report.verdict != Verdict::Accepted).then(|| prose(&messages::question(), lang)));
    parts.extend(context.source.code().map(|code| {
        let language = code.path.extension().unwrap_or_default().to_string_lossy().replace('`', "");
        without_home(&section(messages::my_program().get(lang), &language, &code.text))
    }));
    let document = Document::of(report, context);
    for section in document.sections.iter().filter(|it| PARTS.contains(&it.part)) {
        parts.extend(section.heading.iter().map(|it| format!("### {}", prose(it, lang))));
        parts.extend(section.items.iter().flat_map(|it| paragraphs(it, context, lang)));
    }
    parts.extend(summary::small_print(report).iter().map(|it| prose(it, lang)));
    parts.join("\n\n") + "\n"
}

/// An input or an output may itself be a path, and is never changed.
fn paragraphs(item: &Item, context: &Context, lang: Lang) -> Vec<String> {
    let shared = |text: &Text| without_paths(text, context);
    let listing = |title: Text, bytes: &[u8]| cut(title.get(lang), bytes);
    match item {
        Item::Sentence(text) => vec![prose(&shared(text), lang)],
        Item::Input { bytes, .. } => vec![listing(messages::input(), bytes)],
        Item::Outputs(trial) => {
            let expected = trial
                .test
                .has_answer()
                .then(|| listing(messages::expected_title(), &trial.test.expected));
            expected
                .into_iter()
                .chain([listing(messages::my_output(), &trial.run.output)])
                .collect()
        }
        Item::Log { title, text } => {
            vec![listing(title.clone(), shared(text).get(lang).as_bytes())]
        }
        Item::Finding(finding) => {
            let text = finding.line.map_or(finding.message.clone(), |line| {
                messages::with_its_line(&finding.message, line)
            });
            vec![format!("- {}", prose(&shared(&text), lang))]
        }
        Item::Nearest { passing, .. } => vec![listing(messages::that_input(), passing)],
        Item::Aside(_)
        | Item::Verdict { .. }
        | Item::Table(_)
        | Item::Blocks(_)
        | Item::Command { .. } => Vec::new(),
    }
}

/// A sentence may quote an output, so nothing in it may count as markup.
fn prose(text: &Text, lang: Lang) -> String {
    let escaped =
        |it: char| if "\\`*_[]<>#|~".contains(it) { format!("\\{it}") } else { it.to_string() };
    text.get(lang).replace('\n', " ").chars().map(escaped).collect()
}

pub fn cut(title: &str, bytes: &[u8]) -> String {
    let more = if bytes.len() > MAX_BYTES { "…" } else { "" };
    section(title, "", &[&bytes[..bytes.len().min(MAX_BYTES)], more.as_bytes()].concat())
}

/// A block ends only at a fence as long as its own.
pub fn section(title: &str, language: &str, bytes: &[u8]) -> String {
    let text = visible_lines(bytes);
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest + 1).max(3));
    format!("**{title}**\n\n{fence}{language}\n{}\n{fence}", text.trim_end_matches('\n'))
}
