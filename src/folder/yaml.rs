//! Settings files. Keys that we have no use for are passed over.

use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::text::error::{Error, Result};
use crate::text::lang::Text;
use crate::text::{decode, display, file};
use crate::tr;

/// A file that is absent or empty gives the defaults.
pub fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    if path.symlink_metadata().is_err() {
        return Ok(T::default());
    }
    let bytes = decode::test_file(&file::read(path, file::MOST_SETTINGS)?);
    let text = str::from_utf8(&bytes)
        .map_err(|_| fault(path, &Text::new("it is not UTF-8 text", "UTF-8 텍스트가 아닙니다")))?;
    let parsed: std::result::Result<Option<T>, _> = serde_saphyr::from_str(text);
    parsed.map(Option::unwrap_or_default).map_err(|error| {
        let said = error.to_string();
        let first_line = said.lines().next().unwrap_or_default().trim_start_matches("error: ");
        fault(path, &Text::verbatim(display::visible(first_line.as_bytes())))
    })
}

pub fn fault(path: &Path, cause: &Text) -> Error {
    let path = display::path(path);
    tr!("cannot use the settings in {path}: {cause}", "{path}의 설정을 읽을 수 없습니다: {cause}"; cause).into()
}

pub fn bad_value(path: &Path, key: &str, value: impl ToString) -> Error {
    let value = display::visible(value.to_string().as_bytes());
    fault(
        path,
        &tr!(
            "`{value}` is not a valid value for `{key}`",
            "`{key}`에 쓸 수 없는 값입니다: `{value}`"
        ),
    )
}

/// A list of words, written as one string or as a sequence. Numbers count as words.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(try_from = "serde_json::Value")]
pub struct Words(pub Vec<String>);

impl TryFrom<serde_json::Value> for Words {
    type Error = &'static str;

    fn try_from(value: serde_json::Value) -> std::result::Result<Words, Self::Error> {
        use serde_json::Value;
        let word = |value: Value| match value {
            Value::String(text) => Ok(text),
            Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
            _ => Err("expected a string, or a list of strings"),
        };
        Ok(Words(match value {
            Value::Null => Vec::new(),
            Value::Array(items) => {
                items.into_iter().map(word).collect::<std::result::Result<_, _>>()?
            }
            scalar => word(scalar)?.split_whitespace().map(String::from).collect(),
        }))
    }
}

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|other| other == word)
    }
}
