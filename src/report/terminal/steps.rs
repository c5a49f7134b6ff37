//! A trace's steps as a table that fits the terminal.

use crate::program::Source;
use crate::report::messages;
use crate::text::display::{clip, visible};
use crate::text::lang::Lang;
use crate::text::render::{self, BAD, styled};
use crate::trace::{Change, Mark, Step, Trace};

/// For the indent, the line numbers and the gaps between the columns.
const MARGINS: usize = 13;
/// A narrower terminal gets an arrow with no words.
const WIDE: usize = 72;

pub struct Steps<'a> {
    pub trace: &'a Trace,
    pub mark: Option<Mark>,
    pub lang: Lang,
    pub source: &'a Source,
}

impl Steps<'_> {
    /// `None` stands for steps that are left out.
    pub fn of(&self, steps: impl Iterator<Item = Option<usize>>) -> String {
        let header = [
            self.lang.pick("line", "줄"),
            self.lang.pick("code", "코드"),
            self.lang.pick("changed", "바뀐 값"),
            self.lang.pick("printed", "출력"),
        ];
        let mut rows = vec![header.map(String::from).to_vec()];
        steps.for_each(|step| rows.extend(step.map_or(vec![Vec::new()], |at| self.rows(at))));
        let widest = |column: usize| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|it| render::width(it))
                .max()
                .unwrap_or(0)
        };
        let room = render::line_width().saturating_sub(MARGINS + widest(3));
        let code = widest(1).min((room / 2).max(room.saturating_sub(widest(2))));
        for row in rows.iter_mut().filter(|row| !row.is_empty()) {
            (row[1], row[2]) = (clip(&row[1], code), clip(&row[2], room - code));
        }
        render::table(&rows, "  ")
    }

    fn rows(&self, at: usize) -> Vec<Vec<String>> {
        let (step, width) = (&self.trace.steps[at], render::line_width());
        let changed = step.changed.iter().map(|it| match it.grid {
            Some(_) => format!("{} =", it.name),
            None => format!("{} = {}", it.name, it.value),
        });
        let returned =
            step.returned.iter().map(|value| messages::returns(value).get(self.lang).into());
        let held = step.held.map(|held| {
            if held {
                self.lang.pick("(true)", "(참)")
            } else {
                self.lang.pick("(false)", "(거짓)")
            }
            .to_owned()
        });
        let changed = visible(
            Vec::from_iter(held.into_iter().chain(changed).chain(returned)).join(", ").as_bytes(),
        );
        let mut printed = clip(&visible(step.printed.trim_end().as_bytes()), width / 7);
        if let Some(mark) = self.mark.filter(|mark| mark.step == at) {
            let words = mark.kind.words();
            printed += &styled(
                BAD,
                format!(" ← {}", if width >= WIDE { words.get(self.lang) } else { "" }).trim_end(),
            );
        }
        let first = vec![step.line.to_string(), self.code(step), changed, printed];
        let grids =
            step.changed.iter().flat_map(grid).map(|row| vec![String::new(), String::new(), row]);
        [first].into_iter().chain(grids).collect()
    }

    fn code(&self, step: &Step) -> String {
        let code = self.source.code().and_then(|code| code.line(step.line)).unwrap_or_default();
        // The source's own indent shows its blocks, at half the width.
        let blanks = &code[..code.len() - code.trim_ascii_start().len()];
        let own_indent =
            blanks.iter().map(|blank| if *blank == b'\t' { 4 } else { 1 }).sum::<usize>() / 2;
        let indent = " ".repeat((2 * step.depth + own_indent).min(render::line_width() / 10));
        indent + if step.resumes { "↳ " } else { "" } + &visible(code.trim_ascii())
    }
}

fn grid(change: &Change) -> Vec<String> {
    let rows = change.grid.as_deref().unwrap_or_default();
    let widest = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let row =
        |row: &Vec<String>| String::from_iter(row.iter().map(|cell| format!(" {cell:>widest$}")));
    rows.iter().map(|it| visible(row(it).as_bytes())).collect()
}
