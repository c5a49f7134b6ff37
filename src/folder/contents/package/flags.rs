//! The arguments that a package gives its validators.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::Result;
use crate::folder::contents::yaml::{self, Words};
use crate::text::compare::{CompareMode, Spacing};

/// Arguments by the name of the validator. Those for every validator are under the empty name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Value")]
pub struct Arguments(pub BTreeMap<String, Vec<String>>);

impl TryFrom<Value> for Arguments {
    type Error = &'static str;

    fn try_from(value: Value) -> std::result::Result<Arguments, Self::Error> {
        let named = match value {
            Value::Object(mut map) => match (map.remove("name"), map.remove("flags")) {
                // The legacy format's way to name one validator.
                (Some(Value::String(name)), flags) => vec![(name, flags.unwrap_or_default())],
                _ => map.into_iter().collect(),
            },
            words => vec![(String::new(), words)],
        };
        named
            .into_iter()
            .map(|(name, words)| Ok((name, Words::try_from(words)?.0)))
            .collect::<std::result::Result<_, _>>()
            .map(Arguments)
    }
}

/// What the default output validator does with these arguments, which were found in `path`.
pub fn comparison(arguments: &[String], path: &Path) -> Result<CompareMode> {
    let mut mode = CompareMode { ignore_case: true, ..CompareMode::default() };
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        let mut tolerance = || {
            let written = words.next().map_or("", String::as_str);
            written
                .parse()
                .ok()
                .filter(|error: &f64| *error >= 0.0)
                .ok_or_else(|| yaml::bad_value(path, word, written))
        };
        match word.as_str() {
            "case_sensitive" => mode.ignore_case = false,
            "space_change_sensitive" => mode.spacing = Spacing::Exact,
            "float_absolute_tolerance" => mode.absolute_tolerance = Some(tolerance()?),
            "float_relative_tolerance" => mode.relative_tolerance = Some(tolerance()?),
            "float_tolerance" => mode = mode.with_tolerance(tolerance()?),
            _ => return Err(yaml::bad_value(path, "output validator arguments", word)),
        }
    }
    Ok(mode)
}
