//! From a statement to a problem folder. Anyone may write its programs; nothing is kept until it is checked.
//!
//! What is wrong with a reply is an error of the kind `BadProblem`, whose message can be sent back.

mod checks;
mod damage;
mod examples;
mod messages;
mod prompt;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::Value;

pub use self::examples::Known;
use crate::assistant::Reply;
use crate::folder::prepared::{self, Prepared};
use crate::folder::{Folder, Settings};
use crate::program::{Language, Tools};
use crate::syntax::Outline;
use crate::syntax::harm::harmful_token;
use crate::text::statement::Statement;
use crate::{Cancel, Error, ErrorKind, Result, Text, runtime};

const REQUIRED: [&str; 4] = ["brute.py", "fast.py", "generator.py", "validator.py"];
const CHECKER: &str = "checker.py";
const METADATA: &str = "metadata.yaml";

pub type Files = BTreeMap<String, Vec<u8>>;

/// All that is known of a problem beforehand.
pub struct Brief {
    pub statement: Statement,
    pub examples: Known,
    pub title: Option<String>,
    pub address: Option<String>,
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
}

impl Brief {
    /// The files of the folder, if the reply passes every check.
    pub fn check(
        &self,
        reply: &Reply,
        tools: &Tools,
        cancel: &Cancel,
    ) -> Result<(Files, Prepared)> {
        let parts = reply.files();
        let mut files = programs(&parts)?;
        files.extend(self.examples.files(&parts, &self.statement.text)?);
        files.insert(prepared::STATEMENT.into(), self.statement.text.clone().into());
        let unchecked = Prepared { version: prepared::VERSION, ..Prepared::default() };
        files.insert(METADATA.into(), self.metadata(unchecked).into());

        let scratch = tempfile::TempDir::with_prefix("upsolve-")
            .map_err(|error| Error::writing(&std::env::temp_dir(), &error))?;
        for (name, bytes) in &files {
            let path = scratch.path().join(name);
            fs::write(&path, bytes).map_err(|error| Error::writing(&path, &error))?;
        }
        let checked = Folder::open(scratch.path(), tools, Settings::default())
            .and_then(|folder| checks::run(&folder, tools, cancel))
            .map_err(|error| as_the_replys(error, scratch.path()))?;
        files.insert(METADATA.into(), self.metadata(checked).into());
        Ok((files, checked))
    }

    fn metadata(&self, checked: Prepared) -> String {
        // JSON's values are YAML's too, once they have no control characters.
        let text = |text: &String| Value::from(text.replace(char::is_control, " "));
        let settings = [
            ("title", self.title.as_ref().map(text)),
            ("externalLink", self.address.as_ref().map(text)),
            ("timeLimitMs", self.time.map(|time| (time.as_millis() as u64).into())),
            ("memoryLimitMb", self.memory_mb.map(Value::from)),
        ];
        let lines =
            settings.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?)));
        String::from_iter(lines) + &checked.yaml()
    }
}

/// No other name in a reply becomes a file.
fn programs(parts: &BTreeMap<String, String>) -> Result<Files> {
    let text_of =
        |name: &str| parts.get(name).map(|text| text.trim()).filter(|text| !text.is_empty());
    let missing = Vec::from_iter(REQUIRED.into_iter().filter(|name| text_of(name).is_none()));
    if !missing.is_empty() {
        return Err(messages::parts_are_missing(missing.join(", ")));
    }
    let editing = runtime::of(Some(Language::Python)).editing.as_ref();
    let mut files = Files::new();
    for name in REQUIRED.into_iter().chain([CHECKER]) {
        let Some(text) = text_of(name) else { continue };
        if let Some(editing) = editing {
            let outline = Outline::of(text, editing.syntax);
            if let Some(at) = harmful_token(&outline, editing.is_harmful) {
                return Err(messages::is_harmful(name, outline.word(at)));
            }
        }
        files.insert(name.into(), format!("{text}\n").into());
    }
    Ok(files)
}

/// Whatever is wrong with the scratch folder is wrong with the reply, whose author knows only the files' names.
fn as_the_replys(error: Error, scratch: &Path) -> Error {
    if !matches!(error.kind, ErrorKind::BadProblem | ErrorKind::BadInput) {
        return error;
    }
    let folder = Text::of(scratch.join(""));
    let blame = crate::folder::is_the_folders_fault();
    let message = Text::each(|lang| {
        let message = error.message.get(lang).replace(folder.get(lang), "");
        message.replace(blame.get(lang), "").trim_end().into()
    });
    Error::new(ErrorKind::BadProblem, message)
}
