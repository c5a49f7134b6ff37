//! Local variables that are declared with no value. A copy of the source fills each where it is
//! declared, which works with any compiler, and also where it gives no warning.

use crate::Result;
use crate::program::{Code, Language};
use crate::runtime::build::Build;
use crate::runtime::interface::{Filled, Unset};
use crate::syntax::{Outline, Syntax};

const DECLARATION: &str = "long upsolve_fill(long, const volatile void *, unsigned long);";

pub fn filled(build: Build) -> Result<Option<Filled>> {
    let is_cpp = build.code.toolchain.language == Some(Language::Cpp);
    let Ok(text) = str::from_utf8(&build.code.text) else { return Ok(None) };
    let outline = Outline::of(text, Syntax { has_raw_strings: is_cpp, ..Syntax::braces("c") });
    let (text, variables) = rewrite(&outline, is_cpp);
    if variables.is_empty() {
        return Ok(None);
    }
    let build = Build { code: &Code { text: text.into(), ..build.code.clone() }, ..build };
    let program = build.linked("fill.c", include_str!("fill.c"), &Default::default())?.ready();
    Ok(program.map(|program| Filled { program, variables }))
}

fn rewrite(outline: &Outline, is_cpp: bool) -> (String, Vec<Unset>) {
    // A precompiled header is used only if nothing comes before it.
    let mut insertions =
        vec![(outline.tokens.first().map_or(0, |token| token.start), DECLARATION.into())];
    let mut variables = Vec::new();
    for &(at, end) in &outline.unset {
        let (name, index, dimensions) =
            (outline.word(at), variables.len(), outline.index_count(at));
        if has_a_value(outline, at) {
            continue;
        }
        let is_in_header = outline
            .outermost(end..outline.tokens.len())
            .map(|at| outline.word(at))
            .find(|word| [")", "}"].contains(word))
            == Some(")");
        let item = format!("{name}{}", "[0]".repeat(dimensions));
        // An object with a constructor has a value.
        let guard =
            if is_cpp { format!("if (__is_trivial(__typeof__({item})))") } else { String::new() };
        insertions.push(match is_in_header {
            true if dimensions == 0 && outline.before(at) == "int" => {
                (outline.tokens[at].end(), format!(" = upsolve_fill({index}, 0, 0)"))
            }
            false if outline.word(end) == ";" => (
                outline.tokens[end].end(),
                format!(" {guard} upsolve_fill({index}, &{name}, sizeof {name});"),
            ),
            _ => continue,
        });
        let read = first_read(outline, at);
        let is_char = outline
            .variables
            .iter()
            .any(|it| it.name == name && it.kind.as_deref() == Some("char"));
        let is_string =
            is_char && read.is_some_and(|read| outline.index_count(read) + 1 == dimensions);
        variables.push(Unset {
            name: name.into(),
            line: outline.tokens[read.unwrap_or(at)].line,
            is_string,
        });
    }
    insertions.sort_by_key(|(offset, _)| *offset);
    let mut text = outline.text.to_owned();
    insertions.iter().rev().for_each(|(offset, code)| text.insert_str(*offset, code));
    (text, variables)
}

/// Whether it is of the library's, or is one value that the input gives before anything else mentions it.
/// Nearly every program has such variables, and they are not worth a build.
fn has_a_value(outline: &Outline, declared: usize) -> bool {
    let next =
        (declared + 1..outline.tokens.len()).find(|at| outline.word(*at) == outline.word(declared));
    let is_read_in = |at: usize| {
        let mut statement =
            (0..at).rev().map(|at| outline.word(at)).take_while(|word| ![";", "{"].contains(word));
        outline.before(at) == ">>" && statement.any(|word| word == "cin")
    };
    ["string", ">", ">>"].contains(&outline.before(declared))
        || outline.index_count(declared) == 0 && next.is_some_and(is_read_in)
}

/// The first mention after the declaration that does not plainly give the variable a value.
fn first_read(outline: &Outline, declared: usize) -> Option<usize> {
    let is_read = |at: &usize| {
        let after =
            outline.outermost(at + 1..outline.tokens.len()).find(|at| outline.word(*at) != "[");
        outline.word(*at) == outline.word(declared)
            && ![">>", "&", ".", "sizeof"].contains(&outline.before(*at))
            && after.is_none_or(|after| outline.word(after) != "=")
            && !(0..*at)
                .rev()
                .take_while(|at| outline.word(*at) != ";")
                .any(|at| outline.word(at).ends_with("scanf"))
    };
    let variable = outline
        .variables
        .iter()
        .rfind(|it| it.name == outline.word(declared) && it.scope.contains(&declared))?;
    (declared + 1..variable.scope.end).find(is_read)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_locals_without_a_value_are_filled_and_no_line_moves() {
        let source = "int global;\nint f(int x) { static int kept; int set = 1, sum;\nchar s[9];\n\
                      for (int i; i < x; i++) s[i] = 1;\nsum += puts(s); }";
        let (text, variables) = rewrite(&Outline::of(source, Syntax::braces("c")), false);
        let found = Vec::from_iter(variables.iter().map(|it| (&*it.name, it.line, it.is_string)));
        assert_eq!(found, [("sum", 5, false), ("s", 5, true), ("i", 4, false)]);
        assert_eq!(text.lines().count(), 5);
        assert!(text.contains("for (int i = upsolve_fill(2, 0, 0);"), "{text}");
    }
}
