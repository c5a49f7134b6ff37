//! A `format.txt`, with errors that name it.

use std::path::{Path, PathBuf};

use super::messages;
use crate::format::{Blanks, Format};
use crate::{Result, Text, file};

pub const NAME: &str = "format.txt";
const MAX_BYTES: u64 = 1 << 20;

pub struct FormatFile {
    pub path: PathBuf,
    pub text: String,
    pub format: Format,
}

impl FormatFile {
    /// Also refuses a format that no input can keep.
    pub fn read(path: &Path) -> Result<FormatFile> {
        file::require_within(path, MAX_BYTES)?;
        let text = String::from_utf8_lossy(&file::read_test(path)?).into_owned();
        let parsed = Format::parse(&text);
        let format = parsed.map_err(|(line, fault)| messages::bad_format(path, line, fault))?;
        format
            .small(1)
            .or_else(|_| format.small(2))
            .map_err(|why| messages::format_makes_nothing(path, why))?;
        Ok(FormatFile { path: path.into(), text, format })
    }

    /// For an input of the folder's own, which may have been saved with stray blanks.
    pub fn require_fits(&self, input: &[u8], on: &Text) -> Result<()> {
        self.format
            .check(input, Blanks::Loose)
            .map_err(|why| messages::format_rejects(&self.path, on, why))
    }
}
