//! The letters and lengths of a word, and the digits of a decimal.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::column::Column;
use super::found::Found;
use crate::format::expression::{Id, decimal, number};

impl Found {
    pub fn word(&mut self, id: Id, column: &mut Column) -> Option<()> {
        let (name, count) = (self.names[id].clone(), column.tokens().count());
        let words: BTreeSet<_> = column.tokens().map(|it| it.text).collect();
        let places = words
            .iter()
            .map(|it| it.split_once('.').map_or(0, |(_, after)| after.len() as u32))
            .max()?;
        let decimals: Option<Vec<_>> =
            words.iter().map(|it| number(it.as_bytes(), places.min(9))).collect();
        if let Some(values) = decimals.filter(|_| places > 0) {
            let [low, high] =
                [values.iter().min()?, values.iter().max()?].map(|it| decimal(*it, places));
            self.sure.extend([
                format!("decimals {name} {places}"),
                format!("{low} <= {name} <= {high}"),
            ]);
            column.length = None;
            return Some(());
        }
        let letters: BTreeSet<_> = words.iter().flat_map(|word| word.bytes()).collect();
        let has = |test: fn(&u8) -> bool| letters.iter().any(test);
        // A date or a formula would not survive being spelt at random.
        let has_syntax = has(u8::is_ascii_alphanumeric)
            && has(u8::is_ascii_punctuation)
            && column.length.is_none();
        let is_listed = column.length.is_none()
            && (2 * words.len() <= count && words.len() <= 12 || has_syntax);
        let stated = column
            .read()
            .and_then(|read| stated_word(&name, &read.pattern, column.length.is_some()))
            .filter(|_| !column.is_list);
        if let Some(rules) = stated {
            self.sure.extend(rules);
        } else if is_listed
            || column.is_list
            || !letters.iter().all(|it| it.is_ascii() && *it != b'"')
        {
            let mut listed = Vec::from_iter(words.iter().map(|word| format!("\"{word}\"")));
            // One quoted word alone would be read as letters.
            listed.resize(listed.len().max(2), listed[0].clone());
            self.sure.push(format!("{name} in {}", listed.join(", ")));
            column.length = None;
        } else {
            let all = with_whole_classes(&letters);
            let [narrow, wider] =
                [&letters, &all].map(|it| format!("{name} in \"{}\"", alphabet(it)));
            self.keep_narrow(narrow, wider);
            let lengths = words.iter().map(|word| word.len());
            let shortest = lengths.clone().min()?;
            let longest = lengths.max()?;
            if column.length.is_none() {
                // One word can then have every letter.
                let wider = format!("1 <= len({name}) <= {}", longest.max(all.len()));
                self.keep_narrow(format!("{shortest} <= len({name}) <= {longest}"), wider);
            }
        }
        Some(())
    }
}

/// With the rest of each class that they seem to be drawn from. A few scattered letters, such as R, G and
/// B, are likelier to be all that there is.
fn with_whole_classes(letters: &BTreeSet<u8>) -> BTreeSet<u8> {
    const MANY: usize = 5;
    let is_drawn_from = |class: &RangeInclusive<u8>| {
        let seen = Vec::from_iter(letters.range(class.clone()).copied());
        seen.len() >= MANY || seen.starts_with(b"ab") || seen.starts_with(b"ABC")
    };
    let classes = [b'a'..=b'z', b'A'..=b'Z', b'0'..=b'9'].into_iter().filter(is_drawn_from);
    classes.flatten().chain(letters.iter().copied()).collect()
}

/// Letters as a format writes them, with ranges such as `a-z`.
fn alphabet(letters: &BTreeSet<u8>) -> String {
    let letters = Vec::from_iter(letters.iter().map(|it| char::from(*it)));
    let runs = letters
        .chunk_by(|a, b| *a as u8 + 1 == *b as u8 && a.is_alphanumeric() && b.is_alphanumeric());
    runs.map(|run| {
        if run.len() > 3 {
            format!("{}-{}", run[0], run[run.len() - 1])
        } else {
            String::from_iter(run)
        }
    })
    .collect()
}

/// The rules for testlib's patterns `[a-z]{1,9}` and `yes|no`.
fn stated_word(name: &str, pattern: &str, has_length: bool) -> Option<Vec<String>> {
    let plain = pattern.trim_start_matches('(').trim_end_matches(')');
    if plain.contains('|')
        && plain.chars().all(|it| it.is_alphanumeric() || "|_".contains(it))
        && !has_length
    {
        return Some(vec![format!("{name} in \"{}\"", plain.replace('|', "\", \""))]);
    }
    let (letters, count) = pattern
        .strip_prefix('[')?
        .split_once(']')
        .filter(|(it, _)| !it.starts_with('^') && !it.contains('"'))?;
    let kind = format!("{name} in \"{}\"", letters.replace('\\', ""));
    if has_length || count.is_empty() {
        return Some(vec![kind]);
    }
    let count = count.strip_prefix('{')?.strip_suffix('}')?;
    let (least, most) = count.split_once(',').unwrap_or((count, count));
    Some(vec![
        kind,
        format!(
            "{} <= len({name}) <= {}",
            least.trim().parse::<u64>().ok()?,
            most.trim().parse::<u64>().ok()?
        ),
    ])
}
