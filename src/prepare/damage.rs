//! Inputs that no statement allows, for trying a validator.

const HUGE: &str = "1000000000000000000000000000000";

/// The input cut short, and with a line too many.
pub fn misshapen(input: &[u8]) -> Vec<Vec<u8>> {
    let whole = input.trim_ascii_end();
    let last_line = whole.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1);
    vec![whole[..last_line].to_vec(), [whole, "\n§ §\n".as_bytes()].concat()]
}

/// With its first or its last number far out of range, each way. Where it has none, with a letter that is.
pub fn out_of_range(input: &[u8]) -> Vec<Vec<u8>> {
    let Ok(text) = str::from_utf8(input) else { return Vec::new() };
    let replaced = |start: usize, length: usize, with: &str| {
        [&text[..start], with, &text[start + length..]].concat().into_bytes()
    };
    let is_in_string = |start: usize| text[..start].matches('"').count() % 2 == 1;
    let words = text.split(|it: char| it.is_whitespace() || "[],".contains(it));
    let numbers = words.filter(|word| word.parse::<i64>().is_ok());
    let places =
        numbers.map(|number| (number.as_ptr().addr() - text.as_ptr().addr(), number.len()));
    let places = Vec::from_iter(places.filter(|(start, _)| !is_in_string(*start)));
    if places.is_empty() {
        let letter = text.rfind(|it: char| it.is_ascii_graphic() && !"[],\"".contains(it));
        return Vec::from_iter(letter.map(|at| replaced(at, 1, "§")));
    }
    let ends = [places[0], places[places.len() - 1]].into_iter();
    ends.flat_map(|(start, length)| {
        ["", "-"].map(|sign| replaced(start, length, &format!("{sign}{HUGE}")))
    })
    .collect()
}
