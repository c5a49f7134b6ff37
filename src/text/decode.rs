//! Text as editors and shells save it, turned into UTF-8.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::scan::END_MARK;

/// The encoding that the first bytes announce, and the length of its BOM. UTF-16 without a BOM
/// gives itself away by the zero half of an ASCII character.
fn sniff(head: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(head).or(match head {
        [1..0x80, 0, 1..=0xFF, ..] => Some((UTF_16LE, 0)),
        [0, 1..0x80, 0, ..] => Some((UTF_16BE, 0)),
        _ => None,
    })
}

/// The stream as UTF-8 without a BOM. Anything but UTF-16 passes through uncopied.
pub fn stream<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    source.by_ref().take(3).read_to_end(&mut head)?;
    if head.len() < 3 {
        // The source has ended, and a terminal would wait if it were asked again.
        return Ok(Box::new(Cursor::new(whole(&head).into_owned())));
    }
    let (encoding, bom) = sniff(&head).unwrap_or((UTF_8, 0));
    let rest = Cursor::new(head.split_off(bom)).chain(source);
    if encoding == UTF_8 {
        return Ok(Box::new(rest));
    }
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(rest)))
}

/// A whole file without its BOM, and in UTF-8 if it was UTF-16. Other bytes stay as they are.
pub fn whole(bytes: &[u8]) -> Cow<'_, [u8]> {
    match sniff(bytes) {
        Some((encoding, bom)) if encoding == UTF_8 => bytes[bom..].into(),
        Some((encoding, bom)) => {
            encoding.decode_without_bom_handling(&bytes[bom..]).0.into_owned().into_bytes().into()
        }
        None => bytes.into(),
    }
}

/// The text, if it is UTF-8 or else CP949, which Korean Windows calls "ANSI".
pub fn utf8_or_cp949(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf8 = str::from_utf8(bytes).ok().map(Cow::from);
    utf8.or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
}

/// A hand-saved test file as a judge would hold it: UTF-8, LF line ends, no Ctrl-Z.
pub fn test_file(bytes: &[u8]) -> Vec<u8> {
    let bytes = whole(bytes);
    let text = utf8_or_cp949(&bytes);
    let bytes = text.as_ref().map_or(&bytes[..], |text| text.as_bytes());
    unix_lines(bytes.strip_suffix(&[END_MARK]).unwrap_or(bytes)).into_owned()
}

/// The bytes with every CRLF or lone CR made LF.
pub fn unix_lines(bytes: &[u8]) -> Cow<'_, [u8]> {
    if !bytes.contains(&b'\r') {
        return bytes.into();
    }
    let is_kept = |(at, byte): &(usize, &u8)| **byte != b'\r' || bytes.get(at + 1) != Some(&b'\n');
    let kept = bytes.iter().enumerate().filter(is_kept);
    kept.map(|(_, &byte)| if byte == b'\r' { b'\n' } else { byte }).collect()
}

/// A [`test_file`] that also ends its last line, as editors often do not.
pub fn test_input(bytes: Vec<u8>) -> Vec<u8> {
    // Test data can be large, and seldom needs a copy.
    let is_plain =
        bytes.is_ascii() && [0, b'\r', END_MARK].iter().all(|byte| !bytes.contains(byte));
    let mut input = if is_plain { bytes } else { test_file(&bytes) };
    input.extend(input.last().filter(|last| **last != b'\n').map(|_| b'\n'));
    input
}

/// Without the blanks at the end of each line, and without the last line end.
pub fn without_trailing_blanks(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.trim_ascii_end().split(|byte| *byte == b'\n');
    Vec::from_iter(lines.map(<[u8]>::trim_ascii_end)).join(&b'\n')
}

/// With one space between the values of a line, and no empty lines. Web pages have spaces of their own.
pub fn without_stray_blanks(bytes: &[u8]) -> Vec<u8> {
    let Ok(text) = str::from_utf8(bytes) else { return bytes.into() };
    let lines = text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect::<String>().into()
}
