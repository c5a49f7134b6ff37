//! Statements and explanations as data, so that each output lays them out in its own way.

use super::lang::Text;

#[derive(Clone, Debug)]
pub enum Block {
    Heading(Text),
    /// Prose. Backticks mark literal input or output.
    Paragraph(Text),
    /// Lines to show as they are.
    Verbatim(String),
    /// Rows of cells under a header row. An empty row stands for rows that were left out.
    Table(Vec<Vec<Text>>),
}

/// The items that `keep` picks, with one `None` for each run that it leaves out.
pub fn abridge<T>(items: &[T], keep: impl Fn(usize) -> bool) -> Vec<Option<&T>> {
    let mut kept = Vec::new();
    for (index, item) in items.iter().enumerate() {
        if keep(index) {
            kept.push(Some(item));
        } else if !matches!(kept.last(), Some(None)) {
            kept.push(None);
        }
    }
    kept
}
