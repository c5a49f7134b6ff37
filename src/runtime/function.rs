//! Solutions that are a function with no `main`: finding it, and holding the examples to its types.

use std::sync::Arc;

use serde_json::Value;

use super::messages;
use crate::Result;
use crate::program::{Code, Harness, Source};
use crate::syntax::{Outline, Span};
use crate::text::display::clip;
use crate::text::examples::Examples;

/// The functions that a source offers: the public methods of `class Solution`, or else its own.
pub type FindFunction = fn(&str) -> Vec<Function>;

pub struct Function {
    pub name: String,
    pub is_method: bool,
    /// Each one's name, and its type as it is written, if it is.
    pub parameters: Vec<(String, Option<String>)>,
    /// How many of them have no default value.
    pub required: usize,
    pub result: Option<String>,
    /// Is given the source, and for each parameter the line of the input that has its value.
    pub harness: fn(&Function, &Code, &[usize]) -> Harness,
}

#[derive(Debug, PartialEq)]
enum Type {
    /// With its bits.
    Whole(u32),
    Fraction,
    Boolean,
    Text,
    List(Box<Type>),
}

impl Type {
    /// As C++ or Java writes it, with one space between its tokens.
    fn of(written: &str) -> Option<Type> {
        let is_noise = |word: &&str| {
            ["const", "final", "&", "std", "::", "java", "util", "lang", "."].contains(word)
        };
        Type::of_words(&Vec::from_iter(
            written.replace(">>", "> >").replace(">>", "> >").split(' ').filter(|it| !is_noise(it)),
        ))
    }

    fn of_words(words: &[&str]) -> Option<Type> {
        let is_whole = |word: &&str| {
            ["long", "int", "unsigned", "signed", "Long", "ll", "int64_t", "size_t"].contains(word)
        };
        Some(match words {
            [item @ .., "[", "]"]
            | [
                "vector" | "List" | "ArrayList" | "LinkedList" | "Deque" | "Queue" | "Stack"
                | "Collection",
                "<",
                item @ ..,
                ">",
            ] => Type::List(Box::new(Type::of_words(item)?)),
            ["int" | "Integer" | "short"] => Type::Whole(32),
            [_, ..] if words.iter().all(is_whole) => Type::Whole(64),
            ["double" | "float" | "Double" | "Float"] | ["long", "double"] => Type::Fraction,
            ["bool" | "boolean" | "Boolean"] => Type::Boolean,
            ["string" | "String" | "char" | "Character"] => Type::Text,
            _ => return None,
        })
    }

    fn is_of_ints(&self) -> bool {
        if let Type::List(item) = self { item.is_of_ints() } else { *self == Type::Whole(32) }
    }

    fn fits(&self, value: &Value) -> bool {
        match (self, value) {
            (Type::Whole(32), _) => value.as_i64().is_some_and(|it| i32::try_from(it).is_ok()),
            (Type::Whole(_), _) => value.is_i64() || value.is_u64(),
            (Type::Fraction, Value::Number(_))
            | (Type::Boolean, Value::Bool(_))
            | (Type::Text, Value::String(_)) => true,
            (Type::List(item), Value::Array(items)) => items.iter().all(|it| item.fits(it)),
            _ => false,
        }
    }
}

fn functions(find: Option<FindFunction>, source: &Source) -> Vec<Function> {
    find.zip(source.code())
        .map_or(Vec::new(), |(find, code)| find(&String::from_utf8_lossy(&code.text)))
}

pub fn is_solution(find: Option<FindFunction>, source: &Source) -> bool {
    functions(find, source).iter().any(|it| it.name == "solution" || it.is_method)
}

pub fn with_harness(
    find: Option<FindFunction>,
    source: Source,
    examples: &Examples,
) -> Result<Source> {
    let (mut all, path) = (functions(find, &source), source.path().to_owned());
    let (Source::Code(mut code), Some(_)) = (source, find) else {
        return Err(messages::language_has_no_functions(path));
    };
    let (stem, count) = (path.file_stem().unwrap_or_default(), examples.names.len());
    let preferences: [&dyn Fn(&Function) -> bool; 4] = [
        &|it| it.name == "solution",
        &|it| stem == &*it.name,
        &|it| it.parameters.iter().map(|it| &it.0).eq(&examples.names),
        &|it| (it.required..=it.parameters.len()).contains(&count),
    ];
    for is_preferred in preferences {
        if all.iter().any(is_preferred) {
            all.retain(is_preferred);
        }
    }
    // In Python, a later definition replaces an earlier one.
    let function = match &all[..] {
        [] => return Err(messages::no_function(path)),
        [first, .., last] if first.name != last.name => {
            return Err(messages::several_functions(path, &first.name, &last.name));
        }
        [.., last] => last,
    };
    if !(function.required..=function.parameters.len()).contains(&count) {
        return Err(messages::other_parameters(
            path,
            &function.name,
            function.parameters.len(),
            count,
            examples.names.join(", "),
        ));
    }
    // A table may have its columns in another order than the function has its parameters.
    let column = |(name, _): &(String, _)| examples.names.iter().position(|it| it == name);
    let order = function.parameters[..count]
        .iter()
        .map(column)
        .collect::<Option<Vec<_>>>()
        .unwrap_or((0..count).collect());
    let typed = |written: &String| {
        Type::of(written).ok_or_else(|| messages::unsupported_type(&path, written.replace(' ', "")))
    };
    let result = function.result.as_ref().map(typed).transpose()?;
    for ((name, written), column) in function.parameters.iter().zip(&order) {
        let Some((kind, written)) = written.as_ref().map(typed).transpose()?.zip(written.as_ref())
        else {
            continue;
        };
        let mut values = examples.rows.iter().map(|row| &row.arguments[*column]).zip(1usize..);
        if let Some((value, row)) = values.find(|(value, _)| !kind.fits(value)) {
            return Err(messages::does_not_fit_type(
                path,
                name,
                written.replace(' ', ""),
                row,
                clip(&value.to_string(), 40),
            ));
        }
    }
    let returns_int = result.is_some_and(|it| it.is_of_ints());
    code.harness =
        Some(Arc::new(Harness { returns_int, ..(function.harness)(function, &code, &order) }));
    Ok(Source::Code(code))
}

