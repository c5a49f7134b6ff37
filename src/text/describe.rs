//! An input's fault in words: the place, what was expected, an excerpt and a hint.

use encoding_rs::EUC_KR;
use unicode_width::UnicodeWidthStr;

use super::display::{clip, visible};
use super::input::{Expected, Fault, Field, InputError, MAX_TOKEN, Place, StreamError};
use super::lang::{Text, bound, closest, grouped};
use super::messages;
use super::place::CONTEXT;
use super::scan::END_MARK;
use crate::tr;

/// Why the input that the user knows as `name` got no answer, and perhaps a hint.
pub fn describe_stream(name: &Text, error: &StreamError) -> (Text, Option<Text>) {
    match error {
        StreamError::Input(error) => describe(name, error),
        StreamError::Read(error) | StreamError::Write(error) => {
            (messages::cannot_read(name, error), None)
        }
    }
}

fn describe(name: &Text, error: &InputError) -> (Text, Option<Text>) {
    let Place { line, column, .. } = error.place;
    let excerpt = Excerpt::new(&error.place);
    let summary = summary(error, &excerpt);
    let head = tr!(
        "{name}, line {line}, column {column}: {summary}",
        "{name} {line}번째 줄 {column}번째 칸: {summary}",
        name,
        summary
    );
    let picture = excerpt.picture(line);
    (Text::each(|lang| format!("{}{picture}", head.get(lang))), hint(error, &excerpt))
}

/// A faulty line as it can be shown.
struct Excerpt {
    before: String,
    found: String,
    after: String,
}

impl Excerpt {
    fn new(place: &Place) -> Excerpt {
        let Place { excerpt, mark, .. } = place;
        // The excerpt may be cut in the middle of a character, so allow for a bad byte or two.
        let bad_bytes: usize = excerpt.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
        let was_cut =
            mark.start == CONTEXT || excerpt.len() - mark.end == CONTEXT || mark.len() > MAX_TOKEN;
        let is_cp949 = bad_bytes > if was_cut { 4 } else { 0 };
        let show = |bytes: &[u8]| match EUC_KR
            .decode_without_bom_handling_and_without_replacement(bytes)
        {
            Some(text) if is_cp949 => visible(text.as_bytes()),
            _ => visible(bytes),
        };
        let cut = if mark.start == CONTEXT { "…" } else { "" };
        Excerpt {
            before: format!("{cut}{}", show(&excerpt[..mark.start])),
            found: clip(&show(&excerpt[mark.clone()]), 32),
            after: clip(&show(&excerpt[mark.end..]), 24),
        }
    }

    fn picture(&self, line: u64) -> String {
        let Excerpt { before, found, after } = self;
        if before.is_empty() && found.is_empty() {
            return String::new();
        }
        let gutter = " ".repeat(line.to_string().len());
        let (indent, carets) = (" ".repeat(before.width()), "^".repeat(found.width().max(1)));
        format!("\n  {line} | {before}{found}{after}\n  {gutter} | {indent}{carets}")
    }
}

fn summary(error: &InputError, excerpt: &Excerpt) -> Text {
    let wanted = |expected: &Expected| {
        let what = expectation(expected);
        match error.item.map(|(item, count)| (grouped(item), grouped(count))) {
            Some((item, count)) if matches!(expected, Expected::Number(_) | Expected::Word(_)) => {
                tr!(
                    "{what}, for item {item} of {count}",
                    "{count}개 중 {item}번째 항목의 {what}",
                    what
                )
            }
            _ => what,
        }
    };
    match &error.fault {
        Fault::Empty => Text::new("the input is empty", "입력이 비어 있습니다"),
        Fault::Missing(expected) => {
            let wanted = wanted(expected);
            tr!(
                "the input ends here; expected {wanted}",
                "입력이 여기서 끝납니다. 더 필요한 것: {wanted}",
                wanted
            )
        }
        Fault::Unexpected(expected) => {
            let (wanted, found) = (wanted(expected), &excerpt.found);
            tr!(
                "expected {wanted}, but found `{found}`",
                "`{found}` 대신 다음이 와야 합니다: {wanted}",
                wanted
            )
        }
        Fault::Rule { en, ko } => Text::each(|lang| lang.pick(en, ko).clone()),
    }
}

fn expectation(expected: &Expected) -> Text {
    match expected {
        Expected::Number(Field { en, ko, min, max }) => {
            let (min, max) = (bound(*min), bound(*max));
            tr!("{en} (a whole number from {min} to {max})", "{ko} ({min} 이상 {max} 이하의 정수)")
        }
        Expected::Word(choice) => {
            let (en, ko, words) = (choice.en, choice.ko, choice.words.join(", "));
            tr!("{en} (one of {words})", "{ko} ({words} 중 하나)")
        }
        Expected::Space => Text::new("one space", "공백 한 칸"),
        Expected::LineEnd => Text::new("a line end (LF)", "줄바꿈 (LF)"),
        Expected::End => Text::new("the end of the input", "입력의 끝"),
    }
}

