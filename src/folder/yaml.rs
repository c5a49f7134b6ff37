//! Settings files. Keys that we have no use for are passed over.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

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
        let line =
            error.location().and_then(|at| text.lines().nth((at.line() as usize).checked_sub(1)?));
        let [said, line] = [first_line, line.unwrap_or_default()]
            .map(|text| display::clip(&display::visible(text.as_bytes()), 200));
        fault(path, &Text::verbatim(format!("{said}\n  {line}").trim_end()))
    })
}

/// Unknown keys are passed over, so a slip in one of these would change a verdict without a word.
pub fn refuse_misspelt(path: &Path, keys: &[&str]) -> Result<()> {
    let plain = |key: &str| key.replace(['_', '-', ' '], "").to_lowercase();
    for written in read::<BTreeMap<String, IgnoredAny>>(path)?.into_keys() {
        let own = plain(&written);
        let is_meant = |key: &&&str| {
            written != **key
                && (strsim::osa_distance(&own, &plain(key)) <= 1
                    || (own.len() >= 9 && plain(key).starts_with(&own)))
        };
        if let Some(key) = keys.iter().find(is_meant) {
            let written = display::visible(written.as_bytes());
            return Err(fault(
                path,
                &tr!(
                    "there is no key `{written}`; did you mean `{key}`?",
                    "`{written}` 항목은 없습니다. 혹시 `{key}` 아닌가요?"
                ),
            ));
        }
    }
    Ok(())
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
