//! Lines that say what a parameter's values are like: their letters, their order, whether they repeat.

use super::names::{Mention, Names, Piece};
use super::phrasings::{ENGLISH_FILLERS, KOREAN_FILLERS, MEANINGS, Meaning, has_any};

/// What a line says, once its names are taken out.
#[derive(Default)]
struct Said {
    meanings: Vec<Meaning>,
    /// Those that stand in quotes.
    letters: String,
    numbers: Vec<i64>,
}

/// `None` unless every word of it is understood.
pub fn rules(clause: &str, names: &Names) -> Option<Vec<String>> {
    let (letters, clause) = quoted_letters(clause);
    let mut subjects = Vec::new();
    let mut words = String::new();
    let mut has_length = false;
    for piece in names.pieces(&clause) {
        match piece {
            Piece::Other(text) => words += &text.to_lowercase(),
            Piece::Mention(mention) => {
                has_length |= mention.is_length;
                words += if mention.is_length { " 길이" } else { " " };
                subjects.push(mention);
            }
        }
    }
    let words_give_a_type = has_any(&words, "integer|string|정수|문자열");
    let said = Said { letters, ..Said::of(words)? };
    if said.has(Meaning::SameLength) {
        let [first, others @ ..] = &subjects[..] else { return None };
        let rule = |other: &Mention| {
            format!("len({}) = len({})", first.parameter.name, other.parameter.name)
        };
        let is_plain = said.meanings.len() == 1
            && !others.is_empty()
            && subjects.iter().all(|it| it.indices.is_empty());
        return is_plain.then(|| others.iter().map(rule).collect());
    }
    // As in "Each a[i] is in b", where the small words are all that is said.
    let only_relates = subjects.len() > 1
        && said.meanings.is_empty()
        && said.letters.is_empty()
        && said.numbers.is_empty()
        && !words_give_a_type;
    if subjects.is_empty() || has_length || only_relates {
        return None;
    }
    let mut rules = if said.has(Meaning::Distinct) || said.has(Meaning::Increasing) {
        differing(&subjects)?
    } else {
        Vec::new()
    };
    for subject in &subjects {
        rules.extend(if subject.parameter.has_text() {
            said.of_text(subject)?
        } else {
            said.of_numbers(subject)?
        });
    }
    Some(rules)
}

/// Single letters in quotes, and the clause without them.
fn quoted_letters(clause: &str) -> (String, String) {
    let is_quote = |it: &char| "'\"‘’“”".contains(*it);
    let all = Vec::from_iter(clause.chars());
    let (mut letters, mut others) = (String::new(), String::new());
    let mut rest = &all[..];
    while let [first, after @ ..] = rest {
        match after {
            [letter, close, after @ ..]
                if is_quote(first) && is_quote(close) && letter.is_ascii() && !is_quote(letter) =>
            {
                letters.push(*letter);
                rest = after;
            }
            _ => {
                others.push(*first);
                rest = after;
            }
        }
    }
    (letters, others)
}

fn differing(subjects: &[Mention]) -> Option<Vec<String>> {
    let are_columns = subjects.iter().all(|it| {
        it.parameter.columns.is_some() && it.parameter.name == subjects[0].parameter.name
    });
    match subjects {
        [one, other] if one.parameter.depth + other.parameter.depth == 0 => {
            Some(vec![format!("{} != {}", one.values(), other.values())])
        }
        _ if are_columns && subjects.iter().all(|it| it.levels() == 2) => Some(vec![format!(
            "distinct {}",
            Vec::from_iter(subjects.iter().map(Mention::values)).join(", ")
        )]),
        _ => subjects
            .iter()
            .map(|it| (it.parameter.depth == 1).then(|| format!("distinct {}", it.values())))
            .collect(),
    }
}

impl Said {
    fn of(mut words: String) -> Option<Said> {
        let mut said = Said::default();
        // It would be read as a word for small letters.
        words = words.replace("대소문자", "대문자 소문자");
        for (meaning, phrasings) in MEANINGS {
            for phrasing in phrasings.split('|') {
                if words.contains(phrasing) {
                    words = words.replace(phrasing, " ");
                    said.meanings.push(meaning);
                }
            }
        }
        words = KOREAN_FILLERS.split('|').fold(words, |words, filler| words.replace(filler, " "));
        for word in words
            .split(|it: char| it.is_whitespace() || ",.()'".contains(it))
            .filter(|it| !it.is_empty())
        {
            match word.parse() {
                Ok(number) => said.numbers.push(number),
                Err(_) => _ = ENGLISH_FILLERS.split(' ').find(|filler| *filler == word)?,
            }
        }
        said.numbers.sort();
        Some(said)
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&meaning)
    }

    fn of_text(&self, subject: &Mention) -> Option<Vec<String>> {
        let of_numbers =
            [Meaning::Sorted, Meaning::Increasing, Meaning::Positive, Meaning::Even, Meaning::Odd];
        if of_numbers.into_iter().any(|it| self.has(it))
            || self.numbers.iter().any(|it| !(0..=9).contains(it))
        {
            return None;
        }
        let has_any_case =
            self.has(Meaning::Letters) && !self.has(Meaning::Lower) && !self.has(Meaning::Upper);
        let classes = [
            (self.has(Meaning::Lower) || has_any_case, "a-z"),
            (self.has(Meaning::Upper) || has_any_case, "A-Z"),
            (
                self.has(Meaning::Digits)
                    && self.numbers.is_empty()
                    && !self.letters.contains(['0', '1']),
                "0-9",
            ),
            (self.has(Meaning::Spaces), " "),
        ];
        let mut letters = Vec::from_iter(
            self.letters.chars().map(String::from).chain(self.numbers.iter().map(i64::to_string)),
        );
        // Between two others, these would make a range.
        letters.sort_by_key(|it| !["-", "~"].contains(&&**it));
        let name = subject.values();
        if subject.parameter.depth == 2 && subject.parameter.columns.is_none() {
            // A grid's cells are words from a list.
            let is_listed = letters.len() > 1 && classes.iter().all(|it| !it.0);
            return is_listed.then(|| vec![format!("{name} in \"{}\"", letters.join("\", \""))]);
        }
        letters.extend(classes.iter().filter(|it| it.0).map(|it| it.1.to_owned()));
        Some(Vec::from_iter(
            (!letters.is_empty()).then(|| format!("{name} in \"{}\"", letters.concat())),
        ))
    }

    fn of_numbers(&self, subject: &Mention) -> Option<Vec<String>> {
        let name = subject.values();
        let of_text = [Meaning::Letters, Meaning::Lower, Meaning::Upper, Meaning::Spaces];
        let is_sorted = self.has(Meaning::Sorted) || self.has(Meaning::Increasing);
        let is_run =
            self.numbers.array_windows().all(|[a, b]| a + 1 == *b) && self.numbers.len() != 1;
        if of_text.into_iter().any(|it| self.has(it))
            || !self.letters.is_empty()
            || !is_run
            || is_sorted && subject.parameter.depth != 1
        {
            return None;
        }
        let rules = [
            is_sorted.then(|| format!("sorted {name}")),
            self.has(Meaning::Positive).then(|| format!("1 <= {name}")),
            self.has(Meaning::Even).then(|| format!("{name} % 2 = 0")),
            self.has(Meaning::Odd).then(|| format!("{name} % 2 = 1")),
            self.numbers.first().map(|least| format!("{least} <= {name}")),
            self.numbers.last().map(|most| format!("{name} <= {most}")),
        ];
        Some(rules.into_iter().flatten().collect())
    }
}
