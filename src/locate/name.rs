//! What one file's or folder's name says: its numbers, its site, and what may be a title.

use unicode_normalization::UnicodeNormalization;

use super::id::Site;

/// Words that are put before a problem's number, and those that are put after it.
const BEFORE: &str =
    "b p q n no num main problem prob pb 문제 acm s g bronze silver gold platinum 실버 골드";
const AFTER: &str = "번 문제 main";
/// After one of these a number is a quantity, as in `2009년`.
const UNITS: [&str; 6] = ["년", "월", "학년", "학기", "원", "개"];

pub struct Name {
    /// Runs of digits, of Latin letters and of other letters, in lower case.
    words: Vec<String>,
    /// For each word, whether it follows the last with nothing between.
    is_joined: Vec<bool>,
    pub site: Option<Site>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    pub value: u32,
    /// Which of the name's words it is.
    pub word: usize,
    /// Whether it is written onto a word that announces no number, as in a user's name.
    pub is_in_word: bool,
}

/// Without blanks, marks and letter case, and the same however the file system composes Hangul.
pub fn plain(title: &str) -> String {
    Name::of(title).words.concat()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Name {
    pub fn of(name: &str) -> Name {
        let class = |it: char| it.is_alphanumeric().then(|| (it.is_ascii_digit(), it.is_ascii()));
        let (mut words, mut is_joined, mut last) = (Vec::<String>::new(), Vec::new(), None);
        for character in name.nfkc() {
            if class(character).is_some() && class(character) != last {
                words.push(String::new());
                is_joined.push(last.is_some());
            }
            last = class(character);
            words
                .last_mut()
                .filter(|_| last.is_some())
                .into_iter()
                .for_each(|word| word.extend(character.to_lowercase()));
        }
        Name { site: Site::marked_by(&words), words, is_joined }
    }

    pub fn plain(&self) -> String {
        self.words.concat()
    }

    fn word(&self, at: usize) -> &str {
        self.words.get(at).map_or("", String::as_str)
    }

    fn is_label(&self, at: usize) -> bool {
        is_among(self.word(at), BEFORE)
            || self.words.get(at..=at).and_then(Site::marked_by).is_some()
    }

    /// Those that a problem could have. Numbers begin at 1000; less is a date, as in `0315`.
    pub fn numbers(&self) -> Vec<Number> {
        let number = |(at, word): (usize, &String)| {
            let value = word
                .parse()
                .ok()
                .filter(|value| (1000..100_000).contains(value) && word.len() <= 5)?;
            let has_unit =
                self.is_joined.get(at + 1) == Some(&true) && UNITS.contains(&self.word(at + 1));
            let is_in_word = self.is_joined[at] && !self.is_label(at - 1);
            (!has_unit && !self.is_date(at)).then_some(Number { value, word: at, is_in_word })
        };
        self.words.iter().enumerate().filter_map(number).collect()
    }

    /// As in `2024-03-15` and `2024_0315`.
    fn is_date(&self, at: usize) -> bool {
        let value = |at: usize, digits| {
            self.word(at).parse::<u32>().ok().filter(|_| self.word(at).len() == digits)
        };
        let is_month = value(at + 1, 2).is_some_and(|month| (1..=12).contains(&month));
        let is_day = value(at + 1, 4).is_some_and(|day| is_day(day) && day < 1000);
        value(at, 4).is_some_and(is_year) && (is_month && value(at + 2, 2).is_some() || is_day)
    }

    /// Whether SWEA's habits show: its level `D3`, its class name, or `SW` just before the number.
    pub fn is_like_swea(&self, number: Number) -> bool {
        let has_level = (1..self.words.len())
            .any(|at| self.word(at - 1) == "d" && self.word(at).len() == 1 && self.is_joined[at]);
        has_level || is_among(self.word(number.word.wrapping_sub(1)), "sw solution")
    }

    /// Whether the number comes first, but for words that announce it.
    pub fn leads_with(&self, number: Number) -> bool {
        (0..number.word).all(|at| self.is_label(at))
    }

    /// What is left without this number and the site's mark.
    pub fn title(&self, number: Option<Number>) -> String {
        let is_beside = |at: usize| {
            number.is_some_and(|number| {
                at == number.word
                    || (at < number.word && (at..number.word).all(|at| self.is_label(at)))
                    || (at == number.word + 1 && is_among(self.word(at), AFTER))
            })
        };
        let is_mark = |at: usize| Site::marked_by(&self.words[at..=at]) == Some(Site::Baekjoon);
        (0..self.words.len())
            .filter(|at| !is_beside(*at) && !is_mark(*at))
            .map(|at| self.word(at))
            .collect()
    }
}

pub fn is_year(number: u32) -> bool {
    (2000..=2035).contains(&number)
}

/// As in `1104`, the fourth of November.
pub fn is_day(number: u32) -> bool {
    (1..=12).contains(&(number / 100)) && (1..=31).contains(&(number % 100))
}
