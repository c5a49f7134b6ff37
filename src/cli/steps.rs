//! A trace's steps as a table that fits the terminal.

use super::language::{local, say};
use super::messages;
use super::render::{self, BAD, styled};
use crate::program::Source;
use crate::text::display::{clip, visible};
use crate::trace::{Change, Ending, Step, Trace};

/// For the indent, the line numbers and the gaps between the columns.
const MARGINS: usize = 13;
/// A narrower terminal gets an arrow with no words.
const WIDE: usize = 72;

pub struct Table<'a> {
    pub trace: &'a Trace,
    /// The step that crashed, or that printed the first wrong token.
    pub marked: Option<usize>,
    pub source: &'a Source,
}

impl Table<'_> {
    /// `None` stands for steps that are left out.
    pub fn of(&self, steps: impl Iterator<Item = Option<usize>>) -> String {
        let header = [
            say("line", "줄"),
            say("code", "코드"),
            say("changed", "바뀐 값"),
            say("printed", "출력"),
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
        let returned = step.returned.iter().map(|value| local(messages::returns(value)));
        let changed = visible(Vec::from_iter(changed.chain(returned)).join(", ").as_bytes());
        let mut printed = clip(&visible(step.printed.trim_end().as_bytes()), width / 7);
        if self.marked == Some(at) {
            let is_crash = self.trace.ending == Ending::Crashed;
            let words = local(if is_crash {
                messages::crashed_here()
            } else {
                messages::first_wrong_here()
            });
            printed +=
                &styled(BAD, format!(" ← {}", if width >= WIDE { &words } else { "" }).trim_end());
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
