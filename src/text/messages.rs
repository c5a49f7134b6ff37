//! The sentences that every folder needs, in English and Korean.

use std::io::{self, ErrorKind};

use super::lang::{Lang, Phrase, Text};
use crate::messages;

messages! {
    with_hint(message, hint) = "{message}\nhint: {hint}", "{message}\n도움말: {hint}";
    did_you_mean(near) = "did you mean `{near}`?", "혹시 `{near}` 아닌가요?";
    stopped() = "Interrupted.", "중단했습니다.";
    cannot_read(name, cause) = "cannot read {name}: {cause}", "{name}: 읽을 수 없습니다. {cause}";
    cannot_write(path, cause) = "cannot write {path}: {cause}", "{path}: 쓸 수 없습니다. {cause}";
    not_ordinary(path) = "{path} is not an ordinary file", "{path}: 일반 파일이 아닙니다";
    too_large(path, mb) =
        "{path} is larger than the limit of {mb} MB",
        "{path}: 크기 제한 {mb} MB를 넘습니다";
    standard_input() = "standard input", "표준 입력";
    no_table() =
        "it has no table. It needs a header with the parameters' names and the result last, and then a row for each example, with tabs or `|` between the cells. `Input:` and `Output:` lines do too",
        "표가 없습니다. 첫 줄에 매개변수 이름들과 result를 적고, 그 아래에 예제를 한 줄에 하나씩 적어 주세요. 칸은 탭이나 `|`로 나눕니다. `Input:`, `Output:` 줄을 붙여 넣어도 됩니다";
    bad_example(number, text) =
        "example {number} has `{text}`, which is not plain values. Only the site's own judge can check such a problem",
        "{number}번째 예제의 `{text}` 부분을 값으로 읽을 수 없습니다. 이런 문제는 그 사이트의 채점기로만 확인할 수 있습니다";
    other_count_of_values(number, has, first) =
        "example {number} has {has} values, but the first has {first}", "{number}번째 예제의 값은 {has}개인데 첫 예제의 값은 {first}개입니다";
    ragged_row(row, cells, columns) = "row {row} has {cells} cells, but the header has {columns}", "{row}번째 예제의 칸이 {cells}개인데 제목 줄의 칸은 {columns}개입니다";
    bad_number(row, name, cell) =
        "in row {row}, the {name} `{cell}` is not a plain number, as the others are. If it is a string, put it in quotes",
        "{row}번째 예제의 {name} 값 `{cell}`: 다른 예제와 달리 수로 읽을 수 없습니다. 문자열이라면 따옴표로 감싸 주세요";
    bad_cell(row, name, cell) = "in row {row}, the {name} `{cell}` is not a whole list", "{row}번째 예제의 {name} 값 `{cell}`: 리스트를 읽을 수 없습니다";
}

impl Phrase for io::Error {
    fn phrase(&self, lang: Lang) -> String {
        cause(self).phrase(lang)
    }
}

/// What the system said, in plain words where we have them.
fn cause(error: &io::Error) -> Text {
    match error.kind() {
        ErrorKind::NotFound => {
            Text::new("there is no such file or folder", "그런 파일이나 폴더가 없습니다")
        }
        ErrorKind::IsADirectory => {
            Text::new("it is a directory, not a file", "파일이 아니라 폴더입니다")
        }
        ErrorKind::NotADirectory => {
            Text::new("part of the path is not a folder", "경로 중간에 폴더가 아닌 것이 있습니다")
        }
        ErrorKind::PermissionDenied => Text::new("permission denied", "권한이 없습니다"),
        ErrorKind::AlreadyExists => Text::new("it already exists", "이미 있습니다"),
        ErrorKind::StorageFull => Text::new("the disk is full", "디스크가 가득 찼습니다"),
        _ => Text::verbatim(error.to_string().phrase(Lang::En)),
    }
}
