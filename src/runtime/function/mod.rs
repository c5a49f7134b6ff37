//! Solutions that are a function or a class, with no `main`. A language finds what a source defines,
//! `call` chooses what the examples are for, and the language writes a harness for that.

mod call;
pub mod signatures;
#[cfg(test)]
mod tests;
mod types;

use std::sync::Arc;

pub use self::call::{Call, Method};
pub use self::signatures::Function;
pub use self::types::Type;
use super::messages;
use crate::Result;
use crate::program::{Code, Harness, Source};
use crate::text::examples::Examples;

/// What a language does for such solutions.
pub struct Functions {
    /// Those that can be called from outside, of every class and of none.
    pub find: fn(&str) -> Vec<Function>,
    /// `None` for a type that no harness can make from JSON.
    pub type_of: fn(&str) -> Option<Type>,
    pub harness: fn(&Call, &Code) -> Result<Harness>,
}

pub fn is_solution(language: Option<&Functions>, source: &Source) -> bool {
    let Some((language, code)) = language.zip(source.code()) else { return false };
    let functions = (language.find)(&String::from_utf8_lossy(&code.text));
    functions.iter().any(|it| it.name == "solution" || it.is_of("Solution"))
}

pub fn with_harness(
    language: Option<&Functions>,
    source: Source,
    examples: &Examples,
) -> Result<Source> {
    let path = source.path().to_owned();
    let (Source::Code(mut code), Some(language)) = (source, language) else {
        return Err(messages::language_has_no_functions(path));
    };
    if String::from_utf8_lossy(&code.text).contains("user.out") {
        return Err(messages::answers_by_file(path));
    }
    let call = Call::choose(language, &code, examples)?;
    let returns_int = !call.is_design && call.methods[0].result.is_of_ints();
    code.harness = Some(Arc::new(Harness { returns_int, ..(language.harness)(&call, &code)? }));
    Ok(Source::Code(code))
}
