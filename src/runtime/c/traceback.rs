//! What the C++ library says of an exception, and what that and GCC's errors mean.

use crate::runtime::exception::{Advice, Exception};
use crate::runtime::messages::*;

pub const ADVICE: &[Advice] = &[
    ("std::out_of_range", "", index_out_of_range),
    ("error", "stray", stray_character),
    ("error", "must return", main_must_return_int),
];

pub fn exception(lines: &[&str], _: &str) -> Option<Exception> {
    const START: &str = "terminate called after throwing an instance of '";
    let kind = lines.iter().find_map(|line| line.split_once(START)?.1.strip_suffix('\''))?;
    let message = lines.iter().find_map(|line| line.trim().strip_prefix("what():"));
    Some(Exception::new(&format!("{kind}: {}", message.unwrap_or_default().trim()), Vec::new()))
}
