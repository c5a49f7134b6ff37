//! Why a job could not be done.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::display;
use super::lang::Text;
use crate::tr;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    /// The user asked to stop, or the deadline for this piece of work has come.
    Interrupted,
    /// The message names the place and the cause.
    Failed(Text),
}

impl Error {
    pub fn reading(path: &Path, error: &io::Error) -> Error {
        let (path, cause) = (display::path(path), cause(error));
        tr!("cannot read {path}: {cause}", "{path}: 읽을 수 없습니다. {cause}"; cause).into()
    }

    pub fn writing(path: &Path, error: &io::Error) -> Error {
        let (path, cause) = (display::path(path), cause(error));
        tr!("cannot write {path}: {cause}", "{path}: 쓸 수 없습니다. {cause}"; cause).into()
    }
}

impl From<Text> for Error {
    fn from(message: Text) -> Error {
        Error::Failed(message)
    }
}

/// What the system said, in plain words where we have them.
pub fn cause(error: &io::Error) -> Text {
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
        _ => Text::verbatim(display::visible(error.to_string().as_bytes())),
    }
}
