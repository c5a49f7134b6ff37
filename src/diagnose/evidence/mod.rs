//! What several analysers read their evidence with. Nothing here is an analyser.

pub mod output_shape;
pub mod sanitizer;
pub mod traceback;
pub mod values;

/// The line of the first place in `text` that is written as `FILE:LINE`.
pub fn line_in(text: &str, file: &str) -> Option<usize> {
    let (before, after) = text.split_once(&format!("{file}:")).filter(|_| !file.is_empty())?;
    // `Arrays.java` is not `s.java`.
    let is_whole_name = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole_name)
}

/// The line that a deep stack has most often, which is that of the recursive call.
fn most_repeated(lines: &[usize]) -> Option<usize> {
    lines
        .iter()
        .rev()
        .copied()
        .max_by_key(|line| lines.iter().filter(|other| *other == line).count())
}
