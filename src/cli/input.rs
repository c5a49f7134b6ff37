//! The input that `solve`, `explain` and `validate` read: a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use upsolve::internal::problems::Reader;
use upsolve::internal::text::describe::describe_stream;
use upsolve::internal::text::error::{Error, Result};
use upsolve::internal::text::input::StreamError;
use upsolve::internal::text::lang::Text;
use upsolve::internal::text::{decode, display};

use super::render::{DIM, styled};
use super::terminal::{self, say};

pub struct Input<'a> {
    path: Option<&'a Path>,
}

impl<'a> Input<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Input { path: path.filter(|path| *path != Path::new("-")) }
    }

    pub fn name(&self) -> Text {
        let stdin = Text::new("standard input", "표준 입력");
        self.path.map_or(stdin, |path| Text::verbatim(display::path(path)))
    }

    pub fn is_typed(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    pub fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self.path {
            Some(path) => Box::new(File::open(path).map_err(|error| self.unreadable(error))?),
            None => Box::new(io::stdin().lock()),
        })
    }

    pub fn unreadable(&self, error: io::Error) -> Error {
        describe_stream(&self.name(), &StreamError::Read(error)).into()
    }

    /// Gives `read` the forgiving reader, and puts its failure into words.
    /// Returns `None` if whoever reads our output has gone away.
    pub fn scan<T>(
        &self,
        read: impl FnOnce(&mut Reader) -> std::result::Result<T, StreamError>,
    ) -> Result<Option<T>> {
        if self.is_typed() && io::stdout().is_terminal() {
            terminal::remark(&styled(
                DIM,
                say(
                    "Type or paste the whole input, from its first line (Ctrl-C quits):",
                    "입력을 첫째 줄부터 직접 쓰거나 붙여 넣으세요 (그만두려면 Ctrl-C):",
                ),
            ));
        }
        let source = decode::stream(self.open()?).map_err(|error| self.unreadable(error))?;
        match read(&mut Reader::new(source).typed(self.is_typed())) {
            Ok(value) => Ok(Some(value)),
            Err(StreamError::Write(error)) => terminal::write_failure(error).map(|()| None),
            Err(error) => Err(describe_stream(&self.name(), &error).into()),
        }
    }
}
