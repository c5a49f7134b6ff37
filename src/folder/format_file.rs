//! A `format.txt`, with errors that name it.

use std::path::{Path, PathBuf};

use super::messages;
use crate::format::{Blanks, Format, doubtful_dashes, lost_powers};
use crate::inputs::sources::FORMAT_GROUP;
use crate::text::examples::Examples;
use crate::{Result, Text, file};

pub const NAME: &str = FORMAT_GROUP;
/// A line that begins so says that nobody has checked the format.
pub const GUESS_MARK: &str = "# guess:";
const MAX_BYTES: u64 = 1 << 20;

pub struct FormatFile {
    pub path: PathBuf,
    pub text: String,
    pub format: Format,
}

impl FormatFile {
    /// Also refuses a format that no input can keep.
    pub fn read(path: &Path, examples: Option<&Examples>) -> Result<FormatFile> {
        file::require_within(path, MAX_BYTES)?;
        let text = String::from_utf8_lossy(&file::read_test(path)?).into_owned();
        let parsed = Format::parse_for(&text, examples);
        let format = parsed.map_err(|(line, fault)| messages::bad_format(path, line, fault))?;
        format
            .small(1)
            .or_else(|_| format.small(2))
            .map_err(|why| messages::format_makes_nothing(path, why))?;
        Ok(FormatFile { path: path.into(), text, format })
    }

    pub fn warnings(&self) -> Vec<Text> {
        let warn = |(line, number, power)| messages::lost_power(&self.path, line, number, power);
        let dashes =
            doubtful_dashes(&self.text).map(|line| messages::dash_is_minus(&self.path, line));
        lost_powers(&self.text).into_iter().map(warn).chain(dashes).collect()
    }

    pub fn is_guess(&self) -> bool {
        self.text.lines().any(|line| line.starts_with(GUESS_MARK))
    }

    /// For an input of the folder's own, which may have been saved with stray blanks.
    pub fn require_fits(&self, input: &[u8], on: &Text) -> Result<()> {
        // An example may have what no format can say, such as an empty string.
        if self.format.lines(input).is_none() {
            return Ok(());
        }
        self.format
            .check(input, Blanks::Loose)
            .map_err(|why| messages::format_rejects(&self.path, on, why))
    }
}
