//! The lines of an input or an output, cut to be shown.

use super::decode::utf8_or_cp949;
use super::display::{clip, visible};

/// No more of a line than this could ever be shown.
const LINE_BYTES: usize = 1024;

pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = bytes.split_inclusive(|byte| *byte == b'\n');
    lines.map(|line| line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line))
}

pub fn shown(line: &[u8], columns: usize) -> String {
    let line = &line[..line.len().min(LINE_BYTES)];
    let has_hangul = |text: &std::borrow::Cow<str>| text.contains(|c| matches!(c, '가'..='힣'));
    let korean = utf8_or_cp949(line).filter(has_hangul);
    clip(&visible(korean.as_ref().map_or(line, |text| text.as_bytes())), columns)
}

pub fn first_line(bytes: &[u8], columns: usize) -> String {
    shown(lines(bytes).next().unwrap_or_default().trim_ascii_end(), columns)
}

/// Its first lines, with a mark for each line break.
pub fn one_line(bytes: &[u8], columns: usize) -> String {
    let first = lines(bytes.trim_ascii_end())
        .take(columns / 3)
        .map(|line| shown(line.trim_ascii_end(), columns));
    let more = lines(bytes.trim_ascii_end()).nth(columns / 3).map(|_| "…".into());
    clip(&Vec::from_iter(first.chain(more)).join(" ⏎ "), columns)
}

/// The line, from 0, of an offset. Past the last token, it is the line after that token's.
pub fn line_of(bytes: &[u8], offset: usize) -> usize {
    let breaks = |bytes: &[u8]| bytes.iter().filter(|byte| **byte == b'\n').count();
    match bytes.trim_ascii_end() {
        trimmed if offset < bytes.len() || trimmed.len() == bytes.len() => breaks(&bytes[..offset]),
        [] => 0,
        trimmed => breaks(trimmed) + 1,
    }
}
