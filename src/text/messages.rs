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
