//! The input that `solve`, `explain` and `validate` read: a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::language::local;
use super::render::{DIM, styled};
use super::{messages, terminal};
use crate::builtin::Reader;
use crate::text::decode;
use crate::text::input::StreamError;
use crate::{Error, Result, Text, file};

pub struct Input<'a> {
    path: Option<&'a Path>,
}

impl<'a> Input<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Input { path: path.filter(|path| *path != Path::new("-")) }
    }

    pub fn name(&self) -> Text {
        file::name(self.path.unwrap_or(Path::new("-")))
    }

    pub fn is_typed(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    /// All of it, byte for byte.
    pub fn read_all(&self) -> Result<Vec<u8>> {
        if self.is_typed() {
            terminal::remark(&local(messages::type_then_ctrl_d()));
        }
        let mut bytes = Vec::new();
        self.open()?
            .take(file::MAX_DATA_BYTES)
            .read_to_end(&mut bytes)
            .map_err(|error| self.unreadable(error))?;
        Ok(bytes)
    }

    /// All of it, as a judge would hold it.
    pub fn read_test(&self) -> Result<Vec<u8>> {
        self.path.map_or_else(|| self.read_all().map(decode::test_input), file::read_test)
    }

    fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self.path {
            Some(path) => Box::new(File::open(path).map_err(|error| self.unreadable(error))?),
            None => Box::new(io::stdin().lock()),
        })
    }

    pub fn unreadable(&self, error: io::Error) -> Error {
        Error::in_input(&self.name(), &StreamError::Read(error))
    }

    /// Gives `read` the forgiving reader, and puts its failure into words.
    /// Returns `None` if whoever reads our output has gone away.
    pub fn scan<T>(
        &self,
        read: impl FnOnce(&mut Reader) -> std::result::Result<T, StreamError>,
    ) -> Result<Option<T>> {
        if self.is_typed() && io::stdout().is_terminal() {
            terminal::remark(&styled(DIM, &local(messages::type_the_input())));
        }
        let source = decode::stream(self.open()?).map_err(|error| self.unreadable(error))?;
        match read(&mut Reader::new(source).typed(self.is_typed())) {
            Ok(value) => Ok(Some(value)),
            Err(StreamError::Write(error)) => terminal::write_failure(error).map(|()| None),
            Err(error) => Err(Error::in_input(&self.name(), &error)),
        }
    }
}

/// The input that `--input` names, if it was given.
pub fn given_test(path: Option<&Path>) -> Result<Option<(&Path, Vec<u8>)>> {
    path.map(|path| Ok((path, Input::new(Some(path)).read_test()?))).transpose()
}
