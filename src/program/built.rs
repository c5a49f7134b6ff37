//! What a build gives: something that can be run, or the compiler's complaint.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use super::cache::{Entry, Key};
use super::harness::OBSERVED;
use super::messages;
use super::run::{Confinement, Limits, Run, RunRequest};
use super::template::{Values, expand};
use super::toolchain::{Toolchain, heap_mb};
use crate::text::display;
use crate::{Error, Result, Text};

pub enum Built {
    Ready(Box<Program>),
    /// The compiler's complaint, safe to show.
    Rejected(Text),
}

impl Built {
    pub fn ready(self) -> Option<Box<Program>> {
        if let Built::Ready(program) = self { Some(program) } else { None }
    }
}

#[derive(Clone)]
pub struct Program {
    /// All that went into a build from source text, and how it is run.
    pub key: Key,
    pub toolchain: Toolchain,
    pub(super) template: Vec<String>,
    /// The first value for a placeholder is the one used.
    pub values: Values,
    pub(super) environment: Vec<(String, String)>,
    /// Our names for the source, longest first, and the name that its author knows.
    pub(super) aliases: Vec<String>,
    pub shown: String,
    /// A command that is to start its own, such as a debugger.
    pub prefix: Vec<OsString>,
    /// For a warm process whose runs are too alike: after so many, another is started.
    pub runs_a_process: Option<usize>,
    pub(super) confinement: Option<Confinement>,
    /// The parts of the cache that it needs.
    pub entries: Vec<Arc<Entry>>,
}

impl Program {
    pub(super) fn executable(path: &Path, build: Option<Entry>) -> Result<Program> {
        let path = std::path::absolute(path).map_err(|error| Error::reading(path, &error))?;
        Ok(Program {
            key: Key::default(),
            toolchain: Toolchain::default(),
            template: vec!["{output}".into()],
            values: vec![("output", vec![path.into()])],
            environment: Vec::new(),
            aliases: Vec::new(),
            shown: String::new(),
            prefix: Vec::new(),
            runs_a_process: None,
            confinement: None,
            entries: Vec::from_iter(build.map(Arc::new)),
        })
    }

    pub fn request<'a>(
        &self,
        arguments: &[OsString],
        input: &'a [u8],
        limits: Limits,
    ) -> RunRequest<'a> {
        let mut values = self.values.clone();
        // A runtime needs some of the stack for itself, and Java takes no more than a gigabyte.
        let stack_kb = limits.stack_mb.min(1024) * 960;
        let (heap, young) = heap_mb(limits.memory_mb);
        let sizes = [
            ("memory_mb", limits.memory_mb),
            ("heap_mb", heap),
            ("young_mb", young),
            ("stack_kb", stack_kb),
        ];
        values.extend(sizes.map(|(name, value)| (name, vec![value.to_string().into()])));
        let limits = Limits { memory_mb: self.toolchain.resident_mb(limits.memory_mb), ..limits };

        let command = [&self.prefix, &expand(&self.template, &values), arguments].concat();
        let environment = self.environment.clone();
        let confinement = self.confinement.clone();
        RunRequest { environment, input, confinement, ..RunRequest::new(command, limits) }
    }

    /// What a placeholder of its command stands for.
    pub fn value(&self, placeholder: &str) -> OsString {
        expand(&[format!("{{{placeholder}}}")], &self.values).pop().unwrap_or_default()
    }

    /// With more words just before a placeholder. `None` unless that is a whole word of the command.
    pub fn with_before(
        mut self: Box<Self>,
        placeholder: &str,
        words: Vec<OsString>,
    ) -> Option<Box<Self>> {
        let at = self.template.iter().position(|word| *word == format!("{{{placeholder}}}"))?;
        self.template.insert(at, "{before}".into());
        self.values.push(("before", words));
        Some(self)
    }

    pub fn with_variable(mut self: Box<Self>, name: &str, value: impl Into<String>) -> Box<Self> {
        self.environment.push((name.into(), value.into()));
        self
    }

    /// For a run whose output is a report on the program. A function's harness then leaves that alone.
    pub fn observed(self: Box<Self>) -> Box<Self> {
        self.with_variable(OBSERVED, "1")
    }

    /// Fails if its files have gone from the cache, so that a failed run says nothing about it.
    pub fn require_intact(&self) -> Result<()> {
        match self.entries.iter().find(|entry| !entry.is_intact()) {
            Some(entry) => Err(messages::cache_was_changed(&entry.folder)),
            None => Ok(()),
        }
    }

    pub fn holding(mut self: Box<Self>, entries: impl Into<Vec<Arc<Entry>>>) -> Box<Self> {
        self.entries.extend(entries.into());
        self
    }

    /// What a run said on standard error, safe to show, and naming the author's file.
    pub fn stderr(&self, run: &Run) -> String {
        rename(&run.stderr, &self.aliases, &self.shown)
    }
}

fn rename(message: &[u8], aliases: &[String], shown: &str) -> String {
    // Marked first, because the author's name may contain an alias. No raw NUL is left to clash.
    let marked = aliases
        .iter()
        .fold(display::visible_lines(message), |text, alias| text.replace(alias, "\0"));
    marked.replace('\0', shown)
}

/// What the compiler said in a run that failed.
pub fn complaint(run: &Run, aliases: &[String], shown: &str, may_lack_testlib: bool) -> Text {
    let printed = &run.output[..run.output.len().min(8 << 10)];
    let said = rename(&[printed, &run.stderr].concat(), aliases, shown);
    if may_lack_testlib && said.contains("testlib.h") && said.contains("fatal error") {
        messages::testlib_is_missing(Text::verbatim(said))
    } else if said.contains("'bits/stdc++.h' file not found") {
        messages::bits_header_is_missing(Text::verbatim(said))
    } else if said.is_empty() {
        messages::compiler_ended(run.end.describe())
    } else {
        Text::verbatim(said)
    }
}
