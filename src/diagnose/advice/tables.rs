//! For each language: kinds of exception, phrases of their messages, and what they mean. The first
//! that fits wins. A compiler's complaint has the kind `error`.

use super::messages::*;
use crate::program::Language::{self, *};
use crate::text::lang::Text;

type Row = (&'static str, &'static str, fn() -> Text);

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
    ("ValueError", "\\n' is not in list", line_end_is_kept),
    ("ValueError", "invalid literal for int()", not_a_number),
    ("ValueError", "values to unpack", wrong_count_of_values),
    ("EOFError", "", read_past_the_end),
    ("TypeError", "'int' and 'str'", text_and_number),
    ("TypeError", "'str' and 'int'", text_and_number),
    ("TypeError", "concatenate str", text_and_number),
    ("TypeError", "'str' object cannot be interpreted", text_and_number),
    ("NameError", "", undefined_name),
    ("UnboundLocalError", "", undefined_name),
    ("IndexError", "out of range", index_out_of_range),
    ("IndexError", "empty", takes_from_empty),
    ("KeyError", "", missing_key),
    ("ZeroDivisionError", "", division_by_zero),
    ("RecursionError", "", recursion_limit),
    ("FileNotFoundError", "", opens_a_file),
    ("ModuleNotFoundError", "", missing_module),
    ("IndentationError", "", indentation),
    ("TabError", "", indentation),
    ("SyntaxError", "expected ':'", missing_colon),
    ("SyntaxError", "invalid character", stray_character),
    ("SyntaxError", "invalid non-printable character", stray_character),
];

const JVM: &[Row] = &[
    ("NumberFormatException", "", not_a_number),
    ("InputMismatchException", "", not_a_number),
    ("NoSuchElementException", "No line", read_past_the_end),
    ("NoSuchElementException", "Scanner", read_past_the_end),
    ("NoSuchElementException", "StringTokenizer", line_has_no_more_values),
    ("EmptyStackException", "", takes_from_empty),
    ("IndexOutOfBoundsException", "", index_out_of_range),
    ("ArrayIndexOutOfBoundsException", "", index_out_of_range),
    ("StringIndexOutOfBoundsException", "", index_out_of_range),
    ("ArithmeticException", "by zero", division_by_zero),
    ("StackOverflowError", "", stack_overflow),
    ("FileNotFoundException", "", opens_a_file),
    ("error", "illegal character", stray_character),
];

const JAVASCRIPT: &[Row] = &[
    ("RangeError", "Maximum call stack", stack_overflow),
    ("Error", "ENOENT", opens_a_file),
    ("Error", "Cannot find module", missing_module),
];

const C_AND_CPP: &[Row] = &[
    ("std::out_of_range", "", index_out_of_range),
    ("error", "stray", stray_character),
    ("error", "must return", main_must_return_int),
];

const RUST_AND_GO: &[Row] = &[
    ("panic", "index out of", index_out_of_range),
    ("panic", "divide by zero", division_by_zero),
    ("stack overflow", "", stack_overflow),
];
