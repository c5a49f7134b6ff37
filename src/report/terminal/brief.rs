//! A report that fits an editor's small pane: the verdict, the input beside both outputs, and the reason.

use super::{Layout, excerpt};
use crate::report::document::{Document, Item, Part, Tone};
use crate::report::messages;
use crate::text::display::clip;
use crate::text::lang::{Count, Lang};
use crate::text::lines::{self, first_line};
use crate::text::render::{self, DIM, styled};

const REASON_ROWS: usize = 4;

pub struct Brief {
    /// The most that it takes.
    pub rows: usize,
    pub lang: Lang,
}

impl Brief {
    /// As [`super::text`], each text begins with the ones before it.
    pub fn text(&self, document: &Document, last: Part) -> String {
        let layout = Layout { document, lang: self.lang };
        let mut lines = Vec::new();
        for part in [Part::LastFailure, Part::Verdict].into_iter().filter(|part| *part <= last) {
            let verdicts = document.items(part).filter(|it| matches!(it, Item::Verdict { .. }));
            lines.extend(verdicts.map(|it| layout.item(it, "").trim_end().to_owned()));
        }
        if last >= Part::Counterexample {
            lines
                .extend(self.failure(&layout, self.rows.saturating_sub(lines.len() + REASON_ROWS)));
        }
        for part in [
            Part::Compiler,
            Part::Causes,
            Part::Seen,
            Part::Counterexample,
            Part::Verdict,
            Part::DoubtOfProblem,
            Part::Notes,
        ] {
            // What comes after the causes must wait for all that comes before it.
            if last >= Part::NextStep
                || part <= last && [Part::Compiler, Part::Causes].contains(&part)
            {
                add_reasons(&mut lines, &layout, part, self.rows);
            }
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }

    fn failure(&self, layout: &Layout, rows: usize) -> Vec<String> {
        let items = || layout.document.items(Part::Counterexample);
        let Some(input) = items()
            .find_map(|it| if let Item::Input { bytes, .. } = it { Some(bytes) } else { None })
        else {
            return Vec::new();
        };
        let trial =
            items().find_map(|it| if let Item::Outputs(trial) = it { Some(*trial) } else { None });
        // A failure that does not count must say so.
        let section = layout.document.sections.iter().find(|it| it.part == Part::Counterexample);
        let is_accepted = layout
            .document
            .items(Part::Verdict)
            .any(|it| matches!(it, Item::Verdict { tone: Tone::Good | Tone::Strong, .. }));
        let doubt = section.and_then(|it| it.heading.as_ref()).filter(|_| is_accepted);
        let mut lines =
            Vec::from_iter(doubt.map(|it| clip(it.get(self.lang), render::line_width())));
        let most = rows.saturating_sub(lines.len() + 1).max(2);
        let columns = (render::line_width() - 12) / if trial.is_some() { 3 } else { 1 };
        let mut left = vec![self.lang.pick("input", "입력").to_owned()];
        let count = lines::lines(input).count();
        let kept = if count > most { most - 1 } else { count };
        left.extend(lines::lines(input).take(kept).map(|line| first_line(line, columns)));
        left.extend((kept < count).then(|| {
            styled(DIM, messages::more_lines(Count(count - kept, "more line")).get(self.lang))
        }));
        let right =
            trial.map_or(Vec::new(), |it| excerpt::output_rows(it, most, columns, self.lang));
        let row = |at: usize| {
            let outputs = right
                .get(at)
                .map(|row| if row.is_empty() { vec!["…".into()] } else { row[1..].to_vec() });
            let rule = trial.map(|_| "│".to_owned());
            [left.get(at).cloned().unwrap_or_default()]
                .into_iter()
                .chain(rule)
                .chain(outputs.into_iter().flatten())
                .collect()
        };
        let table = render::table(&Vec::from_iter((0..left.len().max(right.len())).map(row)), "  ");
        lines.extend(table.lines().map(String::from));
        lines
    }
}

/// A line of the source is kept before the end of its sentence.
fn add_reasons(lines: &mut Vec<String>, layout: &Layout, part: Part, rows: usize) {
    for item in layout.document.items(part) {
        let room = rows.saturating_sub(lines.len());
        let (text, code) = match item {
            Item::Finding(finding) if part == Part::Causes => {
                (messages::your_program(&finding.message), finding.line)
            }
            Item::Finding(finding) => (finding.message.clone(), finding.line),
            Item::Sentence(text) => (text.clone(), None),
            Item::Log { text, .. } if part == Part::Compiler => {
                lines.extend(
                    text.get(layout.lang)
                        .lines()
                        .take(room)
                        .map(|it| clip(it, render::line_width())),
                );
                continue;
            }
            _ => continue,
        };
        let code = code.map(|line| format!("  {}", layout.line(line)));
        let wrapped = render::wrap("", text.get(layout.lang));
        let mut own = Vec::from_iter(wrapped.lines().map(|line| clip(line, render::line_width())));
        let fitting = room.saturating_sub(usize::from(code.is_some()));
        if own.len() > fitting && part == Part::Causes && fitting > 0 {
            own.truncate(fitting);
            own[fitting - 1] = clip(&format!("{} …", own[fitting - 1]), render::line_width());
        }
        if own.len() <= fitting {
            lines.extend(own.into_iter().chain(code));
        }
    }
}
