//! Styles, tables and wrapped prose, measured in terminal columns so that Korean lines up.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::document::Block;
use super::lang::{Lang, Text};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn heading(text: &str) -> String {
    styled(BOLD.underline(), text)
}

pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// The columns that a line may fill.
pub fn line_width() -> usize {
    let terminal = terminal_size::terminal_size_of(std::io::stdout());
    terminal.map_or(100, |(columns, _)| usize::from(columns.0).clamp(40, 100))
}

/// The rows of the screen, if there is one.
pub fn height() -> Option<usize> {
    terminal_size::terminal_size_of(std::io::stdout()).map(|(_, rows)| rows.0.into())
}

/// Rows under a dimmed header row. An empty row stands for rows that were left out.
pub fn table(rows: &[Vec<String>], indent: &str) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| width(cell)).max()
    };
    let widths: Vec<_> = (0..columns).filter_map(widest).collect();
    let mut text = String::new();
    for (index, row) in rows.iter().enumerate() {
        let pad = |(cell, wanted): (&String, &usize)| {
            format!("{cell}{}", " ".repeat(wanted + 2 - width(cell)))
        };
        let line: String = row.iter().zip(&widths).map(pad).collect();
        let line = match index {
            0 => styled(DIM, line.trim_end()),
            _ if row.is_empty() => styled(DIM, "…"),
            _ => line.trim_end().into(),
        };
        text += &format!("{indent}{line}\n");
    }
    text
}

/// Prose broken at spaces, with `lead` before its first line and as much indent before the rest.
pub fn wrap(lead: &str, prose: &str) -> String {
    let indent = " ".repeat(width(lead));
    let room = line_width().saturating_sub(indent.len());
    let mut lines: Vec<String> = Vec::new();
    for paragraph in prose.lines() {
        let first = lines.len();
        for word in paragraph.split(' ') {
            match lines[first..].last_mut() {
                Some(line) if width(line) + width(word) < room => *line += &format!(" {word}"),
                _ => lines.push(word.into()),
            }
        }
    }
    format!("{lead}{}\n", lines.join(&format!("\n{indent}")))
}

pub fn indented(text: &str, indent: &str) -> String {
    text.lines().map(|line| format!("{indent}{line}").trim_end().to_owned() + "\n").collect()
}

pub fn document(blocks: &[Block], indent: &str, lang: Lang) -> String {
    let local = |text: &Text| text.get(lang).to_owned();
    let inner = format!("{indent}  ");
    let mut text = String::new();
    for block in blocks {
        text += &match block {
            Block::Heading(title) => format!("{indent}{}\n", styled(BOLD, &local(title))),
            Block::Paragraph(prose) => wrap(indent, &local(prose)) + "\n",
            Block::Verbatim(lines) => indented(lines, &inner) + "\n",
            Block::Table(rows) => {
                let cells = |row: &Vec<_>| row.iter().map(local).collect();
                table(&rows.iter().map(cells).collect::<Vec<_>>(), &inner) + "\n"
            }
        };
    }
    text.trim_end().to_owned() + "\n"
}
