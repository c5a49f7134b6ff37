//! One value, as a statement writes it.

use serde_json::Value;

/// JSON, or what statements write for it: `464,000`, `True`, `'a'`, curly quotes, `[a, b]`.
pub fn literal(cell: &str) -> Option<Value> {
    let read = |text: &str| serde_json::from_str::<Value>(text).ok();
    let groups = Vec::from_iter(cell.split(','));
    if groups[1..].iter().all(|it| it.len() == 3)
        && let Some(number @ Value::Number(_)) = read(&groups.concat())
    {
        return Some(number);
    }
    let straight = cell.replace(['“', '”'], "\"");
    let quoted = straight.replace(['\'', '‘', '’'], "\"");
    let lowered = quoted.replace("True", "true").replace("False", "false").replace("None", "null");
    let bare_items = cell.split_inclusive(['[', ']', ',']).map(|piece| {
        let item = piece.trim_end_matches(['[', ']', ',']);
        if item.trim().is_empty() {
            piece.into()
        } else {
            format!("{}{}", Value::from(item.trim()), &piece[item.len()..])
        }
    });
    let is_list_of_words =
        cell.starts_with('[') && !cell.contains('"') && cell.contains(char::is_alphabetic);
    let bare = Some(String::from_iter(bare_items)).filter(|_| is_list_of_words);
    [cell.into(), straight, quoted, lowered]
        .into_iter()
        .chain(bare)
        .find_map(|text: String| read(&text))
}
