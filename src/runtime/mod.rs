//! What upsolve knows about each language, one folder a language. The rest of the code asks a
//! [`Runtime`] for a traced, sampled or checked program, and gets one or nothing.

mod build;
mod c;
mod exception;
mod function;
mod go;
mod interface;
mod java;
mod javascript;
mod messages;
mod python;
mod rust;
#[cfg(test)]
mod tests;

pub use self::build::{Build, Instrument};
pub use self::exception::Exception;
pub use self::interface::{
    Activity, Batching, CompileSwitch, Editing, Fault, FaultAt, Mismatch, Runtime, Sample, Versions,
};
use crate::Result;
use crate::program::{Language, Source};
use crate::text::examples::Examples;

const ALL: [(Language, &Runtime); 8] = [
    (Language::Python, &python::PYTHON),
    (Language::Java, &java::JAVA),
    (Language::Kotlin, &java::KOTLIN),
    (Language::JavaScript, &javascript::JAVASCRIPT),
    (Language::Go, &go::GO),
    (Language::Rust, &rust::RUST),
    (Language::C, &c::C),
    (Language::Cpp, &c::CPP),
];

/// An executable could be in any language, so its messages are read as those of each.
const UNKNOWN: Runtime = Runtime {
    exception: |lines, file| ALL.iter().find_map(|(_, it)| (it.exception)(lines, file)),
    advice: || ALL.iter().flat_map(|(_, it)| (it.advice)()).collect(),
    fault: |said, file| ALL.iter().find_map(|(_, it)| (it.fault)(said, file)),
    ..Runtime::BARE
};

/// Gives a source that is only a function its harness, if the examples fit that function.
pub fn as_function(source: Source, examples: &Examples) -> Result<Source> {
    function::with_harness(of(source.language()).function.as_ref(), source, examples)
}

/// Whether the source is a function as Programmers or LeetCode wants it.
pub fn is_solution_function(source: &Source) -> bool {
    function::is_solution(of(source.language()).function.as_ref(), source)
}

pub fn of(language: Option<Language>) -> &'static Runtime {
    ALL.iter().find(|(own, _)| Some(*own) == language).map_or(&UNKNOWN, |(_, runtime)| runtime)
}
