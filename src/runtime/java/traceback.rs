//! The Java virtual machine's stack traces, and what they mean.

use crate::runtime::exception::{Advice, Exception, own_lines};
use crate::runtime::messages::*;

pub const ADVICE: &[Advice] = &[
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

pub fn exception(lines: &[&str], file: &str) -> Option<Exception> {
    const START: &str = "Exception in thread \"";
    let start = lines.iter().position(|line| line.contains(START))?;
    let (thread, heading) = lines[start].split_once(START)?.1.split_once("\" ")?;
    let cause = (start..lines.len())
        .rev()
        .find_map(|at| Some((at, lines[at].strip_prefix("Caused by: ")?)));
    let (start, heading) = cause.unwrap_or((start, heading));
    let mut exception = Exception::new(heading, own_lines(&lines[start + 1..], file));
    // These readers give no message of their own when the input has run out.
    let thrower = lines.get(start + 1).unwrap_or(&"");
    let reader = ["Scanner", "StringTokenizer"]
        .into_iter()
        .find(|reader| thrower.contains(&format!("util.{reader}.")));
    if let (Some(reader), true) = (reader, exception.message.is_empty()) {
        exception.message = reader.into();
    }
    Some(Exception { is_in_thread: thread != "main", ..exception })
}