fn hint(error: &InputError, excerpt: &Excerpt) -> Option<Text> {
    let token = &error.place.excerpt[error.place.mark.clone()];
    let expected = match &error.fault {
        Fault::Unexpected(expected) => expected,
        Fault::Missing(Expected::LineEnd) => {
            return Some(Text::new(
                "the last line must end with a line end too",
                "마지막 줄도 줄바꿈으로 끝나야 합니다",
            ));
        }
        Fault::Missing(_) if error.item.is_some() => {
            return Some(Text::new(
                "there are fewer items than the count says; is the count right, and was all of it copied?",
                "항목이 앞에 적은 개수보다 적습니다. 개수가 맞는지, 끝까지 복사했는지 확인해 보세요",
            ));
        }
        _ => return None,
    };
    let specific = || match expected {
        Expected::Number(field) => number_hint(field, &excerpt.found, token),
        Expected::Word(choice) => closest(&excerpt.found, choice.words.iter().copied())
            .or_else(|| {
                choice.words.iter().copied().find(|word| word.eq_ignore_ascii_case(&excerpt.found))
            })
            .map(messages::did_you_mean),
        Expected::End => Some(Text::new(
            "there are more values than the count says; is the count right?",
            "값이 앞에 적은 개수보다 많습니다. 개수가 맞는지 확인해 보세요",
        )),
        Expected::Space | Expected::LineEnd => None,
    };
    layout_hint(token).or_else(|| heading_hint(excerpt)).or_else(specific)
}

fn layout_hint(token: &[u8]) -> Option<Text> {
    Some(match token {
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0] => Text::new(
            "save the file as UTF-8 text without a BOM",
            "파일을 BOM 없는 UTF-8 텍스트로 저장해 주세요",
        ),
        [b'\r'] => Text::new(
            "this is a Windows line end (CRLF); save the file with LF",
            "Windows 줄바꿈(CRLF)입니다. LF로 저장해 주세요",
        ),
        [b' ' | b'\t' | b'\n'] => Text::new(
            "values on a line have exactly one space between them, with no other blanks or empty lines",
            "한 줄의 값은 공백 한 칸으로만 구분하고, 그 밖의 공백이나 빈 줄은 없어야 합니다",
        ),
        [END_MARK] => Text::new(
            "this is Ctrl-Z, which marks the end of a file",
            "파일의 끝을 뜻하는 Ctrl-Z 문자입니다",
        ),
        _ if token.len() > MAX_TOKEN => {
            tr!(
                "no value is longer than {MAX_TOKEN} bytes",
                "값 하나는 {MAX_TOKEN}바이트를 넘을 수 없습니다"
            )
        }
        _ => return None,
    })
}

fn heading_hint(excerpt: &Excerpt) -> Option<Text> {
    const HEADINGS: [&str; 8] =
        ["예제", "입력", "출력", "복사", "input", "output", "sample", "example"];
    let line = format!("{}{}", excerpt.found, excerpt.after).to_lowercase();
    HEADINGS.iter().any(|word| line.contains(word)).then_some(Text::new(
        "this looks like a heading copied with the example; keep only the input's own lines",
        "예제와 함께 복사된 제목 같습니다. 입력에 해당하는 줄만 남겨 주세요",
    ))
}

fn number_hint(field: &Field, found: &str, token: &[u8]) -> Option<Text> {
    let only = |extra: &str| {
        found.contains(|c: char| c.is_ascii_digit())
            && found.chars().all(|c| c.is_ascii_digit() || extra.contains(c))
    };
    Some(if token.iter().all(u8::is_ascii_digit) {
        match (Field { min: 0, max: u64::MAX, ..*field }).parse(token) {
            None => Text::new(
                "this number does not even fit 64 bits",
                "64비트에도 들어가지 않는 수입니다",
            ),
            Some(value) if value > field.max => {
                Text::new("this number is too large", "수가 너무 큽니다")
            }
            Some(value) if value < field.min => {
                Text::new("this number is too small", "수가 너무 작습니다")
            }
            Some(_) => Text::new("drop the leading zeros", "앞에 붙은 0을 빼 주세요"),
        }
    } else if only("+-") {
        Text::new(
            "write it without a sign; it cannot be negative",
            "부호 없이 적어 주세요. 음수는 올 수 없습니다",
        )
    } else if only(",_';") {
        Text::new(
            "write only digits, as in 1000, with spaces or line ends between values",
            "1000처럼 숫자만 적고, 값 사이는 공백이나 줄바꿈으로 구분해 주세요",
        )
    } else if only(".") {
        Text::new("write a whole number, with no point", "소수점 없이 정수로 적어 주세요")
    } else if only(".eE+^*") {
        Text::new(
            "write out every digit: 1000, not 1e3 or 10^3",
            "1e3이나 10^3이 아니라 1000처럼 자릿수를 모두 적어 주세요",
        )
    } else if found.contains(|c| matches!(c, '０'..='９')) {
        Text::new(
            "these are full-width digits; type them as 0-9",
            "전각 숫자입니다. 반각 숫자 0-9로 적어 주세요",
        )
    } else if found.starts_with(|c: char| c.is_ascii_digit())
        && found.ends_with(|c: char| c.is_ascii_alphabetic())
    {
        Text::new("is a space missing after the number?", "수 뒤에 공백이 빠지지 않았나요?")
    } else {
        return None;
    })
}
