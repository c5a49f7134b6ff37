//! Python's tracebacks, and what they mean.

use crate::runtime::exception::{Advice, Exception};
use crate::runtime::messages::*;

pub const ADVICE: &[Advice] = &[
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

pub fn exception(lines: &[&str], file: &str) -> Option<Exception> {
    // How `py_compile` reports a fault of indentation.
    if let Some(heading) = lines.first()?.strip_prefix("Sorry: ") {
        return Some(Exception::new(heading, Vec::new()));
    }
    let last_frame = lines.iter().rposition(|line| line.starts_with("  File \""))?;
    let heading = lines[last_frame..].iter().find(|line| !line.starts_with(' '))?;
    let start = lines[..last_frame].iter().rposition(|line| line.starts_with("Traceback"));
    let own = format!("  File \"{file}\", line ");
    let number = |line: &&str| line.strip_prefix(&own)?.split(',').next()?.parse().ok();
    let stack = lines[start.unwrap_or(0)..=last_frame].iter().rev().filter_map(number).collect();
    let is_in_thread = lines.iter().any(|line| line.starts_with("Exception in thread "));
    Some(Exception { is_in_thread, ..Exception::new(heading, stack) })
}
