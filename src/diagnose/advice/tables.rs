//! For each language: phrases of its error messages, and what they mean. The first found wins.

use super::messages::*;
use crate::program::Language::{self, *};
use crate::text::lang::Text;

type Row = (&'static str, fn() -> Text);

const TABLES: &[(&[Language], &[Row])] = &[
    (&[Python], PYTHON),
    (&[Java, Kotlin], JVM),
    (&[JavaScript], JAVASCRIPT),
    (&[C, Cpp], C_AND_CPP),
    (&[Rust, Go], RUST_AND_GO),
];

/// An executable could be in any language, so it gets every table.
pub fn of(language: Option<Language>) -> impl Iterator<Item = &'static Row> {
    let applies = move |languages: &[Language]| language.is_none_or(|own| languages.contains(&own));
    TABLES.iter().filter(move |(languages, _)| applies(languages)).flat_map(|(_, rows)| *rows)
}

const PYTHON: &[Row] = &[
    ("\\n' is not in list", line_end_is_kept),
    ("invalid literal for int()", not_a_number),
    ("values to unpack", wrong_count_of_values),
    ("EOFError", read_past_the_end),
    ("'int' and 'str'", text_and_number),
    ("'str' and 'int'", text_and_number),
    ("concatenate str", text_and_number),
    ("'str' object cannot be interpreted", text_and_number),
    ("NameError", undefined_name),
    ("UnboundLocalError", undefined_name),
    ("IndexError", index_out_of_range),
    ("KeyError", missing_key),
    ("ZeroDivisionError", division_by_zero),
    ("RecursionError", recursion_limit),
    ("FileNotFound", opens_a_file),
    ("ModuleNotFoundError", missing_module),
    ("IndentationError", indentation),
    ("TabError", indentation),
    ("expected ':'", missing_colon),
    ("invalid character", stray_character),
    ("invalid non-printable character", stray_character),
];

const JVM: &[Row] = &[
    ("NumberFormatException", not_a_number),
    ("InputMismatchException", not_a_number),
    ("NoSuchElementException: No line", read_past_the_end),
    ("Scanner.throwFor", read_past_the_end),
    ("IndexOutOfBounds", index_out_of_range),
    ("/ by zero", division_by_zero),
    ("StackOverflowError", stack_overflow),
    ("FileNotFound", opens_a_file),
    ("illegal character", stray_character),
];

const JAVASCRIPT: &[Row] = &[
    ("Maximum call stack", stack_overflow),
    ("ENOENT", opens_a_file),
    ("Cannot find module", missing_module),
];

const C_AND_CPP: &[Row] =
    &[("std::out_of_range", index_out_of_range), ("error: stray", stray_character)];

const RUST_AND_GO: &[Row] = &[
    ("index out of bounds", index_out_of_range),
    ("index out of range", index_out_of_range),
    ("divide by zero", division_by_zero),
    ("stack overflow", stack_overflow),
    ("invalid character", stray_character),
];
