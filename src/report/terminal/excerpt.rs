//! The parts of an input or an output that fit on a screen.

use crate::judge::Trial;
use crate::report::messages;
use crate::text::lang::{Count, Lang};
use crate::text::lines::{first_line, line_of, lines, shown};
use crate::text::render::{self, BAD, DIM, styled};

const INPUT_LINES: usize = 24;
/// Before a difference, and after it.
const LINES_AROUND: usize = 3;

/// The input, indented. The second value says whether some of it is left out.
pub fn input(bytes: &[u8], lang: Lang) -> (String, bool) {
    let (count, columns) = (lines(bytes).count(), render::line_width() - 4);
    let kept = if count > INPUT_LINES { INPUT_LINES / 3 } else { count };
    let mut text: String =
        lines(bytes).take(kept).map(|line| format!("    {}\n", shown(line, columns))).collect();
    let is_cut = kept < count || text.contains("…\n");
    if kept < count {
        let more = messages::more_lines(Count(count - kept, "more line"));
        text += &format!("    {}\n", styled(DIM, more.get(lang)));
    } else if count == 0 {
        text += &format!("    {}\n", styled(DIM, lang.pick("(empty)", "(비어 있음)")));
    }
    (text, is_cut)
}

/// One output, around the place where it parts from the other.
struct Side<'a> {
    bytes: &'a [u8],
    line: usize,
    column: usize,
    count: usize,
    shows_blanks: bool,
    lang: Lang,
}

impl<'a> Side<'a> {
    fn new(bytes: &'a [u8], offset: usize, shows_blanks: bool, lang: Lang) -> Self {
        let before = &bytes[..offset];
        let column = before.iter().rev().take_while(|byte| **byte != b'\n').count();
        let count = lines(if shows_blanks { bytes } else { bytes.trim_ascii_end() }).count();
        Side { bytes, line: line_of(bytes, offset), shows_blanks, column, count, lang }
    }

    /// If this output has ended while the other goes on along the same line, they part on that line.
    fn stay_on_last_line_with(&mut self, other: &Side) {
        if self.line == self.count && self.line == other.line + 1 && other.column > 0 {
            self.line = other.line;
        }
    }

    fn row(&self, row: usize, before: usize) -> &'a [u8] {
        let index = (self.line + row).checked_sub(before);
        index.and_then(|index| lines(self.bytes).nth(index)).unwrap_or_default()
    }

    /// What to show in a row of a table whose row number `before` holds the difference.
    fn cell(&self, row: usize, before: usize, columns: usize) -> String {
        let text = self.text(row, before, columns);
        if self.shows_blanks { text.replace(' ', "·") } else { text }
    }

    fn text(&self, row: usize, before: usize, columns: usize) -> String {
        let Some(index) = (self.line + row).checked_sub(before) else { return String::new() };
        let Some(line) = lines(self.bytes).take(self.count).nth(index) else {
            return if index == self.line {
                styled(DIM, self.lang.pick("(nothing)", "(없음)"))
            } else {
                String::new()
            };
        };
        if index != self.line || self.column < columns * 2 / 3 {
            return shown(line, columns);
        }
        let start = (self.column - columns / 3..self.column)
            .find(|at| line.get(*at).is_none_or(|byte| byte & 0xC0 != 0x80));
        let rest = line.get(start.unwrap_or(self.column)..).unwrap_or_default();
        format!("…{}", shown(rest, columns - 1))
    }
}

/// The expected and the actual output side by side: whole if they are short, else around the first
/// difference. The lines that differ are marked, unless a checker allows other answers.
pub fn outputs(trial: &Trial, lang: Lang) -> String {
    render::table(&output_rows(trial, INPUT_LINES, (render::line_width() - 18) / 2, lang), "    ")
}

/// Their header, and at most `most` lines of both. Longer ones get a few, and an empty row for the rest.
pub(super) fn output_rows(
    trial: &Trial,
    most: usize,
    columns: usize,
    lang: Lang,
) -> Vec<Vec<String>> {
    let difference = trial.difference().filter(|_| !trial.check.is_by_checker);
    let offsets = difference
        .map_or((0, 0), |difference| (difference.expected_offset, difference.actual_offset));
    let shows_blanks = trial.differs_only_in_blanks();
    let mut expected = Side::new(&trial.test.expected, offsets.0, shows_blanks, lang);
    let mut actual = Side::new(&trial.run.output, offsets.1, shows_blanks, lang);
    expected.stay_on_last_line_with(&actual);
    actual.stay_on_last_line_with(&expected);
    let is_short = expected.count.max(actual.count) <= most;
    let [max_before, max_after] =
        if is_short { [most; 2] } else { [LINES_AROUND.min(most.saturating_sub(2) / 2); 2] };
    let before = expected.line.max(actual.line).min(max_before);
    let after = |side: &Side| side.count.saturating_sub(side.line + 1);
    let remaining = after(&expected).max(after(&actual));
    let header = [
        lang.pick("line", "줄"),
        lang.pick("expected", "정답"),
        lang.pick("your output", "내 출력"),
    ];
    let mut rows = vec![header.map(String::from).to_vec()];
    for row in 0..=before + remaining.min(max_after) {
        let number = (actual.line + row + 1).saturating_sub(before);
        let mut cells = vec![
            if number > 0 { number.to_string() } else { String::new() },
            expected.cell(row, before, columns),
            actual.cell(row, before, columns),
        ];
        let [wanted, given] = [&expected, &actual].map(|side| side.row(row, before));
        let differs = row == before || (row > before && !trial.check.mode.matches(wanted, given));
        cells.extend((differs && difference.is_some()).then(|| styled(BAD, "←")));
        rows.push(cells);
    }
    rows.extend((remaining > max_after).then(Vec::new));
    rows
}

/// Nothing for longer inputs, which are left to their change in words.
pub fn nearest(failing: &[u8], passing: &[u8], lang: Lang) -> String {
    const MAX_LINES: usize = 6;
    let columns = (render::line_width() - 12) / 2;
    let [failing, passing] = [failing, passing]
        .map(|input| Vec::from_iter(lines(input).map(|it| first_line(it, columns))));
    let mut rows = vec![vec![
        lang.pick("fails", "틀리는 입력").into(),
        lang.pick("passes", "맞는 입력").into(),
    ]];
    for at in 0..failing.len().max(passing.len()) {
        let [old, new] =
            [&failing, &passing].map(|lines| lines.get(at).cloned().unwrap_or_default());
        let mark = if old == new { String::new() } else { styled(render::BOLD, "←") };
        rows.push(vec![old, new, mark]);
    }
    if rows.len() > MAX_LINES + 1 { String::new() } else { render::table(&rows, "    ") }
}