pub fn listed(order: &[usize]) -> String {
    Vec::from_iter(order.iter().map(usize::to_string)).join(", ")
}

/// What is inside `class Solution { … }`.
pub fn solution_class(outline: &Outline) -> Option<Span> {
    let all = 0..outline.tokens.len();
    let name = all.clone().find(|at| {
        outline.word(*at) == "Solution" && ["class", "struct"].contains(&outline.before(*at))
    })?;
    Some(outline.inside((name..all.end).find(|at| outline.word(*at) == "{")?))
}

/// For C++ and Java: the functions that are defined in a span, each with the token where it begins.
pub fn typed_functions(
    outline: &Outline,
    within: Span,
    is_method: bool,
    harness: fn(&Function, &Code, &[usize]) -> Harness,
) -> Vec<(usize, Function)> {
    let words = |span: Span| Vec::from_iter(span.map(|at| outline.word(at))).join(" ");
    let function = |open: usize| {
        let after = outline.partner(open) + 1;
        let has_body = ["{", "throws", "const"].contains(&outline.word(after));
        let start = (within.start..open)
            .rev()
            .find(|at| [";", "}", "{", ":"].contains(&outline.word(*at)))
            .map_or(within.start, |at| at + 1);
        let is_modifier = |at: &usize| {
            ["public", "private", "protected", "static", "final", "inline"]
                .contains(&outline.word(*at))
        };
        let result = (start..open - 1)
            .find(|at| !is_modifier(at))
            .filter(|_| has_body && outline.before(open) != "main")?;
        let (mut parameters, mut depth, mut first) = (Vec::new(), 0, open + 1);
        for at in (open + 1..after).filter(|_| after > open + 2) {
            depth += outline.word(at).matches('<').count() as isize
                - outline.word(at).matches('>').count() as isize;
            if at + 1 == after || (outline.word(at) == "," && depth == 0) {
                // As in `int a[]`.
                let name = (first..at).rev().find(|it| !["[", "]"].contains(&outline.word(*it)))?;
                let written = format!("{} {}", words(first..name), words(name + 1..at));
                parameters.push((outline.word(name).into(), Some(written.trim().into())));
                first = at + 1;
            }
        }
        let (name, required, result) =
            (outline.before(open).into(), parameters.len(), Some(words(result..open - 1)));
        Some((start, Function { name, is_method, parameters, required, result, harness }))
    };
    outline
        .outermost(within.clone())
        .filter(|at| *at > within.start && outline.word(*at) == "(")
        .filter_map(function)
        .collect()
}

/// For Python and JavaScript: the names between two brackets, and how many have no default value.
pub fn untyped_parameters(
    outline: &Outline,
    open: usize,
) -> (Vec<(String, Option<String>)>, usize) {
    let (mut names, mut required, mut is_new) = (Vec::new(), 0, true);
    for at in outline.outermost(outline.inside(open)) {
        match outline.word(at) {
            "," => is_new = true,
            "=" => required -= usize::from(required == names.len() && required > 0),
            name if std::mem::take(&mut is_new) && name != "self" => {
                required += usize::from(required == names.len());
                names.push((name.into(), None));
            }
            _ => {}
        }
    }
    (names, required)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn types_are_read_as_either_language_writes_them() {
        let grid = json!([[1], [2, 3]]);
        for written in [
            "const std :: vector < vector < long long >> &",
            "int [ ] [ ]",
            "List < List < Integer >>",
        ] {
            assert!(Type::of(written).unwrap().fits(&grid), "{written}");
        }
        assert!(!Type::Whole(32).fits(&json!(1u64 << 31)) && !Type::Text.fits(&json!(1)));
        assert_eq!(["TreeNode *", "void", "map < int , int >"].map(Type::of), [None, None, None]);
    }
}
