//! Making another program out of a user's source.

use std::sync::Arc;

use crate::program::{Builder, Built, Code, Entry, Program, Source, Variant};
use crate::{Cancel, Result};

/// Makes a program that runs as the user's does, and also reports on itself. `None` if this
/// toolchain cannot. An `Unavailable` error says what to install.
pub type Instrument = fn(Build) -> Result<Option<Box<Program>>>;

#[derive(Clone, Copy)]
pub struct Build<'a> {
    pub builder: &'a Builder,
    pub code: &'a Code,
    pub cancel: &'a Cancel<'a>,
}

impl Build<'_> {
    pub fn compile(self, variant: &Variant) -> Result<Built> {
        self.builder.build(&Source::Code(Box::new(self.code.clone())), variant, self.cancel)
    }

    /// `None` if the toolchain has no variant of that name, or the source does not compile in it.
    pub fn variant(self, name: &str) -> Result<Option<Box<Program>>> {
        let variant = self.code.toolchain.variant(name);
        Ok(variant.map(|variant| self.compile(&variant)).transpose()?.and_then(Built::ready))
    }

    /// Another text, such as a helper of ours, built as the user's source is.
    pub fn text(self, text: impl Into<Vec<u8>>) -> Result<Option<Box<Program>>> {
        Ok(self.builder.build(&self.code.edited(text), &Variant::PLAIN, self.cancel)?.ready())
    }

    /// With run-time checks, whose faults [`Runtime::fault`](super::Runtime::fault) reads.
    pub fn checked(self) -> Result<Option<Box<Program>>> {
        // A failed assertion of the library aborts, and only a stack trace leads from there to the user's line.
        let with_stacks = |program: Box<Program>| {
            program
                .with_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
                .with_variable("UBSAN_OPTIONS", "print_stacktrace=1")
        };
        Ok(self.variant("checked")?.map(with_stacks))
    }

    /// A helper file of ours, which stays on disk while its entry is held.
    pub(super) fn file(self, name: &str, text: &str) -> Result<(std::path::PathBuf, Arc<Entry>)> {
        let entry = self.builder.cache.folder_with(name, text.as_bytes())?;
        Ok((entry.folder.join(name), Arc::new(entry)))
    }

    /// The source, compiled together with a helper of ours.
    pub(super) fn linked(self, name: &str, helper: &str, variant: &Variant) -> Result<Built> {
        let (path, _held) = self.file(name, helper)?;
        Build { code: &Code { others: vec![path], ..self.code.clone() }, ..self }.compile(variant)
    }
}
