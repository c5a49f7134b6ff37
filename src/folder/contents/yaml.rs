//! Settings files. Keys that we have no use for are passed over.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::messages;
use crate::text::{decode, display};
use crate::{Error, Result, Text, file};

/// A file that is absent or empty gives the defaults.
pub fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    if path.symlink_metadata().is_err() {
        return Ok(T::default());
    }
    let bytes = decode::test_file(&file::read(path, file::MAX_SETTINGS_BYTES)?);
    let text = str::from_utf8(&bytes).map_err(|_| fault(path, &messages::not_utf8()))?;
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
            return Err(fault(path, &messages::misspelt_key(written, key)));
        }
    }
    Ok(())
}

pub fn fault(path: &Path, cause: &Text) -> Error {
    messages::bad_settings(path, cause)
}

pub fn bad_value(path: &Path, key: &str, value: impl ToString) -> Error {
    let value = value.to_string();
    fault(path, &messages::bad_value(value, key))
}

/// A time limit that the settings in `path` give under `key`.
pub fn checked_time(path: &Path, key: &str, written: f64, units_a_second: f64) -> Result<Duration> {
    let seconds =
        Some(written / units_a_second).filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| bad_value(path, key, written))
}

/// A size in megabytes that the settings in `path` give under `key`.
pub fn checked_size(path: &Path, key: &str, written: f64) -> Result<u64> {
    (1.0..=1_048_576.0)
        .contains(&written)
        .then_some(written as u64)
        .ok_or_else(|| bad_value(path, key, written))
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
